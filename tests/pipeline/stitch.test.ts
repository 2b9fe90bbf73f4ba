import { IcosahedronGeometry } from 'three'
import { expect, test } from 'vitest'
import { skinOf } from '../../src/core/fragment/skin.ts'
import { stitched } from '../../src/core/fragment/stitch.ts'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { distance, pointAt } from '../../src/core/math/vec3.ts'
import { INNER } from '../../src/core/solid/solid.ts'
import { box, broken } from './props.ts'

function ballObj() {
  const { array } = new IcosahedronGeometry(1, 3).attributes.position
  const points = Array.from({ length: array.length / 3 }, (_, i) => pointAt(array, i).join(' '))
  return points.map((point, i) => `v ${point}\nvn ${point}${i % 3 === 2 ? '\nf -3//-3 -2//-2 -1//-1' : ''}`).join('\n')
}

/** The share of the outside's edges, by length, that no edge runs back along with the same normals. */
function seamShareOf(model, solids, isShaded) {
  const edges = new Map()
  for (const solid of solids) {
    for (const skin of skinOf(model, solid, { origin: [0, 0, 0], tileSize: 1, look: 'plain' })) {
      if (skin.material === INNER) continue
      const nameOf = (vertex) => pointAt(skin.positions, vertex).map((value) => Math.round(value * 1e5 + 0.123))
      skin.triangles.forEach((from, corner) => {
        const to = skin.triangles[corner % 3 === 2 ? corner - 2 : corner + 1]
        const length = distance(pointAt(skin.positions, from), pointAt(skin.positions, to))
        edges.set(`${nameOf(from)} ${nameOf(to)}`, {
          length,
          normals: [from, to].map((vertex) => pointAt(skin.normals, vertex)),
        })
      })
    }
  }
  let [open, all] = [0, 0]
  for (const [key, { length, normals }] of edges) {
    const twin = edges.get(key.split(' ').reverse().join(' '))
    all += length
    if (!twin || (isShaded && distance(twin.normals[1], normals[0]) > 1e-4)) open += length
  }
  return open / all
}

test.each(['concrete', 'stone', 'ceramic', 'glass', 'wood'])('the outside of %s has no open edge', async (look) => {
  const { model, fragments } = await broken(box('wall', [0, 0, 0], [2, 1, 0.1]), { look, fragments: 16 })
  const pieces = stitched(fragments.map(({ solid }) => solid))
  expect(seamShareOf(model, pieces, false)).toBeLessThan(1e-4)
  pieces.forEach((piece, i) => expect(momentsOf(piece).volume).toBeCloseTo(fragments[i].volume, 9))
})

test('cracks leave the shading of a smooth prop whole', async () => {
  const { model, fragments } = await broken(ballObj(), { look: 'concrete', fragments: 10 })
  expect(seamShareOf(model, stitched(fragments.map(({ solid }) => solid)), true)).toBeLessThan(1e-4)
})
