import { expect, test } from 'vitest'
import { skinOf } from '../../src/core/fragment/skin.ts'
import { triangleNormal } from '../../src/core/geometry/mesh.ts'
import { cross, distance, dot, length, normalize, pointAt, subtract } from '../../src/core/math/vec3.ts'
import { INNER } from '../../src/core/solid/solid.ts'
import { box, broken } from './props.ts'

async function primitivesOf(obj, settings, isInner) {
  const { model, fragments } = await broken(obj, { fragments: 12, look: 'plain', ...settings })
  const all = fragments.flatMap(({ solid, look }) => skinOf(model, solid, { origin: [0, 0, 0], tileSize: 2, look }))
  const chosen = all.filter(({ material }) => (material === INNER) === isInner)
  expect(chosen.length).toBeGreaterThan(8)
  return chosen
}

function expectNormalsToFaceOut(primitive) {
  primitive.triangles.forEach((vertex, corner) => {
    const normal = triangleNormal(primitive, Math.floor(corner / 3))
    if (length(normal) > 1e-5) expect(dot(normalize(normal), pointAt(primitive.normals, vertex))).toBeCloseTo(1, 3)
  })
}

test.each(['voronoi', 'planes'])('outer faces keep their UVs, seams and normals under %s', async (method) => {
  const uvOf = ([x, y, z], face) => [10 * face + x + 2 * y, z - y]
  for (const primitive of await primitivesOf(box('crate', [0, 0, 0], [1, 1, 1], uvOf), { method }, false)) {
    expectNormalsToFaceOut(primitive)
    for (const vertex of primitive.triangles) {
      const normal = pointAt(primitive.normals, vertex)
      const axis = normal.findIndex((x) => Math.abs(x) > 0.9)
      const [u, v] = uvOf(pointAt(primitive.positions, vertex), 2 * axis + (normal[axis] > 0 ? 1 : 0))
      expect(primitive.uvs[0][2 * vertex]).toBeCloseTo(u, 4)
      expect(primitive.uvs[0][2 * vertex + 1]).toBeCloseTo(1 - v, 4)
    }
  }
})

test('a flat face whose UVs bend at its diagonal keeps the bend', async () => {
  const crate = box('crate', [0, 0, 0], [1, 1, 1], ([x, y]) => [x * y, 0])
  for (const { positions, normals, uvs, triangles } of await primitivesOf(crate, {}, false)) {
    for (let at = 0; at < triangles.length; at += 3) {
      const corners = [...triangles.subarray(at, at + 3)]
      if (normals[3 * corners[0] + 2] < 0.9) continue
      const mean = (read) => corners.reduce((total, vertex) => total + read(vertex) / 3, 0)
      const [x, y, u] = [mean((i) => positions[3 * i]), mean((i) => positions[3 * i + 1]), mean((i) => uvs[0][2 * i])]
      // The importer may divide the quad along either diagonal.
      expect(Math.min(Math.abs(u - Math.min(x, y)), Math.abs(u - Math.max(0, x + y - 1)))).toBeLessThan(1e-5)
    }
  }
})

test.each(['voronoi', 'planes'])('inner faces are mapped at one scale under %s', async (method) => {
  for (const primitive of await primitivesOf(box('crate', [0, 0, 0], [1, 2, 3]), { method }, true)) {
    const { positions, uvs, triangles } = primitive
    expectNormalsToFaceOut(primitive)
    triangles.forEach((from, corner) => {
      const to = triangles[corner % 3 === 2 ? corner - 2 : corner + 1]
      const inTexture = Math.hypot(uvs[0][2 * to] - uvs[0][2 * from], uvs[0][2 * to + 1] - uvs[0][2 * from + 1])
      expect(2 * inTexture).toBeCloseTo(distance(pointAt(positions, from), pointAt(positions, to)), 4)
    })
  }
})

test('rough faces and both sides of a thickened sheet are lit from the front', async () => {
  const rough = await primitivesOf(box('crate', [0, 0, 0], [1, 1, 1]), { inner: { relief: 1 } }, true)
  const sheet = await primitivesOf('v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n', { thickness: 0.01 }, false)
  for (const primitive of [...rough, ...sheet]) expectNormalsToFaceOut(primitive)
})

test('a wall that curves right round is smooth, and mapped along the grain with little stretch', () => {
  const [sides, grain] = [24, [0, 1, 0]]
  const ring = Array.from({ length: sides }, (_, i) => [
    Math.sin((2 * Math.PI * i) / sides),
    Math.cos((2 * Math.PI * i) / sides),
  ])
  const tube = {
    positions: Float64Array.from(ring.flatMap(([x, z]) => [x, 0, z, x, 1, z])),
    triangles: Uint32Array.from(ring.flatMap((_, i) => [0, 2, 1, 1, 2, 3].map((k) => (2 * i + k) % (2 * sides)))),
    sources: new Int32Array(2 * sides).fill(INNER),
    walls: new Int32Array(2 * sides),
  }
  const [{ positions, normals, tangents, uvs, triangles }] = skinOf({}, tube, {
    origin: [0, 0, 0],
    tileSize: 1,
    look: 'wood',
    grain,
  })
  triangles.forEach((from, corner) => {
    const [x, , z] = pointAt(positions, from)
    expect(dot(pointAt(normals, from), [x, 0, z])).toBeGreaterThan(0.998)
    expect([...tangents.subarray(4 * from, 4 * from + 4)]).toEqual(
      [...grain, 1].map((value) => expect.closeTo(value, 5)),
    )
    const to = triangles[corner % 3 === 2 ? corner - 2 : corner + 1]
    const edge = subtract(pointAt(positions, to), pointAt(positions, from))
    const [du, dv] = [0, 1].map((k) => uvs[0][2 * to + k] - uvs[0][2 * from + k])
    expect(du).toBeCloseTo(dot(edge, grain), 5)
    expect(Math.hypot(du, dv) / length(edge)).toBeGreaterThan(0.6)
    // glTF's bitangent points up the picture, against v.
    expect(dv * dot(edge, cross(pointAt(normals, from), grain))).toBeLessThanOrEqual(0)
  })
})
