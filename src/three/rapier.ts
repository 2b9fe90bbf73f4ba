import type { QuaternionLike, Vector3Like } from 'three'

// What the player uses of Rapier. Each of its builds declares classes of its own, and all of them fit these shapes.

export interface Collider {
  readonly handle: number
  projectPoint(point: Vector3Like, solid: boolean): { point: Vector3Like } | null
}

export interface RigidBody {
  translation(): Vector3Like
  rotation(): QuaternionLike
  linvel(): Vector3Like
  angvel(): Vector3Like
  isSleeping(): boolean
  sleep(): void
  wakeUp(): void
  applyImpulseAtPoint(impulse: Vector3Like, point: Vector3Like, wakeUp: boolean): void
}

interface RigidBodyDesc {
  setTranslation(x: number, y: number, z: number): RigidBodyDesc
  setRotation(rotation: QuaternionLike): RigidBodyDesc
  setLinvel(x: number, y: number, z: number): RigidBodyDesc
  setAngvel(velocity: Vector3Like): RigidBodyDesc
  setAngularDamping(damping: number): RigidBodyDesc
  setAdditionalMassProperties(
    mass: number,
    centre: Vector3Like,
    inertia: Vector3Like,
    frame: QuaternionLike,
  ): RigidBodyDesc
}

interface ColliderDesc {
  setDensity(density: number): ColliderDesc
  setFriction(friction: number): ColliderDesc
  setRestitution(restitution: number): ColliderDesc
  setCollisionGroups(groups: number): ColliderDesc
}

/** The game's own physics. */
export interface Physics {
  /** The Rapier 3D module, of any build, already initialised. */
  rapier: {
    RigidBodyDesc: { fixed(): RigidBodyDesc; dynamic(): RigidBodyDesc }
    ColliderDesc: { convexHull(points: Float32Array): ColliderDesc | null }
  }
  world: {
    createRigidBody(description: RigidBodyDesc): RigidBody
    createCollider(description: ColliderDesc, parent?: RigidBody): Collider
    removeRigidBody(body: RigidBody): void
    removeCollider(collider: Collider, wakeUp: boolean): void
  }
  /** Rapier's collision groups for what stands. Default: it collides with everything. */
  standingGroups?: number
  /** The same for what has come loose. */
  debrisGroups?: number
}
