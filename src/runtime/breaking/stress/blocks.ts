import { sortedLengthwise, type Vec3 } from '../vector.ts'
import { Cholesky } from './cholesky.ts'
import { addSpring, addYield, invertSprings, matrixOf, SPRING } from './springs.ts'

/** The blocks of one tier are those of the tier above, each halved this many times. */
const HALVINGS = 3
/** The top tier has about the cube root of this many blocks for each bond, so that solving it costs a few rounds. */
const TOP_WORK = 2
const MOST_TOP_DEPTH = 7
const NONE = -1

interface Tier {
  /** For each block, the block above that it is part of, or NONE while it can't move. */
  parents: Int32Array
  /** For each block, the springs around it, inverted. */
  springs: Float64Array
  load: Float64Array
  motion: Float64Array
}

/**
 * The solver's preconditioner: a quick guess at how a load moves the fragments. Weight travels far, so the prop is
 * halved again and again into rigid blocks. The largest are solved exactly, and each smaller one, down to the
 * fragment, adds how it would yield if its neighbours held still.
 */
export class Blocks {
  /** From the fragments up. */
  readonly #tiers: Tier[] = []
  /** For each fragment, its block in the tier above. */
  readonly #homes: Int32Array
  readonly #top: Cholesky
  readonly #topMotion: Float64Array

  constructor(centres: readonly Vec3[], bondCount: number) {
    let top = 0
    while (top < MOST_TOP_DEPTH && 8 * (1 << (3 * top)) <= TOP_WORK * bondCount) top++
    let depth = top
    while (2 << (depth + HALVINGS) <= centres.length) depth += HALVINGS
    this.#homes = new Int32Array(centres.length)
    this.#halve([...centres.keys()], centres, 0, depth)
    this.#addTier(new Int32Array(centres.length))
    for (; depth > top; depth -= HALVINGS) this.#addTier(new Int32Array(1 << depth).map((_, i) => i >> HALVINGS))
    this.#top = new Cholesky(6 << top)
    this.#topMotion = new Float64Array(6 << top)
  }

  /** Fits the guess to the fragments that can move, and to `bonds` as `resist` takes them. */
  prepare(isFree: Uint8Array, bonds: Int32Array, springs: Float64Array): void {
    const tiers = this.#tiers
    const count = this.#top.size / 6
    for (let i = 0; i < isFree.length; i++) tiers[0].parents[i] = isFree[i] ? this.#homes[i] : NONE
    for (const tier of tiers) tier.springs.fill(0)
    const between = new Float64Array(SPRING * count * count)
    for (let n = 0; n < bonds.length; n += 3) {
      let a = isFree[bonds[n + 1]] ? bonds[n + 1] : NONE
      let b = isFree[bonds[n + 2]] ? bonds[n + 2] : NONE
      for (let t = 0; t < tiers.length && a !== b; t++) {
        const { parents, springs: sums } = tiers[t]
        if (a !== NONE) addSpring(sums, a, springs, bonds[n])
        if (b !== NONE) addSpring(sums, b, springs, bonds[n])
        if (a !== NONE) a = parents[a]
        if (b !== NONE) b = parents[b]
      }
      if (a === b) continue
      // A spring to the ground is filed as from a block to itself.
      const high = Math.max(a, b)
      addSpring(between, count * high + (a === NONE || b === NONE ? high : Math.min(a, b)), springs, bonds[n])
    }
    for (const tier of tiers) invertSprings(tier.springs)
    this.#factorTop(between, count)
  }

  /** The result lasts until the next call. */
  guess(load: Float64Array): Float64Array {
    const tiers = this.#tiers
    tiers[0].load = load
    for (let t = 0; t < tiers.length; t++) {
      const { parents, load: own } = tiers[t]
      const above = (tiers[t + 1]?.load ?? this.#topMotion).fill(0)
      for (let i = 0; i < parents.length; i++) if (parents[i] !== NONE) addSix(above, 6 * parents[i], own, 6 * i)
    }
    this.#top.solve(this.#topMotion)

    for (let t = tiers.length - 1; t >= 0; t--) {
      const { parents, springs, load: own, motion } = tiers[t]
      const above = tiers[t + 1]?.motion ?? this.#topMotion
      motion.fill(0)
      for (let i = 0; i < parents.length; i++) if (parents[i] !== NONE) addSix(motion, 6 * i, above, 6 * parents[i])
      addYield(motion, springs, own)
    }
    return tiers[0].motion
  }

  #factorTop(between: Float64Array, count: number): void {
    const { matrix, size } = this.#top
    matrix.fill(0)
    for (let a = 0; a < count; a++) {
      for (let b = 0; b <= a; b++) {
        if (between[SPRING * (count * a + b)] === 0) continue
        const spring = matrixOf(between, count * a + b)
        for (let i = 0; i < 6; i++) {
          for (let j = 0; j < 6; j++) {
            matrix[size * (6 * a + i) + 6 * a + j] += spring[i][j]
            if (a === b) continue
            matrix[size * (6 * b + i) + 6 * b + j] += spring[i][j]
            matrix[size * (6 * a + i) + 6 * b + j] -= spring[i][j]
          }
        }
      }
    }
    this.#top.factor()
  }

  #halve(members: number[], centres: readonly Vec3[], block: number, depth: number): void {
    if (depth === 0) {
      for (const member of members) this.#homes[member] = block
      return
    }
    const sorted = sortedLengthwise(members, centres)
    this.#halve(sorted.slice(0, sorted.length >> 1), centres, 2 * block, depth - 1)
    this.#halve(sorted.slice(sorted.length >> 1), centres, 2 * block + 1, depth - 1)
  }

  #addTier(parents: Int32Array): void {
    const numbers = (each: number): Float64Array => new Float64Array(each * parents.length)
    this.#tiers.push({ parents, springs: numbers(SPRING), load: numbers(6), motion: numbers(6) })
  }
}

function addSix(sums: Float64Array, i: number, values: Float64Array, j: number): void {
  sums[i] += values[j]
  sums[i + 1] += values[j + 1]
  sums[i + 2] += values[j + 2]
  sums[i + 3] += values[j + 3]
  sums[i + 4] += values[j + 4]
  sums[i + 5] += values[j + 5]
}
