import { expect, test } from 'vitest'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { clearance, contains } from '../../src/core/geometry/nearness.ts'
import { pointAt } from '../../src/core/math/vec3.ts'
import { depthContour } from '../../src/core/solid/hollow/depth-contour.ts'
import { hollow } from '../../src/core/solid/hollow/hollow.ts'
import { edgeRings, isWatertight } from '../../src/core/solid/surface/edges.ts'
import { box, cube, discArea, lathe, range, repaired } from './models.ts'

const hollowed = async (shape, thickness) => (await hollow((await repaired(shape)).solid, thickness)).solid

test.each([0.002, 0.03, 0.3])('a cube keeps walls of %s m, in twelve more triangles', async (wall) => {
  const solid = await hollowed(cube(), wall)
  expect(momentsOf(solid).volume / (1 - (1 - 2 * wall) ** 3)).toBeCloseTo(1, 2)
  expect(solid.sources).toHaveLength(24)
})

test('the contour of a drum holds the volume that its walls leave', async () => {
  const { solid } = await repaired(
    lathe([
      [0, 0],
      [0.3, 0],
      [0.3, 1],
      [0, 1],
    ]),
  )
  const { surface } = await depthContour(solid, 0.05)
  expect(isWatertight(surface, edgeRings(surface))).toBe(true)
  expect(momentsOf(surface).volume / (0.9 * discArea(0.25))).toBeCloseTo(1, 1)
  for (const vertex of range(surface.positions.length / 3))
    expect(clearance(solid, pointAt(surface.positions, vertex), 1)).toBeGreaterThan(0.045)
})

test('what is thinner than two walls stays solid', async () => {
  const solid = await hollowed([...cube(), ...box([0.9, 0.45, 0.45], [1.6, 0.55, 0.55])], 0.06)
  const points = [
    [0.5, 0.5, 0.5],
    [0.08, 0.5, 0.5],
    [0.05, 0.5, 0.5],
    [1.3, 0.5, 0.5],
  ]
  expect(points.map((point) => contains(solid, point))).toEqual([false, false, true, true])
  expect(momentsOf(await hollowed(box([0, 0, 0], [1, 1, 0.1]), 0.06)).volume).toBeCloseTo(0.1, 9)
})
