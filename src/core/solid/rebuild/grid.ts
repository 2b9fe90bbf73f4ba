import { boundsOf, diagonalOf, surfaceArea, type Mesh } from '../../geometry/mesh.ts'
import { add, distance, normalize, scale, type Vec3 } from '../../math/vec3.ts'
import { PATCH } from '../solid.ts'
import { areaNormal, cornersOf, type Surface } from '../surface/surface.ts'

/** Along the diagonal. A mesh with much area gets fewer, so that its faces pass through about `TRACED_CELLS`. */
const MOST_CELLS = 112
const FEWEST_CELLS = 32
const TRACED_CELLS = 30_000
const MARGIN = 2
const MOST_SAMPLES = 2e7
/** The edge, in cells, of a block that is filled from its corners when nothing happens in it. */
const BLOCK = 4

/** Cubic cells about a mesh, with a margin. A cell has the index of its lowest node. */
export class Grid {
  readonly spacing: number
  readonly origin: Vec3
  readonly counts: number[]
  readonly strides: Vec3
  readonly length: number

  constructor(mesh: Mesh) {
    const bounds = boundsOf(mesh.positions)
    const size = diagonalOf(bounds)
    const wanted = Math.sqrt(surfaceArea(mesh) / TRACED_CELLS)
    this.spacing = Math.min(size / FEWEST_CELLS, Math.max(size / MOST_CELLS, wanted))
    // The odd part keeps nodes off the faces of a model that is lined up with the axes.
    this.origin = add(bounds.low, scale([1, 1, 1], -(MARGIN + 0.3183) * this.spacing))
    const blocksTo = (high: number, k: number): number =>
      Math.ceil(((high - this.origin[k]) / this.spacing + MARGIN) / BLOCK)
    this.counts = bounds.high.map((high, k) => BLOCK * blocksTo(high, k) + 1)
    this.strides = [1, this.counts[0], this.counts[0] * this.counts[1]]
    this.length = this.strides[2] * this.counts[2]
  }

  placeOf(node: number): Vec3 {
    return [
      node % this.counts[0],
      Math.floor(node / this.strides[1]) % this.counts[1],
      Math.floor(node / this.strides[2]),
    ]
  }

  pointAt(node: number): Vec3 {
    return add(this.origin, scale(this.placeOf(node), this.spacing))
  }

  /** The nodes of the cube with this lowest node and `cells` cells to an edge, taken every `step` cells. */
  cube(node: number, cells = 1, step = 1): number[] {
    const nodes: number[] = []
    for (let z = 0; z <= cells; z += step) {
      for (let y = 0; y <= cells; y += step) {
        for (let x = 0; x <= cells; x += step) nodes.push(node + x + y * this.strides[1] + z * this.strides[2])
      }
    }
    return nodes
  }

  /** 1 for each node that passes the test, which is asked little in blocks without `traces`. The border stays 0. */
  mark(test: (point: Vec3) => boolean, traces: Traces): Uint8Array {
    const marks = new Uint8Array(this.length)
    const asked = new Uint8Array(this.length)
    const ask = (node: number): number => {
      if (!asked[node] && this.placeOf(node).every((at, k) => at > 0 && at < this.counts[k] - 1)) {
        marks[node] = Number(test(this.pointAt(node)))
      }
      asked[node] = 1
      return marks[node]
    }
    for (let block = 0; block < this.length; block++) {
      if (!this.placeOf(block).every((at, k) => at % BLOCK === 0 && at < this.counts[k] - 1)) continue
      const nodes = this.cube(block, BLOCK)
      const corners = this.cube(block, BLOCK, BLOCK).map(ask)
      const isEven = corners.every((mark) => mark === corners[0]) && !nodes.some((node) => traces.has(node))
      for (const node of nodes) {
        if (!isEven) ask(node)
        else if (!asked[node]) marks[node] = corners[0]
      }
    }
    return marks
  }
}

/** For each cell that faces pass through: sums over points on them, and the source of one. */
export type Traces = Map<number, { count: number; point: Vec3; normal: Vec3; source: number }>

export function traceFaces(surface: Surface, grid: Grid): Traces {
  const traces: Traces = new Map()
  const mostSteps = Math.ceil(Math.sqrt(MOST_SAMPLES / surface.sources.length))
  const stepsBetween = (a: Vec3, b: Vec3): number => Math.min(mostSteps, Math.ceil((2 * distance(a, b)) / grid.spacing))
  const point: Vec3 = [0, 0, 0]
  surface.sources.forEach((source, face) => {
    if (source === PATCH) return
    const [a, b, c] = cornersOf(surface, face)
    const normal = normalize(areaNormal(a, b, c))
    const rows = Math.max(stepsBetween(a, b), stepsBetween(a, c))
    const width = stepsBetween(b, c)
    for (let row = 0.5; row < rows; row++) {
      const columns = Math.ceil((width * row) / rows)
      for (let column = 0.5; column < columns; column++) {
        let cell = 0
        for (let k = 0; k < 3; k++) {
          point[k] = a[k] + (row / rows) * (b[k] - a[k] + (column / columns) * (c[k] - b[k]))
          cell += grid.strides[k] * Math.floor((point[k] - grid.origin[k]) / grid.spacing)
        }
        if (!traces.has(cell)) traces.set(cell, { count: 0, point: [0, 0, 0], normal: [0, 0, 0], source })
        const trace = traces.get(cell)!
        trace.count++
        for (let k = 0; k < 3; k++) {
          trace.point[k] += point[k]
          trace.normal[k] += normal[k]
        }
      }
    }
  })
  return traces
}
