import { expect, test } from 'vitest'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { loadManifold } from '../../bench/support/load-manifold.ts'
import { rebuild } from '../../src/core/solid/rebuild/rebuild.ts'
import { solidify } from '../../src/core/solid/solidify.ts'
import { edgeRings, isWatertight, shellsOf } from '../../src/core/solid/surface/edges.ts'
import { cornersOf } from '../../src/core/solid/surface/surface.ts'
import { windingField } from '../../src/core/solid/surface/winding-field.ts'
import { box, cube, distortion, lathe, modelOf, moved, range, repaired, strayOf } from './models.ts'

const ball = lathe(range(13).map((i) => [i % 12 && Math.sin((Math.PI * i) / 12), -Math.cos((Math.PI * i) / 12)]))
const ballFaces = range(2 * ball.length).map((face) => cornersOf(modelOf(ball), face))
const ballVolume = momentsOf(modelOf(ball)).volume

test('boxes on a grid, which touch in every way, unite to the cells they cover', async () => {
  for (const seed of range(60)) {
    const random = seededRandom(seed)
    const below = (count) => Math.floor(random() * count)
    const spans = range(2 + below(6)).map(() => {
      const low = range(3).map(() => below(3))
      return [low, low.map((x) => x + 1 + below(2))]
    })
    const covers = (cell) => spans.some(([low, high]) => range(3).every((k) => low[k] <= cell[k] && cell[k] < high[k]))
    const cells = range(64).filter((i) => covers([i & 3, (i >> 2) & 3, i >> 4])).length
    const { move, growth } = seed % 2 ? distortion(random) : { move: (point) => point, growth: 1 }
    const { volume, patchArea } = await repaired(
      moved(
        spans.flatMap(([low, high]) => box(low, high)),
        move,
      ),
    )
    expect(volume / (cells * growth), `seed ${seed}`).toBeCloseTo(1, 4)
    expect(patchArea, `seed ${seed}`).toBeLessThan(1e-3)
  }
})

test("parts at any angle unite as Manifold's do", async () => {
  const { Manifold } = await loadManifold()
  for (const seed of range(10)) {
    const random = seededRandom(seed)
    const triple = (size, from) => range(3).map(() => from + size * random())
    const parts = range(8).map((i) =>
      (i % 2 ? Manifold.cube([1, 1, 1], true) : Manifold.sphere(0.5, 12))
        .scale(triple(1, 0.3))
        .rotate(triple(360, 0))
        .translate(triple(1, 0)),
    )
    const shape = parts.flatMap((part) => {
      const { vertProperties: positions, triVerts: triangles } = part.getMesh()
      return range(triangles.length / 3).map((face) => cornersOf({ positions, triangles }, face))
    })
    const result = await repaired(shape)
    expect(result.volume / Manifold.union(parts).volume(), `seed ${seed}`).toBeCloseTo(1, 3)
    expect(strayOf(result)).toBeLessThan(0.01)
  }
})

test('a wall of 400 open-backed bricks becomes one piece', async () => {
  const bricks = range(400).flatMap((i) => {
    const [x, y] = [2 * (i % 20) + (Math.floor(i / 20) % 2), Math.floor(i / 20)]
    return box([x, y, 0], [x + 2, y + 1, 1], 'back')
  })
  const { solid, volume } = await repaired(bricks)
  expect(volume / 800).toBeCloseTo(1, 4)
  expect(shellsOf(edgeRings(solid)).count).toBe(1)
})

test('a ball with faces lost, flipped and doubled at random comes back', async () => {
  for (const seed of range(10)) {
    const random = seededRandom(seed)
    const damaged = ballFaces.flatMap(
      (face) => [[], [face.toReversed()], [face, face], [face, face.toReversed()]][Math.floor(20 * random())] ?? [face],
    )
    expect((await repaired(damaged)).volume / ballVolume, `seed ${seed}`).toBeCloseTo(1, 1)
  }
})

test('any heap of triangles gives a solid, and the same one each time', async () => {
  for (const seed of range(4)) {
    const random = seededRandom(seed)
    const heap = range(5).map(() => range(3).map(() => range(3).map(() => Math.floor(3 * random()))))
    const { solid, volume, model } = await repaired(heap)
    expect(volume).toBeGreaterThan(0)
    expect((await solidify(model)).solid.positions.join()).toBe(solid.positions.join())
  }
})

test('the winding number is the share of directions that see the back of a face', () => {
  expect(windingField(modelOf(cube('top')))([0.5, 0.5, 0.5])).toBeCloseTo(5 / 6, 4)
  expect(windingField(modelOf(ball))([0.2, 0.3, 0.1])).toBeCloseTo(1, 1)
  expect(windingField(modelOf(ball))([1.1, 0, 0])).toBeCloseTo(0, 1)
})

test('the last resort finds the shape of faces that join nowhere', () => {
  const random = seededRandom(1)
  const model = modelOf(moved(ballFaces, (point) => point.map((x) => x + 0.02 * (random() - 0.5))))
  const solid = rebuild({ ...model, sources: Int32Array.from(range(ballFaces.length)) }, windingField(model))
  expect(isWatertight(solid, edgeRings(solid))).toBe(true)
  expect(momentsOf(solid).volume / ballVolume).toBeCloseTo(1, 1)
  expect(solid.sources.filter((source) => source < 0).length).toBeLessThan(0.01 * solid.sources.length)
})
