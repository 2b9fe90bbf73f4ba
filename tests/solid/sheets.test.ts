import { expect, test } from 'vitest'
import { boundsOf } from '../../src/core/geometry/mesh.ts'
import { RayCaster } from '../../src/core/geometry/rays.ts'
import { box, cube, discArea, flipped, lathe, moved, patchwork, repaired } from './models.ts'

const pane = patchwork(1, 1, (x, y) => [x, y, 0])
const cup = lathe([
  [0, 0],
  [1, 0],
  [1, 2],
])

test('a flat sheet grows behind its face, by the thickness setting', async () => {
  const { solid, volume, patchArea } = await repaired(pane, { thickness: 0.02 })
  expect(volume).toBeCloseTo(0.02, 5)
  expect(boundsOf(solid.positions).high[2]).toBe(0)
  expect(patchArea).toBeCloseTo(4 * 0.02, 5)
})

test('with no setting, the thickness follows the size', async () => {
  const small = await repaired(pane)
  const large = await repaired(moved(pane, (point) => point.map((x) => 10 * x)))
  expect(small.volume).toBeCloseTo(0.0025 * Math.SQRT2, 5)
  expect(large.volume / small.volume).toBeCloseTo(1000, 3)
})

test('a two-sided sheet grows both ways, and each side keeps its own faces', async () => {
  const { solid, areaWhere } = await repaired([...pane, ...flipped(pane)], { thickness: 0.02 })
  expect(boundsOf(solid.positions).high[2]).toBeCloseTo(0.01, 4)
  expect(areaWhere((source) => source === 0 || source === 1)).toBeCloseTo(1, 6)
  expect(areaWhere((source) => source >= 2)).toBeCloseTo(1, 6)
})

test('cloth is thickened, not capped', async () => {
  const cloth = patchwork(20, 20, (i, j) => [i / 10, j / 10, 0.1 * Math.sin(i / 2) * Math.cos(j / 3)])
  const { volume, counts, areaWhere } = await repaired(cloth, { thickness: 0.01 })
  expect(counts).toEqual({ sheets: 1 })
  expect(volume / ((0.01 * areaWhere((source) => source >= 0)) / 2)).toBeCloseTo(1, 1)
})

test('a cup is filled and says so, until it is given a thickness', async () => {
  const filled = await repaired(cup)
  expect(filled.volume).toBeCloseTo(2 * discArea(1), 6)
  expect(filled.counts.vessels).toBe(1)
  expect((await repaired(cup, { thickness: 0.1 })).volume).toBeCloseTo(2 * discArea(1) - 1.9 * discArea(0.9), 1)
})

test('a two-sided cup stays hollow', async () => {
  const { volume, counts } = await repaired([...cup, ...flipped(cup)])
  expect(counts.sheets).toBe(1)
  expect(volume).toBeLessThan(0.1)
})

test('the thickness setting leaves a missing underside to be capped', async () => {
  expect((await repaired(cube('bottom'), { thickness: 0.01 })).volume).toBeCloseTo(1, 9)
})

test('a flange that its lid lies flat on is thickened, and the rest filled', async () => {
  const { volume } = await repaired(
    lathe([
      [1.5, 0],
      [1, 0],
      [1, 2],
      [0, 2],
    ]),
    { thickness: 0.1 },
  )
  expect(volume).toBeCloseTo(2 * discArea(1) + 0.1 * (discArea(1.5) - discArea(1)), 2)
})

test('a decal lying on a wall stays in front of it', async () => {
  const decal = patchwork(1, 1, (x, y) => [0.25 + x / 2, 0.25 + y / 2, 1])
  const { volume, areaWhere } = await repaired([...cube(), ...decal])
  expect(volume).toBeCloseTo(1, 4)
  expect(areaWhere((source) => source >= 12)).toBeCloseTo(0.25, 3)
})

test('a fin on the edge of a part leaves the part closed', async () => {
  const fin = patchwork(1, 1, (i, z) => [1 + i, 1 + i, z])
  const { volume, counts } = await repaired([...cube(), ...fin], { thickness: 0.01 })
  expect(counts.holes).toBeUndefined()
  expect(volume).toBeCloseTo(1 + 0.01 * Math.SQRT2, 3)
})

/** The sides of the unit cube as separate panels, each scaled about its own centre. */
const panels = (growth, ...missing) =>
  box([-0.5, -0.5, -0.5], [0.5, 0.5, 0.5], ...missing).map((quad) =>
    quad.map((point) => point.map((x, axis) => (quad.every((other) => other[axis] === x) ? x : x * growth))),
  )

test('panels that seal a space make a solid, not a skin', async () => {
  const { volume, counts } = await repaired(panels(1.1))
  expect(counts.pockets).toBe(1)
  expect(volume).toBeCloseTo(1, 1)
})

test.each([
  [1.1, ['bottom']],
  [0.95, []],
])('so do panels that only surround it, scaled by %f', async (growth, missing) => {
  const { volume, counts, solid } = await repaired(panels(growth, ...missing))
  expect(counts.core).toBe(1)
  expect(volume).toBeGreaterThan(0.88)
  expect(Math.max(...boundsOf(solid.positions).high)).toBeLessThan(0.56)
})

test.each([1e-3, 3e-4, 0])('two sides of a sign, %f m apart, each keep their own look', async (gap) => {
  const back = flipped(patchwork(3, 3, (x, y) => [0.01 + (0.98 * x) / 3, 0.01 + (0.98 * y) / 3, -gap]))
  const { solid } = await repaired([...pane, ...back])
  const caster = new RayCaster(solid)
  const sourceSeenFrom = (z) => {
    const hits = []
    caster.cast([0.4, 0.55, z], [0, 0, -z], (face, _, distance) => hits.push({ face, distance }))
    expect(hits).toHaveLength(2)
    return solid.sources[hits.sort((a, b) => a.distance - b.distance)[0].face]
  }
  expect([0, 1]).toContain(sourceSeenFrom(1))
  expect(sourceSeenFrom(-1)).toBeGreaterThan(1)
  const { low, high } = boundsOf(solid.positions)
  expect(high[2] - low[2]).toBeCloseTo(Math.max(gap, 5e-4 * Math.SQRT2), 5)
})

test('a pane stays, though its edges are buried in its frame', async () => {
  const posts = [...box([-0.1, -0.1, -0.1], [0.1, 1.1, 0.1]), ...box([0.9, -0.1, -0.1], [1.1, 1.1, 0.1])]
  const { counts, volume } = await repaired([...posts, ...pane], { thickness: 0.01 })
  expect(counts['inner-walls']).toBeUndefined()
  expect(volume).toBeCloseTo(2 * 0.2 * 1.2 * 0.2 + 0.8 * 0.01, 5)
})

test('the crossed cards of a plant get no core', async () => {
  const across = patchwork(1, 1, (z, y) => [0.5, y, z - 0.5])
  const { counts, volume } = await repaired([...pane, ...across], { thickness: 0.01 })
  expect(counts.core).toBeUndefined()
  expect(volume).toBeCloseTo(2 * 0.01 - 0.01 ** 2, 5)
})
