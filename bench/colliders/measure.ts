import RAPIER from '@dimforge/rapier3d-deterministic-compat'
import type { Colliders } from '../../src/core/colliders/colliders.ts'
import { boundsOf, diagonalOf } from '../../src/core/geometry/mesh.ts'
import { distance, pointAt } from '../../src/core/math/vec3.ts'
import type { Fracture } from '../../src/core/pipeline/types.ts'
import { sampleSolid } from '../../src/core/target/samples.ts'
import type { Collider } from '../../src/runtime/formats/preset.ts'

await RAPIER.init()

export interface ColliderFigures {
  /** The farthest that any fragment moves in two seconds with no force, as a share of the model's size. */
  drift: number
  /** The share of the fragments' volume that lies inside their own hulls. */
  covered: number
  /** The hulls' volume over the fragments'. */
  bulk: number
}

const SAMPLES = 40

/** Rapier measures everything, so that no figure rests on the code that made the hulls. */
export function measureColliders({ fragments }: Fracture, colliders: Colliders): ColliderFigures {
  const corners = fragments.flatMap(({ solid }) => Object.values(boundsOf(solid.positions)).flat())
  const size = diagonalOf(boundsOf(corners))
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 })
  // Rapier ignores overlaps of a few thousandths of this, which would hide them in a small model.
  world.lengthUnit = Math.min(1, size)
  const attach = ({ points }: Collider, body?: RAPIER.RigidBody): RAPIER.Collider =>
    world.createCollider(RAPIER.ColliderDesc.convexHull(new Float32Array(points))!.setDensity(2000), body)
  for (const collider of colliders.statics.flat()) attach(collider)

  let [covered, bulk, volume] = [0, 0, 0]
  const bodies = fragments.map((fragment, index) => {
    const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(...fragment.centroid))
    const hulls = colliders.fragments[index].map((collider) => attach(collider, body))
    const samples = sampleSolid(fragment.solid, SAMPLES, index)
    for (let i = 0; i < SAMPLES; i++) {
      const [x, y, z] = pointAt(samples, i)
      if (hulls.some((hull) => hull.containsPoint({ x, y, z }))) covered += fragment.volume / SAMPLES
    }
    bulk += hulls.reduce((sum, hull) => sum + hull.volume(), 0)
    volume += fragment.volume
    return body
  })

  for (let step = 0; step < 120; step++) world.step()
  const moves = bodies.map((body, index) => {
    const { x, y, z } = body.translation()
    return distance([x, y, z], fragments[index].centroid)
  })
  world.free()
  return { drift: Math.max(...moves) / size, covered: covered / volume, bulk: bulk / volume }
}
