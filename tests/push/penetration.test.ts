import { readFileSync } from 'node:fs'
import { Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../src/core/math/random.ts'
import { runScenario } from '../../src/core/push/simulation.ts'
import { apart, at, box, capsule, hull, randomBody, scenarioOf, sphere, turn, worldWith } from './helpers.ts'
import { extentAlong, trueDepth } from './oracle.ts'

const RUNS = Number(process.env.PUSH_RUNS ?? 300)

function penetration(a, b, dimensions = 3) {
  const world = worldWith({}, dimensions)
  return world.penetration(world.add({ class: 'player', ...a }), world.add({ class: 'player', ...b }))
}

test('200 pairs of every kind have their known depths', () => {
  const { scenario, expected } = JSON.parse(readFileSync('tests/fixtures/penetrations.json', 'utf8'))
  const { contacts } = runScenario('pairs', scenarioOf(scenario))
  expect(contacts).toHaveLength(expected.filter(({ distance }) => distance > 0).length)
  for (const { a, b, distance } of expected) {
    const found = contacts.find((contact) => contact.a === a && contact.b === b)?.distance ?? 0
    expect(Math.abs(found - distance), `${a} and ${b}`).toBeLessThan(2e-6)
  }
})

test('spheres part along the line of their centres', () => {
  const found = penetration({ shape: sphere(3) }, { shape: sphere(3), position: [3, 4, 0] })
  expect(found).toEqual({ direction: [0.6, 0.8, 0], distance: 1 })
})

test.each([
  ['the axis of least overlap', [0.5, -1.5, 1], [0, -1, 0], 0.5],
  ['x in a tie', [1.5, 1.5, 1.5], [1, 0, 0], 0.5],
  ['the negative side when level', [0, 0, 0], [-1, 0, 0], 2],
])('boxes part along %s', (_, position, direction, distance) => {
  expect(penetration({ shape: box(1, 1, 1) }, { shape: box(1, 1, 1), position })).toEqual({ direction, distance })
})

test('shapes that only touch do not overlap', () => {
  expect(penetration({ shape: sphere(0.1) }, { shape: sphere(0.2), position: [0.3, 0, 0] })).toBeUndefined()
  const diamond = { shape: box(1, 1, 1), rotation: turn([0, 1, 0], Math.PI / 4) }
  expect(penetration(diamond, { shape: box(1, 1, 1), position: [1 + Math.SQRT2, 0, 0] })).toBeUndefined()
  expect(penetration(diamond, { shape: capsule(0.5, 2), position: [0, 2, 0] })).toBeUndefined()
})

test('in 2D, z is ignored and a flat hull is a polygon', () => {
  const triangle = { shape: hull([0, 0, 0, 2, 0, 0, 0, 2, 0]) }
  const { direction, distance } = penetration(triangle, { shape: sphere(0.5), position: [1, 1, 40] }, 2)
  expect(apart(direction, [Math.SQRT1_2, Math.SQRT1_2, 0])).toBeLessThan(1e-9)
  expect(distance).toBeCloseTo(0.5, 9)
})

test('a round hull of 129 points, about a small sphere, is left by its nearest face', () => {
  const points = Array.from({ length: 129 }, (_, i) => {
    const y = 1 - (2 * i + 1) / 129
    return [Math.sqrt(1 - y * y) * Math.cos(2.39996 * i), y, Math.sqrt(1 - y * y) * Math.sin(2.39996 * i)]
  })
  const corners = points.map((point) => new Vector3(...point))
  let nearest = Infinity
  for (const p of corners) {
    const near = corners.filter((q) => q !== p && q.distanceTo(p) < 0.6)
    for (const [q, r] of near.flatMap((q) => near.filter((r) => r !== q).map((r) => [q, r]))) {
      const normal = q.clone().sub(p).cross(r.clone().sub(p)).normalize()
      nearest = Math.min(nearest, Math.max(...corners.map((corner) => corner.dot(normal))))
    }
  }
  expect(penetration({ shape: hull(points) }, { shape: sphere(0.1) }).distance).toBeCloseTo(nearest + 0.1, 7)
})

describe.each([
  [3, 'random', false],
  [3, 'degenerate', true],
  [2, 'random', false],
  [2, 'degenerate', true],
])('in %iD, on %s pairs', (dimensions, _, level) => {
  const random = seededRandom(dimensions, +level)
  const pairs = Array.from({ length: RUNS }, () => [0, 1].map(() => randomBody(random, level, dimensions)))

  test('the depth is the true minimum, and the move parts them', () => {
    for (const [a, b] of pairs) {
      const found = penetration(a, b, dimensions)
      const label = JSON.stringify([a, b])
      expect(Math.abs((found?.distance ?? 0) - Math.max(trueDepth(a, b, dimensions), 0)), label).toBeLessThan(1e-6)
      if (!found) continue
      expect(Math.hypot(...found.direction), label).toBeCloseTo(1, 9)
      expect(extentAlong(a, b, dimensions)(new Vector3(...found.direction)), label).toBeCloseTo(found.distance, 5)
    }
  })

  test('under the lock, a step makes the shortest horizontal move that parts them', () => {
    const pairRules = [{ a: 'boss', b: 'player', shares: [0, 1] }]
    for (const [a, b] of pairs) {
      const world = worldWith({ rate: undefined, pairs: pairRules }, dimensions)
      const [fixed, pushed] = [world.add({ ...a, class: 'boss' }), world.add(b)]
      const [start, label] = [at(pushed), JSON.stringify([a, b])]
      const depth = world.penetration(fixed, pushed)?.distance ?? 0
      world.step(1 / 60)
      expect(Math.abs(pushed.position.y - start[1]), label).toBe(0)
      expect(world.penetration(fixed, pushed)?.distance ?? 0, label).toBeLessThan(1e-6)
      const shorter = apart(at(pushed), start) - 1e-4
      for (let angle = 0; depth > 1e-3 && angle < 6.28; angle += Math.PI / (dimensions === 2 ? 1 : 12)) {
        pushed.teleport(start[0] + shorter * Math.cos(angle), start[1], start[2] + shorter * Math.sin(angle))
        expect(world.penetration(fixed, pushed), label).toBeDefined()
      }
    }
  })
})
