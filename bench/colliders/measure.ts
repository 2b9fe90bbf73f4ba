import RAPIER from '@dimforge/rapier3d-deterministic-compat'
import { Vector3 } from 'three'
import { ConvexHull } from 'three/addons/math/ConvexHull.js'
import type { Colliders } from '../../src/core/colliders/colliders.ts'
import { boundsOf, diagonalOf } from '../../src/core/geometry/mesh.ts'
import { distance, pointAt, subtract } from '../../src/core/math/vec3.ts'
import type { Fragment } from '../../src/core/pipeline/types.ts'
import { sampleSolid } from '../../src/core/target/samples.ts'
import type { Collider } from '../../src/runtime/formats/preset.ts'

// Rapier and three measure everything, so that no figure rests on the code that made the hulls.
await RAPIER.init()

const SAMPLES = 4000

function hullOf({ points }: Collider): RAPIER.ColliderDesc {
  return RAPIER.ColliderDesc.convexHull(new Float32Array(points))!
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

export function solidHullOf({ points }: Collider): ConvexHull {
  const vertices = Array.from({ length: points.length / 3 }, (_, i) => new Vector3().fromArray(points, 3 * i))
  return new ConvexHull().setFromPoints(vertices)
}

export function volumeOf({ faces }: ConvexHull): number {
  return faces.reduce((sum, { area, constant }) => sum + (area * constant) / 3, 0)
}

/** `covered` is the share of the fragments' volume inside their own hulls, and `bulk` the hulls' volume over theirs. */
export function fitOf(fragments: Fragment[], colliders: Colliders): { covered: number; bulk: number } {
  const count = Math.ceil(SAMPLES / fragments.length)
  let [covered, bulk, total] = [0, 0, 0]
  fragments.forEach(({ solid, centroid, volume }, index) => {
    const hulls = colliders.fragments[index].map(solidHullOf)
    const samples = sampleSolid(solid, count, index)
    for (let i = 0; i < count; i++) {
      const point = new Vector3(...subtract(pointAt(samples, i), centroid))
      if (hulls.some((hull) => hull.containsPoint(point))) covered += volume / count
    }
    bulk += hulls.reduce((sum, hull) => sum + volumeOf(hull), 0)
    total += volume
  })
  return { covered: covered / total, bulk: bulk / total }
}
