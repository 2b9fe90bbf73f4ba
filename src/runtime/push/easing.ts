import { throwAside } from './charge.ts'
import type { Neighbours } from './neighbours.ts'
import { MAX_DEPTH, STRIDE as ROW, WALK, type Roster } from './roster.ts'
import { ROUNDER, Separation, TOUCH, type Vector } from './vector.ts'

// What a step gathers for each body, after the x, y and z of its push.
/** The sum of the parts of its overlaps that it is taking. */
const LOAD = 3
/** The furthest that it may be pushed. */
const LIMIT = 4
/** How many earlier bodies are on the very same spot. */
const RANK = 5
const STRIDE = 6

/** Depth that walking holds past the limit eases this many times faster again. */
const STIFFNESS = 6

const contact = new Separation()
/** One body's part of a contact. */
const part = new Separation()

/** Works out how movable bodies ease each other apart. Every overlap is measured before anyone is moved. */
export class Easing {
  private readonly roster: Roster
  private readonly neighbours: Neighbours
  /** By place. */
  private tally = new Float64Array(0)
  private stacked = false

  constructor(roster: Roster, neighbours: Neighbours) {
    this.roster = roster
    this.neighbours = neighbours
  }

  reserve(capacity: number): void {
    this.tally = new Float64Array(STRIDE * capacity)
  }

  findPushes(): void {
    this.tally.fill(0, 0, STRIDE * this.roster.count)
    this.stacked = false
    this.roster.offsetByChanges()
    if (this.neighbours.complete) this.visitListed()
    else this.neighbours.forEachPair(this.visitPair)
    if (this.stacked) this.neighbours.forEachPair(this.visitStackedPair)
  }

  /**
   * Many overlaps at once would overshoot, which is jitter, or add up, which is a fling. Only the length of their
   * sum is cut, so the places where a crowd can rest stay the same.
   */
  readPush(place: number, out: Vector): void {
    const { tally } = this
    const at = STRIDE * place
    const length = Math.sqrt(tally[at] * tally[at] + tally[at + 1] * tally[at + 1] + tally[at + 2] * tally[at + 2])
    const excess = length > 0 ? Math.max(1, tally[at + LOAD], length / tally[at + LIMIT]) : 1
    out.x = tally[at] / excess
    out.y = tally[at + 1] / excess
    out.z = tally[at + 2] / excess
  }

  /** Most of a crowd are twins. For them this is `visitPair`, less all that is idle. */
  private visitListed(): void {
    const { tally, roster } = this
    const { ends, count } = this.neighbours
    const { data } = roster
    const movers = roster.movers.bodies.length
    for (let i = 0; i < count && ends[2 * i] < movers; i++) {
      const a = ends[2 * i]
      const b = ends[2 * i + 1]
      if (!roster.measureTwins(a, b, contact)) {
        this.visitPair(a, b)
        continue
      }
      const { x, z, depth } = contact
      if (depth <= TOUCH) continue
      const { easing } = roster.rulesAt(a)
      const past = depth - Math.min(data[ROW * a + MAX_DEPTH], data[ROW * b + MAX_DEPTH])
      let extra = 0
      if (past > 0) {
        const inA = data[ROW * a + WALK] * x + data[ROW * a + WALK + 2] * z
        const inB = -(data[ROW * b + WALK] * x + data[ROW * b + WALK + 2] * z)
        extra = Math.min(Math.min(STIFFNESS * easing, 1 - easing) * past, Math.max(inA, 0) + Math.max(inB, 0))
      }
      const whole = depth * easing + extra
      const load = (extra > 0 ? easing + extra / past : easing) / 2 + ROUNDER - ROUNDER
      tally[STRIDE * a] += -x * (whole / 2) + ROUNDER - ROUNDER
      tally[STRIDE * a + 2] += -z * (whole / 2) + ROUNDER - ROUNDER
      tally[STRIDE * a + LOAD] += load
      if (whole > tally[STRIDE * a + LIMIT]) tally[STRIDE * a + LIMIT] = whole
      tally[STRIDE * b] += x * (whole / 2) + ROUNDER - ROUNDER
      tally[STRIDE * b + 2] += z * (whole / 2) + ROUNDER - ROUNDER
      tally[STRIDE * b + LOAD] += load
      if (whole > tally[STRIDE * b + LIMIT]) tally[STRIDE * b + LIMIT] = whole
    }
  }

  private readonly visitPair = (a: number, b: number): void => {
    if (!this.overlap(a, b)) return
    if (this.roster.onOneSpot) {
      this.tally[STRIDE * b + RANK]++
      this.stacked = true
    } else {
      this.divide(a, b)
    }
  }

  /** Three or more on one spot would all part along x. They part as if they stood on scattered points instead. */
  private readonly visitStackedPair = (a: number, b: number): void => {
    if (!this.overlap(a, b) || !this.roster.onOneSpot) return
    const { planar, lockVertical } = this.roster
    const rankA = this.tally[STRIDE * a + RANK]
    const rankB = this.tally[STRIDE * b + RANK]
    if (rankB > 1 && rankB !== rankA && !(planar && lockVertical)) {
      // The R2 sequence, which covers a square evenly.
      const across = ((rankB * 0.7548776662466927) % 1) - ((rankA * 0.7548776662466927) % 1)
      const along = ((rankB * 0.5698402909980532) % 1) - ((rankA * 0.5698402909980532) % 1)
      contact.x = -across
      contact.y = planar ? along : 0
      contact.z = planar ? 0 : along
      contact.normalize()
    }
    this.divide(a, b)
  }

  private overlap(a: number, b: number): boolean {
    this.roster.measure(a, b, contact)
    return contact.depth > TOUCH
  }

  private divide(a: number, b: number): void {
    const { tally, roster } = this
    const { data, shares } = roster
    const { x, y, z, depth } = contact
    const past = depth - Math.min(data[ROW * a + MAX_DEPTH], data[ROW * b + MAX_DEPTH])
    let walked = 0
    if (past > 0 && !roster.isCharging(a) && !roster.isCharging(b)) {
      const inA = data[ROW * a + WALK] * x + data[ROW * a + WALK + 1] * y + data[ROW * a + WALK + 2] * z
      const inB = -(data[ROW * b + WALK] * x + data[ROW * b + WALK + 1] * y + data[ROW * b + WALK + 2] * z)
      walked = Math.max(inA, 0) + Math.max(inB, 0)
    }
    roster.findShares(a, b)
    for (let sign = -1; sign < 2; sign += 2) {
      const place = sign < 0 ? a : b
      const pusher = sign < 0 ? b : a
      const share = sign < 0 ? shares.first : shares.second
      if (share === 0) continue
      const { easing } = roster.rulesAt(place)
      // No more than was walked, so that bodies that start inside each other part with no jump.
      const extra = walked > 0 ? Math.min(Math.min(STIFFNESS * easing, 1 - easing) * past, walked) : 0
      part.x = sign * x
      part.y = sign * y
      part.z = sign * z
      part.depth = depth * easing + extra
      if (roster.isCharging(pusher)) throwAside(roster.bodyAt(place), roster.bodyAt(pusher), roster.lockVertical, part)
      const at = STRIDE * place
      const distance = part.depth * share
      tally[at] += part.x * distance + ROUNDER - ROUNDER
      tally[at + 1] += part.y * distance + ROUNDER - ROUNDER
      tally[at + 2] += part.z * distance + ROUNDER - ROUNDER
      tally[at + LOAD] += (extra > 0 ? easing + extra / past : easing) * share + ROUNDER - ROUNDER
      if (part.depth > tally[at + LIMIT]) tally[at + LIMIT] = part.depth
    }
  }
}
