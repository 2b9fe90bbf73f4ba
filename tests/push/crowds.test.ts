// What walking may and may not do to other bodies.
import { describe, expect, test } from 'vitest'
import { PushWorld } from '../../src/runtime/index.ts'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { apart, at, box, hull, run, sphere, turn, withClass, worldWith } from './helpers.ts'

/** A loose disc of small enemies round x, 0, 0. */
function addSwarm(world, count, x = 0) {
  return Array.from({ length: count }, (_, index) => {
    const distance = Math.sqrt(0.3 + 0.17 * index)
    const position = [x + distance * Math.cos(2.4 * index), 0, distance * Math.sin(2.4 * index)]
    return world.add({ class: 'small enemy', position })
  })
}

function walkTo(body, x, distance) {
  const scale = distance / Math.hypot(x - body.position.x, body.position.z)
  body.moveBy(scale * (x - body.position.x), 0, -scale * body.position.z)
}

const deepest = (world) =>
  Math.max(
    0,
    ...world.contacts().map(({ a, b, distance }) => (a.class === 'wall' && b.class === 'wall' ? 0 : distance)),
  )
const addWall = (world, x) => world.add({ class: 'wall', shape: box(0.005, 5, 50), position: [x, 0, 0] })

test.each([
  [150, 30],
  [150, 240],
  [1500, 30],
])('%i chasers at %i steps a second hold their ground, and stand still', (count, fps) => {
  const world = worldWith()
  const crowd = addSwarm(world, count)
  const chase = (dt) => crowd.forEach((body) => walkTo(body, 0, 3 * dt))
  run(world, 8, chase, fps)
  const before = crowd.map(at)
  run(world, 1 / fps, chase, fps)
  const packed = 0.35 * Math.sqrt(count / 0.9069)
  const radius = Math.sqrt((2 * before.reduce((sum, [x, , z]) => sum + x * x + z * z, 0)) / count)
  expect(radius / packed).toBeCloseTo(0.82, 1)
  expect(deepest(world)).toBeLessThan(0.21)
  expect((fps * crowd.reduce((sum, body, i) => sum + apart(at(body), before[i]), 0)) / count).toBeLessThan(0.04)
})

test.each([
  [undefined, 0.2],
  [0.05, 0.05],
])('with a maxDepth of %s, no speed takes the player more than %d m into the boss', (maxDepth, limit) => {
  const world = worldWith(withClass('player', { maxDepth }))
  const boss = world.add({ class: 'boss' })
  const player = world.add({ class: 'player', position: [-3, 0, 0] })
  run(world, 1, (dt) => player.moveBy(60 * dt, 0, 0), 30)
  expect(1.5 + player.position.x).toBeCloseTo(limit * Math.exp(-12 / 30), 9)
  expect(at(boss)).toEqual([0, 0, 0])
})

test('a slow walker meets easing alone', () => {
  const world = worldWith()
  const [player, enemy] = [world.add({ class: 'player' }), world.add({ class: 'small enemy', position: [0.75, 0, 0] })]
  run(world, 3, (dt) => player.moveBy(dt, 0, 0))
  const left = Math.exp(-12 / 60)
  expect(world.penetration(player, enemy).distance).toBeCloseTo(left / 60 / (1 - left), 9)
  expect(2 * player.position.x + enemy.position.x).toBeCloseTo(6.75, 9)
})

test('bodies that start inside each other only ease, while others walk', () => {
  const world = worldWith()
  const [a, b, walker] = [0, 0.05, 9].map((x) => world.add({ class: 'player', position: [x, 0, 0] }))
  run(world, 0.1, (dt) => walker.moveBy(dt, 0, 0))
  expect(world.penetration(a, b).distance).toBeCloseTo(0.75 * Math.exp(-1.2), 9)
})

test('a column that runs shoulder to shoulder is not slowed', () => {
  const world = worldWith()
  const column = Array.from({ length: 9 }, (_, index) => world.add({ class: 'player', position: [0.78 * index, 0, 0] }))
  run(world, 1, (dt) => column.forEach((body) => body.moveBy(12 * dt, 0, 0)), 30)
  expect(column[4].position.x).toBeCloseTo(12 + 0.78 * 4, 6)
})

describe.each([
  [false, 30],
  [false, 240],
  [true, 30],
  [true, 240],
])('a boss with immovable %s, at %i steps a second', (immovable, fps) => {
  function charge(setUp, seconds, changes = {}) {
    const world = worldWith(withClass('boss', { immovable, ...changes }))
    const boss = world.add({ class: 'boss', position: [-6, 0, 0] })
    const others = setUp(world)
    run(world, seconds, (dt) => boss.moveBy(4 * dt, 0, 0), fps)
    return { world, boss, others }
  }
  const cornered = (world) => addWall(world, 2.005) && world.add({ class: 'player' })

  test('ploughs through light bodies at full speed', () => {
    const { boss } = charge((world) => addSwarm(world, 100), 3)
    expect(boss.position.x).toBeGreaterThan(5.94)
  })

  test('stops when the player is trapped against a wall', () => {
    const { boss, others: player } = charge(cornered, 4)
    expect(apart(at(player), [1.6, 0, 0])).toBeLessThan(1e-6)
    expect(apart(at(boss), [immovable ? 0.1 : 0.3, 0, 0])).toBeLessThan(1e-5)
  })

  test('or a row of bodies is', () => {
    const row = (world) => [0, -1, -2].map((x) => world.add({ class: 'small enemy', position: [x, 0, 0] }))
    expect(deepest(charge((world) => addWall(world, 2) && row(world), 6).world)).toBeLessThan(0.25)
  })

  test('goes on if it crushes, and the player stays before the wall', () => {
    const { boss, others: player } = charge(cornered, 1.7, { crushes: true })
    expect(boss.position.x).toBeCloseTo(0.8, 6)
    expect(player.position.x).toBeCloseTo(1.6, 6)
  })
})

test('a body that is shoved along the floor still stands on it', () => {
  const world = worldWith()
  world.add({ class: 'wall', shape: box(50, 1, 50), position: [0, -1.9, 0] })
  const [boss, player] = [world.add({ class: 'boss', position: [-2, 0.7, 0] }), world.add({ class: 'player' })]
  run(world, 1, (dt) => [boss.moveBy(6 * dt, 0, 0), player.moveBy(0, -0.01, 0)])
  expect([player.push.x, player.grounded]).toEqual([expect.closeTo(0.1, 6), true])
})

test('a boss stops at a body that the game puts back each step', () => {
  const world = worldWith()
  const [boss, player] = [world.add({ class: 'boss', position: [-3, 0, 0] }), world.add({ class: 'player' })]
  run(world, 3, (dt) => {
    player.teleport(0, 0, 0)
    boss.moveBy(4 * dt, 0, 0)
  })
  expect(boss.position.x).toBeCloseTo(-0.95, 3)
})

test('a charge stops at a body that it cannot throw aside', () => {
  const world = worldWith()
  for (const z of [-0.41, 0.41]) world.add({ class: 'wall', shape: box(9, 5, 0.01), position: [0, 0, z] })
  addWall(world, 2.005)
  world.add({ class: 'player', position: [1.6, 0, 0] })
  const charger = world.add({ class: 'small enemy', position: [-2, 0, 0] })
  charger.charging = true
  run(world, 1, (dt) => charger.moveBy(9 * dt, 0, 0))
  expect(deepest(world)).toBeLessThan(0.2)
})

describe.each([0.05, 0.5, 40])('a thin wall that moves %d m in a step', (stride) => {
  function sweep(end) {
    const world = worldWith()
    const blade = addWall(world, 0)
    const bodies = [sphere(0.2), box(0.2, 1, 0.3)].map((shape, index) =>
      world.add({ class: 'crate', shape, position: [1 + index, 0, 3 * index] }),
    )
    if (end) world.add({ class: 'wall', shape: box(0.005, 5, 1), position: [end, 0, 0] })
    for (let step = 0; step < Math.round(40 / stride); step++) run(world, 1 / 60, () => blade.moveBy(stride, 0, 0))
    return [blade, ...bodies].map(({ position }) => position.x)
  }

  test('sweeps bodies along', () => expect(apart(sweep(), [40, 40.205, 40.205])).toBeLessThan(1e-6))
  test('and stops, with all that it swept, when one is trapped', () => {
    expect(apart(sweep(10), [9.59, 9.795, 9.795])).toBeLessThan(1e-5)
  })
})

test('a lift carries its rider, who stands on it', () => {
  const world = worldWith()
  const lift = world.add({ class: 'wall', shape: box(2, 0.01, 2) })
  const rider = world.add({ class: 'player', position: [0, 0.91, 0] })
  run(world, 1, (dt) => {
    lift.moveBy(0, 50 * dt, 0)
    rider.moveBy(dt, -0.01, 0)
  })
  expect(apart(at(rider), [1, 50.91, 0])).toBeLessThan(1e-6)
  expect(rider.grounded).toBe(true)
})

test.each([
  [0, 60, 3],
  [0.5, 30, 3],
  [0.5, 240, 3],
  [0.5, 60, 2],
])(
  'with a sidestep of %d at %i steps a second in %iD, two who meet head on pass or lock',
  (sidestep, fps, dimensions) => {
    const world = worldWith({ ...withClass('player', { sidestep }), lockVertical: dimensions === 3 }, dimensions)
    const [a, b] = [-2, 2].map((x) => world.add({ class: 'player', shape: sphere(0.4), position: [x, 0, 0] }))
    run(world, 2, (dt) => [a.moveBy(3 * dt, 0, 0), b.moveBy(-3 * dt, 0, 0)], fps)
    if (sidestep > 0) expect(a.position.x).toBeGreaterThan(3.4)
    else expect(a.position.x).toBeLessThan(-0.29)
    expect(
      apart(
        at(a),
        at(b).map((part) => -part),
      ),
    ).toBeLessThan(1e-9)
  },
)

test.each([30, 240])('at %i steps a second, a crowd drains through a door two bodies wide', (fps) => {
  const world = worldWith()
  for (const z of [-9.7, 9.7]) world.add({ class: 'wall', shape: box(0.15, 2, 9), position: [0, 0, z] })
  const crowd = addSwarm(world, 50, -4)
  const leave = (dt) => crowd.forEach((body) => walkTo(body, body.position.x < 0.3 ? 1 : 99, 3 * dt))
  run(world, 12, leave, fps)
  expect(crowd.filter(({ position }) => position.x < 0.5)).toEqual([])
})

test('from above, the lock is ignored, a capsule is a circle, and a box has its depth along y', () => {
  const world = new PushWorld({ ...DEFAULT_TABLE, rate: undefined }, { dimensions: 2, topDown: true })
  const bodies = [0, 0.5, 9.3].map((y) => world.add({ class: 'player', position: [0, y, 0] }))
  world.add({ class: 'wall', position: [0, 9, 0] })
  world.step(1 / 60)
  expect(
    apart(
      bodies.map(({ position }) => position.y),
      [-0.15, 0.65, 9.55],
    ),
  ).toBeLessThan(1e-9)
})

test('positions are taken as objects too', () => {
  const body = worldWith().add({ class: 'player', position: { x: 1, y: 2, z: 3 } })
  body.moveBy({ x: 1, y: 1, z: 1 })
  expect(at(body)).toEqual([2, 3, 4])
  body.teleport({ x: 7, y: 8, z: 9 })
  expect(() => body.moveTo({ x: 1, y: NaN, z: 0 })).toThrow(RangeError)
  expect(at(body)).toEqual([7, 8, 9])
})

test.each([
  [{ pairs: [{ a: 'player', b: 'boss', shares: [1] }] }, /two shares/],
  [{ pairs: [{ a: 'player', b: 'boss', shares: [1, NaN] }] }, /two shares/],
  [{ version: 2 }, /version 2/],
  [{ rate: NaN }, /rate/],
  [{ classes: undefined }, /classes/],
  ...['mass', 'rate', 'chargingMass', 'sidewaysThrow', 'maxDepth', 'sidestep'].flatMap((field) =>
    [NaN, -1].map((value) => [withClass('boss', { [field]: value }), /"boss"/]),
  ),
  ...[sphere(-1), box(1, -1, 1), { type: 'capsule', radius: 1, height: -2 }, hull([0, NaN, 1])].map((shape) => [
    withClass('boss', { shape }),
    /shape of the class "boss"/,
  ]),
])('a bad table is refused at once: %#', (changes, message) => {
  const make = () => new PushWorld({ ...DEFAULT_TABLE, ...changes })
  expect(make).toThrow(RangeError)
  expect(make).toThrow(message)
})

test('the limit on overlaps counts them exactly, whatever their shapes', () => {
  const world = worldWith()
  const shape = hull([1, 1, 1, 2, 1, 1, 1, 2, 1, 1, 1, 2])
  for (let i = 0; i < 30; i++) world.add({ class: 'crate', shape, rotation: turn([0, 1, 0], 0.05 * i * i) })
  const { length } = world.contacts()
  expect(world.contacts(length)).toHaveLength(length)
  expect(() => world.contacts(length - 1)).toThrow(RangeError)
})
