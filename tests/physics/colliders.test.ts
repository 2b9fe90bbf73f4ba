import fc from 'fast-check'
import { Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { driftOf, fitOf, solidHullOf, volumeOf } from '../../bench/colliders/measure.ts'
import { collidersOf } from '../../src/core/colliders/colliders.ts'
import { defaultImpulse } from '../../src/core/export/default-impulse.ts'
import { convexHull } from '../../src/core/colliders/hull.ts'
import { settingsSchema } from '../../src/core/formats/settings.ts'
import { boundsOf } from '../../src/core/geometry/mesh.ts'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { MATERIALS } from '../../src/core/materials.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { breakProp } from '../../src/core/pipeline/break-prop.ts'
import { loadManifold } from '../../bench/support/load-manifold.ts'
import { box, SHAPES } from '../../src/core/training/shapes.ts'
import { Structure } from '../../src/runtime/breaking/structure.ts'

const { Manifold } = await loadManifold()

const solidOf = (mesh) => ({ ...mesh, sources: new Int32Array(mesh.triangles.length / 3) })
const cube = (...size) => Manifold.cube(size, true)

function meshOf(manifold) {
  const { vertProperties, triVerts } = manifold.getMesh()
  return { positions: Float64Array.from(vertProperties), triangles: triVerts }
}

function broken(mesh, settings) {
  const prop = {
    model: { ...mesh, corrections: [] },
    bodies: [{ solid: solidOf(mesh), ...momentsOf(mesh) }],
    statics: [],
    repairs: [],
    warnings: [],
  }
  return breakProp(prop, settingsSchema.parse({ method: 'voronoi', ...settings }))
}

const unbroken = (...meshes) => ({
  settings: settingsSchema.parse({}),
  fragments: meshes.map((solid) => ({ solid, ...momentsOf(solid) })),
})

describe('a hull', () => {
  test('of points on a lattice, full of ties, is the one that three finds', () => {
    const coordinate = fc.integer({ min: 0, max: 4 })
    const clouds = fc.array(fc.tuple(coordinate, coordinate, coordinate), { minLength: 4, maxLength: 80, size: 'max' })
    const agrees = (cloud) => {
      const hull = convexHull(new Float64Array(cloud.flat()), 129)
      fc.pre(hull !== undefined)
      expect(momentsOf(hull).volume).toBeCloseTo(volumeOf(solidHullOf({ points: cloud.flat() })), 6)
    }
    fc.assert(fc.property(clouds, agrees), { seed: 1 })
  })

  test('of flat points is none', () => {
    expect(convexHull(new Float64Array([0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1, 2, 2, 1, 3]), 32)).toBeUndefined()
  })

  test.each([8, 32, 129])('keeps to %i vertices, and a 1 mm disc keeps its thickness', (hullVertices) => {
    const disc = unbroken(meshOf(Manifold.cylinder(0.001, 1, 1, 400)))
    const colliders = collidersOf({ ...disc, settings: { hullVertices } })
    const [{ points }] = colliders.fragments[0]
    const { low, high } = boundsOf(points)
    expect(points.length / 3).toBeLessThanOrEqual(hullVertices)
    expect(high[2] - low[2]).toBeGreaterThan(0.00098)
    expect(fitOf(disc.fragments, colliders).covered).toBeGreaterThan(hullVertices === 8 ? 0.55 : 0.9)
  })
})

describe('released with no force, fragments stay where they are', () => {
  const cases = {
    'a boulder with rough faces': [SHAPES.boulder(seededRandom(1)), { inner: { relief: 1 } }],
    'a vase': [SHAPES.vase(seededRandom(2)), {}],
    'a vase in a few deep pieces': [SHAPES.vase(seededRandom(3)), { fragments: 4 }],
    'a star cut by planes': [SHAPES.star(seededRandom(4)), { method: 'planes', fragments: 12 }],
    'a 1 mm pane': [box(1, 1, 0.001), {}],
    'a 1 mm shell': [meshOf(Manifold.sphere(0.5, 32).subtract(Manifold.sphere(0.499, 32))), {}],
    'a tumbler': [
      meshOf(Manifold.cylinder(0.12, 0.04).subtract(Manifold.cylinder(1, 0.038).translate(0, 0, 0.004))),
      {},
    ],
    'a ring with the simplest hulls': [SHAPES.ring(seededRandom(5)), { hullVertices: 8 }],
  }

  test.each(Object.keys(cases))('%s', (name) => {
    const fracture = broken(...cases[name])
    const colliders = collidersOf(fracture)
    for (const hulls of colliders.fragments) {
      expect(hulls.length).toBeGreaterThan(0)
      for (const { points } of hulls) expect(points.length / 3).toBeLessThanOrEqual(fracture.settings.hullVertices)
    }
    expect(driftOf(fracture.fragments, colliders)).toBeLessThan(0.01)
  })

  test('a peg in a ring that it does not touch, which one hull each would throw out', () => {
    const fracture = unbroken(meshOf(cube(1, 1, 0.2).subtract(cube(0.6, 0.6, 1))), meshOf(cube(0.5, 0.5, 0.5)))
    const naive = fracture.fragments.map(({ solid }) => [{ points: [...solid.positions] }])
    expect(driftOf(fracture.fragments, { fragments: naive, statics: [] })).toBeGreaterThan(0.05)
    const colliders = collidersOf(fracture)
    expect(driftOf(fracture.fragments, colliders)).toBeLessThan(0.001)
    expect(fitOf(fracture.fragments, colliders).covered).toBeGreaterThan(0.9)
  })

  test('a pane that is sunk into its static frame', () => {
    const fracture = broken(box(1.06, 1.06, 0.006), { fragments: 150 })
    const colliders = collidersOf(fracture, [meshOf(cube(1.2, 1.2, 0.08).subtract(cube(1, 1, 1)))])
    expect(driftOf(fracture.fragments, colliders)).toBeLessThan(0.01)
    expect(fitOf(fracture.fragments, colliders).covered).toBeGreaterThan(0.75)
  })
})

// Hulls that may not overlap have to leave out the crags of a rough face.
test.each([
  ['plain', 0.92],
  ['concrete', 0.85],
])('hulls fit a boulder’s %s fragments closely, and come out the same each time', (look, least) => {
  const fracture = broken(SHAPES.boulder(seededRandom(1)), { look })
  const colliders = collidersOf(fracture)
  const { covered, bulk } = fitOf(fracture.fragments, colliders)
  expect(covered).toBeGreaterThan(least)
  expect(bulk).toBeLessThan(1.05)
  expect(JSON.parse(JSON.stringify(collidersOf(fracture)))).toEqual(colliders)
})

test('a U gets three hulls that are the U', () => {
  const fracture = unbroken(meshOf(cube(3, 3, 1).subtract(cube(2, 3, 2).translate(0, 0.5, 0))))
  const colliders = collidersOf(fracture)
  expect(colliders.fragments[0]).toHaveLength(3)
  expect(fitOf(fracture.fragments, colliders).bulk).toBeCloseTo(0.99 ** 3, 2)
})

test.each([0.005, 0.3])('a static wall %f m thick keeps its doorway, window and porthole open', (thickness) => {
  const holes = [
    cube(1, 2, 1).translate(-2, -0.5, 0),
    cube(0.6, 0.6, 1).translate(0, 0.5, 0),
    Manifold.cylinder(1, 0.5, 0.5, 48, true).translate(2, 0, 0),
  ]
  const wall = meshOf(Manifold.difference([cube(6, 3, thickness), ...holes]))
  const hulls = collidersOf(unbroken(), [wall]).statics[0].map(solidHullOf)
  const isSolid = (x, y) => hulls.some((hull) => hull.containsPoint(new Vector3(x, y, 0)))
  const circle = (x, y, radius) =>
    Array.from({ length: 24 }, (_, i) => isSolid(x + radius * Math.cos(i), y + radius * Math.sin(i)))
  expect([circle(-2, -0.5, 0.49), circle(0, 0.5, 0.29), circle(2, 0, 0.43)].flat()).not.toContain(true)
  expect([circle(0, 0.5, 0.45), circle(2, 0, 0.52)].flat()).not.toContain(false)
})

test.each([
  [0.1, 50, 'glass'],
  [20, 50, 'steel'],
  [1, 300, 'brick'],
  [1, 2, 'concrete'],
])('on a %f m prop in %i pieces of %s, strength 1 frees most, and a weak blow few', (size, count, material) => {
  const fracture = broken(box(size, size, size / 5), { fragments: count, material })
  const preset = {
    fragments: fracture.fragments.map(({ centroid }) => ({ centerOfMass: centroid })),
    bonds: fracture.bonds,
    bondStrength: MATERIALS[material].bondStrength,
    impulse: defaultImpulse(fracture),
  }
  const islands = (strength) => new Structure(preset).hit({ point: [0, 0, size / 10], strength }).length
  expect(islands(1)).toBeGreaterThan(count / 2)
  expect(islands(0.1)).toBeLessThan(count / 8)
})
