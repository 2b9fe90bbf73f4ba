/** A pivot that has shrunk to this share of itself is rounding error, and its unknown is held at zero. */
const LOST = 1e-13

/** Solves a small symmetric system exactly. Fill the lower half of `matrix`, then `factor`. */
export class Cholesky {
  readonly size: number
  readonly matrix: Float64Array
  /** For each row, its first column that is not zero. */
  readonly #first: Int32Array

  constructor(size: number) {
    this.size = size
    this.matrix = new Float64Array(size * size)
    this.#first = new Int32Array(size)
  }

  /** In place. The diagonal is kept as its inverse. */
  factor(): void {
    const { size, matrix } = this
    for (let i = 0; i < size; i++) {
      const row = size * i
      let first = 0
      while (first < i && matrix[row + first] === 0) first++
      this.#first[i] = first
      for (let j = first; j <= i; j++) {
        const other = size * j
        let sum = matrix[row + j]
        for (let k = Math.max(first, this.#first[j]); k < j; k++) sum -= matrix[row + k] * matrix[other + k]
        if (j < i) matrix[row + j] = sum * matrix[other + j]
        else matrix[row + i] = sum > LOST * matrix[row + i] ? 1 / Math.sqrt(sum) : 0
      }
    }
  }

  /** In place. */
  solve(x: Float64Array): void {
    const { size, matrix } = this
    for (let i = 0; i < size; i++) {
      let sum = x[i]
      for (let k = this.#first[i]; k < i; k++) sum -= matrix[size * i + k] * x[k]
      x[i] = sum * matrix[size * i + i]
    }
    for (let i = size - 1; i >= 0; i--) {
      const value = (x[i] *= matrix[size * i + i])
      for (let k = this.#first[i]; k < i; k++) x[k] -= matrix[size * i + k] * value
    }
  }
}
