import type { Demands } from './demands.ts'
import { GAP, HEFT, ROOM, STRIDE, TRUST, type Neighbours } from './neighbours.ts'
import { STRIDE as ROW, WALK, type Roster } from './roster.ts'
import { GROUND, Separation, TOUCH, Vector } from './vector.ts'

/** Rounds in which moves are turned along the bodies in their way. One more then shortens them. */
const TURNS = 2
/**
 * A body slows from the first crowding, which is one overlap at its limit, and stands at the second. Without that
 * the inner ranks would squeeze on into every gap, and tremble.
 */
const FREE = 1
const WEDGED = 2.5

const demand = new Separation()
const change = new Vector()

/**
 * Takes out of each walk what would press a neighbour past the limit. Easing alone can't hold a crowd, whose outer
 * ranks walk in faster than they are eased out. A rank that stops by itself needs no word from the ranks ahead.
 */
export class Brakes {
  private readonly roster: Roster
  private readonly neighbours: Neighbours
  private readonly demands: Demands
  /** By place: the part of its move that a body keeps. */
  private kept = new Float64Array(0)
  /** The pairs in which a body still moves. In a crowd that is held, few do. */
  private active = new Int32Array(0)
  private activeCount = 0

  constructor(roster: Roster, neighbours: Neighbours, demands: Demands) {
    this.roster = roster
    this.neighbours = neighbours
    this.demands = demands
  }

  reserve(capacity: number): void {
    this.kept = new Float64Array(capacity)
  }

  apply(): void {
    const { roster, neighbours, kept } = this
    const count = roster.movers.bodies.length
    if (neighbours.count === 0) return
    for (let place = 0; place < count; place++) {
      kept[place] = Math.max(0, Math.min((WEDGED - neighbours.crowding[place]) / (WEDGED - FREE), 1))
    }
    roster.shortenMoves(kept, count)
    this.findActive()
    if (roster.sidestepping) this.sidestep()
    for (let turn = 0; turn < TURNS; turn++) {
      if (!this.gather(false)) return
      this.meetDemands()
    }
    kept.fill(1, 0, count)
    this.gather(true)
    roster.shortenMoves(kept, count)
  }

  private findActive(): void {
    const { roster, kept } = this
    const { ends, count } = this.neighbours
    if (this.active.length < count) this.active = new Int32Array(ends.length / 2)
    this.activeCount = 0
    for (let i = 0; i < count && !roster.isSweeper(ends[2 * i]); i++) {
      if (kept[ends[2 * i]] + kept[ends[2 * i + 1]] > 0) this.active[this.activeCount++] = i
    }
  }

  /** Two who walk into each other turn to the side that they already tend to or, dead ahead, each to its right. */
  private sidestep(): void {
    const { roster } = this
    const { ends, data } = this.neighbours
    const { moves, planar } = roster
    if (planar && roster.lockVertical) return
    for (let index = 0; index < this.activeCount; index++) {
      const i = this.active[index]
      const at = STRIDE * i
      const a = ends[2 * i]
      const b = ends[2 * i + 1]
      const inA = moves[3 * a] * data[at] + moves[3 * a + 1] * data[at + 1] + moves[3 * a + 2] * data[at + 2]
      const inB = -(moves[3 * b] * data[at] + moves[3 * b + 1] * data[at + 1] + moves[3 * b + 2] * data[at + 2])
      if (inA <= 0 || inB <= 0 || inA + inB <= data[at + GAP]) continue
      demand.x = planar ? data[at + 1] : -data[at + 2]
      demand.y = planar ? -data[at] : 0
      demand.z = planar ? 0 : data[at]
      if (!demand.normalize()) continue
      const tendency =
        (moves[3 * a] - moves[3 * b]) * demand.x +
        (moves[3 * a + 1] - moves[3 * b + 1]) * demand.y +
        (moves[3 * a + 2] - moves[3 * b + 2]) * demand.z
      if (tendency < -TOUCH) demand.negate()
      demand.depth = roster.rulesAt(a).sidestep * inA
      this.demands.add(a, demand)
      demand.negate()
      demand.depth = roster.rulesAt(b).sidestep * inB
      this.demands.add(b, demand)
    }
    this.meetDemands()
  }

  private meetDemands(): void {
    const { moves, movers } = this.roster
    for (let place = 0; place < movers.bodies.length; place++) {
      if (!this.demands.take(place, change)) continue
      moves[3 * place] += change.x
      moves[3 * place + 1] += change.y
      moves[3 * place + 2] += change.z
    }
  }

  /** Returns whether any move leads too far. */
  private gather(last: boolean): boolean {
    const { roster, kept } = this
    const { ends, data } = this.neighbours
    const { moves, data: rows } = roster
    let found = false
    for (let index = 0; index < this.activeCount; index++) {
      const i = this.active[index]
      const at = STRIDE * i
      const a = ends[2 * i]
      const b = ends[2 * i + 1]
      const inA = moves[3 * a] * data[at] + moves[3 * a + 1] * data[at + 1] + moves[3 * a + 2] * data[at + 2]
      const inB = -(moves[3 * b] * data[at] + moves[3 * b + 1] * data[at + 1] + moves[3 * b + 2] * data[at + 2])
      const inward = Math.max(inA, 0) + Math.max(inB, 0)
      const room = data[at + ROOM] - data[at + TRUST] * (Math.min(inA, 0) + Math.min(inB, 0))
      if (inward <= room) continue
      for (let side = 0; side < 2; side++) {
        const into = side === 0 ? inA : inB
        if (into <= 0) continue
        const place = ends[2 * i + side]
        const sign = 2 * side - 1
        demand.x = sign * data[at]
        demand.y = sign * data[at + 1]
        demand.z = sign * data[at + 2]
        const walk = ROW * place + WALK
        const wanted = -(rows[walk] * demand.x + rows[walk + 1] * demand.y + rows[walk + 2] * demand.z)
        const own = (room * into) / inward
        const allowed = own + data[at + HEFT + side] * Math.max(wanted - own, 0)
        if (into <= allowed) continue
        found = true
        demand.depth = into - allowed
        if (last) kept[place] = Math.min(kept[place], allowed / into)
        else this.demands.add(place, demand)
        if (demand.y >= GROUND) roster.bodyAt(place).grounded = true
      }
    }
    return found
  }
}
