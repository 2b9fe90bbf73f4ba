import RAPIER from '@dimforge/rapier3d-deterministic-compat'
import type { Colliders } from '../../src/core/colliders/colliders.ts'
import { boundsOf, diagonalOf } from '../../src/core/geometry/mesh.ts'
import { distance, pointAt, scale, subtract } from '../../src/core/math/vec3.ts'
import type { Fragment } from '../../src/core/pipeline/types.ts'
import { sampleSolid } from '../../src/core/target/samples.ts'
import type { Collider } from '../../src/runtime/formats/preset.ts'

// Rapier measures everything, so that no figure rests on the code that made the hulls.
await RAPIER.init()

const SAMPLES = 40

function hullOf({ points }: Collider, zoom = 1): RAPIER.ColliderDesc {
  return RAPIER.ColliderDesc.convexHull(Float32Array.from(points, (value) => zoom * value))!
}

function sizeOf(fragments: Fragment[]): number {
  return diagonalOf(boundsOf(fragments.flatMap(({ solid }) => Object.values(boundsOf(solid.positions)).flat())))
}

/** The farthest that any fragment moves in two seconds with no gravity and no force, as a share of the model's size. */
export function driftOf(fragments: Fragment[], colliders: Colliders): number {
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 })
  for (const collider of colliders.statics.flat()) world.createCollider(hullOf(collider))
  const bodies = fragments.map(({ centroid }, index) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(...centroid)
        .setCanSleep(false),
    )
    for (const collider of colliders.fragments[index]) world.createCollider(hullOf(collider).setDensity(2000), body)
    return body
  })
  for (let step = 0; step < 120; step++) world.step()
  const moves = bodies.map((body, index) => {
    const { x, y, z } = body.translation()
    return distance([x, y, z], fragments[index].centroid)
  })
  world.free()
  return Math.max(...moves) / sizeOf(fragments)
}

/** `covered` is the share of the fragments' volume inside their own hulls, and `bulk` the hulls' volume over theirs. */
export function fitOf(fragments: Fragment[], colliders: Colliders): { covered: number; bulk: number } {
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 })
  // Rapier counts a point within a millimetre as inside.
  const zoom = 100 / sizeOf(fragments)
  let [covered, bulk, total] = [0, 0, 0]
  fragments.forEach(({ solid, centroid, volume }, index) => {
    const hulls = colliders.fragments[index].map((collider) => world.createCollider(hullOf(collider, zoom)))
    const samples = sampleSolid(solid, SAMPLES, index)
    for (let i = 0; i < SAMPLES; i++) {
      const [x, y, z] = scale(subtract(pointAt(samples, i), centroid), zoom)
      if (hulls.some((hull) => hull.containsPoint({ x, y, z }))) covered += volume / SAMPLES
    }
    bulk += hulls.reduce((sum, hull) => sum + hull.volume() / zoom ** 3, 0)
    total += volume
  })
  world.free()
  return { covered: covered / total, bulk: bulk / total }
}
