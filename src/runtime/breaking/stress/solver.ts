import type { Preset } from '../../formats/preset.ts'
import { cross, times, type Vec3 } from '../vector.ts'
import { Blocks } from './blocks.ts'
import { resist, Springs, type Stress } from './springs.ts'

/** A solve ends when the energy that seems to be missing is this share of the whole. */
const TOLERANCE = 1e-5

/** Finds how a prop's weight spreads over its bonds, by preconditioned conjugate gradients, a round at a time. */
export class Solver {
  /** Six for each fragment. */
  readonly motion: Float64Array
  readonly #preset: Preset
  readonly #springs: Springs
  readonly #blocks: Blocks
  readonly #weights: Float64Array
  /** The load that is not yet borne. */
  readonly #residual: Float64Array
  readonly #direction: Float64Array
  readonly #response: Float64Array
  #bonds: Int32Array = new Int32Array()
  #missing = 0

  constructor(preset: Preset) {
    const vector = (): Float64Array => new Float64Array(6 * preset.fragments.length)
    this.#preset = preset
    this.#springs = new Springs(preset)
    this.#blocks = new Blocks(this.#springs.centres, preset.bonds.length)
    this.motion = vector()
    this.#weights = vector()
    this.#residual = vector()
    this.#direction = vector()
    this.#response = vector()
  }

  /**
   * Begins a solve from `motion` as it is. `bonds` has the index, a and b of each one that bears load, and they must
   * lead from every free fragment to one that is not. Returns whether it is solved already.
   */
  start(isFree: Uint8Array, bonds: Int32Array, gravity: Readonly<Vec3>): boolean {
    const [weights, residual] = [this.#weights.fill(0), this.#residual]
    for (let i = 0; i < isFree.length; i++) {
      if (!isFree[i]) {
        this.motion.fill(0, 6 * i, 6 * i + 6)
        continue
      }
      const force = times(this.#preset.fragments[i].mass, gravity)
      const moment = cross(this.#springs.centres[i], force)
      for (let k = 0; k < 3; k++) {
        weights[6 * i + k] = force[k]
        weights[6 * i + 3 + k] = moment[k]
      }
    }
    this.#bonds = bonds
    this.#blocks.prepare(isFree, bonds, this.#springs.values)
    resist(residual, this.#springs.values, bonds, this.motion)
    for (let i = 0; i < residual.length; i++) residual[i] = weights[i] - residual[i]
    this.#direction.fill(0)
    this.#missing = Infinity
    return this.#aim()
  }

  /** One round. Returns whether it is solved. */
  improve(): boolean {
    const direction = this.#direction
    const response = this.#response
    resist(response, this.#springs.values, this.#bonds, direction)
    const stiffness = inner(direction, response)
    if (!(stiffness > 0)) return true
    const length = this.#missing / stiffness
    combine(this.motion, this.motion, length, direction)
    combine(this.#residual, this.#residual, -length, response)
    return this.#aim()
  }

  stressIn(bond: number): Stress {
    return this.#springs.stressIn(bond, this.motion)
  }

  #aim(): boolean {
    const guess = this.#blocks.guess(this.#residual)
    const missing = inner(guess, this.#residual)
    combine(this.#direction, guess, missing / this.#missing, this.#direction)
    this.#missing = missing
    return !(missing > TOLERANCE * Math.abs(inner(this.#weights, this.motion)))
  }
}

function combine(out: Float64Array, a: Float64Array, k: number, b: Float64Array): void {
  for (let i = 0; i < out.length; i++) out[i] = a[i] + k * b[i]
}

function inner(a: Float64Array, b: Float64Array): number {
  let sum = 0
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i]
  return sum
}
