import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { seededRandom } from '../../src/core/math/random.ts'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { Simulation } from '../../src/core/push/simulation.ts'
import { box, hull, randomBody, scenarioOf, turn } from '../push/helpers.ts'
import { asJson, compileDriver, runJobs } from './mono.ts'

const driver = compileDriver('PushDriver')

function expectSamePushes(scenarios) {
  const results = runJobs(driver, scenarios)
  scenarios.forEach((scenario, index) => {
    const simulation = new Simulation(scenario)
    const { world, actors } = simulation
    const penetrations = actors.slice(1).map(({ body }, previous) => {
      const found = world.penetration(actors[previous].body, body)
      return found && [found.direction, found.distance]
    })
    for (let step = 0; step < scenario.steps; step++) simulation.step()
    expect(results[index], `scenario ${index}`).toEqual(asJson([penetrations, actors.map(({ position }) => position)]))
  })
}

test('the 200 known pairs have the same penetrations, to the last bit', () => {
  const { scenario } = JSON.parse(readFileSync('tests/fixtures/penetrations.json', 'utf8'))
  expectSamePushes([scenarioOf({ ...scenario, steps: 2 })])
})

test('crowds of every shape, with walls, sweepers, chargers, pair rules and stacks, end in the same places, to the last bit', () => {
  const random = seededRandom(5)
  const scenarios = Array.from({ length: 32 }, (_, variant) => {
    const [dimensions, level] = [variant & 1 ? 2 : 3, Boolean(variant & 8)]
    const own = {
      player: { sidestep: 0.6 },
      crate: { rate: 5, maxDepth: 0.05, crushes: variant % 5 === 0 },
      wall: { crushes: variant % 7 === 0 },
    }
    const classes = DEFAULT_TABLE.classes.map((entry) => ({ ...entry, ...own[entry.name] }))
    const pairs = [...DEFAULT_TABLE.pairs, { a: 'wall', b: 'boss', shares: [0, variant & 16 ? 0 : 1] }]
    const crowd = Array.from({ length: 24 }, (_, index) => {
      const body = randomBody(random, level, dimensions)
      return {
        ...body,
        class: classes[index % 4].name,
        position: body.position.map((part) => 3 * part),
        velocity: [0, 0, 0].map(() => (index % 6 === 0 ? 60 : 6) * (random() - 0.5)),
        mass: index % 5 === 0 ? 7 : undefined,
        charging: index % 8 === 1,
      }
    })
    const stack = Array.from({ length: 5 }, () => ({ class: 'small enemy', position: [20, 0, 0] }))
    const walls = [
      { class: 'wall', shape: box(9, 1, 9), position: [0, -3, 0] },
      { class: 'wall', shape: box(0.01, 9, 9), position: [3, 0, 0] },
      { class: 'wall', shape: box(0.1, 9, 9), position: [2, 0, 0], rotation: turn([0, 0, 1], 0.3) },
      { class: 'wall', shape: box(0.01, 2, 2), position: [-4, 0, 0], velocity: [variant % 3 ? 9 : 0, 0, 0] },
    ]
    return scenarioOf({
      table: {
        ...DEFAULT_TABLE,
        classes,
        pairs,
        lockVertical: Boolean(variant & 2),
        rate: variant & 4 ? 12 : undefined,
      },
      dimensions,
      dt: variant % 3 ? 1 / 60 : 1 / 15,
      steps: 40,
      bodies: [...crowd, ...stack, ...walls].map((body, index) => ({ ...body, id: `${index}` })),
    })
  })
  expectSamePushes(scenarios)
})

test('a boss drives a dense crowd into a wall alike, to the last bit', () => {
  const crowd = Array.from({ length: 80 }, (_, index) => ({
    class: 'small enemy',
    position: [0.6 * (index % 10), 0, 0.61 * Math.floor(index / 10) - 2 + 0.01 * index],
    velocity: [index % 2 ? 3 : -3, 0, 0],
  }))
  const wall = { class: 'wall', shape: box(0.1, 9, 9), position: [6, 0, 0] }
  const scenarios = ['boss', 'wall'].map((name) => {
    const boss = { class: name, shape: DEFAULT_TABLE.classes[2].shape, position: [-2, 0, 0], velocity: [5, 0, 0] }
    return scenarioOf({ steps: 120, bodies: [...crowd, wall, boss].map((body, id) => ({ ...body, id: `${id}` })) })
  })
  expectSamePushes(scenarios)
})

test('classes have the same shapes from above', () => {
  const rock = { name: 'rock', mass: 3, shape: hull([0, 0, 0, 1, 0, 0.2, 0, 2, 0, 0.1, 0, 0.7]) }
  const table = { ...DEFAULT_TABLE, classes: [...DEFAULT_TABLE.classes, rock] }
  const bodies = table.classes.map(({ name }, i) => ({ id: name, class: name, position: [0.2 * i, 0.3 * (i % 3), 0] }))
  expectSamePushes([scenarioOf({ table, dimensions: 2, topDown: true, steps: 20, bodies })])
})

test('a file of another kind or version is refused by name', () => {
  const job = (changes) => [{ table: { ...DEFAULT_TABLE, ...changes }, bodies: [] }]
  expect(() => runJobs(driver, job({ version: 2 }))).toThrow(/table has format version 2. Update/)
  expect(() => runJobs(driver, job({ format: 'shardwright.fracture' }))).toThrow(/table is not a "shardwright.masses"/)
})
