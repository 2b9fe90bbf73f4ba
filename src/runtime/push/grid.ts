import type { Bounds } from './bounds.ts'
import { Vector } from './vector.ts'

// A cell's key is x + y * STRIDE_Y + z * STRIDE_Z in 32 bits, so a row of cells lies together in memory.
export const STRIDE_Y = 0x2c1b3c6d
export const STRIDE_Z = 0x297a2d39

/** The cells for bodies of about one size. Each body lies in the cell of its middle, and none is larger than a cell. */
export class Grid {
  readonly level: number
  count = 0
  /** Its cells are hashed into the buckets from `firstBucket` to `firstBucket + mask`. */
  firstBucket = 0
  mask = 0
  readonly cell = new Vector()
  /** The range of its bodies' middles. */
  readonly low = new Vector()
  readonly high = new Vector()

  constructor(level: number) {
    this.level = level
  }

  reset(firstBucket: number): void {
    const { cell, low, high } = this
    this.firstBucket = firstBucket
    this.mask = 0
    while (this.mask + 1 < 2 * this.count) this.mask = 2 * this.mask + 1
    cell.x = cell.y = cell.z = 1e-6
    low.x = low.y = low.z = Infinity
    high.x = high.y = high.z = -Infinity
  }

  include({ middle, half, radius }: Bounds): void {
    const { cell, low, high } = this
    if (2 * (half.x + radius) > cell.x) cell.x = 2 * (half.x + radius)
    if (2 * (half.y + radius) > cell.y) cell.y = 2 * (half.y + radius)
    if (2 * (half.z + radius) > cell.z) cell.z = 2 * (half.z + radius)
    if (middle.x < low.x) low.x = middle.x
    if (middle.y < low.y) low.y = middle.y
    if (middle.z < low.z) low.z = middle.z
    if (middle.x > high.x) high.x = middle.x
    if (middle.y > high.y) high.y = middle.y
    if (middle.z > high.z) high.z = middle.z
  }

  /** The cell of the middle of `bounds`. */
  locate({ middle }: Bounds, out: Vector): void {
    const { cell, low } = this
    out.x = Math.floor((middle.x - low.x) / cell.x)
    out.y = Math.floor((middle.y - low.y) / cell.y)
    out.z = Math.floor((middle.z - low.z) / cell.z)
  }

  /** The block of cells that can hold a body that meets `query`: its first cell, and how many it spans. */
  cover({ middle, half, radius }: Bounds, first: Vector, span: Vector): void {
    const { cell, low, high } = this
    const x = half.x + radius + cell.x / 2
    const y = half.y + radius + cell.y / 2
    const z = half.z + radius + cell.z / 2
    first.x = Math.floor(Math.max(middle.x - x - low.x, 0) / cell.x)
    first.y = Math.floor(Math.max(middle.y - y - low.y, 0) / cell.y)
    first.z = Math.floor(Math.max(middle.z - z - low.z, 0) / cell.z)
    span.x = Math.floor((Math.min(middle.x + x, high.x) - low.x) / cell.x) - first.x + 1
    span.y = Math.floor((Math.min(middle.y + y, high.y) - low.y) / cell.y) - first.y + 1
    span.z = Math.floor((Math.min(middle.z + z, high.z) - low.z) / cell.z) - first.z + 1
  }
}
