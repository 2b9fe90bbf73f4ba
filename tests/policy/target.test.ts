import { expect, test } from 'vitest'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { principalAxes } from '../../src/core/geometry/principal-axes.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { pointAt } from '../../src/core/math/vec3.ts'
import { clumpOf } from '../../src/core/target/clump.ts'
import { patternFigures } from '../../src/core/target/figures.ts'
import { coverage, grainAt } from '../../src/core/target/paint.ts'
import { sampleSolid } from '../../src/core/target/samples.ts'
import { box, SHAPES } from '../../src/core/training/shapes.ts'

const dab = (brush, rest = {}) => ({ brush, points: [0, 0, 0], radius: 1, falloff: 0.5, ...rest })

test('paint is solid at the centre of a dab and fades to its rim', () => {
  const shown = [0, 0.5, 0.75, 1].map((x) => coverage([dab('finer')], 'finer', [x, 0, 0]))
  expect(shown).toEqual([1, 1, 0.5, 0])
  expect(coverage([dab('finer', { falloff: 0 })], 'finer', [0.99, 0, 0])).toBe(1)
})

test('a stroke covers its own layer, and the eraser covers all', () => {
  const strokes = [dab('radial'), dab('finer'), dab('uniform')]
  const shown = (strokes) => ['radial', 'finer', 'uniform'].map((brush) => coverage(strokes, brush, [0, 0, 0]))
  expect(shown(strokes)).toEqual([0, 1, 1])
  expect(shown([...strokes, dab('erase')])).toEqual([0, 0, 0])
})

test('grain follows the latest stroke: its direction, or else its course', () => {
  const first = dab('grain', { direction: [0, 1, 0] })
  expect(grainAt([first], [0, 0, 0])).toEqual([0, 1, 0])
  expect(grainAt([first, dab('grain', { points: [0, 0, 0, 2, 0, 0] })], [0, 0, 0])).toEqual([2, 0, 0])
})

test.each(Object.keys(SHAPES))('the specks of a %s have its volume and centre', (name) => {
  const mesh = SHAPES[name](seededRandom(3))
  const [exact, filled] = [momentsOf(mesh), clumpOf(mesh, 30_000)]
  expect(filled.volume / exact.volume).toBeCloseTo(1, 2)
  filled.centroid.forEach((x, axis) => expect(x).toBeCloseTo(exact.centroid[axis], 2))
})

test('samples lie inside a thin pane, evenly', () => {
  const points = sampleSolid(box(2, 1, 0.001), 400, 1)
  const all = Array.from({ length: 400 }, (_, i) => pointAt(points, i))
  expect(all.every(([x, y, z]) => Math.abs(x) <= 1 && Math.abs(y) <= 0.5 && Math.abs(z) <= 0.0005)).toBe(true)
  expect(Math.abs(all.filter(([x]) => x > 0.5).length - 100)).toBeLessThan(5)
})

test('principal axes of a known covariance', () => {
  const [long, middle, short] = principalAxes([5, 5, 1, 3, 0, 0])
  expect([long.variance, middle.variance, short.variance]).toEqual([8, 2, 1])
  expect(long.direction[0] * long.direction[1]).toBeCloseTo(0.5, 12)
})

test('figures of rods that point at the impact and grow away from it', () => {
  const rod = (x, volume) => ({ volume, centroid: [x, 0, 0], covariance: [9, 1, 1, 0, 0, 0] })
  expect(patternFigures([rod(1, 1), rod(2, 3)], [{ point: [0, 0, 0] }])).toEqual({
    volumeVariation: 0.5,
    elongation: 3,
    radialAlignment: 1,
    sizeGrowsWithDistance: 1,
  })
})
