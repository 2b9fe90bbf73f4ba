import { expect } from 'vitest'
import { withFacets } from '../../src/core/cut/facets.ts'
import { boundsOf, surfaceArea, triangleArea, triangleNormal } from '../../src/core/geometry/mesh.ts'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { loadManifold } from '../../bench/support/load-manifold.ts'
import { bondsOf } from '../../src/core/cut/bonds.ts'
import { add, length } from '../../src/core/math/vec3.ts'
import { INNER } from '../../src/core/solid/solid.ts'

export const oracle = await loadManifold()
export const { Manifold } = oracle

export function solidOf(manifold, { facets = true } = {}) {
  const { vertProperties, triVerts } = manifold.getMesh()
  const sources = Int32Array.from({ length: triVerts.length / 3 }, (_, t) => t)
  const solid = { positions: Float64Array.from(vertProperties), triangles: triVerts, sources }
  return facets ? withFacets(solid, () => true) : solid
}

export function manifoldOf({ positions, triangles }) {
  return new Manifold(
    new oracle.Mesh({ numProp: 3, vertProperties: Float32Array.from(positions), triVerts: triangles }),
  )
}

export function sitesOf(points, weights = points.map(() => 0)) {
  return { positions: Float64Array.from(points.flat()), weights: Float64Array.from(weights) }
}

export function scatter(solid, count, random) {
  const { low, high } = boundsOf(solid.positions)
  return Array.from({ length: count }, () => low.map((x, axis) => x + random() * (high[axis] - x)))
}

/** Blocks, balls and rods, turned at random and added to or taken from a cube: concave, holed, sometimes hollow. */
export function randomShape(random) {
  const triple = (size, from = 0) => [0, 1, 2].map(() => from + size * random())
  let shape = Manifold.cube([1, 1, 1], true)
  for (let i = 0; i < 5; i++) {
    const unit = [Manifold.cube([1, 1, 1], true), Manifold.sphere(0.5, 12), Manifold.cylinder(2, 0.3, 0.3, 9, true)]
    const tool = unit[i % 3].scale(triple(0.7, 0.2)).rotate(triple(360)).translate(triple(1, -0.5))
    shape = random() < 0.5 ? shape.add(tool) : shape.subtract(tool)
  }
  return shape
}

export function isClosed({ triangles }) {
  const balance = new Map()
  triangles.forEach((from, i) => {
    const to = triangles[i % 3 === 2 ? i - 2 : i + 1]
    const key = Math.min(from, to) * 2 ** 26 + Math.max(from, to)
    balance.set(key, (balance.get(key) ?? 0) + Math.sign(to - from))
  })
  return [...balance.values()].every((sum) => sum === 0)
}

/** How many separate lumps a piece has, cavities aside. */
export function lumpsOf({ positions, triangles }) {
  const parents = []
  const rootOf = (v) => (parents[v] === undefined ? v : (parents[v] = rootOf(parents[v])))
  triangles.forEach((v, i) => {
    const [a, b] = [rootOf(v), rootOf(triangles[i - (i % 3)])]
    if (a !== b) parents[a] = b
  })
  const roots = new Set(triangles.map(rootOf))
  const shells = [...roots].map((root) => ({ positions, triangles: triangles.filter((v) => rootOf(v) === root) }))
  return shells.filter((shell) => momentsOf(shell).volume > 0).length
}

export const sum = (values) => values.reduce((a, b) => a + b, 0)
export const volumeOf = (mesh) => momentsOf(mesh).volume

/** What holds for every cut. A folded or missing triangle would show in the areas. */
export function expectSound(solid, pieces, count) {
  expect(pieces).toHaveLength(count)
  expect(pieces.filter((piece) => !isClosed(piece) || !(volumeOf(piece) > 0))).toHaveLength(0)
  expect(sum(pieces.map(volumeOf)) / volumeOf(solid)).toBeCloseTo(1, 5)
  const innerArea = ({ sources, ...mesh }) => sum([...sources].map((s, t) => (s === INNER ? triangleArea(mesh, t) : 0)))
  const inner = sum(pieces.map(innerArea))
  expect((sum(pieces.map(surfaceArea)) - inner) / surfaceArea(solid)).toBeCloseTo(1, 4)
  const bonds = bondsOf(pieces)
  pieces.forEach((piece, i) => {
    const bonded = sum(bonds.filter(({ a, b }) => a === i || b === i).map(({ area }) => area))
    // On flat walls the two bounds are one.
    const slack = 5e-5 * surfaceArea(piece)
    expect(bonded).toBeGreaterThan(squareOnArea(piece) - slack)
    expect(bonded).toBeLessThan(innerArea(piece) + slack)
  })
}

/** Of a piece's walls, each side of each seen along its mean normal. */
function squareOnArea(piece) {
  const sides = new Map()
  piece.walls.forEach((wall, t) => {
    const side = 2 * wall + (piece.flats[t] & 1)
    if (wall >= 0) sides.set(side, add(sides.get(side) ?? [0, 0, 0], triangleNormal(piece, t)))
  })
  return sum([...sides.values()].map(length)) / 2
}
