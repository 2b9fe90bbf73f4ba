import type { Graph } from '../graph.ts'
import { dot, type Vec3 } from '../vector.ts'
import { Solver } from './solver.ts'
import type { Stress } from './springs.ts'

/** Brittle things take this many times less tension, and less shear, than compression. */
const TENSION = 3
const SHEAR = 2
/** No prop is built for a smaller demand, in Pa for each N·s/m² of bond strength. So a small prop is sturdy. */
const LEAST_DEMAND = 10
/** A prop is built for the demand that this share of its bonds stay under. A few slivers don't count. */
const TYPICAL = 0.95
/** The bonds within this share of the worst overload fail with it. The rest wait for the next solve, so cracks run. */
const TOGETHER = 0.7
/** Seconds that a bond at its limit holds. At twice its limit it holds half as long. */
const CREAK = 0.15
/** One step visits about this many bonds, in no more than MOST_ROUNDS rounds and no fewer than LEAST_ROUNDS. */
const STEP_WORK = 25_000
const MOST_ROUNDS = 40
const LEAST_ROUNDS = 2
/** Starting a solve costs as much as this many rounds. */
const START_ROUNDS = 4
/** A solve that has not ended by now is taken as it is. */
export const LAST_ROUND = 400

/** All that a `Weight` needs to go on, to the last bit. */
export interface SavedWeight {
  /** The first gravity that it met, and then the latest. Empty before that. */
  gravities: number[]
  /** Whether the whole prop has been solved. */
  measured: boolean
  /** Of the solve that is under way, or has ended. */
  rounds: number
  /** Seconds since a bond last broke. */
  waited: number
}

/**
 * Says which bonds fail under a prop's weight. It first solves the whole prop, and sets each bond's limit as a margin
 * over that. Every later solve starts from there, so its answer depends on what is broken and not on when it broke.
 */
export class Weight {
  readonly #graph: Graph
  readonly #solver: Solver
  /** The gravity that the prop is built for. */
  readonly #home: Vec3
  #gravity: Vec3
  /** The whole prop's motion, and the demand that each bond is built for. */
  #whole?: { motion: Float64Array; demands: number[] }
  #bonds: Int32Array = new Int32Array()
  #rounds = 0
  #waited = 0
  /** Once the solve has ended: the bonds that will fail, and the worst one's share of its limit. */
  #verdict?: { failing: number[]; worst: number }

  constructor(graph: Graph, gravity: Readonly<Vec3>) {
    this.#graph = graph
    this.#solver = new Solver(graph.preset)
    this.#home = [...gravity]
    this.#gravity = [...gravity]
  }

  /** Works the solves out again, as far as they had come. */
  static restored(graph: Graph, { gravities, measured, rounds, waited }: SavedWeight): Weight {
    const weight = new Weight(graph, gravities.slice(0, 3) as Vec3)
    weight.#gravity = gravities.slice(3) as Vec3
    if (measured) while (!weight.#whole) weight.#advance()
    for (let round = 0; round < rounds && !weight.#verdict; round++) weight.#advance()
    weight.#waited = waited
    return weight
  }

  get settled(): boolean {
    return this.#verdict?.failing.length === 0
  }

  save(): SavedWeight {
    const gravities = [...this.#home, ...this.#gravity].map((part) => part + 0)
    return { gravities, measured: this.#whole !== undefined, rounds: this.#rounds, waited: this.#waited }
  }

  /** Call when a link has broken. */
  disturb(): void {
    this.#waited = 0
    this.#restart()
  }

  /** Returns the bonds that fail now. */
  step(seconds: number, gravity: Readonly<Vec3>): number[] {
    if (!isSame(gravity, this.#gravity)) {
      this.#gravity = [...gravity]
      this.#restart()
    }
    let left = Math.max(LEAST_ROUNDS, Math.min(MOST_ROUNDS, STEP_WORK / this.#graph.links.length))
    while (!this.#verdict && left > 0) {
      left -= this.#rounds === 0 ? START_ROUNDS : 1
      this.#advance()
    }
    this.#waited = this.settled ? 0 : Math.min(CREAK, this.#waited + seconds)
    return this.#verdict && this.#waited * this.#verdict.worst >= CREAK ? this.#verdict.failing : []
  }

  stressIn(bond: number): Stress {
    return this.#solver.stressIn(bond)
  }

  /** A bond's stress as a share of its limit. */
  loadOn(bond: number): number {
    return this.#whole ? (this.#graph.preset.stress! * this.#demandOn(bond)) / this.#whole.demands[bond] : 0
  }

  isCrushed(bond: number): boolean {
    const { tension, compression, shear } = this.stressIn(bond)
    return compression > Math.max(TENSION * tension, SHEAR * shear)
  }

  #demandOn(bond: number): number {
    const { tension, compression, shear } = this.stressIn(bond)
    return Math.max(compression, TENSION * tension, SHEAR * shear) / this.#graph.links[bond].strength
  }

  #restart(): void {
    if (!this.#whole) return
    this.#rounds = 0
    this.#verdict = undefined
  }

  #advance(): void {
    const isSolved = this.#rounds++ === 0 ? this.#start() : this.#solver.improve()
    if (!isSolved && this.#rounds < LAST_ROUND) return
    if (this.#whole) this.#judge()
    else this.#measure()
  }

  /** Takes in whatever a chain of bonds leads to from a fixed fragment: of the whole prop, until that is measured. */
  #start(): boolean {
    const graph = this.#graph
    const { fragments, bonds } = graph.preset
    const isWhole = !this.#whole
    const isFixed = fragments.map(({ anchored, support }, i) => (isWhole ? anchored || !!support : graph.isFixed(i)))
    const reached = [...fragments.keys()].filter((i) => isFixed[i])
    const isFree = new Uint8Array(fragments.length)
    for (const member of reached) {
      for (const { a, b, health } of graph.linksOf[member]) {
        const other = a === member ? b : a
        if (other < 0 || isFree[other] || isFixed[other] || !(isWhole || health > 0)) continue
        isFree[other] = 1
        reached.push(other)
      }
    }
    const bearing = new Int32Array(3 * bonds.length)
    let count = 0
    for (let i = 0; i < bonds.length; i++) {
      const { a, b, health } = graph.links[i]
      if (!(isFree[a] || isFree[b]) || !(isWhole || health > 0)) continue
      bearing[count++] = i
      bearing[count++] = a
      bearing[count++] = b
    }
    this.#bonds = bearing.subarray(0, count)
    if (this.#whole && isSame(this.#gravity, this.#home)) this.#solver.motion.set(this.#whole.motion)
    else this.#solver.motion.fill(0)
    return this.#solver.start(isFree, this.#bonds, isWhole ? this.#home : this.#gravity)
  }

  #measure(): void {
    const demands = this.#graph.preset.bonds.map((_, bond) => this.#demandOn(bond))
    const sorted = new Float64Array(this.#bearing().map((bond) => demands[bond])).sort()
    // A game's gravity is a matter of feel, so a prop is as sturdy under one as under another.
    const least = (LEAST_DEMAND * Math.sqrt(dot(this.#home, this.#home))) / 9.81
    const typical = Math.max(least, sorted[Math.floor(TYPICAL * sorted.length)] ?? 0)
    this.#whole = { motion: this.#solver.motion.slice(), demands: demands.map((own) => Math.max(own, typical)) }
    this.#restart()
  }

  #judge(): void {
    const bearing = this.#graph.links.some(({ health }) => health === 0) ? this.#bearing() : []
    const loads = bearing.map((bond) => this.loadOn(bond))
    const worst = loads.reduce((most, load) => Math.max(most, load), 0)
    this.#verdict = { failing: bearing.filter((_, i) => loads[i] > Math.max(1, TOGETHER * worst)), worst }
  }

  #bearing(): number[] {
    const bonds: number[] = []
    for (let n = 0; n < this.#bonds.length; n += 3) bonds.push(this.#bonds[n])
    return bonds
  }
}

const isSame = (a: Readonly<Vec3>, b: Readonly<Vec3>): boolean => a[0] === b[0] && a[1] === b[1] && a[2] === b[2]
