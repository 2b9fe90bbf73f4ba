import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededRandom } from '../../src/core/math/random.ts'
import { apart, at, box, randomBody, run, sphere, withClass, worldWith } from './helpers.ts'

const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(seededRandom(seed))),
    { seed: 1, numRuns, endOnFailure: true },
  )

/** How far each of two bodies goes along x when they start 0.3 m into each other. */
function moves(a, b, table = { rate: undefined }, seconds = 1 / 60, fps = 60) {
  const world = worldWith(table)
  const first = world.add({ class: a, shape: sphere(0.5) })
  const second = world.add({ class: b, shape: sphere(0.5), position: [0.7, 0, 0] })
  run(world, seconds, undefined, fps)
  return [first.position.x, second.position.x - 0.7]
}

test.each([
  ['the lighter moves further', 'player', 'small enemy', [-0.1, 0.2]],
  ['a large mass creeps', 'small enemy', 'boss', [-300 / 1001, 0.3 / 1001]],
  ['a pair rule keeps the boss still', 'player', 'boss', [-0.3, 0]],
  ['a pair rule holds either way round', 'boss', 'player', [0, 0.3]],
  ['shares need not add up to 1', 'player', 'crate', [-0.3, 0.06]],
  ['an immovable class never moves', 'boss', 'wall', [-0.3, 0]],
  ['two immovable bodies stay', 'wall', 'wall', [0, 0]],
])('%s', (_, a, b, expected) => {
  expect(apart(moves(a, b), expected)).toBeLessThan(1e-9)
})

test.each(['boss', 'wall'])('shares of 0 and 0 let the player pass through a %s', (b) => {
  expect(moves('player', b, { pairs: [{ a: 'player', b, shares: [0, 0] }] })).toEqual([0, 0])
})

test.each([30, 60, 240])('at %i steps a second, easing leaves exp(-rate t) of the overlap', (fps) => {
  const [a, b] = moves('player', 'small enemy', {}, 0.2, fps)
  expect(0.3 + a - b).toBeCloseTo(0.3 * Math.exp(-12 * 0.2), 9)
})

test("a class's own rate eases it, and an immovable body is left at once", () => {
  const [a, b] = moves('player', 'small enemy', withClass('player', { rate: 3 }))
  expect(apart([a, b], [-0.1 * (1 - Math.exp(-3 / 60)), 0.2 * (1 - Math.exp(-12 / 60))])).toBeLessThan(1e-9)
  expect(moves('player', 'wall', {})[0]).toBeCloseTo(-0.3, 9)
})

test('a crowd spreads alike at 30 and 240 steps a second, to 3 cm a body', () => {
  const [slow, fast] = [30, 240].map((fps) => {
    const [world, random] = [worldWith(), seededRandom(1)]
    const position = () => [4 * random() - 2, 0, 4 * random() - 2]
    const crowd = Array.from({ length: 40 }, () => world.add({ class: 'small enemy', position: position() }))
    run(world, 0.5, undefined, fps)
    return crowd.map(at)
  })
  expect(slow.reduce((sum, position, index) => sum + apart(position, fast[index]), 0) / 40).toBeLessThan(0.03)
})

test.each([
  [1.5, 30],
  [1.5, 240],
  [1, 60],
  [0, 60],
])('with a throw of %d at %i steps a second, a charger clears its path or carries its victim', (sidewaysThrow, fps) => {
  const world = worldWith(withClass('small enemy', { sidewaysThrow }))
  const charger = world.add({ class: 'small enemy', position: [-2, 0, 0] })
  const victim = world.add({ class: 'player' })
  charger.charging = true
  run(world, 1.5, (dt) => charger.moveBy(5 * dt, 0, 0), fps)
  expect(charger.position.x).toBeGreaterThan(5.2)
  if (sidewaysThrow === 0) expect(victim.position.x).toBeGreaterThan(5)
  else expect([Math.abs(victim.position.x) < 0.5, Math.abs(victim.position.z) > 0.6]).toEqual([true, true])
})

test('a removed body pushes nobody, and removing it again harms nothing', () => {
  const world = worldWith()
  const [a, b, c] = [0, 0.1, 0.6].map((x) => world.add({ class: 'player', position: [x, 0, 0] }))
  world.remove(a)
  world.remove(a)
  expect(world.contacts().map((contact) => [contact.a, contact.b])).toEqual([[b, c]])
  world.remove(b)
  world.step(1)
  expect(at(c)).toEqual([0.6, 0, 0])
})

test('a body that is turned between steps pushes with its new shape', () => {
  const world = worldWith({ rate: undefined })
  const beam = world.add({ class: 'boss', shape: box(0.1, 1, 3) })
  const player = world.add({ class: 'player', position: [2, 0, 0.3] })
  world.step(1 / 60)
  beam.rotate(0, 1, 0, 1)
  world.step(1 / 60)
  expect(apart(at(player), [2, 0, 0.5])).toBeLessThan(1e-9)
})

test('a move stops at a wall, and a teleport goes past it', () => {
  const world = worldWith()
  world.add({ class: 'wall', shape: box(0.01, 5, 50), position: [2, 0, 0] })
  const body = world.add({ class: 'player' })
  body.moveTo(30, 0, 4)
  world.step(1 / 60)
  expect(apart(at(body), [1.59, 0, 4])).toBeLessThan(1e-9)
  body.teleport(30, 0, 0)
  world.step(1 / 60)
  expect(at(body)).toEqual([30, 0, 0])
})

function randomCrowd(random, dimensions) {
  return Array.from({ length: 24 }, () => ({
    ...randomBody(random, false, dimensions),
    class: ['player', 'small enemy', 'boss', 'crate'][Math.floor(4 * random())],
    position: [4 * random(), 2 * random(), 4 * random()],
  }))
}

test('the order of the bodies changes not one bit of the result', () => {
  forSeeds(12, (random) => {
    const dimensions = random() < 0.5 ? 2 : 3
    const rate = random() < 0.5 ? 12 : undefined
    const table = { ...withClass('crate', { sidestep: 0.5 }), lockVertical: random() < 0.5, rate }
    const crowd = [...randomCrowd(random, dimensions), { class: 'wall', shape: box(9, 1, 9), position: [0, -1, 0] }]
    crowd.push({ class: 'wall', shape: box(0.01, 9, 9), position: [-0.5, 0, 0] })
    const walks = crowd.map(({ class: name }, index) =>
      name === 'wall' ? [index % 2 ? 0.1 : 0, 0, 0] : [0, 0, 0].map(() => 0.2 * (random() - 0.5)),
    )
    const [listed, shuffled] = [crowd, crowd.toSorted(() => random() - 0.5)].map((order) => {
      const world = worldWith(table, dimensions)
      const bodies = new Map(order.map((options) => [options, world.add(options)]))
      run(world, 0.25, () => crowd.forEach((options, index) => bodies.get(options).moveBy(...walks[index])))
      return crowd.map((options) => at(bodies.get(options)))
    })
    expect(shuffled).toEqual(listed)
  })
})

test('the broad phase finds what trying every pair finds, at any mix of sizes', () => {
  forSeeds(20, (random) => {
    const world = worldWith({}, random() < 0.3 ? 2 : 3)
    const size = () => 0.05 * 200 ** (random() * random())
    const bodies = Array.from({ length: 150 }, (_, index) =>
      world.add({
        class: random() < 0.2 ? 'wall' : 'crate',
        shape: random() < 0.5 ? sphere(size()) : box(size(), size(), size()),
        position: [index === 0 ? -1e8 : 12 * random(), 6 * random(), 12 * random()],
      }),
    )
    const all = bodies.flatMap((a, i) => bodies.flatMap((b, j) => (i < j && world.penetration(a, b) ? [[i, j]] : [])))
    expect(world.contacts().map(({ a, b }) => [bodies.indexOf(a), bodies.indexOf(b)])).toEqual(all)
  })
})

test('a pair keeps its centre of mass, whatever its shapes', () => {
  forSeeds(200, (random) => {
    const world = worldWith({ lockVertical: random() < 0.5 })
    const masses = [0.1 + random(), 10 * random() + 0.1]
    const [a, b] = masses.map((mass) => world.add({ ...randomBody(random, false, 3), mass }))
    const moment = () => at(a).map((part, axis) => part * masses[0] + at(b)[axis] * masses[1])
    const before = moment()
    run(world, 0.1)
    expect(apart(moment(), before)).toBeLessThan(1e-9)
  })
})

test('any crowd in the open comes apart', () => {
  forSeeds(6, (random) => {
    const world = worldWith({ lockVertical: random() < 0.5 })
    for (const options of randomCrowd(random, 3)) world.add({ ...options, class: 'crate' })
    run(world, 6)
    expect(world.contacts().filter(({ distance }) => distance > 0.01)).toEqual([])
  })
})
