import { ROUNDER, type Separation, type Vector } from './vector.ts'

/** Lifts the squares of small distances clear of the rounding. */
const LIFT = 256
/** Demands that nearly cancel would be met only far to the side. */
const MAX_STRETCH = 4

/** Gathers the distances that each body must go in several directions at once, in any order, and finds one move. */
export class Demands {
  /** By place: the sum of the demands, and of their squares. */
  private sums = new Float64Array(0)

  reserve(capacity: number): void {
    this.sums = new Float64Array(4 * capacity)
  }

  add(place: number, { x, y, z, depth }: Separation): void {
    const { sums } = this
    sums[4 * place] += depth * x + ROUNDER - ROUNDER
    sums[4 * place + 1] += depth * y + ROUNDER - ROUNDER
    sums[4 * place + 2] += depth * z + ROUNDER - ROUNDER
    sums[4 * place + 3] += LIFT * depth * depth + ROUNDER - ROUNDER
  }

  /**
   * Finds the move along their sum that meets them on average, and forgets them. That is exact for one demand, for
   * two at right angles, and for two alike. Returns false if there were none.
   */
  take(place: number, out: Vector): boolean {
    const { sums } = this
    const x = sums[4 * place]
    const y = sums[4 * place + 1]
    const z = sums[4 * place + 2]
    const squares = sums[4 * place + 3] / LIFT
    sums[4 * place] = sums[4 * place + 1] = sums[4 * place + 2] = sums[4 * place + 3] = 0
    if (squares === 0) return false
    const stretch = Math.min(squares / (x * x + y * y + z * z), MAX_STRETCH)
    out.x = stretch * x
    out.y = stretch * y
    out.z = stretch * z
    return true
  }
}
