import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { triangleArea } from '../../src/core/geometry/mesh.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { decodePicture } from '../../src/core/tracing/picture.ts'
import { traceJoints } from '../../src/core/tracing/trace.ts'
import { box } from '../pipeline/props.ts'
import { boxOf, bricksOf, broken, islandsOf, isWithinOne, pngOf, RUNNING, sum, turned } from './walls.ts'

const WALL = box('wall', [0, 0, 0], [0.6, 0.4, 0.1], ([x, y]) => [x / 0.6, y / 0.4])
const BRICKS = { length: 0.2, height: 0.1 }

describe('a brick bond', () => {
  test.each([
    [0, 1],
    [0.5, 3],
  ])('starts with a whole brick at the lowest corner (turned %s, size %s)', async (angle, size) => {
    const { obj, back } = turned(WALL, angle, size)
    const fracture = await broken(obj, { bricks: { length: 0.2 * size, height: 0.1 * size }, onePerPart: true })
    expect(fracture.fragments.filter((each) => isWithinOne(each, bricksOf(RUNNING), 1e-4, back))).toHaveLength(14)
    expect([fracture.fragments.length, fracture.bonds.length]).toEqual([14, 28])
  })

  test('slides by its offset, and leaves no sliver at the edge', async () => {
    const { fragments } = await broken(WALL, { bricks: { ...BRICKS, offset: [-0.05, 0.005] }, onePerPart: true })
    const lowest = fragments.map((each) => boxOf(each)).filter(({ low }) => low[1] < 0.01)
    expect(lowest.map(({ high }) => [high[0], high[1]].map((x) => Number(x.toFixed(3)))).sort()).toEqual(
      [0.15, 0.35, 0.55, 0.6].map((x) => [x, 0.105]),
    )
  })

  test('joins bricks with no face left between them', async () => {
    const { fragments, bonds } = await broken(WALL, { bricks: BRICKS, fragments: 3 })
    const inner = sum(fragments, ({ solid }) =>
      sum([...solid.sources.keys()], (t) => (solid.sources[t] < 0 ? triangleArea(solid, t) : 0)),
    )
    expect(inner).toBeCloseTo(2 * sum(bonds, ({ area }) => area), 4)
  })

  test('of bricks too large or too small is refused', async () => {
    await expect(broken(WALL, { bricks: { length: 225, height: 75 } })).rejects.toThrow(/one brick covers it.*metres/)
    await expect(broken(WALL, { bricks: { length: 1e-6, height: 1e-6 } })).rejects.toThrow(/Make the bricks larger/)
  })
})

const COURSES = [
  [0, 0.27, 0.43, 0.6],
  [0, 0.14, 0.35, 0.6],
  [0, 0.31, 0.6],
  [0, 0.2, 0.47, 0.6],
]
const STONES = bricksOf(COURSES)
const isStone = (u, v) =>
  bricksOf(COURSES, 0.01).some(
    ([low, high]) => 0.6 * u > low[0] && 0.6 * u < high[0] && 0.4 * v > low[1] && 0.4 * v < high[1],
  )
const CLEAN = pngOf(240, 160, (u, v) => (isStone(u, v) ? 0.8 : 0.2))
const FOLLOW = { crackMap: {}, onePerPart: true }

describe('a crack map', () => {
  const random = seededRandom(1)
  const worn = (u, v) =>
    (isStone(u, v) || ((u * 9) % 1 < 0.15 && (v * 7) % 1 < 0.3) ? 0.8 : 0.3) * (0.35 + 0.65 * u) +
    0.1 * (random() - 0.5)

  test.each([
    ['dark joints', async () => CLEAN, 0.005],
    ['light joints', async () => pngOf(240, 160, (u, v) => (isStone(u, v) ? 0.3 : 0.9)), 0.005],
    // Its gaps are 10 by 17 mm, and some hide a junction.
    [
      'gaps, noise and uneven light in a JPEG',
      () =>
        sharp(pngOf(240, 160, worn))
          .jpeg()
          .toBuffer(),
      0.012,
    ],
    ['one bit a pixel', () => sharp(CLEAN).png({ palette: true, colours: 2 }).toBuffer(), 0.005],
  ])('finds every stone, right through the wall: %s', async (_, make, slack) => {
    const { obj, back } = turned(WALL, 0.3)
    const fracture = await broken(obj, FOLLOW, { texture: await make() })
    expect(fracture.fragments.map((each) => isWithinOne(each, STONES, slack, back))).toEqual(STONES.map(() => true))
    expect(sum(fracture.fragments, ({ volume }) => volume)).toBeCloseTo(0.024, 6)
    expect(islandsOf(fracture)).toBe(1)
  })

  test('from a given picture repeats with the UVs', async () => {
    const tiled = box('wall', [0, 0, 0], [1.2, 0.8, 0.1], ([x, y]) => [x / 0.6 - 1, y / 0.4])
    const { fragments } = await broken(tiled, { ...FOLLOW, crackMap: { file: 'joints.png' } }, { picture: CLEAN })
    const all = [
      [0, 0],
      [0.6, 0],
      [0, 0.4],
      [0.6, 0.4],
    ].flatMap(([dx, dy]) => STONES.map((stone) => stone.map(([x, y, z]) => [x + dx, y + dy, z])))
    expect(fragments.map((each) => isWithinOne(each, all, 0.008))).toEqual(all.map(() => true))
  })

  test('goes all round a tower, with no crack at the seam of the view', async () => {
    const corner = (i, y) =>
      `v ${0.2 * Math.cos((i * Math.PI) / 8)} ${y} ${-0.2 * Math.sin((i * Math.PI) / 8)}\nvt ${i / 8 + 0.1} ${y / 0.4}\n`
    const sides = Array.from(
      { length: 16 },
      (_, i) => `${corner(i, 0)}${corner(i + 1, 0)}${corner(i + 1, 0.4)}${corner(i, 0.4)}f -4/-4 -3/-3 -2/-2 -1/-1\n`,
    )
    const { fragments } = await broken(sides.join(''), FOLLOW, { texture: CLEAN })
    expect(fragments).toHaveLength(2 * STONES.length)
    for (const { low, high } of fragments.map((each) => boxOf(each))) expect(high[1] - low[1]).toBeLessThan(0.13)
  })

  test('takes fainter lines at a lower threshold', async () => {
    const picture = await decodePicture(
      'a.png',
      pngOf(200, 200, (u, v) => ((u * 4 + 0.5) % 1 < 0.08 ? 0.1 : Math.abs(v - 0.5) < 0.01 ? 0.6 : 0.8)),
    )
    expect([0.1, 0.5].map((threshold) => traceJoints(picture, threshold).regions.areas.length)).toEqual([10, 5])
  })

  test.each([
    ['one colour', { texture: pngOf(64, 64, () => 0.5) }, /a has no usable lines/],
    ['a gradient', { texture: pngOf(64, 64, (u) => u) }, /no usable lines/],
    ['noise', { texture: pngOf(160, 160, random) }, /no usable lines/],
    ['a damaged picture', { texture: CLEAN.subarray(0, 60) }, /can't be read/],
    ['no picture', {}, /no colour map/],
  ])('with %s says so', async (_, files, message) => {
    await expect(broken(WALL, FOLLOW, files)).rejects.toThrow(message)
  })
})

test('two materials that only touch are not trimmed, and a joint near their border shaves no sliver off either', async () => {
  const course = (name, low, high) => box(name, [0, low, 0], [0.6, high, 0.1], ([x, y]) => [x / 0.6, y / 0.4])
  const obj = course('plinth', 0, 0.103) + course('wall', 0.103, 0.297) + course('coping', 0.297, 0.4)
  const parts = ['plinth', 'coping'].map((name) => ({ name, material: 'stone' }))
  const { fragments, corrections } = await broken(obj, { ...FOLLOW, parts }, { texture: CLEAN })
  expect([fragments.length, corrections]).toEqual([STONES.length, []])
})
