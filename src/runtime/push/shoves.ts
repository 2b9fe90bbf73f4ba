import type { Demands } from './demands.ts'
import { GAP, HEFT, LIMIT, ROOM, STRIDE, type Neighbours } from './neighbours.ts'
import { MASS, MAX_DEPTH, STRIDE as ROW, type Roster } from './roster.ts'
import { GROUND, Separation, TOUCH, Vector } from './vector.ts'

/** How many bodies deep a shove is passed on in one step. */
const MAX_RANK = 24
const UNREACHED = 255
/** A body slips out along a wall if the shove meets the wall at more than 14°. This is 1 over the sine, squared. */
const MAX_SLIP = 16
/** A body resists a shove if it has this part of the mass behind it. */
const RESISTANT = 0.05
/** A walker stops once those that it has trapped are pressed together by this part past their limit. */
const MAX_OVERSTRAIN = 0.25

/** The way from a pusher to a body, and how far past their limit their moves take them. */
const excess = new Separation()
const shove = new Vector()
const move = new Vector()
const denied = new Vector()

/**
 * Lets heavy walkers and sweepers move others out of their way. A shove spreads from them rank by rank. What a wall
 * or a greater weight refuses then comes back through the same ranks, and shortens the move that began it.
 */
export class Shoves {
  private readonly roster: Roster
  private readonly neighbours: Neighbours
  private readonly demands: Demands
  // By place.
  /** 1 for a body that a walker shoves, 2 for one that it shoves in turn, and so on. */
  private ranks = new Uint8Array(0)
  /** 1 if a wall or a great weight stands somewhere in the way of its shove. */
  private blocked = new Uint8Array(0)
  /** The mass behind a body's shove. A charge has none: it throws bodies aside, and shoves only to find the trapped. */
  private weights = new Float64Array(0)
  /** Its move before any shove. */
  private unshoved = new Float64Array(0)
  /** The part of its own move that it keeps. */
  private kept = new Float64Array(0)

  constructor(roster: Roster, neighbours: Neighbours, demands: Demands) {
    this.roster = roster
    this.neighbours = neighbours
    this.demands = demands
  }

  reserve(capacity: number): void {
    this.ranks = new Uint8Array(capacity)
    this.blocked = new Uint8Array(capacity)
    this.weights = new Float64Array(capacity)
    this.unshoved = new Float64Array(3 * capacity)
    this.kept = new Float64Array(capacity)
  }

  apply(): void {
    const { roster, unshoved } = this
    const { moves, count } = roster
    if (!this.neighbours.anyHeft) return
    for (let i = 0; i < 3 * count; i++) unshoved[i] = moves[i]
    if (!this.run()) return
    // A sweeper was stopped short, so those that it did not reach must stay where they are.
    for (let i = 0; i < 3 * roster.movers.bodies.length; i++) moves[i] = unshoved[i]
    this.run()
  }

  reached(place: number): boolean {
    return this.neighbours.anyHeft && this.ranks[place] !== UNREACHED
  }

  /** Adds how far a body was shoved. */
  addTo(place: number, push: Vector): void {
    this.readShove(place)
    push.add(shove)
  }

  /** Returns whether a sweeper was held back. */
  private run(): boolean {
    const { count } = this.roster
    this.ranks.fill(UNREACHED, 0, count)
    this.blocked.fill(0, 0, count)
    this.weights.fill(0, 0, count)
    let rank = 0
    while (rank < MAX_RANK && this.spread(rank)) this.giveWay(++rank)
    if (rank === 0) return false
    while (--rank > 0) this.recoil(rank)
    return this.holdBack()
  }

  /** Asks those in the way of a rank, or for rank 0 of the walkers, to give way. Returns whether there are any. */
  private spread(rank: number): boolean {
    const { roster, ranks, weights, blocked } = this
    const { ends, data, count } = this.neighbours
    let found = false
    for (let end = 0; end < 2 * count; end++) {
      const pusher = ends[end]
      if (rank === 0 ? data[STRIDE * (end >> 1) + HEFT + (end & 1)] === 0 : ranks[pusher] !== rank) continue
      const place = ends[end ^ 1]
      if (ranks[place] <= rank || !this.findExcess(end, rank)) continue
      found = true
      const sweeps = roster.isSweeper(pusher)
      if (roster.isSweeper(place) || (!sweeps && roster.rulesAt(place).ignores(roster.rulesAt(pusher)))) {
        blocked[place] = 1
        continue
      }
      let weight = roster.data[ROW * pusher + MASS]
      if (sweeps) {
        weight = Infinity
        if (excess.y >= GROUND) roster.bodyAt(place).grounded = true
      } else if (rank > 0) {
        weight += weights[pusher]
        const resistance = roster.data[ROW * place + MASS] / weight
        excess.depth /= 1 + resistance
        if (resistance > RESISTANT) blocked[place] = 1
      } else if (roster.isCharging(pusher) && roster.rulesAt(pusher).sidewaysThrow > 0) {
        weight = 0
      }
      weights[place] = Math.max(weights[place], weight)
      this.demands.add(place, excess)
    }
    return found
  }

  private giveWay(rank: number): void {
    for (let place = 0; place < this.roster.movers.bodies.length; place++) {
      if (!this.demands.take(place, shove)) continue
      this.ranks[place] = rank
      this.shift(place)
      this.slip(place)
    }
  }

  /** Makes good along a wall what the wall took of a shove. */
  private slip(place: number): void {
    const taken = -(denied.x * shove.x + denied.y * shove.y + denied.z * shove.z)
    const squared = denied.x * denied.x + denied.y * denied.y + denied.z * denied.z
    if (squared <= TOUCH * TOUCH || taken <= 0) return
    this.blocked[place] = 1
    const length = shove.x * shove.x + shove.y * shove.y + shove.z * shove.z
    shove.x += (taken / squared) * denied.x
    shove.y = this.roster.lockVertical ? 0 : shove.y + (taken / squared) * denied.y
    shove.z += (taken / squared) * denied.z
    const slip = taken / Math.max(shove.x * shove.x + shove.y * shove.y + shove.z * shove.z, length / MAX_SLIP)
    shove.x *= slip
    shove.y *= slip
    shove.z *= slip
    this.shift(place)
  }

  /** Takes a rank back out of those beyond it that are blocked. */
  private recoil(rank: number): void {
    const { roster, ranks, blocked } = this
    const { ends, count } = this.neighbours
    for (let end = 0; end < 2 * count; end++) {
      if (ranks[ends[end]] !== rank || ranks[ends[end ^ 1]] <= rank || !blocked[ends[end ^ 1]]) continue
      blocked[ends[end]] = 1
      if (!this.findExcess(end, rank)) continue
      excess.negate()
      this.demands.add(ends[end], excess)
    }
    for (let place = 0; place < roster.movers.bodies.length; place++) {
      if (ranks[place] === rank && this.demands.take(place, shove)) this.shift(place)
    }
  }

  /** Shortens the walks that still lead too far. Returns whether a sweeper's was among them. */
  private holdBack(): boolean {
    const { roster, kept, ranks, unshoved } = this
    const { moves } = roster
    const { ends, data, count, strain } = this.neighbours
    let sweeperHeld = false
    kept.fill(1, 0, roster.count)
    for (let end = 0; end < 2 * count; end++) {
      const pusher = ends[end]
      const place = ends[end ^ 1]
      const at = STRIDE * (end >> 1)
      if (data[at + HEFT + (end & 1)] === 0 || roster.rulesAt(pusher).crushes) continue
      const exceeds = this.findExcess(end, 0)
      const into = moves[3 * pusher] * excess.x + moves[3 * pusher + 1] * excess.y + moves[3 * pusher + 2] * excess.z
      if (into <= TOUCH) continue
      let part = exceeds ? 1 - excess.depth / into : 1
      if (this.blocked[place] && ranks[place] === 1) part = Math.min(part, 1 - (strain[place] - 1) / MAX_OVERSTRAIN)
      if (!roster.isSweeper(pusher) && !roster.isCharging(pusher)) {
        // A body that stays this deep is held by something that the world does not know, such as an engine's wall.
        const deepest = Math.max(2 * data[at + LIMIT], roster.data[ROW * pusher + MAX_DEPTH])
        part = Math.min(part, (1 + data[at + GAP] / deepest) / MAX_OVERSTRAIN)
      }
      kept[pusher] = Math.min(kept[pusher], Math.max(part, 0))
      if (part < 1 && roster.isSweeper(pusher)) sweeperHeld = true
    }
    for (let place = 0; place < roster.count; place++) {
      if (ranks[place] !== 1 || this.weights[place] > 0) continue
      ranks[place] = UNREACHED
      for (let i = 3 * place; i < 3 * place + 3; i++) moves[i] = unshoved[i]
    }
    roster.shortenMoves(kept, roster.count)
    return sweeperHeld
  }

  /** Sets `excess` for one end of a pair, to as much as its walk or, past rank 0, its shove is to blame for. */
  private findExcess(end: number, rank: number): boolean {
    const { roster } = this
    const { ends, data, strain } = this.neighbours
    const pusher = ends[end]
    const place = ends[end ^ 1]
    if (rank > 0 && this.weights[pusher] === 0) return false
    const at = STRIDE * (end >> 1)
    const sign = 1 - 2 * (end & 1)
    excess.x = sign * data[at]
    excess.y = sign * data[at + 1]
    excess.z = sign * data[at + 2]
    roster.readMove(pusher, shove)
    roster.readMove(place, move)
    const into = shove.x * excess.x + shove.y * excess.y + shove.z * excess.z
    const against = -(move.x * excess.x + move.y * excess.y + move.z * excess.z)
    excess.depth = into + against - data[at + ROOM]
    if (rank > 0) {
      this.readShove(pusher)
      excess.depth = Math.min(excess.depth, shove.x * excess.x + shove.y * excess.y + shove.z * excess.z)
    } else if (!roster.isSweeper(pusher)) {
      if (into <= TOUCH) return false
      // Easing out of a heavy body presses a light one twice as deep into its equals, so the heavy one keeps back.
      excess.depth += data[at + HEFT + (end & 1)] * Math.min(data[at + ROOM], (data[at + LIMIT] * strain[place]) / 2)
      if (against > 0 && data[at + HEFT + 1 - (end & 1)] > 0) excess.depth *= into / (into + against)
    }
    return excess.depth > TOUCH
  }

  private readShove(place: number): void {
    const { unshoved } = this
    this.roster.readMove(place, shove)
    shove.x -= unshoved[3 * place]
    shove.y -= unshoved[3 * place + 1]
    shove.z -= unshoved[3 * place + 2]
  }

  /** Adds `shove` to a body's move as far as walls allow, and leaves their answer in `denied`. */
  private shift(place: number): void {
    const { roster } = this
    roster.readMove(place, move)
    move.add(shove)
    denied.copy(move)
    roster.confine(roster.bodyAt(place), move)
    denied.setDifference(move, denied)
    roster.writeMove(place, move)
  }
}
