import { MAX_DEPTH, Moment, STRIDE as ROW, WALK, type Roster } from './roster.ts'
import { ROUNDER, Separation, TOUCH } from './vector.ts'

// A row of `data`, after the x, y and z of the way from the first body to the second.
/** How far apart they start along that way, which is negative if they overlap. */
export const GAP = 3
/** The greatest depth that walking may give them, and how much nearer that lets them come. */
export const LIMIT = 4
export const ROOM = 5
/** How far each may count on the other's moving off: 1 while their overlap is light, and 0 at the limit. */
export const TRUST = 6
/** The part of its move past the limit that the first forces on the second. The next number is the reverse. */
export const HEFT = 7
export const STRIDE = 9

/** Only a heap of thousands on one spot has more pairs. It is then eased, and nothing else. */
const MOST = 1 << 22
const MAX_ADVANCES = 8

const contact = new Separation()
const start = new Moment()
const later = new Moment()

/** The pairs of bodies that are near each other in this step, each as a plane between them. */
export class Neighbours {
  count = 0
  /** The places of each pair. */
  ends = new Int32Array(0)
  data = new Float64Array(0)
  /** By place: the sum of a body's overlaps, each as the square of its part of the limit. Lighter bodies count less. */
  crowding = new Float64Array(0)
  /** By place: its deepest overlap with a body that does not shove it, as a part of the limit. */
  strain = new Float64Array(0)
  /** Whether any body could shove another. */
  anyHeft = false
  /** Whether all are listed. */
  complete = false
  private readonly roster: Roster

  constructor(roster: Roster) {
    this.roster = roster
  }

  reserve(capacity: number): void {
    this.crowding = new Float64Array(capacity)
    this.strain = new Float64Array(capacity)
  }

  /** Where nobody moves there is nothing to limit, and none are listed. */
  find(): void {
    const { movers, walls, stirring } = this.roster
    this.clear()
    this.complete = stirring
    if (stirring) {
      // Under the lock, movable bodies meet at the heights where they end.
      start.level = later.level = this.roster.lockVertical
      for (let place = 0; place < movers.bodies.length; place++) this.roster.rewind(place, start)
      movers.forEachPair(this.list)
      if (this.complete) this.addListed()
      else this.clear()
    }
    if (walls.sweepers.count === 0) return
    start.level = later.level = false
    for (let slot = 0; slot < movers.bodies.length; slot++) {
      const body = movers.bodies[slot]
      walls.findNear(body)
      for (let i = 0; i < walls.near.count; i++) {
        const wall = walls.near.items[i]
        if (wall.sweeping && !body.rules.ignores(wall.rules))
          this.addSweeper(this.roster.placeOf(wall), movers.places[slot])
      }
    }
  }

  /** Visits the pairs of movable bodies, as the broad phase does. */
  forEachPair(visit: (a: number, b: number) => void): void {
    const { ends, roster } = this
    if (!this.complete) return roster.movers.forEachPair(visit)
    for (let i = 0; i < this.count && !roster.isSweeper(ends[2 * i]); i++) visit(ends[2 * i], ends[2 * i + 1])
  }

  private clear(): void {
    this.anyHeft = false
    this.count = 0
    this.crowding.fill(0, 0, this.roster.count)
    this.strain.fill(0, 0, this.roster.count)
  }

  private readonly list = (a: number, b: number): void => {
    if (this.count === MOST) this.complete = false
    if (!this.complete) return
    if (2 * this.count === this.ends.length) this.grow()
    this.ends[2 * this.count] = a
    this.ends[2 * this.count++ + 1] = b
  }

  /** Most of a crowd are twins who touch already, or will not. For them this is `addMovers`, less all that is idle. */
  private addListed(): void {
    const { roster, ends, data, crowding, strain, count: listed } = this
    const rows = roster.data
    this.count = 0
    for (let i = 0; i < listed; i++) {
      const a = ends[2 * i]
      const b = ends[2 * i + 1]
      const areTwins = roster.measureTwins(a, b, contact)
      const { x, z, depth } = contact
      const closing =
        (rows[ROW * a + WALK] - rows[ROW * b + WALK]) * x + (rows[ROW * a + WALK + 2] - rows[ROW * b + WALK + 2]) * z
      if (!areTwins || (-depth > TOUCH && closing > -depth)) {
        this.addMovers(a, b)
        continue
      }
      const row = this.count++
      const at = STRIDE * row
      const limit = Math.min(rows[ROW * a + MAX_DEPTH], rows[ROW * b + MAX_DEPTH])
      const room = Math.max(limit - depth, 0)
      ends[2 * row] = a
      ends[2 * row + 1] = b
      data[at] = x
      data[at + 2] = z
      data[at + 1] = data[at + HEFT] = data[at + HEFT + 1] = 0
      data[at + GAP] = -depth
      data[at + LIMIT] = limit
      data[at + ROOM] = room
      data[at + TRUST] = 2 * room < limit ? (2 * room) / limit : 1
      if (depth <= 0) continue
      const part = depth / limit
      const squared = (part < 1 ? part * part : 1) + ROUNDER - ROUNDER
      crowding[a] += squared
      crowding[b] += squared
      if (part > strain[a]) strain[a] = part
      if (part > strain[b]) strain[b] = part
    }
  }

  private addMovers(a: number, b: number): void {
    const { roster } = this
    const { shares } = roster
    roster.findShares(a, b)
    if (shares.first + shares.second === 0) return
    const at = this.add(a, b)
    const { data } = this
    const limit = Math.min(roster.data[ROW * a + MAX_DEPTH], roster.data[ROW * b + MAX_DEPTH])
    const room = Math.max(limit - contact.depth, 0)
    data[at + ROOM] = room
    data[at + TRUST] = 2 * room < limit ? (2 * room) / limit : 1
    const { first, second } = shares
    const ofA = roster.rulesAt(a)
    const ofB = roster.rulesAt(b)
    // By mass only the heavier shoves, or a crowd would pass its walk inwards. A rule's shares hold as they are.
    const even = shares.ruled && ofA !== ofB ? 0 : Math.min(first, second)
    const heftA = ofA.crushes ? 1 : second === even ? 0 : (second - even) / (first + second - even)
    const heftB = ofB.crushes ? 1 : first === even ? 0 : (first - even) / (first + second - even)
    if (heftA + heftB > 0) this.anyHeft = true
    data[at + HEFT] = heftA
    data[at + HEFT + 1] = heftB
    data[at + LIMIT] = limit
    if (contact.depth <= 0) return
    const { crowding, strain } = this
    const part = contact.depth / limit
    const squared = part < 1 ? part * part : 1
    crowding[a] += squared * (1 - heftA) + ROUNDER - ROUNDER
    crowding[b] += squared * (1 - heftB) + ROUNDER - ROUNDER
    if (heftB === 0) strain[a] = Math.max(strain[a], part)
    if (heftA === 0) strain[b] = Math.max(strain[b], part)
  }

  private addSweeper(sweeper: number, place: number): void {
    this.roster.rewind(sweeper, start)
    this.roster.rewind(place, start)
    this.anyHeft = true
    const at = this.add(sweeper, place)
    const { data } = this
    data[at + ROOM] = -contact.depth
    data[at + HEFT] = 1
    data[at + HEFT + 1] = 0
  }

  /** Starts a row, and returns where. `contact` is left with the depth across its plane before the two moved. */
  private add(a: number, b: number): number {
    if (2 * this.count === this.ends.length) this.grow()
    const { ends, data } = this
    ends[2 * this.count] = a
    ends[2 * this.count + 1] = b
    const at = STRIDE * this.count++
    this.meet(a, b)
    data[at] = contact.x
    data[at + 1] = contact.y
    data[at + 2] = contact.z
    data[at + GAP] = -contact.depth
    return at
  }

  /** Takes the plane from where the two first touch on their walks, so that no speed carries one past the other. */
  private meet(a: number, b: number): void {
    const { roster } = this
    const { data } = roster
    const x = data[ROW * a + WALK] - data[ROW * b + WALK]
    const y = data[ROW * a + WALK + 1] - data[ROW * b + WALK + 1]
    const z = data[ROW * a + WALK + 2] - data[ROW * b + WALK + 2]
    for (let advance = 1, time = 0; ; advance++) {
      roster.measure(a, b, contact)
      if (start.level && contact.y !== 0) flatten(contact)
      const gap = -contact.depth
      const closing = x * contact.x + y * contact.y + z * contact.z
      if (gap <= TOUCH || closing * (1 - time) <= gap || advance === MAX_ADVANCES) {
        if (advance === 1) return
        contact.depth -= closing * time
        roster.rewind(a, start)
        roster.rewind(b, start)
        return
      }
      later.time = time += gap / closing
      roster.rewind(a, later)
      roster.rewind(b, later)
    }
  }

  private grow(): void {
    const { ends, data } = this
    const capacity = Math.max(2 * this.count, 256)
    this.ends = new Int32Array(2 * capacity)
    this.data = new Float64Array(STRIDE * capacity)
    this.ends.set(ends)
    this.data.set(data)
  }
}

/** Turns the gap between two shapes into the horizontal gap across the same plane. */
function flatten(gap: Separation): void {
  const run = Math.sqrt(gap.x * gap.x + gap.z * gap.z)
  gap.y = 0
  gap.depth = gap.normalize() ? gap.depth / run : -Infinity
}
