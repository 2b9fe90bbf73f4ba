import { seededRandom } from '../../src/core/math/random.ts'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { box, hull, randomBody, turn } from '../push/helpers.ts'

const random = seededRandom(5)
const CLASSES = DEFAULT_TABLE.classes.map((entry) => ({ ...entry, color: undefined }))
const TABLE = { ...DEFAULT_TABLE, classes: CLASSES }

/** Every shape, with walls, a sweeper, chargers, pair rules and a stack. With `level`, ties abound. */
function jumbleOf(dimensions, level) {
  const crowd = Array.from({ length: 24 }, (_, index) => {
    const body = randomBody(random, level, dimensions)
    return {
      ...body,
      class: CLASSES[index % 4].name,
      position: body.position.map((part) => 3 * part),
      velocity: [0, 0, 0].map(() => (index % 6 === 0 ? 60 : 6) * (random() - 0.5)),
      mass: index % 5 === 0 ? 7 : undefined,
      charging: index % 8 === 1 || undefined,
    }
  })
  const stack = Array.from({ length: 5 }, () => ({ class: 'small enemy', position: [20, 0, 0] }))
  const walls = [
    { class: 'wall', shape: box(9, 1, 9), position: [0, -3, 0] },
    { class: 'wall', shape: box(0.01, 9, 9), position: [3, 0, 0] },
    { class: 'wall', shape: box(0.1, 9, 9), position: [2, 0, 0], rotation: turn([0, 0, 1], 0.3) },
    { class: 'wall', shape: box(0.01, 2, 2), position: [-4, 0, 0], velocity: [level ? 0 : 9, 0, 0] },
  ]
  const cases = Array.from({ length: 8 }, (_, variant) => {
    const own = {
      player: { sidestep: 0.6 },
      crate: { rate: 5, maxDepth: 0.05, crushes: variant % 5 === 0 },
      wall: { crushes: variant % 7 === 0 },
    }
    const table = {
      ...TABLE,
      classes: CLASSES.map((entry) => ({ ...entry, ...own[entry.name] })),
      pairs: [...TABLE.pairs, { a: 'wall', b: 'boss', shares: [0, variant & 4 ? 0 : 1] }],
      lockVertical: Boolean(variant & 1),
      rate: variant & 2 ? 12 : undefined,
    }
    return [`table ${variant}`, { table, dt: variant % 3 ? 1 / 60 : 1 / 15 }]
  })
  return { shared: { dimensions, steps: 24, bodies: [...crowd, ...stack, ...walls] }, cases: Object.fromEntries(cases) }
}

/** A boss drives a dense crowd into a wall. */
function crushOf() {
  const crowd = Array.from({ length: 80 }, (_, index) => ({
    class: 'small enemy',
    position: [0.6 * (index % 10), 0, 0.61 * Math.floor(index / 10) - 2 + 0.01 * index],
    velocity: [index % 2 ? 3 : -3, 0, 0],
  }))
  const wall = { class: 'wall', shape: box(0.1, 9, 9), position: [6, 0, 0] }
  const boss = { class: 'boss', position: [-2, 0, 0], velocity: [5, 0, 0] }
  const classes = CLASSES.map((entry) => (entry.name === 'boss' ? { ...entry, immovable: true } : entry))
  return {
    shared: { table: TABLE, dt: 1 / 60, steps: 120, bodies: [...crowd, wall, boss] },
    cases: { 'a heavy boss': {}, 'an immovable boss': { table: { ...TABLE, classes } } },
  }
}

function topDownOf() {
  const rock = { name: 'rock', mass: 3, shape: hull([0, 0, 0, 1, 0, 0.2, 0, 2, 0, 0.1, 0, 0.7]) }
  const table = { ...TABLE, classes: [...CLASSES, rock] }
  const bodies = table.classes.map(({ name }, i) => ({ class: name, position: [0.2 * i, 0.3 * (i % 3), 0] }))
  return { shared: { table, dimensions: 2, topDown: true, dt: 1 / 60, steps: 20, bodies }, cases: { 'each class': {} } }
}

export const pushFiles = () => ({
  'jumble-3d': jumbleOf(3, false),
  'jumble-2d': jumbleOf(2, false),
  'lattice-3d': jumbleOf(3, true),
  'lattice-2d': jumbleOf(2, true),
  crush: crushOf(),
  'top-down': topDownOf(),
})
