import { Matrix4, Quaternion, Vector3 } from 'three'
import type { Collider as Hull, Preset } from '../runtime/formats/preset.ts'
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
  /** Its centre of mass while it stood, in world space. */
  home: Vector3
}

const EVERYTHING = 0xffffffff
/** Hulls are rounder than real rubble, and would roll for ever. */
const ANGULAR_DAMPING = 0.6

/** One prop's bodies in a Rapier world. The placement is baked into their hulls, as Rapier can't scale or mirror. */
export class Bodies {
  readonly #preset: Preset
  readonly #physics: Physics
  readonly #placement: Matrix4
  readonly #fixed: RigidBody
  readonly #statics: Collider[]
  /** For each fragment. Empty once it has been removed. */
  readonly colliders: Collider[][]

  constructor(preset: Preset, physics: Physics, placement: Matrix4) {
    this.#preset = preset
    this.#physics = physics
    this.#placement = placement
    const origin = new Vector3().setFromMatrixPosition(placement)
    const body = physics.world.createRigidBody(physics.rapier.RigidBodyDesc.fixed().setTranslation(...origin.toArray()))
    const attach = (hulls: Hull[], about: number[]): Collider[] =>
      this.#attach(hulls, this.#frameOf(about, origin), body, physics.standingGroups)
    this.#fixed = body
    this.#statics = preset.statics.flatMap(({ colliders }) => attach(colliders, [0, 0, 0]))
    this.colliders = preset.fragments.map(({ colliders, centerOfMass }) => attach(colliders, centerOfMass))
  }

  owns({ handle }: { handle: number }): boolean {
    return [this.#statics, ...this.colliders].some((list) => list.some((collider) => collider.handle === handle))
  }

  /** Makes one dynamic body of some fragments, with hulls scaled by `size`. */
  release(fragments: number[], { pose, velocity, pivot, spin }: Motion, size: number): LooseBody {
    const { rapier, world } = this.#physics
    const members = fragments.map((index) => this.#preset.fragments[index])
    const { mass, centre, inertia, frame } = massOf(members, this.#placement)
    const position = centre.clone().applyMatrix4(pose)
    const body = world.createRigidBody(
      rapier.RigidBodyDesc.dynamic()
        .setTranslation(...position.toArray())
        .setRotation(new Quaternion().setFromRotationMatrix(pose))
        .setLinvel(...spin.clone().cross(position.clone().sub(pivot)).add(velocity).toArray())
        .setAngvel(spin)
        .setAngularDamping(ANGULAR_DAMPING)
        .setAdditionalMassProperties(mass, new Vector3(), inertia, frame),
    )
    const loose = { body, fragments, mass, home: centre }
    this.fit(loose, size)
    return loose
  }

  /** Gives a body its fragments' hulls, each scaled by `size`, in place of the colliders that they had. */
  fit({ body, fragments, home }: LooseBody, size: number): void {
    for (const index of fragments) {
      const { colliders, centerOfMass } = this.#preset.fragments[index]
      const toBody = this.#frameOf(centerOfMass, home).scale(new Vector3(size, size, size))
      for (const collider of this.colliders[index]) this.#physics.world.removeCollider(collider, true)
      this.colliders[index] = this.#attach(colliders, toBody, body, this.#physics.debrisGroups)
    }
  }

  remove({ body, fragments }: LooseBody): void {
    this.#physics.world.removeRigidBody(body)
    for (const index of fragments) this.colliders[index] = []
  }

  removeFixed(): void {
    this.#physics.world.removeRigidBody(this.#fixed)
  }

  /** From points about a place in the model to points about a place in the world. */
  #frameOf(about: number[], origin: Vector3): Matrix4 {
    return this.#placement.clone().setPosition(new Vector3().fromArray(about).applyMatrix4(this.#placement).sub(origin))
  }

  #attach(hulls: Hull[], toBody: Matrix4, body: RigidBody, groups = EVERYTHING): Collider[] {
    const { friction, bounce } = this.#preset
    const point = new Vector3()
    return hulls.flatMap(({ points }) => {
      const placed = new Float32Array(points.length)
      for (let i = 0; i < points.length; i += 3) {
        point.fromArray(points, i).applyMatrix4(toBody).toArray(placed, i)
      }
      const hull = this.#physics.rapier.ColliderDesc.convexHull(placed)
      hull?.setDensity(0).setFriction(friction).setRestitution(bounce).setCollisionGroups(groups)
      return hull ? [this.#physics.world.createCollider(hull, body)] : []
    })
  }
}

export function motionOf({ body, home }: LooseBody): Motion {
  const pivot = new Vector3().copy(body.translation())
  const { x, y, z, w } = body.rotation()
  const rotation = new Quaternion(x, y, z, w).normalize()
  const shift = home.clone().applyQuaternion(rotation).negate().add(pivot)
  const pose = new Matrix4().makeRotationFromQuaternion(rotation).setPosition(shift)
  return { pose, pivot, velocity: new Vector3().copy(body.linvel()), spin: new Vector3().copy(body.angvel()) }
}

export function atRest(): Motion {
  return { pose: new Matrix4(), velocity: new Vector3(), pivot: new Vector3(), spin: new Vector3() }
}
