import type { Body } from './body.ts'
import { Vector } from './vector.ts'

// A cell's key is x + y * STRIDE_Y + z * STRIDE_Z in 32 bits, so a row of cells lies together in memory.
const STRIDE_Y = 0x2c1b3c6d
const STRIDE_Z = 0x297a2d39

/** A box along the axes. */
export class Bounds {
  readonly middle = new Vector()
  readonly half = new Vector()

  setAround(body: Body): void {
    this.middle.x = body.position.x + body.middle.x
    this.middle.y = body.position.y + body.middle.y
    this.middle.z = body.position.z + body.middle.z
    this.half.x = body.half.x + body.radius
    this.half.y = body.half.y + body.radius
    this.half.z = body.half.z + body.radius
  }
}

/** A list that keeps its storage when it is emptied. */
export class BodyList {
  readonly items: Body[] = []
  count = 0
}

const bounds = new Bounds()

/** A hashed grid of bodies of about one size. Each lies in the cell of its middle, and none is larger than a cell. */
export class Grid {
  readonly level: number
  readonly bodies: Body[] = []
  /** The bodies by cell, as of the last `build`, with each one's key and its box as six numbers. */
  readonly sorted: Body[] = []
  private keys = new Int32Array(0)
  private boxes = new Float64Array(0)
  /** Where each bucket starts in `sorted`. */
  private starts = new Int32Array(0)
  private unsortedKeys = new Int32Array(0)
  private mask = 0
  private readonly cell = new Vector()
  /** The range of the bodies' middles. */
  private readonly low = new Vector()
  private readonly high = new Vector()

  constructor(level: number) {
    this.level = level
  }

  add(body: Body): void {
    body.slot = this.bodies.push(body) - 1
    this.sorted.push(body)
    if (this.bodies.length <= this.keys.length) return
    const capacity = Math.max(4, 2 * this.keys.length)
    this.keys = new Int32Array(capacity)
    this.unsortedKeys = new Int32Array(capacity)
    this.boxes = new Float64Array(6 * capacity)
    this.starts = new Int32Array(2 * capacity + 1)
    this.mask = 2 * capacity - 1
  }

  remove(body: Body): void {
    const last = this.bodies[this.bodies.length - 1]
    this.bodies[body.slot] = last
    last.slot = body.slot
    body.slot = -1
    this.bodies.pop()
    this.sorted.pop()
  }

  build(): void {
    const { bodies, starts, boxes, unsortedKeys, mask, cell, low } = this
    this.measure()
    starts.fill(0)
    for (let i = 0; i < bodies.length; i++) {
      const { position, middle } = bodies[i]
      const x = ((position.x + middle.x - low.x) / cell.x) | 0
      const y = ((position.y + middle.y - low.y) / cell.y) | 0
      const z = ((position.z + middle.z - low.z) / cell.z) | 0
      unsortedKeys[i] = x + Math.imul(y, STRIDE_Y) + Math.imul(z, STRIDE_Z)
      starts[unsortedKeys[i] & mask]++
    }
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1]
    for (let i = bodies.length - 1; i >= 0; i--) {
      const place = --starts[unsortedKeys[i] & mask]
      this.sorted[place] = bodies[i]
      this.keys[place] = unsortedKeys[i]
      bounds.setAround(bodies[i])
      boxes[6 * place] = bounds.middle.x
      boxes[6 * place + 1] = bounds.middle.y
      boxes[6 * place + 2] = bounds.middle.z
      boxes[6 * place + 3] = bounds.half.x
      boxes[6 * place + 4] = bounds.half.y
      boxes[6 * place + 5] = bounds.half.z
    }
  }

  /** Appends the bodies whose boxes meet `query`, from place `first` of `sorted` on. */
  collect(query: Bounds, first: number, found: BodyList): void {
    const { starts, mask, cell, low, high } = this
    const { middle, half } = query
    const x0 = Math.floor(Math.max(middle.x - half.x - cell.x / 2 - low.x, 0) / cell.x)
    const y0 = Math.floor(Math.max(middle.y - half.y - cell.y / 2 - low.y, 0) / cell.y)
    const z0 = Math.floor(Math.max(middle.z - half.z - cell.z / 2 - low.z, 0) / cell.z)
    const columns = Math.floor((Math.min(middle.x + half.x + cell.x / 2, high.x) - low.x) / cell.x) - x0 + 1
    const layers = Math.floor((Math.min(middle.y + half.y + cell.y / 2, high.y) - low.y) / cell.y) - y0 + 1
    const rows = Math.floor((Math.min(middle.z + half.z + cell.z / 2, high.z) - low.z) / cell.z) - z0 + 1
    if (columns <= 0 || layers <= 0 || rows <= 0) return
    if (columns * layers * rows > this.sorted.length) {
      for (let place = first; place < this.sorted.length; place++) this.test(query, place, found)
      return
    }
    const corner = ((x0 | 0) + Math.imul(y0, STRIDE_Y) + Math.imul(z0, STRIDE_Z)) | 0
    for (let y = 0; y < layers; y++) {
      for (let z = 0; z < rows; z++) {
        for (let x = 0; x < columns; x++) {
          const key = (corner + x + Math.imul(y, STRIDE_Y) + Math.imul(z, STRIDE_Z)) | 0
          const end = starts[(key & mask) + 1]
          for (let place = Math.max(starts[key & mask], first); place < end; place++) {
            if (this.keys[place] === key) this.test(query, place, found)
          }
        }
      }
    }
  }

  private test({ middle, half }: Bounds, place: number, found: BodyList): void {
    const { boxes } = this
    const i = 6 * place
    if (Math.abs(boxes[i] - middle.x) > boxes[i + 3] + half.x) return
    if (Math.abs(boxes[i + 2] - middle.z) > boxes[i + 5] + half.z) return
    if (Math.abs(boxes[i + 1] - middle.y) > boxes[i + 4] + half.y) return
    found.items[found.count++] = this.sorted[place]
  }

  private measure(): void {
    const { cell, low, high } = this
    cell.x = cell.y = cell.z = 1e-6
    low.x = low.y = low.z = Infinity
    high.x = high.y = high.z = -Infinity
    for (let i = 0; i < this.bodies.length; i++) {
      bounds.setAround(this.bodies[i])
      const { middle, half } = bounds
      if (2 * half.x > cell.x) cell.x = 2 * half.x
      if (2 * half.y > cell.y) cell.y = 2 * half.y
      if (2 * half.z > cell.z) cell.z = 2 * half.z
      if (middle.x < low.x) low.x = middle.x
      if (middle.y < low.y) low.y = middle.y
      if (middle.z < low.z) low.z = middle.z
      if (middle.x > high.x) high.x = middle.x
      if (middle.y > high.y) high.y = middle.y
      if (middle.z > high.z) high.z = middle.z
    }
  }
}
