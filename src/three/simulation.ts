import { Box3, MathUtils, Matrix4, Vector3 } from 'three'
import { Structure, type Island } from '../runtime/breaking/structure.ts'
import type { Preset, PresetFragment } from '../runtime/formats/preset.ts'
import { atRest, Bodies, motionOf, type LooseBody, type Motion } from './bodies.ts'
import { blowOf, vectorOf, type Hit } from './hit.ts'
import type { Physics } from './rapier.ts'

interface Debris extends LooseBody {
  /** Seconds until it is gone. */
  life: number
  /** Seconds until its hulls are full size again. */
  crushed: number
  /** As of the last update. */
  velocity: Vector3
}

const FADE_SECONDS = 0.6
/** An island with more than this share of the prop's mass is what remains of the prop, and never fades. */
const REMAINS = 0.25
/** A change of velocity in one update, in m/s, that counts as a crash and strains an island's bonds. */
const CRASH = 2
/** Strength 1 kicks the debris within this share of the prop's size. */
const KICK_REACH = 0.3
/** Fragments interlock, and would jam in their hole: a thrown one has smaller hulls until it is clear. */
const CRUSHED_SIZE = 0.6
const CRUSHED_SECONDS = 0.2
/** One trembling shard keeps a whole heap awake in Rapier, so a heap that stays this calm is put to sleep. */
const CALM = { speed: 0.08, seconds: 1.5 }
/** Radians a second of tumbling, for each m/s of a throw. */
const TUMBLE = 2.5

/** One prop in a Rapier world: what breaks, and where each fragment is. It draws nothing. */
export class PropSimulation {
  readonly preset: Preset
  /** Sixteen for each fragment: from about its centre of mass to the world. It shrinks to nothing as it fades. */
  readonly matrices: Float32Array
  readonly #physics: Physics
  readonly #placement: Matrix4
  /** For each fragment, its matrix while it stands. */
  readonly #homes: Matrix4[]
  /** In metres. */
  readonly #size: number
  readonly #debris = new Set<Debris>()
  #structure!: Structure
  #bodies?: Bodies
  #calmFor = 0

  /** `placement` may move, turn, stretch and mirror the prop. */
  constructor(preset: Preset, physics: Physics, placement: Matrix4 = new Matrix4()) {
    if (!(Math.abs(placement.determinant()) > 0)) throw new RangeError('A prop cannot have a scale of zero.')
    this.preset = preset
    this.matrices = new Float32Array(16 * preset.fragments.length)
    this.#physics = physics
    this.#placement = placement.clone()
    this.#homes = preset.fragments.map(({ centerOfMass }) =>
      new Matrix4().makeTranslation(...centerOfMass).premultiply(placement),
    )
    const centres = this.#homes.map((home) => new Vector3().setFromMatrixPosition(home))
    this.#size = new Box3().setFromPoints(centres).getSize(new Vector3()).length()
    this.reset()
  }

  /** Whether anything has come loose. Until then a game shows the intact model. */
  get broken(): boolean {
    return this.#structure.standing.length < this.preset.fragments.length
  }

  /** The fragments that have not come loose. */
  get standing(): PresetFragment[] {
    return this.#structure.standing.map((index) => this.preset.fragments[index])
  }

  /** Whether every fragment has come loose and faded. */
  get gone(): boolean {
    return this.#structure.standing.length === 0 && this.#debris.size === 0
  }

  /** Whether a Rapier collider, such as the one a ray met, is part of this prop. */
  owns(collider: { handle: number }): boolean {
    return this.#bodies?.owns(collider) ?? false
  }

  /** Strikes the part of the prop nearest the point, and kicks the debris around it. Returns how many islands it made. */
  hit(hit: Hit): number {
    const point = vectorOf(hit.point)
    const debris = [...this.#debris].map((piece) => ({ piece, gap: this.#gapTo(piece.fragments, point) }))
    let [struck, least]: [Debris | undefined, number] = [undefined, this.#gapTo(this.#structure.standing, point)]
    for (const { piece, gap } of debris) if (gap < least) [struck, least] = [piece, gap]
    const motion = struck ? motionOf(struck) : atRest()
    const toWorld = motion.pose.clone().multiply(this.#placement)
    const islands = this.#structure.hit(blowOf(hit, toWorld), struck?.fragments[0])
    this.#release(islands, motion, struck)
    for (const { piece, gap } of debris) if (this.#debris.has(piece)) this.#kick(piece, hit, gap)
    return islands.length
  }

  /** Call after the world has stepped, with the seconds that it advanced. Returns whether any matrix changed. */
  update(seconds: number): boolean {
    let [changed, restless] = [false, false]
    for (const piece of this.#debris) {
      piece.life -= seconds
      if (piece.crushed > 0 && (piece.crushed -= seconds) <= 0) this.#bodies?.fit(piece, 1)
      if (piece.life > FADE_SECONDS && piece.body.isSleeping()) continue
      changed = true
      const motion = motionOf(piece)
      restless ||= motion.velocity.length() > CALM.speed
      const size = new Vector3().setScalar(MathUtils.smoothstep(piece.life, 0, FADE_SECONDS))
      for (const index of piece.fragments) {
        scratch
          .multiplyMatrices(motion.pose, this.#homes[index])
          .scale(size)
          .toArray(this.matrices, 16 * index)
      }
      if (piece.life <= 0) this.#remove(piece)
      else if (piece.fragments.length > 1) this.#strain(piece, motion)
    }
    this.#calmFor = changed && !restless ? this.#calmFor + seconds : 0
    if (this.#calmFor > CALM.seconds) for (const { body } of this.#debris) body.sleep()
    return changed
  }

  /** Makes the prop whole again. */
  reset(): void {
    this.dispose()
    this.#structure = new Structure(this.preset)
    this.#bodies = new Bodies(this.preset, this.#physics, this.#placement)
    this.#homes.forEach((home, index) => home.toArray(this.matrices, 16 * index))
  }

  /** Takes all of its bodies out of the world. */
  dispose(): void {
    for (const piece of this.#debris) this.#remove(piece)
    this.#bodies?.removeFixed()
    this.#bodies = undefined
  }

  #remove(piece: Debris): void {
    this.#bodies?.remove(piece)
    this.#debris.delete(piece)
  }

  #release(islands: Island[], from: Motion, parent?: Debris): void {
    if (islands.length === 0 || !this.#bodies) return
    if (parent) this.#remove(parent)
    const { fragments: all, debrisLifetime } = this.preset
    const toWorld = from.pose.clone().multiply(this.#placement)
    const whole = all.reduce((sum, { mass }) => sum + mass, 0) * Math.abs(this.#placement.determinant())
    for (const { fragments, velocity } of islands) {
      const speed = vectorOf(velocity).length()
      const thrown = vectorOf(velocity).transformDirection(toWorld).multiplyScalar(speed)
      const tumble = new Vector3(...[0, 1, 2].map((axis) => scatter(3 * fragments[0] + axis)))
      const pivot = new Vector3().setFromMatrixPosition(this.#homes[fragments[0]]).applyMatrix4(from.pose)
      const motion: Motion = {
        pose: from.pose,
        pivot,
        velocity: from.spin.clone().cross(pivot.clone().sub(from.pivot)).add(from.velocity).add(thrown),
        spin: tumble.multiplyScalar(TUMBLE * speed).add(from.spin),
      }
      const loose = this.#bodies.release(fragments, motion, speed > 0 ? CRUSHED_SIZE : 1)
      const stays = debrisLifetime === 0 || (fragments.length > 1 && loose.mass > REMAINS * whole)
      // Staggered, so that a heap does not vanish in one blink.
      const life = stays ? Infinity : debrisLifetime + FADE_SECONDS * (2 + scatter(fragments[0]))
      const inherited = Math.min(life, parent?.life ?? Infinity)
      this.#debris.add({
        ...loose,
        life: inherited,
        crushed: speed > 0 ? CRUSHED_SECONDS : 0,
        velocity: new Vector3().copy(loose.body.linvel()),
      })
    }
    // Rubble that slept on what has just left must fall.
    for (const { body } of this.#debris) body.wakeUp()
  }

  /** An island that crashes takes its own momentum as a blow, on the side that met the obstacle. */
  #strain(piece: Debris, motion: Motion): void {
    const change = motion.velocity.clone().sub(piece.velocity)
    piece.velocity = motion.velocity
    if (change.length() < CRASH) return
    const centres = piece.fragments.map((index) => new Vector3().fromArray(this.matrices, 16 * index + 12))
    const point = centres.reduce((lowest, centre) => (centre.dot(change) < lowest.dot(change) ? centre : lowest))
    const mass = piece.mass / Math.abs(this.#placement.determinant())
    const strength = (mass * (change.length() - CRASH)) / this.preset.impulse
    const blow = blowOf({ point, strength }, motion.pose.clone().multiply(this.#placement))
    const islands = this.#structure.hit(blow, piece.fragments[0])
    const unthrown = islands.map(({ fragments }): Island => ({ fragments, velocity: [0, 0, 0] }))
    this.#release(unthrown, motion, piece)
  }

  #kick(piece: Debris, { point, direction, strength = 1 }: Hit, gap: number): void {
    const { impulse, explosionForce } = this.preset
    const nearness = 1 - gap / (KICK_REACH * this.#size * Math.sqrt(strength))
    if (!(nearness > 0)) return
    const away = new Vector3().copy(piece.body.translation()).sub(vectorOf(point)).normalize()
    const push = nearness * Math.min(piece.mass * explosionForce * strength ** 0.25, strength * impulse)
    away.add(vectorOf(direction).normalize()).setLength(push)
    piece.body.applyImpulseAtPoint(away, gap === 0 ? vectorOf(point) : piece.body.translation(), true)
    piece.velocity.copy(piece.body.linvel())
  }

  #gapTo(fragments: readonly number[], point: Vector3): number {
    let gap = Infinity
    for (const collider of fragments.flatMap((index) => this.#bodies?.colliders[index] ?? [])) {
      const nearest = collider.projectPoint(point, true)
      if (nearest) gap = Math.min(gap, point.distanceTo(nearest.point))
    }
    return gap
  }
}

const scratch = new Matrix4()

/** From -1 to 1, evenly spread over successive indices, so that a replay tumbles alike. */
const scatter = (index: number): number => 2 * ((index * index * 0.618033988749895 + 0.3) % 1) - 1
