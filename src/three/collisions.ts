import { Vector3 } from 'three'
import type { Island } from '../runtime/breaking/structure.ts'
import { cbrt } from '../runtime/cbrt.ts'
import { exp } from '../runtime/exp.ts'
import { STATIC, velocityAt, type Motion } from './bodies.ts'
import { GENTLE, movingNear, nextTouch, touchOf, type Touch } from './contact.ts'
import { localHit } from './hit.ts'
import type { PlacedProp } from './placed-prop.ts'
import type { Collider, RigidBody } from './rapier.ts'
import type { Debris } from './rubble.ts'
import { damage } from './strike.ts'

/** The loss of speed, in m/s, that counts as a landing, and as a crash that strains an island's bonds. */
const LANDING = 1
const CRASH = 2
/** Rapier spreads a crash over a few steps, so a shock is remembered: it halves in this many seconds. */
const SHOCK_SECONDS = 0.025
/** The parts of a crashed island lose this share of what it lost. They fly on, and land for themselves. */
const STOPPED = 0.6
/** The parts of a crashed island scatter at up to this share of the speed that broke it. */
const SPLASH = 0.2
/** A body spends this share of its momentum at a time, and up to this many times, so as to break no more than is in its way. */
const BITE = { share: 0.25, most: 12 }
/** Above this speed, in m/s, harm grows with a body's energy and not its momentum. */
const SWIFT = 6
/** Seconds for which a body that did not get through is left to bounce off. */
const REBOUND_SECONDS = 0.1

/** What collisions do to a prop: its pieces land, and other bodies run into it. */
export class Collisions {
  readonly #prop: PlacedProp
  readonly #rebounding = new Map<RigidBody, number>()

  constructor(prop: PlacedProp) {
    this.#prop = prop
  }

  /** Looks at how a piece's motion has changed since the last update. */
  land(piece: Debris, motion: Motion, seconds: number): void {
    const prop = this.#prop
    const before: Motion = { ...motion, velocity: piece.velocity, spin: piece.spin }
    const remembered = piece.shock * exp((-Math.LN2 * seconds) / SHOCK_SECONDS)
    const lost = speedLost(piece, before, motion)
    const shock = remembered + lost
    // The game may have stopped it in the air, which is no landing.
    const isHard = shock > LANDING && lost > LANDING / 4
    const touch =
      isHard &&
      touchOf(
        prop.physics,
        piece.fragments.flatMap((index) => prop.bodies.colliders[index]),
      )
    Object.assign(piece, {
      velocity: motion.velocity,
      spin: motion.spin,
      shock: isHard && !touch ? 0 : Math.min(shock, CRASH),
    })
    if (touch && remembered < LANDING) prop.tell('land', piece, touch.point, shock)
    if (piece.fragments.length === 1) return
    if (prop.preset.stress === undefined && !prop.physics.dynamic) this.#crumble(piece, before, motion)
    else if (touch && shock > CRASH) this.#crash(piece, before, motion, touch, shock - CRASH)
  }

  /** Has every body that will run into the prop in the next step hit it now, so that it can carry on through. */
  meetBodies(seconds: number): void {
    const prop = this.#prop
    for (const [body, left] of this.#rebounding) {
      if (left > seconds) this.#rebounding.set(body, left - seconds)
      else this.#rebounding.delete(body)
    }
    const breakable = [...prop.rubble.pieces].filter(({ fragments }) => fragments.length > 1)
    if (prop.fixed.length + breakable.length === 0) return
    const bounds = prop.bounds.clone()
    if (prop.fixed.length === 0) bounds.makeEmpty()
    for (const { body } of breakable) {
      const around = prop.bounds.clone()
      around.center.copy(body.translation())
      bounds.union(around)
    }
    const isForeign = (collider: Collider): boolean => prop.bodies.ownerOf(collider) === undefined
    for (const [body, colliders] of movingNear(prop.physics, bounds, isForeign, prop.main?.body)) {
      if (!this.#rebounding.has(body)) this.#meet(body, colliders)
    }
  }

  #meet(body: RigidBody, colliders: Collider[]): void {
    const prop = this.#prop
    const existing = new Set(prop.rubble.pieces)
    const isBreakable = (collider: Collider): boolean => {
      const owner = prop.bodies.ownerOf(collider) ?? STATIC
      const piece = prop.rubble.pieceOf(owner)
      return piece ? piece.fragments.length > 1 && existing.has(piece) : owner !== STATIC
    }
    // The impulse of strength 1 goes by the area of the bonds.
    const scale = cbrt(prop.growth * prop.growth)
    const course = new Vector3().copy(body.linvel())
    const velocity = course.clone()
    for (let bites = 0; bites <= BITE.most; bites++) {
      const touch = nextTouch(prop.physics, colliders, course, isBreakable)
      if (!touch) return bites > 0 ? body.setLinvel(velocity, true) : undefined
      const fragment = prop.bodies.ownerOf(touch.target)!
      const piece = prop.rubble.pieceOf(fragment)
      const motion = prop.motionOf(piece)
      const closing = velocity.clone().sub(velocityAt(motion, touch.point))
      const speed = closing.dot(touch.normal) - GENTLE
      const mass = 1 / (1 / body.mass() + 1 / (piece?.mass ?? Infinity))
      if (!(mass * speed > 0) && bites === 0) return
      if (!(mass * speed > 0) || bites === BITE.most) break
      const { health } = prop.structure
      const harm = Math.max(1, speed / SWIFT) / scale
      const strength = (harm * BITE.share * mass * speed) / prop.preset.impulse
      // After the first, each goes to the very fragment that is in the way.
      const point = bites === 0 ? touch.point : prop.rubble.placeOf(fragment, motion.pose)
      damage(prop, { point, direction: closing, strength }, piece)
      velocity.addScaledVector(touch.normal, (prop.structure.health - health) / (harm * body.mass()))
    }
    this.#rebounding.set(body, REBOUND_SECONDS)
  }

  #crash(piece: Debris, before: Motion, after: Motion, { point, normal }: Touch, speed: number): void {
    const prop = this.#prop
    const strength = (speed * piece.mass) / (prop.growth * prop.preset.impulse)
    const islands = prop.structure.crash(localHit({ point, strength }, prop.toWorld(after)), piece.fragments[0])
    const middle = after.pivot
    const nudge = (centre: Vector3): Vector3 => {
      const stopped = velocityAt(after, centre).sub(velocityAt(before, centre)).projectOnVector(normal)
      const outwards = centre.clone().sub(middle).projectOnPlane(normal).divideScalar(piece.size).clampLength(0, 1)
      return stopped.multiplyScalar(STOPPED).addScaledVector(outwards, SPLASH * speed)
    }
    prop.release(islands, before, piece, { nudge })
  }

  /** In a preset that bears no weight, an island takes its own momentum as a hit on the side that met the obstacle. */
  #crumble(piece: Debris, before: Motion, after: Motion): void {
    const prop = this.#prop
    const change = after.velocity.clone().sub(before.velocity)
    if (change.length() < CRASH) return
    const centres = piece.fragments.map((index) => prop.rubble.shownAt(index))
    const point = centres.reduce((lowest, centre) => (centre.dot(change) < lowest.dot(change) ? centre : lowest))
    const strength = ((piece.mass / prop.growth) * (change.length() - CRASH)) / prop.preset.impulse
    const islands = prop.structure.hit(localHit({ point, strength }, prop.toWorld(after)), piece.fragments[0])
    prop.release(
      islands.map(({ fragments }): Island => ({ fragments, velocity: [0, 0, 0] })),
      after,
      piece,
    )
  }
}

/** The root mean square change in velocity over a piece, if it has slowed. */
function speedLost({ gyration }: Debris, before: Motion, after: Motion): number {
  const squared = (velocity: Vector3, spin: Vector3): number =>
    velocity.lengthSq() + gyration * gyration * spin.lengthSq()
  if (squared(after.velocity, after.spin) >= squared(before.velocity, before.spin)) return 0
  return Math.sqrt(squared(after.velocity.clone().sub(before.velocity), after.spin.clone().sub(before.spin)))
}
