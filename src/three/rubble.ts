import { MathUtils, Matrix4, Vector3 } from 'three'
import { cbrt } from '../runtime/cbrt.ts'
import type { Preset } from '../runtime/formats/preset.ts'
import { motionOf, type Bodies, type LooseBody, type Motion } from './bodies.ts'
import { ledgerOf, type Spending } from './budget.ts'
import type { Physics } from './rapier.ts'

/** An island in the world. */
export interface Debris extends LooseBody, Pick<Spending, 'size' | 'evict'> {
  /** Seconds until it is gone. */
  life: number
  /** Seconds until its hulls are full size again. */
  crushed: number
  /** As of the last update. */
  velocity: Vector3
  spin: Vector3
  /** The speed that it has lost in the last few steps, in m/s. */
  shock: number
}

export const FADE_SECONDS = 0.6
/** Fragments interlock, and would jam in their hole: a thrown one has smaller hulls until it is clear. */
const CRUSHED_SIZE = 0.6
export const CRUSHED_SECONDS = 0.2
/** One trembling shard keeps a whole heap awake in Rapier, so a heap that stays this calm is put to sleep. */
const CALM = { speed: 0.08, seconds: 1.5 }
/** A piece that the budget evicts loses its body at once, and shrinks away on its course in this many seconds. */
const EVICTION_SECONDS = 0.2

const scratch = new Matrix4()

/** The loose pieces of one prop, from when they come loose until they have faded, and where each fragment is. */
export class Rubble {
  readonly pieces = new Set<Debris>()
  readonly #preset: Preset
  readonly #physics: Physics
  readonly #bodies: Bodies
  readonly #matrices: Float32Array
  /** For each fragment, its matrix while it stands. */
  readonly #homes: Matrix4[]
  readonly #growth: number
  readonly #pieceOf = new Map<number, Debris>()
  readonly #evicted = new Set<{ fragments: number[]; motion: Motion; size: number; left: number }>()
  #calmFor = 0

  constructor(preset: Preset, physics: Physics, bodies: Bodies, placement: Matrix4, matrices: Float32Array) {
    this.#preset = preset
    this.#physics = physics
    this.#bodies = bodies
    this.#matrices = matrices
    this.#growth = Math.abs(placement.determinant())
    this.#homes = preset.fragments.map(({ centerOfMass }) =>
      new Matrix4().makeTranslation(...centerOfMass).premultiply(placement),
    )
    this.#homes.forEach((home, index) => home.toArray(matrices, 16 * index))
  }

  get isEmpty(): boolean {
    return this.pieces.size + this.#evicted.size === 0
  }

  pieceOf(fragment: number): Debris | undefined {
    return this.#pieceOf.get(fragment)
  }

  /** A fragment's centre of mass in the world, in a prop that is moved by `pose`. */
  placeOf(fragment: number, pose: Matrix4): Vector3 {
    return new Vector3().setFromMatrixPosition(this.#homes[fragment]).applyMatrix4(pose)
  }

  /** A fragment's centre of mass in the world, as of the last update. */
  shownAt(fragment: number): Vector3 {
    return new Vector3().fromArray(this.#matrices, 16 * fragment + 12)
  }

  /** A piece that `isKept` is no part of the budget. */
  add(fragments: number[], motion: Motion, life: number, crushed: number, isKept: boolean): Debris {
    const loose = this.#bodies.release(fragments, motion, crushed > 0 ? CRUSHED_SIZE : 1)
    const volume = fragments.reduce((sum, index) => sum + this.#preset.fragments[index].volume, 0)
    const piece: Debris = {
      ...loose,
      size: cbrt(volume * this.#growth),
      life,
      crushed,
      velocity: new Vector3().copy(loose.body.linvel()),
      spin: motion.spin.clone(),
      shock: 0,
      evict: () => {
        this.#evicted.add({ fragments, motion: motionOf(piece), size: sizeAt(piece.life), left: 1 })
        this.remove(piece)
      },
    }
    this.pieces.add(piece)
    for (const index of fragments) this.#pieceOf.set(index, piece)
    if (this.#physics.budget && !isKept) ledgerOf(this.#physics.budget).add(piece)
    return piece
  }

  remove(piece: Debris): void {
    this.#bodies.remove(piece)
    this.pieces.delete(piece)
    for (const index of piece.fragments) this.#pieceOf.delete(index)
    if (this.#physics.budget) ledgerOf(this.#physics.budget).delete(piece)
  }

  /** Rubble that slept on what has just left must fall. */
  wake(): void {
    for (const { body } of this.pieces) body.wakeUp()
  }

  /** Ages every piece, and has `follow` look at each one that is moving. Returns whether any matrix changed. */
  update(seconds: number, follow: (piece: Debris, motion: Motion) => void): boolean {
    let [changed, restless] = [false, false]
    for (const piece of this.pieces) {
      piece.life -= seconds
      if (piece.crushed > 0 && (piece.crushed -= seconds) <= 0) this.#bodies.fit(piece, 1)
      if (piece.life > FADE_SECONDS && piece.body.isSleeping()) continue
      changed = true
      const motion = motionOf(piece)
      // A whole prop is the game's to push, however slowly.
      restless ||= motion.velocity.length() > CALM.speed || piece.fragments.length === this.#homes.length
      this.show(piece.fragments, motion.pose, sizeAt(piece.life))
      if (piece.life <= 0) this.remove(piece)
      else follow(piece, motion)
    }
    this.#calmFor = changed && !restless ? this.#calmFor + seconds : 0
    if (this.#calmFor > CALM.seconds) for (const { body } of this.pieces) body.sleep()

    for (const ghost of this.#evicted) {
      changed = true
      const { pose, velocity } = ghost.motion
      pose.setPosition(new Vector3().setFromMatrixPosition(pose).addScaledVector(velocity, seconds))
      ghost.left = Math.max(0, ghost.left - seconds / EVICTION_SECONDS)
      this.show(ghost.fragments, pose, ghost.size * ghost.left)
      if (ghost.left === 0) this.#evicted.delete(ghost)
    }
    return changed
  }

  show(fragments: Iterable<number>, pose: Matrix4, size: number): void {
    const scale = new Vector3().setScalar(size)
    for (const index of fragments) {
      scratch
        .multiplyMatrices(pose, this.#homes[index])
        .scale(scale)
        .toArray(this.#matrices, 16 * index)
    }
  }

  clear(): void {
    for (const piece of this.pieces) this.remove(piece)
    this.#evicted.clear()
  }
}

export const sizeAt = (life: number): number => MathUtils.smoothstep(life, 0, FADE_SECONDS)
