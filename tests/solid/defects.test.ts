import { describe, expect, test } from 'vitest'
import { InputError } from '../../src/core/errors.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { solidify } from '../../src/core/solid/solidify.ts'
import {
  box,
  cube,
  discArea,
  distortion,
  flipped,
  lathe,
  modelOf,
  moved,
  patchwork,
  range,
  repaired,
  strayOf,
} from './models.ts'

const otherDiagonals = (shape) => shape.map(([first, ...rest]) => [...rest, first])
const lidStrip = (from, to) => [
  [from, 1, 0],
  [from, 1, 1],
  [to, 1, 1],
  [to, 1, 0],
]
const inner = box([0.25, 0.25, 0.25], [0.75, 0.75, 0.75])
const twoSided = (shape) => [...shape, ...flipped(shape)]

/** For each defect: a shape that has it, its true volume, and a line that the report must have. */
const DEFECTS = {
  'a missing underside': [cube('bottom'), 1, 'holes'],
  'two missing ends': [box([0, 0, 0], [1, 3, 1], 'top', 'bottom'), 3, 'holes'],
  'a part inside out': [flipped(cube()), 1, 'inside-out'],
  'an open part inside out': [flipped(cube('left')), 1, 'inside-out'],
  'one of two parts inside out': [[...box([2, 0, 0], [4, 1, 1]), ...flipped(cube())], 3, 'inside-out'],
  'a flipped face': [[...cube('top'), lidStrip(0, 1).toReversed()], 1, 'flipped-faces'],
  'doubled faces': [[...cube(), ...cube()], 1, 'doubled-faces'],
  'doubled quads split the other way': [[...cube(), ...otherDiagonals(cube())], 1, 'doubled-faces'],
  'two-sided faces': [twoSided(cube()), 1, 'two-sided-faces'],
  'a face with no area': [
    [
      ...cube(),
      [
        [0, 0, 0],
        [0.5, 0, 0],
        [1, 0, 0],
      ],
    ],
    1,
    'empty-faces',
  ],
  'T-junctions': [[...cube('top'), lidStrip(0, 0.3), lidStrip(0.3, 0.7), lidStrip(0.7, 1)], 1, 't-junctions'],
  'a hairline crack': [[...cube('top'), ...moved([lidStrip(0, 1)], ([x, y, z]) => [x, y + 5e-6, z])], 1, 'cracks'],
  'a cavity': [[...cube(), ...flipped(inner)], 0.875, 'cavities'],
  'a cavity in a part that is inside out': [[...flipped(cube()), ...inner], 0.875, 'cavities'],
  'a part in a cavity': [[...box([-1, -1, -1], [2, 2, 2]), ...flipped(cube()), ...inner], 26.125, 'cavities'],
  'a buried part': [[...cube(), ...inner], 1, 'buried-parts'],
  'parts pushed through each other': [[...cube(), ...box([0.5, 0.5, 0.5], [1.5, 1.5, 1.5])], 1.875, 'overlaps'],
  'coplanar overlaps': [[...cube(), ...box([0.5, 0, 0], [1.5, 1, 1])], 1.5, 'overlaps'],
  'a part standing on another': [[...cube(), ...box([0.25, 1, 0.25], [0.75, 2, 0.75])], 1.25, 'overlaps'],
  'an open part standing on another': [[...cube(), ...box([0.25, 1, 0.25], [0.75, 2, 0.75], 'bottom')], 1.25, 'holes'],
  'an open part with a buried rim': [[...cube(), ...box([0.25, 0.5, 0.25], [0.75, 2, 0.75], 'bottom')], 1.25, 'holes'],
  'open parts side by side': [[...cube('bottom'), ...box([1, 0, 0], [2, 2, 1], 'bottom')], 3, 'holes'],
  'open parts whose rims meet at a corner': [[...cube('right'), ...box([1, 1, 0], [2, 2, 1], 'bottom')], 2, 'holes'],
  'a shared face': [[...cube(), ...box([1, 0, 0], [2, 1, 1])], 2, 'inner-walls'],
  'a shared edge': [[...cube(), ...box([1, 1, 0], [2, 2, 1])], 2, 'shared-edges'],
  'a shared vertex': [[...cube(), ...box([1, 1, 1], [2, 2, 2])], 2, 'overlaps'],
  'a pipe with no underside': [
    lathe([
      [1, 0],
      [1, 2],
      [0.6, 2],
      [0.6, 0],
    ]),
    2 * (discArea(1) - discArea(0.6)),
    'holes',
  ],
}

describe.each(Object.entries(DEFECTS))('%s', (_, [shape, volume, kind]) => {
  test('is repaired and reported, and every face lies in its source', async () => {
    const result = await repaired(shape)
    expect(result.volume / volume).toBeCloseTo(1, 4)
    expect(result.counts[kind]).toBeGreaterThan(0)
    expect(strayOf(result)).toBeLessThan(1e-3)
  })

  test('is repaired when turned, stretched and rounded', async () => {
    for (const seed of range(6)) {
      const { move, growth } = distortion(seededRandom(seed))
      expect((await repaired(moved(shape, move))).volume / (volume * growth), `seed ${seed}`).toBeCloseTo(1, 4)
    }
  })
})

test('a sound part keeps its triangles, and has nothing to report', async () => {
  const { solid, counts } = await repaired(cube())
  expect([...solid.sources]).toEqual(range(12))
  expect(solid.positions).toHaveLength(24)
  expect(counts).toEqual({})
})

test.each([1e-3, 1e3])('tolerances follow the size of the model, at %f m', async (size) => {
  const shape = moved([...cube('bottom'), ...box([0.5, 0, 0], [1.5, 1, 1])], (point) => point.map((x) => x * size))
  expect((await repaired(shape)).volume / size ** 3).toBeCloseTo(1.5, 4)
})

test('a rim that is not flat gets a lid', async () => {
  const wavy = moved(
    lathe([
      [1, 0],
      [1, 2],
      [0, 2],
    ]),
    ([x, y, z]) => [x, y || 0.5 * x * z, z],
  )
  const { volume, counts } = await repaired(wavy)
  expect(counts.holes).toBe(1)
  expect(counts.sheets).toBeUndefined()
  expect(volume / (2 * discArea(1))).toBeCloseTo(1, 1)
})

test('a shell that passes through itself is counted once', async () => {
  // A square bar along three sides of a loop and across its own start.
  const path = [
    [-1, 0],
    [3, 0],
    [3, 3],
    [0, 3],
    [0, -1],
  ]
  const mitres = [
    [0, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
    [1, 0],
  ]
  const ringAt = (i, j) => {
    const [side, z] = [
      [-0.5, 0],
      [0.5, 0],
      [0.5, 1],
      [-0.5, 1],
    ][j % 4]
    return [path[i][0] + side * mitres[i][0], path[i][1] + side * mitres[i][1], z]
  }
  const ends = [[3, 2, 1, 0].map((j) => ringAt(0, j)), [0, 1, 2, 3].map((j) => ringAt(4, j))]
  const { volume, counts } = await repaired([...flipped(patchwork(4, 4, ringAt)), ...ends])
  expect(counts).toEqual({ 'self-intersections': 1 })
  expect(volume).toBeCloseTo(13, 4)
})

test('only the chosen parts are used, and sources still count from the whole model', async () => {
  const { solid } = await solidify(modelOf(cube(), box([0, 0, 0], [2, 2, 2])), { parts: [1] })
  expect(momentsOf(solid).volume).toBeCloseTo(8, 9)
  expect(Math.min(...solid.sources)).toBe(12)
})

test.each([
  [
    [0, 0, 0],
    [1, 1, 1],
    [2, 2, 2],
  ],
  [
    [1, 1, 1],
    [1, 1, 1],
    [1, 1, 1],
  ],
])('a model with no area is refused by name', async (...points) => {
  const attempt = solidify(modelOf([points]))
  await expect(attempt).rejects.toThrow(InputError)
  await expect(attempt).rejects.toThrow(/prop\.obj.*no area/)
})
