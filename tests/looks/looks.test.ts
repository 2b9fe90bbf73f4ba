import { describe, expect, test } from 'vitest'
import { bondsOf } from '../../src/core/cut/bonds.ts'
import { surfaceArea } from '../../src/core/geometry/mesh.ts'
import { LOOK_NAMES, LOOKS } from '../../src/core/looks/index.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { dot, length, normalize } from '../../src/core/math/vec3.ts'
import { expectSound, Manifold, manifoldOf, randomShape, solidOf, sum, volumeOf } from '../cut/solids.ts'
import { cut, holderOf, mean, median, shapeOf, slab } from './props.ts'

const wall = slab([2.4, 1.6, 0.2])
const pane = slab([1.2, 1.5, 0.006])
const cracked = LOOK_NAMES.filter((look) => LOOKS[look].cracks)

describe.each(cracked)('%s', (look) => {
  test.each([1, 2])('breaks random solid %i into the count, with no gap or overlap', (seed) => {
    const solid = solidOf(randomShape(seededRandom(seed, cracked.indexOf(look))))
    const pieces = cut(solid, { look, seed, fragments: 14, pattern: seed === 1 ? 'radial' : 'normal' })
    expectSound(solid, pieces, 14)
    const shapes = pieces.map(manifoldOf)
    const shared = bondsOf(pieces).map(({ a, b }) => Math.abs(shapes[a].intersect(shapes[b]).volume()))
    expect(sum(shared) / volumeOf(solid)).toBeLessThan(1e-5)
  })

  test('repeats for a seed, and each control changes it', () => {
    const settings = { look, fragments: look === 'glass' ? 60 : 12, pattern: 'radial', seed: 3 }
    const places = (looks) => cut(pane, { ...settings, looks }).map(({ positions }) => positions.join())
    const usual = places()
    expect(places()).toEqual(usual)
    for (const control of Object.keys(LOOKS[look].controls))
      expect(places({ [look]: { [control]: 1 } }), control).not.toEqual(usual)
  })

  test('keeps painted places whole', () => {
    const strokes = [{ brush: 'whole', points: [-0.5, 0.2, 0.1, -0.2, 0.2, 0.1], radius: 0.3, falloff: 0 }]
    const pieces = cut(wall, { look, fragments: 25, strokes })
    expectSound(wall, pieces, 25)
    const probes = [
      [-0.78, 0.2],
      [0.08, 0.2],
      [-0.5, 0.48],
      [-0.2, -0.08],
    ]
    expect(new Set(probes.map(([x, y]) => holderOf(pieces, [x, y, 0.09]))).size).toBe(1)
    expect(volumeOf(pieces[holderOf(pieces, [-0.4, 0.2, 0])])).toBeLessThan(0.4 * volumeOf(wall))
  })
})

describe('concrete', () => {
  const shapesIn = (pattern, seed = 1) => cut(wall, { look: 'concrete', pattern, seed, fragments: 70 }).map(shapeOf)

  test('is of one size when the pattern is uniform', () => {
    const volumes = shapesIn('uniform').map(({ volume }) => volume / (0.768 / 70))
    expect(Math.sqrt(mean(volumes.map((volume) => (volume - 1) ** 2)))).toBeLessThan(0.15)
  })

  test.each([1, 2, 3])('points at the impact when it is radial, with seed %i', (seed) => {
    expect(
      mean(shapesIn('radial', seed).map(({ axis, centroid }) => Math.abs(dot(axis, normalize(centroid))))),
    ).toBeGreaterThan(0.8)
  })

  test('is small near the impact when it is normal', () => {
    const shapes = shapesIn('normal').sort((a, b) => length(a.centroid) - length(b.centroid))
    const [near, far] = [shapes.slice(0, 20), shapes.slice(-20)].map((some) => mean(some.map(({ volume }) => volume)))
    expect(far / near).toBeGreaterThan(5)
  })

  test('has rough walls, in few triangles, whose bonds count only their area square on', () => {
    const pieces = cut(wall, { look: 'concrete', fragments: 70 })
    const walls = (sum(pieces.map(surfaceArea)) - surfaceArea(wall)) / 2
    expect(walls / sum(bondsOf(pieces).map(({ area }) => area))).toBeGreaterThan(1.05)
    expect(mean(pieces.map(({ sources }) => sources.length))).toBeLessThan(400)
  })
})

test('ceramic has a few large shards and many small', () => {
  const volumes = cut(pane, { look: 'ceramic', fragments: 50 }).map(volumeOf)
  expect(Math.max(...volumes) / median(volumes)).toBeGreaterThan(4)
})

test('glass makes daggers that point at the impact, round a crushed centre', () => {
  const shapes = cut(pane, { look: 'glass', pattern: 'radial', fragments: 120 }).map(shapeOf)
  const outer = shapes.filter(({ centroid }) => length(centroid) > 0.1)
  expect(median(outer.map(({ slenderness }) => slenderness))).toBeGreaterThan(3)
  expect(mean(outer.map(({ axis, centroid }) => Math.abs(dot(axis, normalize(centroid)))))).toBeGreaterThan(0.95)
  expect(shapes.filter(({ centroid }) => length(centroid) < 0.06).length).toBeGreaterThan(12)
})

describe('wood', () => {
  const along = (pieces, way) =>
    pieces.map(shapeOf).filter(({ axis }) => Math.abs(dot(axis, way)) > Math.cos(0.26)).length / pieces.length

  test.each([0, 35])('splinters along a plank that is turned by %i degrees', (degrees) => {
    const plank = solidOf(Manifold.cube([2, 0.25, 0.03], true).rotate([0, 0, degrees]))
    const pieces = cut(plank, { look: 'wood', pattern: 'radial', fragments: 40 })
    const angle = (degrees * Math.PI) / 180
    expect(along(pieces, [Math.cos(angle), Math.sin(angle), 0])).toBeGreaterThan(0.8)
    expect(median(pieces.map((piece) => shapeOf(piece).slenderness))).toBeGreaterThan(5)
  })

  test('follows a painted grain', () => {
    const strokes = [{ brush: 'grain', points: [0, 0, 0], radius: 5, falloff: 0, direction: [1, 0, 0] }]
    expect(along(cut(pane, { look: 'wood', fragments: 40, strokes }), [1, 0, 0])).toBeGreaterThan(0.8)
  })
})

describe('thin places', () => {
  const ball = (x) => Manifold.sphere(0.2, 16).translate([x, 0, 0])
  const bar = Manifold.cylinder(0.2, 0.04, 0.04, 10, true).rotate([0, 90, 0]).translate([0.55, 0, 0])
  const mace = solidOf(Manifold.union([Manifold.cube([1, 0.6, 0.6], true), bar, ball(0.8)]).rotate([0, 0, 20]))
  const at = (x) => [x * Math.cos(Math.PI / 9), x * Math.sin(Math.PI / 9), 0]

  test.each(cracked)('break first in %s', (look) => {
    const pieces = cut(mace, { look, fragments: 2, impacts: [{ point: at(-0.5) }] })
    expect(volumeOf(pieces[holderOf(pieces, at(0.8))])).toBeCloseTo(ball(0).volume(), 2)
  })

  test.each([{ look: 'plain' }, { look: 'stone', pattern: 'uniform' }])('get no favour in %o', (settings) => {
    const pieces = cut(mace, { ...settings, fragments: 2, impacts: [{ point: at(-0.5) }] })
    expect(holderOf(pieces, at(0.8))).toBe(holderOf(pieces, at(0.45)))
  })
})
