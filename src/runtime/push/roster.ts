import type { Body } from './body.ts'
import { Bounds } from './bounds.ts'
import type { BroadPhase } from './broad-phase.ts'
import { STRIDE as RECORD } from './records.ts'
import type { ClassRules } from './rules.ts'
import { separate, separateAligned } from './separate.ts'
import { Vector, type Separation } from './vector.ts'
import type { Walls } from './walls.ts'

// A row of `data`. The first three are vectors.
/** From where the game sent the body, back to where it settled. */
const BACK = 0
/** Its own move, as far as fixed walls let it go. */
export const WALK = 3
export const MASS = 6
export const MAX_DEPTH = 7
/** Its class's index, times 16, plus these flags. */
const TRAITS = 8
const ALIGNED = 1
const CHARGING = 2
/** An upright capsule or a sphere, in 3D under the lock. */
const UPRIGHT = 4
/** Upright, with its class's mass, and no charge, crush or rule for its own kind. Two with equal traits are twins. */
const PLAIN = 8
export const STRIDE = 9

/** The parts of their overlap that two bodies take, and whether a pair rule says so. */
class Shares {
  first = 0
  second = 0
  ruled = false
}

export class Moment {
  time = 0
  level = false
}

const pair = new Bounds()
const walk = new Vector()
const sent = new Vector()
const otherSent = new Vector()

/**
 * What a step needs of each body, packed by its place in the broad phase so that a large crowd stays in the
 * processor's cache. Sweepers have the places after the movable bodies', in the order of their slots.
 */
export class Roster {
  readonly movers: BroadPhase
  readonly walls: Walls
  readonly lockVertical: boolean
  readonly planar: boolean
  /** Whether any class sidesteps. */
  readonly sidestepping: boolean
  count = 0
  data = new Float64Array(0)
  /** Each body's move as it stands, as x, y and z. It starts as its walk. */
  moves = new Float64Array(0)
  /** Whether any body has a move of its own. */
  stirring = false
  /** How far from where it was sent `measure` takes each body to be, as x, y and z. */
  offsets = new Float64Array(0)
  /** Whether the two that were last measured are on the very same spot. */
  onOneSpot = false
  readonly shares = new Shares()
  private readonly classes: ClassRules[]
  /** The rows by slot. */
  private noted = new Float64Array(0)

  constructor(movers: BroadPhase, walls: Walls, classes: ClassRules[], lockVertical: boolean, planar: boolean) {
    this.movers = movers
    this.walls = walls
    this.classes = classes
    this.sidestepping = classes.some(({ sidestep }) => sidestep > 0)
    this.lockVertical = lockVertical
    this.planar = planar
  }

  reserve(capacity: number): void {
    this.data = new Float64Array(STRIDE * capacity)
    this.noted = new Float64Array(STRIDE * capacity)
    this.offsets = new Float64Array(3 * capacity)
    this.moves = new Float64Array(3 * capacity)
  }

  /** Sorts the movable bodies, and takes in how everyone was moved. */
  fill(): void {
    const { movers, walls } = this
    const { sweepers } = walls
    this.count = movers.bodies.length + (sweepers.count > 0 ? walls.bodies.length : 0)
    this.stirring = sweepers.count > 0
    movers.build(this.note)
    for (let slot = 0; slot < movers.bodies.length; slot++) this.enter(movers.places[slot], slot)
    for (let i = 0; i < sweepers.count; i++) {
      this.note(sweepers.items[i])
      this.enter(this.placeOf(sweepers.items[i]), sweepers.items[i].slot)
    }
  }

  placeOf({ slot, sweeping }: Body): number {
    return sweeping ? this.movers.bodies.length + slot : this.movers.places[slot]
  }

  bodyAt(place: number): Body {
    return this.isSweeper(place) ? this.walls.bodies[place - this.movers.bodies.length] : this.movers.bodyAt(place)
  }

  isSweeper(place: number): boolean {
    return place >= this.movers.bodies.length
  }

  rulesAt(place: number): ClassRules {
    return this.classes[this.data[STRIDE * place + TRAITS] >> 4]
  }

  isCharging(place: number): boolean {
    return (this.data[STRIDE * place + TRAITS] & CHARGING) !== 0
  }

  /** Sets `shares` for two movable bodies. */
  findShares(a: number, b: number): void {
    const { data, shares } = this
    const ofA = this.rulesAt(a)
    const ofB = this.rulesAt(b)
    const massA = data[STRIDE * a + MASS]
    const massB = data[STRIDE * b + MASS]
    shares.ruled = ofA.shares !== undefined && ofA.shares[ofB.index] >= 0
    shares.first = shares.ruled ? ofA.shares![ofB.index] : massA === massB ? 0.5 : 1 / (1 + massA / massB)
    shares.second = shares.ruled ? ofB.shares![ofA.index] : massA === massB ? 0.5 : 1 / (1 + massB / massA)
  }

  /** Offsets a body to a time of its walk, from 0 to 1. If `level`, it keeps the height at which it ends. */
  rewind(place: number, { time, level }: Moment): void {
    const { data, offsets } = this
    const at = STRIDE * place
    offsets[3 * place] = data[at + BACK] + time * data[at + WALK]
    offsets[3 * place + 1] = data[at + BACK + 1] + (level ? 1 : time) * data[at + WALK + 1]
    offsets[3 * place + 2] = data[at + BACK + 2] + time * data[at + WALK + 2]
  }

  /** Offsets every movable body by how the step has changed its walk. */
  offsetByChanges(): void {
    const { data, moves, offsets } = this
    for (let place = 0, count = this.movers.bodies.length; place < count; place++) {
      offsets[3 * place] = moves[3 * place] - data[STRIDE * place + WALK]
      offsets[3 * place + 1] = moves[3 * place + 1] - data[STRIDE * place + WALK + 1]
      offsets[3 * place + 2] = moves[3 * place + 2] - data[STRIDE * place + WALK + 2]
    }
  }

  /** How the step has changed a body's walk so far. */
  readChange(place: number, out: Vector): void {
    const { data, moves } = this
    out.x = moves[3 * place] - data[STRIDE * place + WALK]
    out.y = moves[3 * place + 1] - data[STRIDE * place + WALK + 1]
    out.z = moves[3 * place + 2] - data[STRIDE * place + WALK + 2]
  }

  readMove(place: number, out: Vector): void {
    out.x = this.moves[3 * place]
    out.y = this.moves[3 * place + 1]
    out.z = this.moves[3 * place + 2]
  }

  writeMove(place: number, move: Vector): void {
    this.moves[3 * place] = move.x
    this.moves[3 * place + 1] = move.y
    this.moves[3 * place + 2] = move.z
  }

  /** Keeps a part of each of the first `count` moves. Under the lock, nobody is slowed in a jump or a fall. */
  shortenMoves(kept: Float64Array, count: number): void {
    const { moves } = this
    for (let place = 0; place < count; place++) {
      moves[3 * place] *= kept[place]
      if (!this.lockVertical || this.isSweeper(place)) moves[3 * place + 1] *= kept[place]
      moves[3 * place + 2] *= kept[place]
    }
  }

  /** Cuts a move of this body to what fixed walls allow. */
  confine(body: Body, move: Vector): void {
    if (this.walls.bodies.length === 0) return
    const { position, settled } = body
    sent.copy(position)
    position.copy(settled)
    position.add(move)
    otherSent.copy(position)
    this.walls.stop(body)
    otherSent.setDifference(position, otherSent)
    move.add(otherSent)
    position.copy(sent)
  }

  /** How to take `b` out of `a`, each at its offset. Only `a` may be a sweeper. */
  measure(a: number, b: number, out: Separation): void {
    const both = this.data[STRIDE * a + TRAITS] & this.data[STRIDE * b + TRAITS]
    if (!(both & UPRIGHT && this.measureCircles(a, b, out))) this.measureShapes(a, b, out)
  }

  /** The same for twins, who are most of any crowd. Returns false for any other pair. */
  measureTwins(a: number, b: number, out: Separation): boolean {
    const traits = this.data[STRIDE * a + TRAITS]
    return traits === this.data[STRIDE * b + TRAITS] && (traits & PLAIN) !== 0 && this.measureCircles(a, b, out)
  }

  /** Two upright bodies are circles in the plane, unless one is above the other. */
  private measureCircles(a: number, b: number, out: Separation): boolean {
    const { offsets } = this
    const records = this.movers.records.data
    const first = RECORD * a
    const second = RECORD * b
    const x = records[second] - records[first] + (offsets[3 * b] - offsets[3 * a])
    const y = records[second + 1] - records[first + 1] + (offsets[3 * b + 1] - offsets[3 * a + 1])
    const z = records[second + 2] - records[first + 2] + (offsets[3 * b + 2] - offsets[3 * a + 2])
    const distance = Math.sqrt(x * x + z * z)
    if (!(distance > 0 && Math.abs(y) <= records[first + 4] + records[second + 4])) return false
    out.x = x / distance
    out.y = 0
    out.z = z / distance
    out.depth = records[first + 6] + records[second + 6] - distance
    this.onOneSpot = false
    return true
  }

  private measureShapes(a: number, b: number, out: Separation): void {
    const { data, offsets, lockVertical } = this
    const movable = !this.isSweeper(a)
    if (movable) {
      const { middle } = pair
      this.movers.records.readPair(a, b, pair)
      middle.x += offsets[3 * b] - offsets[3 * a]
      middle.y += offsets[3 * b + 1] - offsets[3 * a + 1]
      middle.z += offsets[3 * b + 2] - offsets[3 * a + 2]
      this.onOneSpot = middle.x === 0 && middle.z === 0 && (lockVertical || middle.y === 0)
      if (data[STRIDE * a + TRAITS] & data[STRIDE * b + TRAITS] & ALIGNED) {
        return separateAligned(pair, this.planar, lockVertical, out)
      }
    }
    const first = this.displace(a, sent)
    const second = this.displace(b, otherSent)
    separate(first, second, out, movable && lockVertical)
    first.position.copy(sent)
    second.position.copy(otherSent)
  }

  /** Moves a body by its offset, and leaves where it was in `kept`. */
  private displace(place: number, kept: Vector): Body {
    const body = this.bodyAt(place)
    kept.copy(body.position)
    body.position.x += this.offsets[3 * place]
    body.position.y += this.offsets[3 * place + 1]
    body.position.z += this.offsets[3 * place + 2]
    return body
  }

  private readonly note = (body: Body): void => {
    const { noted } = this
    const { rules, charging } = body
    const at = STRIDE * body.slot
    body.grounded = false
    walk.setDifference(body.position, body.settled)
    noted[at + BACK] = -walk.x
    noted[at + BACK + 1] = -walk.y
    noted[at + BACK + 2] = -walk.z
    if (!body.sweeping && !walk.isZero()) {
      this.stirring = true
      this.confine(body, walk)
    }
    noted[at + WALK] = walk.x
    noted[at + WALK + 1] = walk.y
    noted[at + WALK + 2] = walk.z
    noted[at + MASS] = charging && rules.chargingMass > 0 ? rules.chargingMass : body.mass
    noted[at + MAX_DEPTH] = body.maxDepth
    const upright = this.lockVertical && !this.planar && !body.sweeping && body.upright
    const ruled = rules.crushes || (rules.shares !== undefined && rules.shares[rules.index] >= 0)
    const plain = upright && !charging && !ruled && body.mass === rules.mass
    const flags = (body.aligned ? ALIGNED : 0) + (charging ? CHARGING : 0) + (upright ? UPRIGHT : 0)
    noted[at + TRAITS] = 16 * rules.index + flags + (plain ? PLAIN : 0)
  }

  private enter(place: number, slot: number): void {
    const { data, noted, moves } = this
    for (let i = 0; i < STRIDE; i++) data[STRIDE * place + i] = noted[STRIDE * slot + i]
    for (let i = 0; i < 3; i++) moves[3 * place + i] = noted[STRIDE * slot + WALK + i]
  }
}
