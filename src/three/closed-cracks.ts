import type { BufferAttribute } from 'three'

interface Run {
  fragment: number
  against: number[]
  index: BufferAttribute
  start: number
  corners: ArrayLike<number>
  isHidden: boolean
}

/** A few roundings of a float32. */
const ROUNDING = 1e-6

/**
 * Leaves a broken face undrawn while the fragments against it have not moved from it. Drawn, it would show through
 * glass, and as a hairline in the depth and shadows of anything else.
 */
export class ClosedCracks {
  readonly #centers: ArrayLike<number>[]
  readonly #runs: Run[] = []

  /** Takes each fragment's centre of mass. */
  constructor(centers: ArrayLike<number>[]) {
    this.#centers = centers
  }

  /** `runs` is the `against` in the extras of a fragment's inner primitive, whose corners begin at `start`. */
  add(fragment: number, runs: number[][], index: BufferAttribute, start: number): void {
    for (const [triangles, ...against] of runs) {
      const corners = index.array.slice(start, start + 3 * triangles)
      if (against.length > 0) this.#runs.push({ fragment, against, index, start, corners, isHidden: false })
      start += corners.length
    }
  }

  /** Takes 16 numbers for each fragment, about its centre of mass. With none, every face is drawn. */
  update(matrices?: Float32Array): void {
    for (const run of this.#runs) {
      const { fragment, against, index, start, corners } = run
      let isHidden = matrices !== undefined
      for (const other of against) isHidden &&= this.#areTogether(matrices!, fragment, other)
      if (isHidden === run.isHidden) continue
      run.isHidden = isHidden
      // Triangles with no area cost a graphics card next to nothing.
      if (isHidden) index.array.fill(corners[0], start, start + corners.length)
      else index.array.set(corners, start)
      index.clearUpdateRanges()
      index.needsUpdate = true
    }
  }

  #areTogether(m: Float32Array, a: number, b: number): boolean {
    for (let row = 0; row < 3; row++) {
      let expected = m[16 * a + 12 + row]
      let size = Math.abs(expected)
      for (let column = 0; column < 3; column++) {
        const entry = m[16 * a + 4 * column + row]
        if (Math.abs(entry - m[16 * b + 4 * column + row]) > ROUNDING) return false
        const step = entry * (this.#centers[b][column] - this.#centers[a][column])
        expected += step
        size += Math.abs(step)
      }
      if (Math.abs(expected - m[16 * b + 12 + row]) > ROUNDING * (1 + size)) return false
    }
    return true
  }
}
