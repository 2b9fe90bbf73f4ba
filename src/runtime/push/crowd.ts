import type { Body } from './body.ts'
import type { BroadPhase } from './broad-phase.ts'
import { separate, separateHorizontally } from './separate.ts'
import { Separation, TOUCH, Vector } from './vector.ts'

/** Adding and taking away this rounds a number to 2^-40. Sums of such numbers are exact, so their order is no matter. */
const ROUNDER = 6144

const contact = new Separation()
/** One body's part of a contact: the way it goes, and the share of the overlap that it takes. */
const part = new Separation()
const heading = new Vector()
const side = new Vector()

/** Works out how movable bodies push each other. Every overlap is measured before anyone is moved. */
export class Crowd {
  private readonly bodies: BroadPhase
  private readonly lockVertical: boolean
  private stacked = false

  constructor(bodies: BroadPhase, lockVertical: boolean) {
    this.bodies = bodies
    this.lockVertical = lockVertical
  }

  /** Sets each body's `push`. */
  findPushes(): void {
    this.forEachBody(reset)
    this.stacked = false
    this.bodies.forEachPair(this.visitPair)
    if (this.stacked) this.bodies.forEachPair(this.visitStackedPair)
    this.forEachBody(restrain)
  }

  private forEachBody(visit: (body: Body) => void): void {
    for (let i = 0; i < this.bodies.grids.length; i++) {
      const { bodies } = this.bodies.grids[i]
      for (let j = 0; j < bodies.length; j++) visit(bodies[j])
    }
  }

  private readonly visitPair = (a: Body, b: Body): void => {
    if (!this.overlap(a, b)) return
    if (this.shareSpot(a, b)) {
      b.rank++
      this.stacked = true
    } else {
      this.divide(a, b)
    }
  }

  /** Three or more on one spot would all part along x. They part as if they stood on scattered points instead. */
  private readonly visitStackedPair = (a: Body, b: Body): void => {
    if (!this.shareSpot(a, b) || !this.overlap(a, b)) return
    if (b.rank > 1 && b.rank !== a.rank && !(a.planar && this.lockVertical)) {
      // The R2 sequence, which covers a square evenly.
      const across = ((b.rank * 0.7548776662466927) % 1) - ((a.rank * 0.7548776662466927) % 1)
      const along = ((b.rank * 0.5698402909980532) % 1) - ((a.rank * 0.5698402909980532) % 1)
      contact.x = -across
      contact.y = a.planar ? along : 0
      contact.z = a.planar ? 0 : along
      contact.normalize()
    }
    this.divide(a, b)
  }

  private overlap(a: Body, b: Body): boolean {
    if (this.lockVertical) separateHorizontally(a, b, contact)
    else separate(a, b, contact)
    return contact.depth > TOUCH
  }

  private shareSpot({ position: a }: Body, { position: b }: Body): boolean {
    return a.x === b.x && a.z === b.z && (this.lockVertical || a.y === b.y)
  }

  private divide(a: Body, b: Body): void {
    part.copy(contact)
    this.give(b, a)
    part.copy(contact)
    part.negate()
    this.give(a, b)
  }

  private give(body: Body, pusher: Body): void {
    const { shares, easing } = body.rules
    const ruled = shares === undefined ? -1 : shares[pusher.rules.index]
    const share = ruled < 0 ? 1 / (1 + body.mass / pusher.mass) : ruled
    if (share === 0) return
    part.depth = contact.depth * easing
    if (pusher.charging) this.throwAside(body, pusher)
    const distance = part.depth * share
    body.push.x += part.x * distance + ROUNDER - ROUNDER
    body.push.y += part.y * distance + ROUNDER - ROUNDER
    body.push.z += part.z * distance + ROUNDER - ROUNDER
    body.load += easing * share + ROUNDER - ROUNDER
    if (part.depth > body.limit) body.limit = part.depth
  }

  /** Turns the part of the push that runs along the charger's path to the side of that path. */
  private throwAside(body: Body, charger: Body): void {
    heading.setDifference(charger.position, charger.settled)
    if (this.lockVertical || !body.planar) heading.y = 0
    if (!heading.normalize()) return
    const ahead = part.x * heading.x + part.y * heading.y + part.z * heading.z
    if (ahead <= 0) return
    // In 2D under the lock there is no side to go to, so the charger passes through.
    side.clear()
    if (!body.planar) side.y = 1
    else if (!this.lockVertical) side.z = 1
    side.setCross(side, heading)
    const { position: p } = body
    const { position: q } = charger
    if (side.x * (p.x - q.x) + side.y * (p.y - q.y) + side.z * (p.z - q.z) < 0) side.negate()
    const thrown = ahead * charger.rules.sidewaysThrow
    const spared = Math.min(ahead, thrown)
    part.x += side.x * thrown - heading.x * spared
    part.y += side.y * thrown - heading.y * spared
    part.z += side.z * thrown - heading.z * spared
    part.depth *= Math.sqrt(part.x * part.x + part.y * part.y + part.z * part.z)
    part.normalize()
  }
}

function reset(body: Body): void {
  body.mass = body.ownMass
  if (body.charging && body.rules.chargingMass !== undefined) body.mass = body.rules.chargingMass
  body.push.clear()
  body.load = body.limit = body.rank = 0
}

/**
 * Many overlaps at once would overshoot, which is jitter, or add up, which is a fling. Only the length of the sum is
 * cut, so the places where a crowd can rest stay the same.
 */
function restrain({ push, load, limit }: Body): void {
  const length = Math.sqrt(push.x * push.x + push.y * push.y + push.z * push.z)
  if (load <= 1 && length <= limit) return
  const excess = Math.max(load, length / limit)
  push.x /= excess
  push.y /= excess
  push.z /= excess
}
