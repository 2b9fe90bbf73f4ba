import { Matrix4, Quaternion, Vector3, type Vector3Like } from 'three'
import type { Collider as Hull, Preset, PresetFragment } from '../runtime/formats/preset.ts'
import { shrinkFor } from '../runtime/formats/shrink.ts'
import { massOf } from './mass.ts'
import type { Collider, Physics, RigidBody } from './rapier.ts'

/** How a body lies and moves. `pose` takes the prop from where it stood to there. */
export interface Motion {
  pose: Matrix4
  /** The velocity of the point `pivot`. */
  velocity: Vector3
  pivot: Vector3
  spin: Vector3
}

/** An island that has come loose. */
export interface LooseBody {
  body: RigidBody
  fragments: number[]
  /** In kg. */
  mass: number
  /** How far its mass lies from an axis through its centre, as a mean over three axes, in metres. */
  gyration: number
  /** Its centre of mass while it stood, in world space. */
  home: Vector3
}

export const STATIC = -1
const EVERYTHING = 0xffffffff
/** Hulls are rounder than real rubble, and would roll for ever. */
const ANGULAR_DAMPING = 0.6

/** A hull that is this near its fragment's size leaves no gap worth filling. */
const SNUG = 1.015

/** One prop's bodies in a Rapier world. The placement is baked into their hulls, as Rapier can't scale or mirror. */
export class Bodies {
  readonly #preset: Preset
  readonly #physics: Physics
  readonly #placement: Matrix4
  readonly #fixed: RigidBody
  #statics: Collider[]
  /** Small hulls leave gaps that a ray would slip through, so a whole prop has them at their true size too. */
  #fillers: Collider[] = []
  /** For each collider's handle, its fragment, or STATIC. */
  readonly #owners = new Map<number, number>()
  /** For each fragment. Empty once it has been removed. */
  readonly colliders: Collider[][]

  constructor(preset: Preset, physics: Physics, placement: Matrix4) {
    this.#preset = preset
    this.#physics = physics
    this.#placement = placement
    const origin = new Vector3().setFromMatrixPosition(placement)
    const body = physics.world.createRigidBody(physics.rapier.RigidBodyDesc.fixed().setTranslation(...origin.toArray()))
    this.#fixed = body
    this.#statics = physics.dynamic ? [] : this.#attachStatics(body, origin)
    this.colliders = preset.fragments.map(({ colliders, centerOfMass }, index) =>
      physics.dynamic
        ? []
        : this.#attach(index, colliders, this.#frameOf(centerOfMass, origin), body, physics.standingGroups),
    )
    if (!physics.dynamic) this.#fill(body, origin)
  }

  /** Call when the prop breaks. */
  openCracks(): void {
    for (const collider of this.#fillers) this.#physics.world.removeCollider(collider, true)
    this.#disown(this.#fillers.splice(0))
  }

  /** The fragment that a collider belongs to, or STATIC, or nothing if it is not this prop's. */
  ownerOf({ handle }: { handle: number }): number | undefined {
    return this.#owners.get(handle)
  }

  /** The distance from a point to the nearest of some fragments, and the place there. */
  nearest(fragments: readonly number[], point: Vector3): { gap: number; place: Vector3Like; fragment: number } {
    let best = { gap: Infinity, place: point as Vector3Like, fragment: fragments[0] }
    for (const fragment of fragments) {
      for (const collider of this.colliders[fragment]) {
        const place = collider.projectPoint(point, true)?.point
        if (place && point.distanceTo(place) < best.gap) best = { gap: point.distanceTo(place), place, fragment }
      }
    }
    return best
  }

  /** Makes one dynamic body of some fragments, with hulls scaled by `size`. */
  release(fragments: number[], motion: Motion, size: number): LooseBody {
    const { pose, spin } = motion
    const { rapier, world } = this.#physics
    const members = fragments.map((index) => this.#preset.fragments[index])
    const { mass, centre, inertia, frame } = massOf(members, this.#placement)
    const position = centre.clone().applyMatrix4(pose)
    const body = world.createRigidBody(
      rapier.RigidBodyDesc.dynamic()
        .setTranslation(...position.toArray())
        .setRotation(new Quaternion().setFromRotationMatrix(pose))
        .setLinvel(...velocityAt(motion, position).toArray())
        .setAngvel(spin)
        .setAngularDamping(ANGULAR_DAMPING)
        .setAdditionalMassProperties(mass, new Vector3(), inertia, frame),
    )
    const loose = { body, fragments, mass, gyration: Math.sqrt(inertia.manhattanLength() / (3 * mass)), home: centre }
    this.fit(loose, size)
    if (this.#physics.dynamic && fragments.length === this.colliders.length) this.#fill(body, centre)
    return loose
  }

  /** Gives a body its fragments' hulls, each scaled by `size`, in place of the colliders that they had. */
  fit({ body, fragments, home }: LooseBody, size: number): void {
    const { dynamic, standingGroups, debrisGroups } = this.#physics
    const groups = dynamic && fragments.length === this.colliders.length ? standingGroups : debrisGroups
    for (const index of fragments) {
      const { colliders, centerOfMass } = this.#preset.fragments[index]
      const toBody = this.#frameOf(centerOfMass, home).scale(new Vector3(size, size, size))
      this.clear(index)
      this.colliders[index] = this.#attach(index, colliders, toBody, body, groups)
    }
  }

  /** Has a body carry the parts that never break, once the one that carried them is removed. */
  carryStatics({ body, home }: LooseBody): void {
    this.#disown(this.#statics)
    this.#statics = this.#attachStatics(body, home)
  }

  /** Takes a fragment's colliders out of the world. */
  clear(fragment: number): void {
    for (const collider of this.colliders[fragment]) this.#physics.world.removeCollider(collider, true)
    this.#disown(this.colliders[fragment].splice(0))
  }

  remove({ body, fragments }: LooseBody): void {
    this.openCracks()
    this.#physics.world.removeRigidBody(body)
    for (const index of fragments) this.#disown(this.colliders[index].splice(0))
  }

  removeFixed(): void {
    this.#physics.world.removeRigidBody(this.#fixed)
  }

  #fill(body: RigidBody, origin: Vector3): void {
    this.#fillers = this.#preset.fragments.flatMap((fragment, index) => {
      const size = 1 / shrinkFor(widthOf(fragment))
      const toBody = this.#frameOf(fragment.centerOfMass, origin).scale(new Vector3(size, size, size))
      return size > SNUG ? this.#attach(index, fragment.colliders, toBody, body, this.#physics.standingGroups) : []
    })
  }

  /** From points about a place in the model to points about a place in the world. */
  #frameOf(about: number[], origin: Vector3): Matrix4 {
    return this.#placement.clone().setPosition(new Vector3().fromArray(about).applyMatrix4(this.#placement).sub(origin))
  }

  #disown(colliders: Collider[]): void {
    for (const { handle } of colliders) this.#owners.delete(handle)
  }

  #attachStatics(body: RigidBody, origin: Vector3): Collider[] {
    const hulls = this.#preset.statics.flatMap(({ colliders }) => colliders)
    return this.#attach(STATIC, hulls, this.#frameOf([0, 0, 0], origin), body, this.#physics.standingGroups)
  }

  #attach(owner: number, hulls: Hull[], toBody: Matrix4, body: RigidBody, groups = EVERYTHING): Collider[] {
    const { friction, bounce } = this.#preset
    const point = new Vector3()
    return hulls.flatMap(({ points }) => {
      const placed = new Float32Array(points.length)
      for (let i = 0; i < points.length; i += 3) {
        point.fromArray(points, i).applyMatrix4(toBody).toArray(placed, i)
      }
      const hull = this.#physics.rapier.ColliderDesc.convexHull(placed)
      hull?.setDensity(0).setFriction(friction).setRestitution(bounce).setCollisionGroups(groups)
      if (!hull) return []
      const collider = this.#physics.world.createCollider(hull, body)
      this.#owners.set(collider.handle, owner)
      return [collider]
    })
  }
}

/** Along its middle axis. */
function widthOf(fragment: PresetFragment): number {
  const { mass, inertia } = massOf([fragment], new Matrix4())
  const [least, middle, most] = inertia.toArray().sort((a, b) => a - b)
  return Math.sqrt(Math.max(0, (6 * (least + most - middle)) / mass))
}

export function motionOf({ body, home }: LooseBody): Motion {
  const pivot = new Vector3().copy(body.translation())
  const { x, y, z, w } = body.rotation()
  const rotation = new Quaternion(x, y, z, w).normalize()
  const shift = home.clone().applyQuaternion(rotation).negate().add(pivot)
  const pose = new Matrix4().makeRotationFromQuaternion(rotation).setPosition(shift)
  return { pose, pivot, velocity: new Vector3().copy(body.linvel()), spin: new Vector3().copy(body.angvel()) }
}

export function velocityAt({ velocity, pivot, spin }: Motion, point: Vector3Like): Vector3 {
  return spin.clone().cross(new Vector3().subVectors(point, pivot)).add(velocity)
}

export function atRest(): Motion {
  return { pose: new Matrix4(), velocity: new Vector3(), pivot: new Vector3(), spin: new Vector3() }
}
