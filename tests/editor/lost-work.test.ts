// Ways in which work could be lost, or changed in silence.
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { formatJson } from '../../src/core/formats/parse.ts'
import { isCurrent, restoreSnapshot } from '../../src/renderer/fracture/state/snapshots.ts'
import { placeBody, removeSelected } from '../../src/renderer/push/state/bodies.ts'
import { setClassField } from '../../src/renderer/push/state/table-edits.ts'
import { BOX, boxObj, projectJson, put, putBox, putWall, readJson, WALL } from './files.ts'
import { expect, test, until } from './harness.ts'
import { PNG } from './meshes.ts'

const putPolicy = (folder, bundled, name = 'mine.policy.json') =>
  copyFileSync(`resources/policies/${bundled}.policy.json`, join(folder, name))
const volumesOf = ({ breaker }) => breaker.fracture.value.fragments.map(({ volume }) => volume)
const idsOf = ({ simulation }) => simulation.value.actors.map(({ start }) => start.id)

test('recovered work asks before it replaces a file that changed meanwhile, and only then', async ({
  folder,
  launch,
}) => {
  putBox(folder)
  const first = await launch(BOX)
  await first.set({ fragments: 5 })
  await first.kill()
  const second = await launch(BOX, { answers: ['Recover'] })
  await second.run('save')
  await second.set({ fragments: 6 })
  await second.kill()

  put(folder, { [BOX]: projectJson('box.obj', { exportFolder: 'theirs' }) })
  const third = await launch(BOX, { answers: ['Recover'] })
  expect(await third.run('save', undefined)).toEqual([expect.stringContaining('changed by another program')])
  expect(readJson(folder, BOX).exportFolder).toBe('theirs')
  await third.run('save', 'Replace')
  expect(readJson(folder, BOX).settings.fragments).toBe(6)
})

test("an export asks before it replaces another prop's of the same name, and not its own", async ({
  folder,
  launch,
}) => {
  put(folder, { 'a/model.obj': boxObj(1), 'b/model.obj': boxObj(2) })
  const volume = () => readJson(folder, 'out/model.fracture.json').fragments.reduce((sum, each) => sum + each.volume, 0)
  const { run, open, set, project } = await launch('a/model.obj')
  await run('Export', 'out')
  await set({ fragments: 6 })
  await run('Export')

  await open('b/model.obj', "Don't save")
  expect((await run('Export', 'out', undefined))[1]).toContain("another prop's export")
  expect([volume(), project.value.exportFolder]).toEqual([expect.closeTo(1, 4), undefined])
  await run('Export', 'out', 'Export elsewhere…', 'other')
  expect(existsSync(join(folder, 'other/model.fracture.json'))).toBe(true)
  await run('Export to…', 'out', 'Replace')
  expect(volume()).toBeCloseTo(8, 4)
  await run('Export')
})

test('an export replaces its own earlier set, and touches nothing else', async ({ folder, launch }) => {
  putWall(folder, { fragments: 4 })
  put(folder, { 'out/wall.notes.txt': '', 'out/wall2.fracture.json': '{}' })
  const { bench, answer, said } = await launch(WALL)
  const names = () => readdirSync(join(folder, 'out')).filter((name) => !name.startsWith('.'))
  await answer(bench.exporter.export({ options: { seeds: 3 } }))
  expect(names().filter((name) => name.includes('seed-3'))).toHaveLength(2)
  await answer(bench.exporter.export({ options: { seeds: 2 } }))
  const seeds = [1, 2].flatMap((seed) => [`wall.seed-${seed}.fracture.json`, `wall.seed-${seed}.fractured.glb`])
  expect(names()).toEqual(['wall.intact.glb', 'wall.notes.txt', ...seeds, 'wall2.fracture.json'])
  expect(said()).toContain('removed 2')
})

test('a snapshot brings its policy back, wherever the project is saved', async ({ folder, launch }) => {
  putWall(folder, { fragments: 10 })
  putPolicy(folder, 'slate')
  const driver = await launch(WALL)
  const { bench, project, run, settle } = driver
  await project.link('policy', join(folder, 'mine.policy.json'))
  await settle()
  const kept = volumesOf(driver)
  await run('Keep a snapshot…', 'good')
  const snapshot = () => project.value.snapshots[0]
  expect(isCurrent(bench, snapshot())).toBe(true)

  bench.choosePolicy('default')
  await settle()
  expect(volumesOf(driver)).not.toEqual(kept)
  expect(isCurrent(bench, snapshot())).toBe(false)
  await run('save-as', 'deep/wall')
  expect(readJson(folder, `deep/${WALL}`).snapshots[0].policy.file).toBe('../mine.policy.json')
  restoreSnapshot(bench, snapshot())
  await settle()
  expect(volumesOf(driver)).toEqual(kept)
  expect(isCurrent(bench, snapshot())).toBe(true)

  putPolicy(folder, 'wood')
  await project.reloadLink('policy')
  await settle()
  expect(isCurrent(bench, snapshot())).toBe(false)
  expect(driver.said()).toContain('The policy has changed')
})

test('a policy brings its recipe, and training it for another asks before an unsaved one goes', async ({
  folder,
  launch,
}) => {
  putBox(folder)
  const first = await launch(BOX)
  await first.training.pickRecipe('wood')
  first.training.recipe.edit('Shrink', (recipe) => {
    Object.assign(recipe.environment, { fragments: 8, steps: 2, num_envs: 2 })
    recipe.hyperparameters.buffer_size = 256
  })
  const wood = first.training.recipe.value
  first.training.changePlan({ limit: 'updates', updates: 1 })
  await first.run('show.train')
  await first.run('Start training')
  await first.run('Save policy as JSON…', 'splinters')
  await first.kill()

  const { training, open, run } = await launch(BOX, { answers: ['Discard'] })
  await open('splinters.policy.json')
  expect(training.recipe.value).toEqual(wood)
  training.changePlan({ from: 'trained', limit: 'updates', updates: 1 })
  await run('Start training')
  expect(training.trained.value.recipe).toEqual(wood)
  expect(training.trained.isUnsaved).toBe(true)
  await run('Start training')

  const unsaved = training.trained.value
  await training.pickRecipe('slate')
  expect(await run('Start training', undefined)).toEqual([expect.stringContaining('The policy "box-trained"')])
  expect(training.trained.value).toBe(unsaved)
})

test("until one is picked, the recipe is that of the project's policy", async ({ folder, launch }) => {
  putBox(folder)
  const { bench, training } = await launch(BOX)
  bench.choosePolicy('wood')
  await until(() => training.recipe.place.name === 'wood')
  expect(training.recipe.value.shape.grain).toBe('longest')
  expect(training.recipe.isUnsaved).toBe(false)
})

test('a project whose policy file was replaced says so, until it is saved with the new one', async ({
  folder,
  launch,
}) => {
  putWall(folder, { fragments: 6 })
  putPolicy(folder, 'slate')
  const { project, breaker, run, open, said } = await launch(WALL)
  await project.link('policy', join(folder, 'mine.policy.json'))
  await run('save')
  await open(WALL)
  expect(said()).not.toContain('The policy has changed')
  putPolicy(folder, 'wood')
  await open(WALL)
  expect(said()).toContain('The policy has changed')
  expect(breaker.hasOtherPolicy.value).toBe(true)
  await run('save')
  await until(() => breaker.status.value.kind === 'current')
  expect(said()).not.toContain('The policy has changed')
})

test.for(['missing', 'damaged'])(
  'a project opens without a policy and a texture that are %s',
  async (state, { folder, launch }) => {
    const settings = { fragments: 6, inner: { texture: 'inside.png' } }
    put(folder, {
      'box.obj': boxObj(),
      [BOX]: projectJson('box.obj', { settings, policy: { file: 'mine.policy.json' } }),
    })
    if (state === 'damaged') put(folder, { 'inside.png': 'text', 'mine.policy.json': '{' })
    const { project, breaker, askedAtStart } = await launch(BOX, { answers: ['Go on without', 'Go on without'] })
    expect(askedAtStart).toEqual([expect.stringContaining('inside.png'), expect.stringContaining('mine.policy.json')])
    expect(breaker.fracture.value.fragments).toHaveLength(6)
    expect([project.value.policy, project.value.settings.inner.texture, project.isUnsaved]).toEqual([
      {},
      undefined,
      true,
    ])
    expect(readJson(folder, BOX).policy.file).toBe('mine.policy.json')
  },
)

test('a file that goes missing behind an undo is named, and found on another try', async ({ folder, launch }) => {
  putBox(folder)
  put(folder, { 'inside.png': PNG })
  const { project, breaker, bench, run, settle } = await launch(BOX)
  await project.link('innerTexture', join(folder, 'inside.png'))
  put(folder, { 'other.png': PNG })
  await project.link('innerTexture', join(folder, 'other.png'))
  rmSync(join(folder, 'inside.png'))
  await run('undo')
  await settle()
  expect(breaker.status.value).toEqual({ kind: 'failed', problem: expect.stringContaining('inside.png') })
  put(folder, { 'inside.png': PNG })
  breaker.tryAgain()
  await settle()
  expect([breaker.status.value.kind, bench.settings.inner.texture]).toEqual(['current', 'inside.png'])
})

test('work in a tab whose host has stopped is downloaded, or carried over to the next', async ({ folder, launch }) => {
  putBox(folder)
  const old = await launch(BOX)
  old.isHostUp = false
  await old.set({ fragments: 5 })
  setClassField(old.arena, 'Set mass', 0, 'mass', 77)
  await old.run('save')
  await old.act('Rescue my work…', 'Download a copy')
  expect(old.downloads.map(({ name }) => name)).toEqual([BOX, 'game.masses.json'])
  expect(JSON.parse(Buffer.from(old.downloads[0].bytes)).settings.fragments).toBe(5)

  await old.run('save')
  const address = `http://127.0.0.1:4000/${'0'.repeat(32)}/`
  const asked = await old.act('Rescue my work…', 'Carry it over…', 'nonsense', 'Carry it over…', address)
  expect(asked[2]).toContain('Paste the whole address')
  const next = await launch(BOX, { hash: new URL(old.addresses[0]).hash })
  expect(next.arena.table.value.classes[0].mass).toBe(77)
  await next.run('show.fracture')
  await next.run('save')
  expect(readJson(folder, BOX).settings.fragments).toBe(5)
})

test('JSON text that is not applied is unsaved work, and is not called saved', async ({ folder, launch }) => {
  putBox(folder)
  const first = await launch(BOX)
  const text = formatJson(first.project.value).replace('"fragments": 8', '"fragments": 12 oops')
  void first.project.type(text)
  expect(await first.run('save', undefined)).toEqual([expect.stringContaining('Invalid symbol')])
  expect(first.said()).not.toContain('Saved')
  await first.open('box.obj', undefined)

  const { project, run, set, said } = await first.reload('Recover')
  expect(project.typed).toBe(text)
  await set({ seed: 2 })
  expect([project.typed, said()]).toEqual([undefined, expect.stringContaining('Undo brings it back')])
  await run('undo')
  expect(project.typed).toBe(text)
  await run('save', 'Save without it')
  expect([project.isUnsaved, readJson(folder, BOX).settings.fragments]).toEqual([false, 8])
  await run('undo')
  await project.type(project.typed.replace(' oops', ''))
  expect([project.typed, project.value.settings.fragments]).toEqual([undefined, 12])
})

test.for([
  ['"policy": {}', '"policy": { "bundled": "oak" }', '"oak"', 'no bundled policy'],
  ['box.obj', 'gone.obj', '"gone.obj"', 'gone.obj'],
  ['"policy": {}', '"policy": { "file": "box.obj" }', '"box.obj"', 'not JSON'],
])('JSON with %s changed to %s is not called valid', async ([from, to, marked, cause], { folder, launch }) => {
  putBox(folder)
  const { project } = await launch(BOX)
  const before = project.value
  await project.type(formatJson(before).replace(from, to))
  const [{ message, offset, length }] = project.faults.value
  expect([message, project.typed.slice(offset, offset + length)]).toEqual([expect.stringContaining(cause), marked])
  expect(project.value).toBe(before)
})

test('a push scene outlasts a switch to 2D, another table, and a reload, and asks before it goes', async ({
  folder,
  launch,
}) => {
  const classes = DEFAULT_TABLE.classes.map((entry) => ({ ...entry, name: `my ${entry.name}` }))
  put(folder, { 'other.masses.json': JSON.stringify({ ...DEFAULT_TABLE, classes, pairs: [] }) })
  const first = await launch()
  await first.run('show.push')
  placeBody(first.arena, 'boss', [1, 0, 1])
  const ids = idsOf(first.arena)
  for (const dimensions of [2, 3]) {
    await first.run(dimensions === 2 ? 'Side' : '3D')
    expect([first.arena.simulation.value.scenario.dimensions, idsOf(first.arena)]).toEqual([dimensions, ids])
  }
  await first.open('other.masses.json')
  expect(idsOf(first.arena)).toEqual(ids)
  expect(first.arena.scenario.value.bodies.at(-1).class).toBe('my boss')

  const { arena, run } = await first.reload('Recover')
  expect([idsOf(arena), arena.table.place.name]).toEqual([ids, 'other'])
  expect(await run('Doorway', undefined)).toEqual([expect.stringContaining('The scenario "swarm"')])
  expect(idsOf(arena)).toEqual(ids)
})

test('undo takes back the latest edit, of the scene or of the table', async ({ launch }) => {
  const { arena, run } = await launch()
  await run('show.push')
  const state = () => [arena.table.value.classes[0].mass, idsOf(arena).includes('enemy 1')]
  const [mass] = state()
  setClassField(arena, 'Set mass', 0, 'mass', 77)
  arena.selected.value = 'enemy 1'
  removeSelected(arena)
  const seen = [state()]
  for (const command of ['undo', 'undo', 'redo', 'redo']) seen.push(await run(command).then(state))
  expect(seen).toEqual([
    [77, false],
    [77, true],
    [mass, true],
    [77, true],
    [77, false],
  ])
})

test('a scenario saved under a bare name gets its ending, and opens again', async ({ folder, launch }) => {
  const { arena, run, open } = await launch()
  await run('show.push')
  placeBody(arena, 'boss', [1, 0, 1])
  await run('save', 'myscene')
  expect(readdirSync(folder)).toEqual(['myscene.scenario.json'])
  await run('Doorway')
  await open('myscene.scenario.json')
  expect(idsOf(arena)).toContain('boss 1')
})

test('a reload opens the saved project, not the sample that it came from', async ({ folder, launch }) => {
  const first = await launch(undefined, { samples: true })
  await first.set({ fragments: 5 })
  const name = `${first.project.place.name}.shardwright.json`
  await first.run('save', name)
  await first.run('show.train')
  const { editor, project } = await first.reload()
  expect([project.place.file.path, project.value.settings.fragments]).toEqual([join(folder, name), 5])
  expect(editor.shown.value).toBe('train')
})

test('using a policy in the project leaves that unsaved, which every workspace knows', async ({ folder, launch }) => {
  putBox(folder)
  putPolicy(folder, 'wood')
  const { editor, project, open, run } = await launch(BOX)
  await open('mine.policy.json')
  await run('Use the policy in the project')
  expect([editor.shown.value, editor.unsaved]).toEqual(['train', [project]])
  expect(readFileSync(join(folder, BOX), 'utf8')).toBe(projectJson())
})
