import { Quaternion, Vector3, type Sphere } from 'three'
import type { Collider, Physics, RigidBody } from './rapier.ts'

export interface Touch {
  point: Vector3
  /** A unit vector into the prop. */
  normal: Vector3
}

/** A body that meets a prop more slowly than this, in m/s, only leans on it. */
export const GENTLE = 1.25
/** A body is seen coming up to this speed, in m/s. */
const FASTEST = 200
/** Gravity speeds a body up within the step, so its path is followed a little farther. */
const LOOK_AHEAD = 1.2

/** Where some colliders were pressed in the last step, as the mean of their contacts by force. */
export function touchOf({ world }: Physics, colliders: Collider[]): Touch | undefined {
  const [point, normal] = [new Vector3(), new Vector3()]
  let total = 0
  for (const collider of colliders) {
    world.contactPairsWith(collider, (other) =>
      world.contactPair(collider, other, (manifold, flipped) => {
        let impulse = 0
        for (let i = manifold.numContacts(); i-- > 0;) impulse += manifold.contactImpulse(i)
        const place = impulse > 0 && manifold.solverContactPoint(0)
        if (!place) return
        total += impulse
        point.addScaledVector(place, impulse)
        normal.addScaledVector(manifold.normal(), flipped ? impulse : -impulse)
      }),
    )
  }
  return total > 0 ? { point: point.divideScalar(total), normal: normal.normalize() } : undefined
}

/** The bodies that are fast enough to do harm and could reach a sphere in one step, each with its colliders there. */
export function movingNear(
  { rapier, world }: Physics,
  { center, radius }: Sphere,
  isForeign: (collider: Collider) => boolean,
  own?: RigidBody,
): Map<RigidBody, Collider[]> {
  const near = new Map<RigidBody, Collider[]>()
  const gather = (collider: Collider): boolean => {
    const body = isForeign(collider) && collider.parent()
    if (body) near.set(body, [...(near.get(body) ?? []), collider])
    return true
  }
  const flags = rapier.QueryFilterFlags.EXCLUDE_FIXED | rapier.QueryFilterFlags.EXCLUDE_SENSORS
  const reach = new rapier.Ball(radius + FASTEST * world.timestep)
  world.intersectionsWithShape(center, new Quaternion(), reach, gather, flags, undefined, undefined, own)
  for (const body of near.keys()) if (new Vector3().copy(body.linvel()).length() < GENTLE) near.delete(body)
  return near
}

/** Where colliders that move at `velocity` will meet a target in the next step, before Rapier has them bounce off. */
export function nextTouch(
  { world }: Physics,
  colliders: Collider[],
  velocity: Vector3,
  isTarget: (collider: Collider) => boolean,
): (Touch & { target: Collider }) | undefined {
  for (const collider of colliders) {
    const from = [collider.translation(), collider.rotation(), velocity, collider.shape] as const
    const filter = [undefined, collider.collisionGroups(), undefined, undefined, isTarget] as const
    const met = world.castShape(...from, 0, LOOK_AHEAD * world.timestep, false, ...filter)
    if (!met) continue
    return {
      point: new Vector3().copy(met.witness1),
      normal: new Vector3().copy(met.normal1).negate(),
      target: met.collider,
    }
  }
  return undefined
}
