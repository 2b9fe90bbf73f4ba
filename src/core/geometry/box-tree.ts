import type { Bounds, Mesh } from './mesh.ts'
import type { Vec3 } from '../math/vec3.ts'

const LEAF_SIZE = 4
const MAX_UNEVEN_DEPTH = 48

/** A bounding volume hierarchy. A box is six numbers: its low corner, then its high one. Node 0 is the root. */
export class BoxTree {
  /** The items, ordered so that each node holds a run of them. */
  readonly order: Uint32Array
  readonly starts: Uint32Array
  readonly ends: Uint32Array
  /** A node's second child, or 0 for a leaf. Its first child is the next node. */
  readonly seconds: Uint32Array
  readonly bounds: Float64Array
  nodeCount = 0
  private readonly boxes: Float64Array

  constructor(boxes: Float64Array) {
    const count = boxes.length / 6
    const nodes = Math.max(1, 2 * count)
    this.boxes = boxes
    this.order = new Uint32Array(count).map((_, item) => item)
    this.starts = new Uint32Array(nodes)
    this.ends = new Uint32Array(nodes)
    this.seconds = new Uint32Array(nodes)
    this.bounds = new Float64Array(6 * nodes)
    this.build(0, count, 0)
  }

  static ofFaces({ positions, triangles }: Mesh): BoxTree {
    const boxes = new Float64Array(2 * triangles.length)
    for (let at = 0; at < triangles.length; at += 3) {
      for (let k = 0; k < 3; k++) {
        const a = positions[3 * triangles[at] + k]
        const b = positions[3 * triangles[at + 1] + k]
        const c = positions[3 * triangles[at + 2] + k]
        boxes[2 * at + k] = Math.min(a, b, c)
        boxes[2 * at + 3 + k] = Math.max(a, b, c)
      }
    }
    return new BoxTree(boxes)
  }

  /** Each box is grown by its own margin. */
  static ofBounds(all: Bounds[], marginOf: (item: number) => number = () => 0): BoxTree {
    const boxes = new Float64Array(6 * all.length)
    all.forEach(({ low, high }, item) => {
      const margin = marginOf(item)
      for (let k = 0; k < 3; k++) {
        boxes[6 * item + k] = low[k] - margin
        boxes[6 * item + 3 + k] = high[k] + margin
      }
    })
    return new BoxTree(boxes)
  }

  static ofBalls(centres: Float64Array, radiusOf: (item: number) => number): BoxTree {
    const boxes = new Float64Array(2 * centres.length)
    for (let item = 0; 3 * item < centres.length; item++) {
      const radius = radiusOf(item)
      for (let k = 0; k < 3; k++) {
        boxes[6 * item + k] = centres[3 * item + k] - radius
        boxes[6 * item + 3 + k] = centres[3 * item + k] + radius
      }
    }
    return new BoxTree(boxes)
  }

  /** Visits each pair of items whose boxes meet, until `visit` returns false. Says whether it got to the end. */
  eachPair(visit: (a: number, b: number) => boolean | void): boolean {
    const { bounds, boxes, order, starts, ends, seconds } = this
    const stack = [0, 0]
    while (stack.length > 0) {
      const b = stack.pop()!
      const a = stack.pop()!
      if (a !== b && !meet(bounds, a, b)) continue
      if (seconds[a] === 0 && seconds[b] === 0) {
        for (let i = starts[a]; i < ends[a]; i++) {
          for (let j = a === b ? i + 1 : starts[b]; j < ends[b]; j++) {
            if (meet(boxes, order[i], order[j]) && visit(order[i], order[j]) === false) return false
          }
        }
      } else if (a === b) stack.push(a + 1, a + 1, seconds[a], seconds[a], a + 1, seconds[a])
      else if (ends[a] - starts[a] > ends[b] - starts[b]) stack.push(a + 1, b, seconds[a], b)
      else stack.push(a, b + 1, a, seconds[b])
    }
    return true
  }

  /** Visits the items whose boxes meet this one. */
  eachWithin(box: Bounds, visit: (item: number) => void, node = 0): void {
    const { bounds, boxes, order, seconds } = this
    for (; reaches(box, bounds, node); node++) {
      if (seconds[node] > 0) {
        this.eachWithin(box, visit, seconds[node])
        continue
      }
      for (let i = this.starts[node]; i < this.ends[node]; i++) if (reaches(box, boxes, order[i])) visit(order[i])
      return
    }
  }

  /** Visits the items that may lie on origin + t × direction, for t from 0 to `reach`. */
  eachAlong(origin: Vec3, direction: Vec3, reach: number, visit: (item: number) => void): void {
    const { bounds, order, starts, ends, seconds } = this
    const [x, y, z] = origin
    const [perX, perY, perZ] = direction.map((step) => 1 / (step || 1e-300))
    const stack = [0]
    while (stack.length > 0) {
      const node = stack.pop()!
      const x0 = (bounds[6 * node] - x) * perX
      const y0 = (bounds[6 * node + 1] - y) * perY
      const z0 = (bounds[6 * node + 2] - z) * perZ
      const x1 = (bounds[6 * node + 3] - x) * perX
      const y1 = (bounds[6 * node + 4] - y) * perY
      const z1 = (bounds[6 * node + 5] - z) * perZ
      const enters = Math.max(0, Math.min(x0, x1), Math.min(y0, y1), Math.min(z0, z1))
      if (enters > Math.min(reach, Math.max(x0, x1), Math.max(y0, y1), Math.max(z0, z1))) continue
      if (seconds[node] > 0) stack.push(node + 1, seconds[node])
      else for (let i = starts[node]; i < ends[node]; i++) visit(order[i])
    }
  }

  private build(start: number, end: number, depth: number): number {
    const { bounds, boxes, order } = this
    const node = this.nodeCount++
    this.starts[node] = start
    this.ends[node] = end
    if (end - start > LEAF_SIZE) {
      const middle = depth < MAX_UNEVEN_DEPTH ? this.partition(start, end) : start
      const split = middle > start && middle < end ? middle : (start + end) >> 1
      this.build(start, split, depth + 1)
      const second = (this.seconds[node] = this.build(split, end, depth + 1))
      for (let k = 0; k < 3; k++) {
        bounds[6 * node + k] = Math.min(bounds[6 * node + 6 + k], bounds[6 * second + k])
        bounds[6 * node + 3 + k] = Math.max(bounds[6 * node + 9 + k], bounds[6 * second + 3 + k])
      }
      return node
    }
    for (let k = 0; k < 3; k++) {
      let low = Infinity
      let high = -Infinity
      for (let i = start; i < end; i++) {
        low = Math.min(low, boxes[6 * order[i] + k])
        high = Math.max(high, boxes[6 * order[i] + 3 + k])
      }
      bounds[6 * node + k] = low
      bounds[6 * node + 3 + k] = high
    }
    return node
  }

  /** Splits the run across the widest spread of the centres of a sample of it, and gives the place. */
  private partition(start: number, end: number): number {
    const { boxes, order } = this
    const step = 1 + ((end - start) >> 6)
    let [axis, widest, pivot] = [0, -1, 0]
    for (let k = 0; k < 3; k++) {
      let low = Infinity
      let high = -Infinity
      for (let i = start; i < end; i += step) {
        const centre = boxes[6 * order[i] + k] + boxes[6 * order[i] + 3 + k]
        if (centre < low) low = centre
        if (centre > high) high = centre
      }
      if (high - low > widest) [axis, widest, pivot] = [k, high - low, (low + high) / 2]
    }
    let middle = start
    for (let i = start; i < end; i++) {
      const item = order[i]
      if (boxes[6 * item + axis] + boxes[6 * item + 3 + axis] >= pivot) continue
      order[i] = order[middle]
      order[middle++] = item
    }
    return middle
  }
}

function reaches({ low, high }: Bounds, boxes: Float64Array, index: number): boolean {
  const at = 6 * index
  return (
    boxes[at + 2] <= high[2] &&
    boxes[at + 5] >= low[2] &&
    boxes[at] <= high[0] &&
    boxes[at + 3] >= low[0] &&
    boxes[at + 1] <= high[1] &&
    boxes[at + 4] >= low[1]
  )
}

function meet(boxes: Float64Array, a: number, b: number): boolean {
  const i = 6 * a
  const j = 6 * b
  return (
    boxes[i] <= boxes[j + 3] &&
    boxes[j] <= boxes[i + 3] &&
    boxes[i + 1] <= boxes[j + 4] &&
    boxes[j + 1] <= boxes[i + 4] &&
    boxes[i + 2] <= boxes[j + 5] &&
    boxes[j + 2] <= boxes[i + 5]
  )
}
