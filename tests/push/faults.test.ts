// What players meet when characters collide as solids, or are pushed apart carelessly.
import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../src/core/math/random.ts'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { Simulation } from '../../src/core/push/simulation.ts'
import { apart, at, box, capsule, randomBody, run, scenarioOf, sphere, turn, worldWith } from './helpers.ts'

const FLOOR = { id: 'floor', class: 'wall', shape: box(50, 0.5, 50), position: [0, -0.5, 0] }
const SHAPES = [
  ['capsules', { shape: capsule(0.4, 1.8) }],
  ['spheres', { shape: sphere(0.9) }],
  ['boxes', { shape: box(0.4, 0.9, 0.4) }],
  ['turned boxes', { shape: box(0.4, 0.9, 0.4), rotation: turn([0, 1, 0], 0.5) }],
]

function addRoom(world, half, thickness = 0.005) {
  for (const side of [-1, 1]) {
    const offset = side * (half + thickness)
    world.add({ class: 'wall', shape: box(thickness, 5, half + 1), position: [offset, 0, 0] })
    world.add({ class: 'wall', shape: box(half + 1, 5, thickness), position: [0, 0, offset] })
  }
}

function addCrowd(world, count, half) {
  const random = seededRandom(count)
  const spot = () => half * (2 * random() - 1)
  return Array.from({ length: count }, () => world.add({ class: 'small enemy', position: [spot(), 0, spot()] }))
}

/** The furthest that any of the bodies goes in one step. */
function longestStep(world, bodies, seconds, each = () => {}, fps = 60) {
  let longest = 0
  for (let step = 0; step < seconds * fps; step++) {
    const before = bodies.map(at)
    run(world, 1 / fps, each, fps)
    longest = Math.max(longest, ...bodies.map((body, index) => apart(at(body), before[index])))
  }
  return longest
}

describe.each(SHAPES)('%s', (_, options) => {
  function dropOnHead(collision) {
    const below = { ...options, id: 'below', class: 'small enemy', position: [0, 0.9, 0] }
    const above = { ...options, id: 'above', class: 'player', position: [0, 2.8, 0] }
    const simulation = new Simulation(scenarioOf({ collision, gravity: 9.81, bodies: [above, below, FLOOR] }))
    for (let step = 0; step < 60; step++) simulation.step()
    return simulation.actors[0].position[1]
  }

  test('nobody stands on a head, as they do with solid collision', () => {
    expect(dropOnHead('push')).toBeCloseTo(0.9, 6)
    expect(dropOnHead('solid')).toBeCloseTo(2.7, 4)
  })

  test('one exactly on top of another slides off within a second, and neither hovers', () => {
    const world = worldWith()
    const below = world.add({ ...options, class: 'small enemy' })
    const above = world.add({ ...options, class: 'player', position: [0, 1.5, 0] })
    run(world, 1)
    expect([below.position.y, above.position.y]).toEqual([0, 1.5])
    expect(world.penetration(below, above)?.distance ?? 0).toBeLessThan(1e-4)
  })

  test.each([12, undefined])('thirty spawned on one spot spread over the plane, unflung, at rate %s', (rate) => {
    const world = worldWith({ rate })
    const crowd = Array.from({ length: 30 }, () => world.add({ ...options, class: 'small enemy' }))
    const width = 2 * (options.shape.radius ?? 0.4)
    expect(longestStep(world, crowd, 8)).toBeLessThan(width * (rate ? 0.2 : 1.01))
    const [x, z] = [0, 2].map((axis) => Math.sqrt(crowd.reduce((sum, body) => sum + at(body)[axis] ** 2, 0) / 30))
    expect(Math.min(x / z, z / x)).toBeGreaterThan(0.5)
    expect(Math.max(...crowd.map((body) => apart(at(body), [0, 0, 0])))).toBeLessThan(6 * width)
    expect(world.contacts().filter(({ distance }) => distance > 0.01)).toEqual([])
  })

  test.each([12, undefined])('a boss presses nobody through a wall of 1 mm, at rate %s', (rate) => {
    const world = worldWith({ rate })
    const wall = world.add({ class: 'wall', shape: box(0.0005, 5, 50), position: [2, 0, 0] })
    const player = world.add({ ...options, class: 'player', position: [1, 0, 0] })
    const boss = world.add({ class: 'boss', shape: box(2, 4, 20), position: [-3, 0, 0] })
    for (let step = 0; step < 60; step++) {
      run(world, 1 / 30, (dt) => boss.moveBy(20 * dt, 0, 0), 30)
      expect([player.position.x < 2, world.penetration(wall, player)]).toEqual([true, undefined])
    }
  })

  test.each([90, 40, 10])('nor into a corner of %i°', (degrees) => {
    const world = worldWith({ rate: undefined })
    const walls = [-1, 1].map((side) =>
      world.add({
        class: 'wall',
        shape: box(40, 5, 0.005),
        rotation: turn([0, 1, 0], (side * degrees * Math.PI) / 360),
      }),
    )
    const player = world.add({ ...options, class: 'player', position: [-14, 0, 0.01] })
    const boss = world.add({ class: 'boss', shape: capsule(0.3, 2), position: [-16, 0, 0] })
    const press = (dt) => {
      boss.moveBy(8 * dt, 0, 0)
      player.moveBy(6 * dt, 0, 0)
    }
    for (let step = 0; step < 240; step++) {
      run(world, 1 / 60, press)
      for (const wall of walls) expect(world.penetration(wall, player)?.distance ?? 0).toBeLessThan(1e-6)
      expect(Math.abs(player.position.z)).toBeLessThan(-player.position.x * Math.tan((degrees * Math.PI) / 360))
    }
    expect(player.position.x).toBeGreaterThan(-11)
  })
})

test('in 2D, bodies spawned on one spot spread over the plane', () => {
  const world = worldWith({ lockVertical: false }, 2)
  const crowd = Array.from({ length: 20 }, () => world.add({ class: 'crate', shape: sphere(0.5) }))
  run(world, 5)
  for (const axis of [0, 1]) expect(Math.max(...crowd.map((body) => at(body)[axis]))).toBeGreaterThan(1.2)
  expect(crowd.every(({ position }) => position.z === 0)).toBe(true)
})

test('a body of any shape, at any speed, stays in its room', () => {
  const random = seededRandom(7)
  for (let trial = 0; trial < 60; trial++) {
    const world = worldWith()
    addRoom(world, 3)
    const body = world.add({ ...randomBody(random, false, 3), position: [0, 0, 0] })
    for (let step = 0; step < 20; step++) {
      const reach = 100 ** random() / 4
      run(world, 1 / 60, () => body.moveBy(reach * (random() - 0.5), 0, reach * (random() - 0.5)))
      expect(Math.max(...at(body).map(Math.abs))).toBeLessThan(3 + 1e-6)
      expect(world.contacts().filter(({ b }) => b === body)).toEqual([])
    }
  }
})

test('a box slides over the seams of a tiled floor', () => {
  const tiles = [0, 1, 2, 3, 4, 5].map((x) => ({
    ...FLOOR,
    id: `${x}`,
    shape: box(0.5, 0.5, 2),
    position: [x, -0.5, 0],
  }))
  const crate = { id: 'crate', class: 'crate', position: [0, 0.5, 0], velocity: [4, 0, 0] }
  const simulation = new Simulation(scenarioOf({ gravity: 9.81, bodies: [crate, ...tiles] }))
  for (let step = 0; step < 60; step++) simulation.step()
  expect(apart(simulation.actors[0].position, [4, 0.5, 0])).toBeLessThan(0.01)
})

describe.each([
  [12, 30],
  [12, 240],
  [undefined, 60],
])('at rate %s and %i steps a second', (rate, fps) => {
  test('a settled crowd is still', () => {
    const world = worldWith({ rate })
    const crowd = addCrowd(world, 60, 2)
    run(world, 20, undefined, fps)
    expect(longestStep(world, crowd, 0.5, undefined, fps)).toBeLessThan(1e-6)
  })

  test('a crowd in too small a room stays inside, and comes to rest', () => {
    const world = worldWith({ rate })
    addRoom(world, 1.5)
    const crowd = addCrowd(world, 50, 1)
    run(world, 20, undefined, fps)
    expect(longestStep(world, crowd, 0.5, undefined, fps) * fps).toBeLessThan(0.005)
    expect(Math.max(...crowd.flatMap(at).map(Math.abs))).toBeLessThan(1.15 + 1e-6)
  })
})

test('a body in a room narrower than itself rests in the middle', () => {
  const world = worldWith()
  addRoom(world, 0.3, 0.5)
  const body = world.add({ class: 'player', position: [0.05, 0, -0.02] })
  run(world, 0.5)
  expect(longestStep(world, [body], 0.5)).toBeLessThan(1e-9)
  expect(apart(at(body), [0, 0, 0])).toBeLessThan(1e-6)
})

test('NaN is refused where it comes in, and spreads to nobody', () => {
  const world = worldWith()
  const [a, b] = [0, 0.5].map((x) => world.add({ class: 'player', position: [x, 0, 0] }))
  for (const attempt of [
    () => a.moveBy(NaN, 0, 0),
    () => a.teleport(0, Infinity, 0),
    () => a.rotate(0, 0, 0, 0),
    () => world.step(NaN),
    () => world.add({ class: 'player', position: [0, 0, NaN] }),
    () => world.add({ class: 'player', shape: sphere(NaN) }),
    () => world.add({ class: 'player', mass: 0 }),
    () => world.add({ class: 'ghost' }),
    () => worldWith({ classes: [{ name: 'player', mass: NaN }], pairs: [] }),
  ]) {
    expect(attempt).toThrow(RangeError)
  }
  run(world, 3)
  expect(apart([a.position.x, b.position.x], [-0.15, 0.65])).toBeLessThan(1e-6)
})

test('no NaN comes of bodies that are level, crossed or on one spot', () => {
  const random = seededRandom(3)
  for (let trial = 0; trial < 40; trial++) {
    const dimensions = 2 + (trial % 2)
    const world = worldWith({ lockVertical: trial % 4 < 2 }, dimensions)
    const bodies = Array.from({ length: 12 }, (_, index) =>
      world.add({ ...randomBody(random, true, dimensions), class: DEFAULT_TABLE.classes[index % 5].name }),
    )
    bodies[1].charging = true
    run(world, 0.1, (dt) => bodies[1].moveBy(dt, 0, 0))
    expect(Math.max(...bodies.flatMap(at).map(Math.abs))).toBeLessThan(10)
  }
})
