import type { Sites } from '../cut/sites.ts'
import type { Mesh } from '../geometry/mesh.ts'
import { seededRandom } from '../math/random.ts'
import { pointAt, type Vec3 } from '../math/vec3.ts'
import { sampleSolid } from '../target/samples.ts'

/** Samples are spread evenly. Picking few of many takes that order away. */
const SAMPLES_PER_SITE = 10

/** Voronoi sites at random inside a solid: fewer than `count` only if most of it is excluded. */
export function randomSites(solid: Mesh, count: number, seed: number, exclude?: (point: Vec3) => boolean): Sites {
  const samples = sampleSolid(solid, SAMPLES_PER_SITE * count, seed)
  const random = seededRandom(seed, 0x766f72)
  const chosen: number[] = []
  for (let left = samples.length / 3; left > 0 && chosen.length < 3 * count; left--) {
    const pick = Math.floor(random() * left)
    const point = pointAt(samples, pick)
    samples.copyWithin(3 * pick, 3 * left - 3, 3 * left)
    if (!exclude?.(point)) chosen.push(...point)
  }
  return { positions: new Float64Array(chosen), weights: new Float64Array(chosen.length / 3) }
}
