import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { massTableSchema } from '../../src/core/formats/masses.ts'
import { formatJson, parseFile } from '../../src/core/formats/parse.ts'
import { scenarioSchema } from '../../src/core/formats/scenario.ts'
import { runScenario, Simulation } from '../../src/core/push/simulation.ts'
import { apart, box, capsule, hull, scenarioOf, sphere } from './helpers.ts'

const text = readFileSync('tests/fixtures/version-1/game.masses.json', 'utf8')
const readTable = (content) => parseFile('game.masses.json', massTableSchema, Buffer.from(content))

function readScenario(change = () => {}) {
  const bodies = [
    { id: 'hero', class: 'player', position: [0, 0, 0] },
    { id: 'orc', class: '작은 적', position: [0.6, 0, 0] },
  ]
  const scenario = { table: JSON.parse(text), steps: 120, bodies }
  change(scenario, scenario.table, bodies[1])
  return parseFile('fight.json', scenarioSchema, Buffer.from(JSON.stringify(scenario)))
}

test('a version 1 table opens with nothing lost, and the same with a BOM and CRLF', () => {
  expect(readTable(text)).toEqual(JSON.parse(text))
  expect(readTable(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(JSON.parse(text))
})

test('a scenario gives its first overlaps and its last positions', () => {
  const { contacts, bodies } = runScenario('fight.json', readScenario())
  expect(contacts).toEqual([{ a: 'hero', b: 'orc', direction: [1, 0, 0], distance: expect.closeTo(0.2, 12) }])
  expect(bodies.map(({ id }) => id)).toEqual(['hero', 'orc'])
  expect(apart(bodies[0].position, bodies[1].position)).toBeCloseTo(0.8, 6)
})

const SQUARE = hull([0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0])

test.each([
  [(_, table) => (table.classes[1].mass = 0), /table\.classes\[1\]\.mass: .*>0/],
  [(_, table) => (table.classes[0].mass = -2), /table\.classes\[0\]\.mass: .*>0/],
  [(_, table) => (table.classes[0].mass = '2'), /table\.classes\[0\]\.mass: .*expected number, received string/],
  [(_, table) => (table.classes[0].imovable = true), /table\.classes\[0\]: .*"imovable"/],
  [(_, table) => (table.classes[2].name = 'player'), /table\.classes\[2\]\.name: .*"player" is repeated/],
  [(_, table) => (table.classes[2].shape = SQUARE), /table\.classes\[2\]\.shape\.points: the hull is flat/],
  [(_, table) => (table.pairs[0].b = 'barrel'), /table\.pairs\[0\]\.b: unknown class "barrel"/],
  [(_, table) => (table.pairs[0].shares = [1, -1]), /table\.pairs\[0\]\.shares\[1\]: .*>=0/],
  [(_, table) => table.pairs.push({ a: 'crate', b: 'player', shares: [0, 0] }), /table\.pairs\[1\]: .*repeated/],
  [(_, table) => (table.version = 2), /table\.version: .*newer Shardwright/],
  [(_, __, body) => (body.class = 'troll'), /bodies\[1\]\.class: unknown class "troll"/],
  [(_, __, body) => (body.class = 'crate'), /bodies\[1\]\.shape: is missing/],
  [(_, __, body) => (body.id = 'hero'), /bodies\[1\]\.id: .*repeated/],
  [(_, __, body) => (body.position = [0, null, 0]), /bodies\[1\]\.position\[1\]: .*expected number/],
  [(_, __, body) => (body.rotation = [0, 0, 0, 0]), /bodies\[1\]\.rotation: cannot be all zeros/],
  [(_, __, body) => (body.shape = SQUARE), /bodies\[1\]\.shape\.points: the hull is flat/],
  [(_, __, body) => (body.shape = hull([])), /bodies\[1\]\.shape\.points: the hull is flat/],
  [(_, __, body) => (body.shape = box(1, 1, 0)), /bodies\[1\]\.shape\.halfExtents\[2\]: the box is flat/],
  [(_, __, body) => (body.shape = capsule(1, 1)), /bodies\[1\]\.shape\.height: .*twice the radius/],
  [(_, __, body) => (body.shape = { type: 'cone' }), /bodies\[1\]\.shape\.type: .*sphere.*capsule.*box.*hull/],
  [(scenario) => (scenario.dt = 0), /dt: .*>0/],
  [(scenario) => (scenario.dimensions = 4), /dimensions: .*2.*3/],
  [(scenario, _, body) => (scenario.bodies = Array(100_001).fill(body)), /bodies: .*limit of 100,000/],
])('a bad scenario is refused with the field and the cause: %#', (change, message) => {
  expect(() => readScenario(change)).toThrow(new RegExp(`^fight\\.json: ${message.source}`))
})

test('a mass table is not mistaken for a scenario', () => {
  expect(() => parseFile('game.masses.json', scenarioSchema, Buffer.from(text))).toThrow(/"shardwright.masses" file/)
})

test('in 2D a flat hull is a polygon, and only one with no area is refused', () => {
  const planar = (shape) => (scenario, _, body) => Object.assign(scenario, { dimensions: 2 }) && (body.shape = shape)
  expect(readScenario(planar(SQUARE)).bodies[1].shape).toEqual(SQUARE)
  expect(() => readScenario(planar(hull([0, 0, 0, 1, 1, 5, 2, 2, -1, 3, 3, 0])))).toThrow(/not in one line/)
})

test.each(['push', 'solid'])(
  'with %s collision, a scene saved halfway goes on exactly as it would have',
  (collision) => {
    const enemy = (id, behavior, x) => ({ id, class: 'small enemy', behavior, speed: 6, position: [x, 1, 0.3 * x] })
    const bodies = [
      { id: 'floor', class: 'wall', shape: box(50, 1, 50), position: [0, -1, 0] },
      { id: 'hero', class: 'player', behavior: 'player', position: [0, 3, 0] },
      { id: 'ball', class: 'crate', shape: sphere(0.5), position: [-2, 1, 0], velocity: [1, 0, 0] },
      enemy('orc', 'chase', 3),
      enemy('bull', 'charge', -5),
    ]
    const whole = scenarioOf({ bodies, collision, gravity: 20, steps: 300 })
    const half = new Simulation(whole)
    for (let step = 0; step < 100; step++) half.step()
    const saved = parseFile('half.json', scenarioSchema, Buffer.from(formatJson({ ...half.snapshot(), steps: 200 })))
    expect(saved.bodies[4].charging).toBe(true)
    expect(runScenario('half.json', saved).bodies).toEqual(runScenario('whole.json', whole).bodies)
  },
)

test('a game that takes only push-apart gets under 15 KB gzipped, which import nothing', async () => {
  const lib = { entry: 'src/runtime/push/world.ts', formats: ['es'] }
  const options = { lib, write: false, rolldownOptions: { output: { minify: true } } }
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: options })
  expect(output[0].moduleIds.filter((id) => !id.includes('src/runtime/'))).toEqual([])
  expect(output[0].exports).toContain('PushWorld')
  expect(gzipSync(output[0].code).length).toBeLessThan(15_000)
})
