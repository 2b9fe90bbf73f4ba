import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { addBody, placeBody, selectedBody, shapeBody, wallBetween } from '../../src/renderer/push/state/bodies.ts'
import { crewsOf, editCrew, resizeCrew } from '../../src/renderer/push/state/crews.ts'
import {
  removeClass,
  removeRule,
  renameClass,
  setClassField,
  setShare,
} from '../../src/renderer/push/state/table-edits.ts'
import { cli } from './command.ts'
import { BOX, boxObj, projectJson, put, readJson } from './files.ts'
import { expect, test, until } from './harness.ts'

const TABLE = 'game.masses.json'

async function openArena({ folder, launch }, file = TABLE) {
  put(folder, { [TABLE]: `\ufeff${JSON.stringify(DEFAULT_TABLE, null, 2).replaceAll('\n', '\r\n')}` })
  const driver = await launch(file)
  const { arena, run } = driver
  await run('show.push')
  return {
    ...driver,
    at: (id) => arena.simulation.value.actors.find(({ start }) => start.id === id).position,
    chasers: () => crewsOf(arena.scenario.value.bodies, arena.table.value).find((crew) => crew.behavior === 'chase'),
    rowOf: (name) => arena.table.value.classes.findIndex((entry) => entry.name === name),
    step(count, steering = [0, 0]) {
      arena.play.steering = steering
      for (let step = 0; step < count; step++) arena.play.stepOnce()
    },
    moment: (name) =>
      run('Export this moment as a scenario…', name).then(() => readJson(folder, `${name}.scenario.json`)),
  }
}

const near = (...values) => values.map((value) => expect.closeTo(value, 2))

test('the player is steered into a crate, and jumps, in 3D and 2D', async ({ folder, launch }) => {
  const { arena, editor, run, step, at } = await openArena({ folder, launch })
  await run('Push a crate')
  arena.setManner('Set step rate', { dt: 1 / 30 })
  step(1)
  step(3, [1, 0])
  expect(at('player')).toEqual(near(-2.5, 0.9, 0))
  step(12, [1, 0])
  expect(arena.survey.value.count).toBe(1)
  expect(arena.play.clock.value.shoved).toBeGreaterThan(0.5)
  expect(at('crate 1')[0]).toBeGreaterThan(-0.9)

  await run('Restart')
  step(1)
  await run('Jump')
  step(12, [0, 1])
  expect(at('player')).toEqual(near(-3, 2.5, -2))

  await run('Side')
  step(1)
  step(6, [-1, 0])
  expect(at('player').slice(0, 2)).toEqual(near(-4, 0.9))
  expect(editor.unsaved, 'trying a ready scene is no edit').toEqual([])
})

test('the player stands on a solid head, slides off another, and an edit takes effect in play', async ({
  folder,
  launch,
}) => {
  const { arena, run, step, at, rowOf } = await openArena({ folder, launch })
  await run('Jump on a head')
  await run('Solid collision')
  step(60)
  expect(at('player')).toEqual(near(0, 2.1, 0))
  await run('Solid collision')
  step(90)
  expect(at('player')[1]).toBeCloseTo(0.9, 2)
  await run('Play')
  setClassField(arena, 'Set size', rowOf('player'), 'shape', { type: 'capsule', radius: 0.4, height: 3 })
  for (let frame = 0; frame < 60; frame++) arena.play.playFor(1 / 60)
  expect([at('player')[1], arena.play.isPlaying.value]).toEqual([expect.closeTo(1.5, 2), true])
})

test('the table is edited, undone and saved, and gives the same positions through `shardwright push`', async ({
  folder,
  launch,
}) => {
  const { arena, run, step, rowOf, moment } = await openArena({ folder, launch })
  const named = (name) => arena.table.value.classes[rowOf(name)]
  const crew = (behavior) =>
    crewsOf(arena.scenario.value.bodies, arena.table.value).find((each) => each.behavior === behavior)
  renameClass(arena, rowOf('small enemy'), '=작은 적')
  expect([crew('chase').class, arena.scenario.isUnsaved]).toEqual(['=작은 적', false])
  setClassField(arena, 'Set mass', rowOf('=작은 적'), 'mass', 6)
  removeClass(arena, rowOf('boss'))
  await run('undo')
  setShare(arena, named('player'), named('=작은 적'), 0.4)
  removeRule(arena, named('crate'), named('player'))
  await run('save')
  const table = readJson(folder, TABLE)
  expect(table.pairs).toEqual([
    { a: 'player', b: 'boss', shares: [1, 0] },
    { a: 'player', b: '=작은 적', shares: [0.4, 0.25] },
  ])
  await run('Export mass table as CSV…', 'game')
  expect(readFileSync(join(folder, 'game.csv'), 'utf8')).toMatch(/^\ufeffName,Mass,.*'=작은 적"?,6,/s)

  resizeCrew(arena, crew('chase'), 12)
  resizeCrew(arena, crew('charge'), 2)
  editCrew(arena, crew('charge'), { speed: 7 })
  step(90)
  const before = await moment('before')
  step(15)
  const after = await moment('after')
  expect(after.bodies.filter(({ behavior, speed }) => behavior === 'charge' && speed === 7)).toHaveLength(2)
  // The saved table, with the arena's floor added.
  const classes = [...table.classes, before.table.classes.at(-1)]
  put(folder, { 'check.json': JSON.stringify({ ...before, table: { ...table, classes }, steps: 15 }) })
  const { bodies, contacts } = cli(folder, 'push', 'check.json')
  expect(contacts.length).toBeGreaterThan(0)
  expect(bodies).toHaveLength(16)
  expect(bodies).toEqual(after.bodies.map(({ id, position }) => ({ id, position })))
})

test('a body is placed and dragged, and a saved scene opens again, but not a bad one', async ({ folder, launch }) => {
  const { arena, run, open, at, said } = await openArena({ folder, launch })
  await run('Push a crate')
  placeBody(arena, 'boss', [1, 0, 2])
  arena.play.hold('boss 1', [4, 1.6, 2])
  arena.play.release()
  await run('save', 'scene')
  const saved = readJson(folder, 'scene.scenario.json')
  expect(saved.bodies.at(-1)).toMatchObject({ id: 'boss 1', position: [4, 1.6, 2] })

  await run('Swarm')
  put(folder, { 'bad.json': JSON.stringify({ ...saved, bodies: [{ ...saved.bodies[0], class: 'troll' }] }) })
  await open('bad.json')
  expect(said()).toContain('bad.json: bodies[0].class: unknown class "troll"')
  expect(at('player')).toEqual([0, 0.9, 0])
  await open('scene.scenario.json')
  expect([at('boss 1'), arena.table.place.name]).toEqual([[4, 1.6, 2], 'game'])
})

test('the rubble is the current fracture, with its hulls and masses, and the player wades through it', async ({
  folder,
  launch,
}) => {
  put(folder, { 'box.obj': boxObj(0.2), [BOX]: projectJson() })
  const { arena, run, step, at } = await openArena({ folder, launch }, BOX)
  await run('Walk through the rubble')
  const rubbleOf = ({ bodies }) => bodies.filter((body) => body.class === 'rubble')
  await until(() => rubbleOf(arena.scenario.value).length > 0)
  const rubble = rubbleOf(arena.scenario.value)
  expect(rubble.map(({ shape }) => shape.type)).toEqual(Array(8).fill('hull'))
  expect(rubble.reduce((sum, { mass }) => sum + mass, 0)).toBeCloseTo(2300 * 0.2 ** 3, 3)
  step(90, [1, 0])
  expect(at('player')[0]).toBeGreaterThan(0)
  expect(rubble.some(({ id, position }) => Math.abs(at(id)[2] - position[2]) > 0.05)).toBe(true)
})

test('a scene is built from nothing, and each step of it can be undone', async ({ folder, launch }) => {
  const { arena, run, step, at } = await openArena({ folder, launch })
  await run('Empty')
  const states = [arena.scenario.value]
  for (const act of [
    () => placeBody(arena, 'player', [0, 0, 0]),
    () => addBody(arena, 'Draw wall', wallBetween(arena, 'wall', [3, 0, -2], [3, 0, 2])),
    () => shapeBody(arena, selectedBody(arena), { type: 'box', halfExtents: [2, 2, 0.5] }),
    () => run('Copy body'),
    () => run('Turn body left'),
    () => run('Remove body'),
  ]) {
    await act()
    states.push(arena.scenario.value)
  }
  expect(states[4].bodies.at(-1)).toMatchObject({ id: 'wall 2', position: near(4, 2, 0) })
  step(60, [1, 0])
  expect(at('player 1')).toEqual(near(2.1, 0.9, 0))
  for (const state of states.toReversed().slice(1)) {
    await run('undo')
    expect(arena.scenario.value).toEqual(state)
  }
})

test('from above, chasers surround the player, and the command line plays it alike', async ({ folder, launch }) => {
  const { arena, run, step, at, moment } = await openArena({ folder, launch })
  await run('Top-down')
  step(30, [0, -1])
  expect(at('player')[1]).toBeLessThan(-2)
  step(400)
  const [x, y] = at('player')
  const quarters = new Set(arena.simulation.value.actors.map(({ position: p }) => `${p[0] > x} ${p[1] > y}`))
  expect([quarters.size, arena.table.isUnsaved]).toEqual([4, false])
  const { steps } = await moment('above')
  step(steps)
  expect(cli(folder, 'push', 'above.scenario.json').bodies[0].position).toEqual(at('player'))
})

test('an edited scene keeps its floor plan from above, and comes back', async ({ folder, launch }) => {
  const { arena, run, at } = await openArena({ folder, launch })
  await run('Doorway')
  addBody(arena, 'Draw wall', wallBetween(arena, 'wall', [1, 0, 4], [3, 0, 6]))
  const { bodies } = arena.scenario.value
  await run('Top-down')
  const drawn = wallBetween(arena, 'wall', [1, -4, 0], [3, -6, 0])
  expect(arena.scenario.value.bodies.at(-1)).toMatchObject({ rotation: near(...drawn.rotation), shape: drawn.shape })
  expect(at('wall 1')).toEqual(drawn.position)
  placeBody(arena, 'boss', [9, 9, 0])
  await run('3D')
  expect(arena.scenario.value.bodies).toEqual(expect.arrayContaining(bodies))
  expect(at('boss 1')).toEqual([9, 1.6, -9])
})

test('an added crowd is a row from the side, and a ring again from above', async ({ folder, launch }) => {
  const { arena, run, at, chasers } = await openArena({ folder, launch })
  resizeCrew(arena, chasers(), 200)
  await run('Top-down')
  const place = at('chaser 100')
  await run('Side')
  expect(arena.survey.value.count).toBe(0)
  await run('Top-down')
  expect(at('chaser 100')).toEqual(near(...place))
})

test('10,000 chasers stand on the floor from the side, and a heap gets true figures', async ({ folder, launch }) => {
  const { arena, run, step, chasers } = await openArena({ folder, launch })
  await run('Side')
  resizeCrew(arena, chasers(), 10_000)
  step(2)
  expect(arena.simulation.value.actors.filter(({ body }) => body.grounded)).toHaveLength(10_001)
  arena.editBodies('Heap', (bodies) => bodies.slice(1, 8).flatMap((body) => heapOf(body)))
  const { count, deepest, pressures } = arena.survey.value
  expect([count, deepest, pressures[0]]).toEqual([(7 * 100 * 99) / 2, ...near(0.7, 4)])
})

const heapOf = (body) => Array.from({ length: 100 }, (_, index) => ({ ...body, id: `${body.id} ${index}` }))

test("a class's new size reaches the ready scenes, and keeps edited ones on the floor", async ({ folder, launch }) => {
  const { arena, run, at, rowOf, step } = await openArena({ folder, launch })
  const resize = (name, shape) => setClassField(arena, 'Set size', rowOf(name), 'shape', shape)
  await run('Doorway')
  resize('small enemy', { type: 'sphere', radius: 1 })
  resize('wall', { type: 'box', halfExtents: [1, 3, 0.4] })
  expect([at('enemy 1')[1], arena.survey.value.count, arena.scenario.isUnsaved]).toEqual([1, 0, false])
  expect(arena.scenario.value.bodies[1].shape.halfExtents.slice(1)).toEqual([3, 0.4])
  step(30)
  const underWay = at('enemy 9')
  resize('small enemy', { type: 'sphere', radius: 0.9 })
  expect(at('enemy 9')).toEqual(underWay)
  placeBody(arena, 'boss', [9, 0, 9])
  resize('boss', { type: 'sphere', radius: 4 })
  await run('Restart')
  expect(at('boss 1')).toEqual([9, 4, 9])
})

test('removing a class asks what becomes of its bodies, and is one step', async ({ folder, launch }) => {
  const { arena, run, answer, rowOf } = await openArena({ folder, launch })
  const counts = () => [arena.table.value.classes.length, arena.scenario.value.bodies.length]
  const remove = (choice) => answer(removeClass(arena, rowOf('small enemy')), choice)
  expect(await remove(undefined)).toEqual([expect.stringContaining('30 bodies in the scene')])
  await remove('Remove the bodies too')
  expect(counts()).toEqual([4, 2])
  await run('undo')
  expect(counts()).toEqual([5, 32])
  await remove('Change to "player"')
  expect(arena.simulation.value.actors.filter(({ body }) => body.class === 'player')).toHaveLength(31)
})

test('"Player shoved" counts a moving wall, and no push that a wall takes up', async ({ folder, launch }) => {
  const { arena, run, step, at } = await openArena({ folder, launch })
  await run('Boss corners the player')
  step(600)
  const cornered = arena.play.clock.value.shoved
  expect(cornered).toBeCloseTo(Math.SQRT2, 0)
  step(60)
  expect(arena.play.clock.value.shoved).toBeCloseTo(cornered, 6)

  await run('Empty')
  placeBody(arena, 'player', [0, 0, 0])
  addBody(arena, 'Draw wall', { ...wallBetween(arena, 'wall', [-1, 0, -2], [-1, 0, 2]), velocity: [3, 0, 0] })
  step(60)
  expect([arena.play.clock.value.shoved, at('player 1')[0]]).toEqual(near(2.55, 2.55))
})

test('a CSV changes the open table, and a bad one nothing', async ({ folder, launch }) => {
  const { arena, run, said } = await openArena({ folder, launch })
  await run('Export mass table as CSV…', 'game')
  const text = readFileSync(join(folder, 'game.csv'), 'utf8')
  put(folder, { 'tuned.CSV': text.replace('boss,1000', 'boss,700'), 'bad.csv': text.replace('boss,1000', 'boss,big') })
  await run('Import mass table from CSV…', 'bad.csv')
  expect([said(), arena.table.isUnsaved]).toEqual([expect.stringContaining('bad.csv: row 4, Mass'), false])
  await run('Import mass table from CSV…', 'tuned.CSV')
  await run('save')
  const classes = DEFAULT_TABLE.classes.with(2, { ...DEFAULT_TABLE.classes[2], mass: 700 })
  expect(readJson(folder, TABLE)).toEqual({ ...DEFAULT_TABLE, classes })
})

test('a saved scenario is saved again with its table, since it holds a copy', async ({ folder, launch }) => {
  const { arena, editor, run, rowOf } = await openArena({ folder, launch })
  placeBody(arena, 'boss', [1, 0, 2])
  await run('save', 'scene')
  expect(editor.unsaved).toEqual([])
  renameClass(arena, rowOf('boss'), 'troll')
  await run('save')
  expect([editor.unsaved, readJson(folder, 'scene.scenario.json').bodies.at(-1).class]).toEqual([[], 'troll'])
})
