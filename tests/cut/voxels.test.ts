import { expect, test } from 'vitest'
import { cutByPlanes } from '../../src/core/cut/cut-by-planes.ts'
import { cutSolid } from '../../src/core/cut/cut-solid.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { prepareProp } from '../../src/core/pipeline/prepare-prop.ts'
import { box, modelOf } from '../pipeline/props.ts'
import { expectSound, scatter, sitesOf } from './solids.ts'

/** Cubes on a grid make the worst polygons: rows of points in a line, holes in a row, and corners that touch. */
async function voxels(random) {
  let obj = ''
  for (let cell = 0; cell < 6 * 6 * 2; cell++) {
    const low = [cell % 6, Math.floor(cell / 6) % 6, Math.floor(cell / 36)]
    if (random() < 0.75)
      obj += box(
        'voxels',
        low,
        low.map((x) => x + 1),
        () => [0, 0],
      )
  }
  return (await prepareProp(await modelOf(obj), { parts: [] })).bodies[0].solid
}

test.each(Array.from({ length: 32 }, (_, seed) => seed))('voxel model %i breaks without a fold', async (seed) => {
  const random = seededRandom(seed)
  const solid = await voxels(random)
  expect(solid.facets.some((facet) => facet >= 0)).toBe(true)
  for (const count of [2, 5, 30]) {
    expectSound(solid, cutSolid(solid, sitesOf(scatter(solid, count, random)), { seed }), count)
    expectSound(solid, cutByPlanes(solid, { seed, count }), count)
  }
})
