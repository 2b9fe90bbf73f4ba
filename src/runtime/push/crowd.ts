import type { Body } from './body.ts'
import { Bounds } from './bounds.ts'
import type { BroadPhase } from './broad-phase.ts'
import { throwAside } from './charge.ts'
import type { ClassRules } from './rules.ts'
import { separateAligned, separateRotated } from './separate.ts'
import { Separation, TOUCH } from './vector.ts'

/** Adding and taking away this rounds a number to 2^-40. Sums of such numbers are exact, whatever their order. */
const ROUNDER = 6144

// What a step gathers for each body, after the x, y and z of its push.
/** The sum of the parts of its overlaps that it is taking. */
const LOAD = 3
/** The furthest that it may be pushed. */
const LIMIT = 4
/** How many earlier bodies are on the very same spot. */
const RANK = 5
const MASS = 6
/** Its class's index, times 4, plus these flags. */
const TRAITS = 7
const ALIGNED = 1
const CHARGING = 2
const STRIDE = 8

const pair = new Bounds()
const contact = new Separation()
/** One body's part of a contact. */
const part = new Separation()

/** Works out how movable bodies push each other. Every overlap is measured before anyone is moved. */
export class Crowd {
  private readonly movers: BroadPhase
  private readonly classes: ClassRules[]
  private readonly lockVertical: boolean
  private readonly planar: boolean
  /** By place in the broad phase. */
  private tally = new Float64Array(0)
  /** Each body's mass and traits, by slot. */
  private noted = new Float64Array(0)
  private stacked = false

  constructor(movers: BroadPhase, classes: ClassRules[], lockVertical: boolean, planar: boolean) {
    this.movers = movers
    this.classes = classes
    this.lockVertical = lockVertical
    this.planar = planar
  }

  /** Makes room for the bodies that have been added. */
  reserve(): void {
    const capacity = this.movers.places.length
    if (this.noted.length === 2 * capacity) return
    this.tally = new Float64Array(STRIDE * capacity)
    this.noted = new Float64Array(2 * capacity)
  }

  findPushes(): void {
    const { movers, tally, noted } = this
    movers.build(this.note)
    tally.fill(0, 0, STRIDE * movers.bodies.length)
    for (let slot = 0; slot < movers.bodies.length; slot++) {
      tally[STRIDE * movers.places[slot] + MASS] = noted[2 * slot]
      tally[STRIDE * movers.places[slot] + TRAITS] = noted[2 * slot + 1]
    }
    this.stacked = false
    movers.forEachPair(this.visitPair)
    if (this.stacked) movers.forEachPair(this.visitStackedPair)
  }

  /**
   * Sets the body's `push`. Many overlaps at once would overshoot, which is jitter, or add up, which is a fling.
   * Only the length of their sum is cut, so the places where a crowd can rest stay the same.
   */
  takePush(body: Body): void {
    const { tally } = this
    const at = STRIDE * this.movers.places[body.slot]
    const length = Math.sqrt(tally[at] * tally[at] + tally[at + 1] * tally[at + 1] + tally[at + 2] * tally[at + 2])
    const excess = length > 0 ? Math.max(1, tally[at + LOAD], length / tally[at + LIMIT]) : 1
    body.push.x = tally[at] / excess
    body.push.y = tally[at + 1] / excess
    body.push.z = tally[at + 2] / excess
  }

  private readonly note = ({ slot, rules, mass, aligned, charging }: Body): void => {
    this.noted[2 * slot] = charging && rules.chargingMass > 0 ? rules.chargingMass : mass
    this.noted[2 * slot + 1] = 4 * rules.index + (aligned ? ALIGNED : 0) + (charging ? CHARGING : 0)
  }

  private readonly visitPair = (a: number, b: number): void => {
    this.movers.records.readPair(a, b, pair)
    if (!this.overlap(a, b)) return
    if (this.shareSpot()) {
      this.tally[STRIDE * b + RANK]++
      this.stacked = true
    } else {
      this.divide(a, b)
    }
  }

  /** Three or more on one spot would all part along x. They part as if they stood on scattered points instead. */
  private readonly visitStackedPair = (a: number, b: number): void => {
    this.movers.records.readPair(a, b, pair)
    if (!this.shareSpot() || !this.overlap(a, b)) return
    const rankA = this.tally[STRIDE * a + RANK]
    const rankB = this.tally[STRIDE * b + RANK]
    if (rankB > 1 && rankB !== rankA && !(this.planar && this.lockVertical)) {
      // The R2 sequence, which covers a square evenly.
      const across = ((rankB * 0.7548776662466927) % 1) - ((rankA * 0.7548776662466927) % 1)
      const along = ((rankB * 0.5698402909980532) % 1) - ((rankA * 0.5698402909980532) % 1)
      contact.x = -across
      contact.y = this.planar ? along : 0
      contact.z = this.planar ? 0 : along
      contact.normalize()
    }
    this.divide(a, b)
  }

  private overlap(a: number, b: number): boolean {
    const { tally, movers, lockVertical } = this
    const aligned = tally[STRIDE * a + TRAITS] & tally[STRIDE * b + TRAITS] & ALIGNED
    if (aligned) separateAligned(pair, this.planar, lockVertical, contact)
    else separateRotated(movers.bodyAt(a), movers.bodyAt(b), lockVertical, contact)
    return contact.depth > TOUCH
  }

  private shareSpot(): boolean {
    return pair.middle.x === 0 && pair.middle.z === 0 && (this.lockVertical || pair.middle.y === 0)
  }

  private divide(a: number, b: number): void {
    this.give(b, a)
    contact.negate()
    this.give(a, b)
  }

  private give(place: number, pusher: number): void {
    const { tally, movers } = this
    const at = STRIDE * place
    const pusherTraits = tally[STRIDE * pusher + TRAITS]
    const { shares, easing } = this.classes[tally[at + TRAITS] >> 2]
    const ruled = shares === undefined ? -1 : shares[pusherTraits >> 2]
    const share = ruled < 0 ? 1 / (1 + tally[at + MASS] / tally[STRIDE * pusher + MASS]) : ruled
    if (share === 0) return
    part.copy(contact)
    part.depth = contact.depth * easing
    if (pusherTraits & CHARGING) throwAside(movers.bodyAt(place), movers.bodyAt(pusher), this.lockVertical, part)
    const distance = part.depth * share
    tally[at] += part.x * distance + ROUNDER - ROUNDER
    tally[at + 1] += part.y * distance + ROUNDER - ROUNDER
    tally[at + 2] += part.z * distance + ROUNDER - ROUNDER
    tally[at + LOAD] += easing * share + ROUNDER - ROUNDER
    if (part.depth > tally[at + LIMIT]) tally[at + LIMIT] = part.depth
  }
}
