import type { QuaternionLike, Vector3Like } from 'three'
import type { DebrisBudget } from './budget.ts'

// What the player uses of Rapier. Each of its builds declares classes of its own, and all of them fit these shapes.

export interface Collider {
  readonly handle: number
  readonly shape: object
  parent(): RigidBody | null
  translation(): Vector3Like
  rotation(): QuaternionLike
  collisionGroups(): number
  projectPoint(point: Vector3Like, solid: boolean): { point: Vector3Like } | null
}

export interface RigidBody {
  readonly handle: number
  mass(): number
  translation(): Vector3Like
  rotation(): QuaternionLike
  linvel(): Vector3Like
  angvel(): Vector3Like
  setLinvel(velocity: Vector3Like, wakeUp: boolean): void
  setAngvel(spin: Vector3Like, wakeUp: boolean): void
  setAngularDamping(damping: number): void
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

interface ContactManifold {
  normal(): Vector3Like
  numContacts(): number
  contactImpulse(index: number): number
  solverContactPoint(index: number): Vector3Like | null
}

/** What a query leaves out: kinds of body, collision groups, a collider, a body, and whatever fails a test. */
type Filter = [flags?: number, groups?: number, not?: Collider, notOf?: RigidBody, test?: (each: Collider) => boolean]

/** The game's own physics. */
export interface Physics {
  /** The Rapier 3D module, of any build, already initialised. */
  rapier: {
    RigidBodyDesc: { fixed(): RigidBodyDesc; dynamic(): RigidBodyDesc }
    Ball: new (radius: number) => object
    QueryFilterFlags: { EXCLUDE_FIXED: number; EXCLUDE_SENSORS: number }
    ColliderDesc: { convexHull(points: Float32Array): ColliderDesc | null }
  }
  world: {
    gravity: Vector3Like
    timestep: number
    createRigidBody(description: RigidBodyDesc): RigidBody
    createCollider(description: ColliderDesc, parent?: RigidBody): Collider
    removeRigidBody(body: RigidBody): void
    removeCollider(collider: Collider, wakeUp: boolean): void
    contactPairsWith(collider: Collider, visit: (other: Collider) => void): void
    contactPair(a: Collider, b: Collider, visit: (manifold: ContactManifold, flipped: boolean) => void): void
    intersectionsWithShape(
      position: Vector3Like,
      rotation: QuaternionLike,
      shape: object,
      visit: (collider: Collider) => boolean,
      ...filter: Filter
    ): void
    castShape(
      position: Vector3Like,
      rotation: QuaternionLike,
      velocity: Vector3Like,
      shape: object,
      gap: number,
      seconds: number,
      stopsIfInside: boolean,
      ...filter: Filter
    ): { collider: Collider; witness1: Vector3Like; normal1: Vector3Like } | null
  }
  /** Rapier's collision groups for what stands. Default: it collides with everything. */
  standingGroups?: number
  /** The same for what has come loose. */
  debrisGroups?: number
  /** Whether the whole prop is a rigid body that can be pushed and thrown. Its anchors are ignored. Default false. */
  dynamic?: boolean
  /** Whether a body that runs into the prop hits it. Default false. */
  contactDamage?: boolean
  /** Share one among props, to limit all of their debris together. */
  budget?: DebrisBudget
}
