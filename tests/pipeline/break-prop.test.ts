import { describe, expect, test } from 'vitest'
import { boundsOf } from '../../src/core/geometry/mesh.ts'
import { inertiaOf } from '../../src/core/geometry/moments.ts'
import { contains } from '../../src/core/geometry/nearness.ts'
import { sum } from '../cut/solids.ts'
import { box, broken } from './props.ts'

const wall = box('wall', [0, 0, 0], [4, 3, 0.3])
const holderOf = (fragments, point) => fragments.findIndex(({ solid }) => contains(solid, point))

describe.each(['voronoi', 'planes'])('by %s', (method) => {
  test("the fragments' mass, centre and inertia add up to the wall's", async () => {
    const { fragments, impacts } = await broken(wall, { method, fragments: 30, density: 1000 })
    expect(fragments).toHaveLength(30)
    expect(sum(fragments.map(({ mass }) => mass))).toBeCloseTo(3600, 3)
    impacts[0].point.forEach((x, axis) => expect(x).toBeCloseTo([2, 1.5, 0.15][axis], 6))
    const aboutZ = fragments.map(
      ({ covariance, mass, centroid: [x, y] }) =>
        inertiaOf(covariance, mass)[2] + mass * ((x - 2) ** 2 + (y - 1.5) ** 2),
    )
    expect(sum(aboutZ)).toBeCloseTo((3600 * (16 + 9)) / 12, 3)
  })

  test.each([1, 2, 3])('paint that keeps whole gives one piece, within the count (seed %i)', async (seed) => {
    const points = [1, 1.2, 1.4, 1.6, 1.8, 2].flatMap((x) => [x, 2, 0.3])
    const strokes = [{ brush: 'whole', points, radius: 0.5, falloff: 0 }]
    const { fragments } = await broken(wall, { method, seed, fragments: 80, strokes })
    expect(fragments).toHaveLength(80)
    const probes = [
      [0.53, 2],
      [2.47, 2],
      [1.5, 2.46],
      [1.5, 1.54],
      [1.1, 2.46],
    ].map(([x, y]) => [x, y, 0.29])
    const holders = new Set(probes.map((point) => holderOf(fragments, point)))
    expect(holders.size).toBe(1)
    if (method === 'voronoi') expect(fragments[[...holders][0]].volume).toBeLessThan(0.3 * 3.6)
  })
})

test('a model that is all painted whole stays in one piece, and says so', async () => {
  const { fragments, warnings } = await broken(wall, { strokes: [{ brush: 'whole', points: [2, 1, 0], radius: 9 }] })
  expect(fragments).toHaveLength(1)
  expect(warnings).toEqual([expect.stringMatching(/1 fragment, not 50/)])
})

test('anchors take the pieces that the paint touches, unless it is erased', async () => {
  const points = Array.from({ length: 81 }, (_, i) => [i / 20, 0, 0.15]).flat()
  const anchor = { brush: 'anchor', points, radius: 0.25, falloff: 0 }
  const { fragments } = await broken(wall, { strokes: [anchor] })
  for (const { solid, anchored } of fragments) {
    const bottom = boundsOf(solid.positions).low[1]
    if (bottom < 0.15 || bottom > 0.25) expect(anchored).toBe(bottom < 0.15)
  }
  const erased = await broken(wall, { strokes: [anchor, { ...anchor, brush: 'erase' }] })
  expect(erased.fragments.filter(({ anchored }) => anchored)).toHaveLength(0)
})

describe('parts', () => {
  const statue = box('figure', [0, 1, 0], [1, 3, 1]) + box('plinth', [-1, 0, -1], [2, 1, 2])

  test('a static part is left out, and supports what stands on it', async () => {
    const { fragments } = await broken(statue, { fragments: 12, parts: [{ name: 'plinth', breaks: false }] })
    expect(sum(fragments.map(({ volume }) => volume))).toBeCloseTo(2, 6)
    expect(sum(fragments.map(({ support }) => support))).toBeCloseTo(1, 1)
  })

  test('parts of two materials share the count, keep their densities and are bonded where they meet', async () => {
    const parts = [{ name: 'figure', material: 'ice' }]
    const { fragments, bonds } = await broken(statue, { fragments: 20, material: 'stone', parts })
    const massOf = (name) => sum(fragments.filter(({ material }) => material === name).map(({ mass }) => mass))
    expect(fragments).toHaveLength(20)
    expect(massOf('ice')).toBeCloseTo(2 * 920, 3)
    expect(massOf('stone')).toBeCloseTo(9 * 2700, 3)
    const across = sum(
      bonds.filter(({ a, b }) => fragments[a].material !== fragments[b].material).map(({ area }) => area),
    )
    expect(across).toBeGreaterThan(0.9)
    expect(across).toBeLessThan(1.25)
  })

  test('a total mass scales every density alike', async () => {
    const { fragments } = await broken(statue, { totalMass: 80, parts: [{ name: 'figure', material: 'ice' }] })
    expect(sum(fragments.map(({ mass }) => mass))).toBeCloseTo(80, 6)
    expect(fragments[0].density / fragments.at(-1).density).toBeCloseTo(920 / 2300, 9)
  })

  test('a setting for a missing part is a warning, and nothing to break is an error', async () => {
    expect((await broken(wall, { parts: [{ name: 'door' }] })).warnings).toEqual([expect.stringContaining('"door"')])
    await expect(broken(wall, { parts: [{ name: 'wall', breaks: false }] })).rejects.toThrow(/No part of prop.obj/)
  })
})
