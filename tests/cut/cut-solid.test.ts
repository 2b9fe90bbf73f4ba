import { describe, expect, test } from 'vitest'
import { bondsOf } from '../../src/core/cut/bonds.ts'
import { cutByPlanes } from '../../src/core/cut/cut-by-planes.ts'
import { cutSolid } from '../../src/core/cut/cut-solid.ts'
import { partition } from '../../src/core/cut/partition.ts'
import { findIslands } from '../../src/core/cut/islands.ts'
import { surfaceArea } from '../../src/core/geometry/mesh.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { dot, length, scale, subtract } from '../../src/core/math/vec3.ts'
import {
  expectSound,
  lumpsOf,
  Manifold,
  manifoldOf,
  randomShape,
  scatter,
  sitesOf,
  solidOf,
  sum,
  volumeOf,
} from './solids.ts'

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed)
const cube = Manifold.cube([1, 1, 1])

function oracleCells(shape, points, weights) {
  return points.map((site, i) =>
    points.reduce((cell, other, j) => {
      if (i === j) return cell
      const normal = subtract(site, other)
      const offset = (dot(site, site) - weights[i] - dot(other, other) + weights[j]) / 2
      return cell.trimByPlane(scale(normal, 1 / length(normal)), offset / length(normal))
    }, shape),
  )
}

describe('against Manifold', () => {
  test.each(seeds(12))('each cell of random solid %i has the same volume, and the walls the same area', (seed) => {
    const random = seededRandom(seed)
    const solid = solidOf(randomShape(random), { facets: seed % 2 === 0 })
    const points = scatter(solid, 12, random)
    const weights = points.map(() => 0.1 * random())
    const { islands } = findIslands(partition(solid, sitesOf(points, weights)), points.length)
    const cells = oracleCells(manifoldOf(solid), points, weights)
    cells.forEach((cell, i) => {
      expect(sum(islands.filter((island) => island.cell === i).map(({ volume }) => volume))).toBeCloseTo(
        cell.volume(),
        6,
      )
    })
    const walls = sum(islands.flatMap(({ contacts }) => [...contacts.values()]))
    expect(surfaceArea(solid) + walls).toBeCloseTo(sum(cells.map((cell) => cell.surfaceArea())), 4)
  })

  const grid = (...steps) => steps.flatMap((x) => steps.flatMap((y) => steps.map((z) => [x, y, z])))
  const steps = Manifold.cube([2, 1, 2]).add(Manifold.cube([1, 2, 2]))
  const octahedron = Manifold.sphere(1, 4)
  test.each([
    [
      'through two edges of a cube',
      cube,
      [
        [0.25, 0.75, 0.5],
        [0.75, 0.25, 0.5],
      ],
    ],
    [
      'through three corners of a cube',
      cube,
      [
        [0, 0, 0],
        [2 / 3, 2 / 3, 2 / 3],
      ],
    ],
    [
      'through every edge and corner of a cube',
      cube,
      [0, 1, 2].flatMap((k) => [0, 1].map((x) => [0.5, 0.5, 0.5].with(k, x))),
    ],
    ['through every edge of an octahedron', octahedron, grid(-0.5, 0.5)],
    ['along the faces of a step', steps, grid(0.5, 1.5).filter(([x, y]) => x < 1 || y < 1)],
    ['along the edges of a finely divided cube', cube.refine(4), grid(0.125, 0.375, 0.625, 0.875)],
  ])('a cut exactly %s gives the same pieces', (_, shape, points) => {
    const expected = oracleCells(
      shape,
      points,
      points.map(() => 0),
    ).map((cell) => cell.volume())
    for (const seed of seeds(6)) {
      const solid = solidOf(shape, { facets: seed % 2 === 0 })
      const cut = cutSolid(solid, sitesOf(points), { seed })
      expectSound(solid, cut, points.length)
      cut.forEach((piece, i) => expect(volumeOf(piece)).toBeCloseTo(expected[i], 4))
    }
  })

  test('flat faces cost no more triangles than they do there', () => {
    const shape = Manifold.cube([2, 2, 0.3], true).subtract(Manifold.cylinder(1, 0.5, 0.5, 32, true))
    const points = scatter(solidOf(shape), 20, seededRandom(3)).filter(([x, y]) => Math.hypot(x, y) > 0.5)
    const pieces = cutSolid(solidOf(shape), sitesOf(points), { seed: 1 })
    const theirs = sum(
      oracleCells(
        shape,
        points,
        points.map(() => 0),
      ).map((cell) => cell.numTri()),
    )
    expect(sum(pieces.map(({ sources }) => sources.length))).toBeLessThanOrEqual(theirs)
  })
})

describe('the count asked for, in connected pieces with no crumbs', () => {
  test.each(seeds(25))('random solid %i, with sites that miss it', (seed) => {
    const random = seededRandom(seed, 1)
    const shape = randomShape(random)
      .decompose()
      .sort((a, b) => b.volume() - a.volume())[0]
    const solid = solidOf(shape)
    const count = 2 + Math.floor(60 * random())
    const cut = cutSolid(solid, sitesOf(scatter(solid, count, random)), { seed })
    expectSound(solid, cut, count)
    expect(cut.map(lumpsOf)).toEqual(cut.map(() => 1))
    const volumes = cut.map(volumeOf).sort((a, b) => a - b)
    expect(volumes[0]).toBeGreaterThan(0.01 * volumes[count >> 1])
  })

  test('sites all on one spot, or all far outside', () => {
    const solid = solidOf(cube)
    for (const point of [
      [0.5, 0.5, 0.5],
      [9, 9, 9],
    ]) {
      expectSound(solid, cutSolid(solid, sitesOf(seeds(10).map(() => point)), { seed: 1 }), 10)
    }
  })

  test('a cavity stays with the piece around it, even where its cell has two islands', () => {
    const legs = [Manifold.cube([1, 3, 1]), Manifold.cube([2, 3, 1]).translate(2, 0, 0), Manifold.cube([4, 1, 1])]
    const solid = solidOf(Manifold.union(legs).subtract(Manifold.cube([0.5, 0.5, 0.5]).translate(0.25, 2.25, 0.25)))
    const cut = cutSolid(
      solid,
      sitesOf([
        [2, 1, 0.5],
        [2, 3, 0.5],
      ]),
      { seed: 1 },
    )
    expectSound(solid, cut, 2)
    expect(volumeOf(cut[0])).toBeCloseTo(8 - 0.125, 4)
    expect(volumeOf(cut[1])).toBeCloseTo(2, 4)
  })

  test('a speck that touches nothing joins the nearest piece, and a large loose part is a piece of its own', () => {
    const solid = solidOf(Manifold.union([cube, cube.translate(3, 0, 0), cube.scale(0.1).translate(4.5, 0, 0)]))
    const pieces = cutSolid(
      solid,
      sitesOf([
        [0.5, 0.25, 0.5],
        [0.5, 0.75, 0.5],
        [0.5, 9, 0.5],
      ]),
      { seed: 1 },
    )
    expect(sum(pieces.map(volumeOf))).toBeCloseTo(2.001, 5)
    expect(pieces.map(lumpsOf).sort()).toEqual([1, 1, 2])
    expect(bondsOf(pieces)).toHaveLength(1)
  })

  test('the same seed gives the same numbers', () => {
    const solid = solidOf(randomShape(seededRandom(5)))
    const cut = () => cutSolid(solid, sitesOf(scatter(solid, 30, seededRandom(6))), { seed: 7, relief: 0.5 })
    expect(cut()).toEqual(cut())
  })
})

describe('rough walls', () => {
  test.each(seeds(5))('solid %i gains area but no strength, and its pieces still fit without overlapping', (seed) => {
    const random = seededRandom(seed, 2)
    const solid = solidOf(randomShape(random))
    const sites = sitesOf(scatter(solid, 8, random))
    const rough = cutSolid(solid, sites, { seed, relief: 1 })
    expectSound(solid, rough, 8)
    const walls = (sum(rough.map(surfaceArea)) - surfaceArea(solid)) / 2
    expect(walls).toBeGreaterThan(1.005 * sum(bondsOf(rough).map(({ area }) => area)))
    const pieces = rough.map(manifoldOf)
    for (const { a, b } of bondsOf(rough)) expect(pieces[a].intersect(pieces[b]).volume()).toBeLessThan(1e-6)
    for (const piece of pieces) expect(piece.subtract(manifoldOf(solid)).volume()).toBeLessThan(1e-6)
  })
})

describe('random planes', () => {
  test.each(seeds(8))('solid %i breaks into the count, and its bonds cover its inner faces', (seed) => {
    const solid = solidOf(randomShape(seededRandom(seed, 3)))
    expectSound(solid, cutByPlanes(solid, { seed, count: 25 }), 25)
  })

  test('the pieces of a cube are convex', () => {
    for (const piece of cutByPlanes(solidOf(cube), { seed: 1, count: 12 })) {
      expect(manifoldOf(piece).hull().volume()).toBeCloseTo(volumeOf(piece), 6)
    }
  })
})
