import { describe, expect, test } from 'vitest'
import { distance } from '../../src/core/math/vec3.ts'
import { box } from '../pipeline/props.ts'
import { boxOf, bricksOf, broken, islandsOf, isWithinOne, objOf, RUNNING, sum, turned } from './walls.ts'

const EACH = { keepParts: true, onePerPart: true }
const volumeOf = ({ fragments }) => sum(fragments, ({ volume }) => volume)

describe.each([
  ['touching', 0, 0, 1],
  ['a joint apart', 0.012, 0, 1],
  ['a joint apart, turned and ten times the size', 0.012, 0.6, 10],
])('bricks %s', (_, joint, angle, size) => {
  const bricks = bricksOf(RUNNING, joint)
  const { obj, back } = turned(objOf(bricks), angle, size)

  test.each([
    ['objects', obj],
    ['shells of one object', obj.replace(/^o .*\n/gm, '')],
  ])('as %s are one fragment each, with the joints that they have', async (_, text) => {
    const fracture = await broken(text, EACH)
    expect(fracture.fragments.filter((each) => isWithinOne(each, bricks, 1e-5, back))).toHaveLength(14)
    expect([fracture.bonds.length, islandsOf(fracture), fracture.warnings]).toEqual([10 + 18, 1, []])
    const [heads, beds] = [10 * (0.1 - joint) * 0.1, 18 * (0.1 - joint) * 0.1]
    expect(sum(fracture.bonds, ({ area }) => area) / size / size).toBeCloseTo(heads + beds, 5)
    expect(fracture.bonds.every(({ strength }) => strength < 1)).toBe(true)
  })
})

test('a joint has the true face: midway across the gap, from a to b', async () => {
  const { bonds } = await broken(box('a', [0, 0, 0], [1, 0.4, 0.2]) + box('b', [1.02, 0.1, 0], [2, 1, 0.2]), EACH)
  const [{ area, center, normal, spread }] = bonds
  const wanted = [0.06, 1.01, 0.25, 0.1, 1, 0, 0, 0, 0.09 / 12, 0.04 / 12, 0, 0, 0]
  expect([area, ...center, ...normal, ...spread]).toEqual(wanted.map((value) => expect.closeTo(value, 6)))
})

test('parts that meet only along an edge still hold, and those far apart get a warning', async () => {
  const pair = (x, y) => box('a', [0, 0, 0], [1, 1, 1]) + box('b', [x, y, 0], [x + 1, y + 1, 1])
  expect((await broken(pair(1, 1), EACH)).bonds).toHaveLength(1)
  expect((await broken(pair(2, 0), EACH)).warnings).toEqual([expect.stringMatching(/No two fragments .* are bonded/)])
})

describe('a count', () => {
  const bricks = bricksOf(RUNNING)
  const impacts = [{ point: [0.1, 0.05, 0.1] }]

  test.each(['normal', 'uniform'])('above the parts splits those nearest the impact (%s)', async (pattern) => {
    const fracture = await broken(objOf(bricks), { keepParts: true, fragments: 17, impacts, pattern })
    expect(fracture.fragments.filter((each) => isWithinOne(each, bricks, 1e-5))).toHaveLength(17)
    const inner = fracture.bonds.filter(({ strength }) => strength === undefined)
    expect(inner.length).toBeGreaterThanOrEqual(3)
    for (const { center } of inner) expect(distance(center, impacts[0].point)).toBeLessThan(0.3)
    expect(islandsOf(fracture)).toBe(1)
  })

  test('below them joins whole neighbours', async () => {
    const fracture = await broken(objOf(bricks), { keepParts: true, fragments: 5, impacts })
    expect([fracture.fragments.length, islandsOf(fracture)]).toEqual([5, 1])
    for (const { volume } of fracture.fragments) expect(volume / 0.001).toBeCloseTo(Math.round(volume / 0.001), 4)
    expect(volumeOf(fracture)).toBeCloseTo(0.024, 7)
  })

  test('leaves what is painted whole in one piece', async () => {
    const strokes = [
      { brush: 'whole', points: [0.1, 0.05, 0.05, 0.2, 0.05, 0.05, 0.3, 0.05, 0.05], radius: 0.07, falloff: 0 },
    ]
    const { fragments } = await broken(objOf(bricks), { keepParts: true, fragments: 20, impacts, strokes })
    expect(fragments).toHaveLength(20)
    expect(Math.max(...fragments.map(({ volume }) => volume))).toBeCloseTo(0.004, 7)
  })
})

describe('shared space', () => {
  const crossed = box('beam', [0, 0, 0], [2, 0.2, 0.2]) + box('peg', [0.9, -0.1, 0.05], [1, 0.3, 0.15])

  test.each([
    ['kept parts', EACH],
    ['two materials', { fragments: 6, parts: [{ name: 'peg', material: 'steel' }] }],
  ])('between %s is counted once, and they are bonded there', async (_, chosen) => {
    const fracture = await broken(crossed, chosen)
    expect(volumeOf(fracture)).toBeCloseTo(0.08 + 0.002, 6)
    const isPeg = (i) =>
      isWithinOne(
        fracture.fragments[i],
        [
          [
            [0.9, -0.1, 0.05],
            [1, 0.3, 0.15],
          ],
        ],
        1e-5,
      )
    expect(sum(fracture.bonds, ({ a, b, area }) => (isPeg(a) === isPeg(b) ? 0 : area))).toBeCloseTo(0.08, 4)
  })

  test('is a correction to an old project only where there is some', async () => {
    const chosen = { fragments: 4, parts: [{ name: 'peg', material: 'steel' }] }
    expect((await broken(crossed, chosen)).corrections).toEqual([expect.stringContaining('counted twice')])
    expect(
      (await broken(box('beam', [0, 0, 0], [1, 1, 1]) + box('peg', [1, 0, 0], [2, 1, 1]), chosen)).corrections,
    ).toEqual([])
  })

  test('leaves out a copy of a part, and parts a board that another cuts through', async () => {
    const board = box('board', [0, 0, 0], [2, 0.2, 0.1])
    const { fragments } = await broken(
      board + board.replace('board', 'copy') + box('post', [0.9, -0.1, -0.1], [1, 0.3, 0.2]),
      EACH,
    )
    expect(fragments.map(({ volume }) => Number(volume.toFixed(5))).sort()).toEqual([0.012, 0.018, 0.02])
  })
})

test.each([
  ['a running bond', RUNNING, 0],
  [
    'stones of any length, turned',
    [
      [0, 0.27, 0.43, 0.6],
      [0, 0.14, 0.35, 0.6],
      [0, 0.31, 0.6],
      [0, 0.2, 0.47, 0.6],
    ],
    0.4,
  ],
])('mortar goes with its bricks, and keeps its own weight: %s', async (_, courses, angle) => {
  const bricks = bricksOf(courses, 0.01)
  const { obj, back } = turned(objOf(bricks) + box('mortar', [0.007, 0.007, 0.006], [0.593, 0.393, 0.094]), angle)
  const fracture = await broken(obj, { ...EACH, material: 'brick', parts: [{ name: 'mortar', material: 'concrete' }] })
  expect(fracture.fragments).toHaveLength(bricks.length)
  expect(fracture.fragments.every((each) => each.material === 'brick' && isWithinOne(each, bricks, 0.0065, back))).toBe(
    true,
  )
  expect(islandsOf(fracture)).toBe(1)
  const within = (low, high) =>
    sum(bricks, ([from, to]) => from.reduce((v, x, k) => v * (Math.min(to[k], high[k]) - Math.max(x, low[k])), 1))
  const mortar = 0.586 * 0.386 * 0.088 - within([0.007, 0.007, 0.006], [0.593, 0.393, 0.094])
  expect(sum(fracture.fragments, ({ mass }) => mass)).toBeCloseTo(
    1900 * within([0, 0, 0], [1, 1, 1]) + 2300 * mortar,
    2,
  )
})

describe('anchors', () => {
  test('at the base take the lowest course', async () => {
    const { fragments } = await broken(objOf(bricksOf(RUNNING)), { ...EACH, anchor: 'base' })
    expect(fragments.map(({ anchored }) => anchored)).toEqual(fragments.map((each) => boxOf(each).low[1] < 0.01))
  })

  test('take what the soft edge of their paint reaches, unless it is erased', async () => {
    const dab = { points: [0.1, -0.09, 0.05], radius: 0.1, falloff: 0.8 }
    const paint = (...brushes) =>
      broken(objOf(bricksOf(RUNNING)), { ...EACH, strokes: brushes.map((brush) => ({ brush, ...dab })) })
    const { fragments, corrections } = await paint('anchor')
    expect(fragments.filter(({ anchored }) => anchored)).toHaveLength(1)
    expect(corrections).toEqual([expect.stringMatching(/^1 more fragment is anchored/)])
    expect((await paint('anchor', 'erase')).fragments.some(({ anchored }) => anchored)).toBe(false)
  })
})
