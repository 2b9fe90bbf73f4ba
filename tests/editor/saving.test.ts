import fs, { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { vi } from 'vitest'
import { formatJson } from '../../src/core/formats/parse.ts'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { menusOf } from '../../src/renderer/editor/menus.ts'
import { BOX, boxObj, projectJson, put, putBox, readJson } from './files.ts'
import { expect, test, until } from './harness.ts'

const draftsIn = (folder) =>
  existsSync(join(folder, '../data/drafts')) ? readdirSync(join(folder, '../data/drafts')) : []
const countOf = ({ breaker }) => breaker.fracture.value.fragments.length

test('a project is saved with relative paths, which follow Save as and its undo history', async ({
  folder,
  launch,
}) => {
  put(folder, { 'meshes/벽 A.OBJ': boxObj(), 'meshes/other.obj': boxObj(2) })
  const { project, run, set } = await launch('meshes/벽 A.OBJ')
  await set({ fragments: 6 })
  await run('save', 'first')
  const first = readJson(folder, 'first.shardwright.json')
  expect(first).toMatchObject({ source: { file: 'meshes/벽 A.OBJ' }, settings: { fragments: 6 } })
  expect(first.policy.hash).toMatch(/[0-9a-f]{8}/)

  await run('Replace mesh, keeping the settings…', 'meshes/other.obj')
  expect(project.isUnsaved).toBe(true)
  await run('save-as', 'deep/er/second.shardwright.json')
  expect([project.place.name, project.isUnsaved]).toEqual(['second', false])
  expect(readJson(folder, 'deep/er/second.shardwright.json').source.file).toBe('../../meshes/other.obj')

  await run('undo')
  await run('save')
  const source = { ...first.source, file: '../../meshes/벽 A.OBJ' }
  expect(readJson(folder, 'deep/er/second.shardwright.json')).toEqual({ ...first, source })
})

test.for(['//nas/art', 'E:'])('a project at the root of %s keeps its place', async (root, { launch }) => {
  const disk = new Map([[`${root}/box.obj`, Buffer.from(boxObj())]])
  const folders = []
  const files = {
    read: async (path) => disk.get(path),
    stamp: async (path) => disk.get(path)?.length.toString(),
    findSide: async (path) => (disk.has(path) ? path : undefined),
    write: async (written) => written.forEach(({ path, bytes }) => disk.set(path, bytes)),
    writeExport: async ({ folder }) => (folders.push(folder), { kind: 'written', removed: [] }),
    addRecentFile: async () => {},
  }
  const { open, run, set } = await launch(undefined, { files })
  await open(`${root}/box.obj`)
  await set({ fragments: 2 })
  await run('Export', `${root}/out`)
  await run('save', `${root}/box`)
  await open(`${root}/${BOX}`)
  await run('Export')
  expect(folders).toEqual([`${root}/out`, `${root}/out`])
  expect(JSON.parse(Buffer.from(disk.get(`${root}/${BOX}`)))).toMatchObject({
    source: { file: 'box.obj' },
    exportFolder: 'out',
  })
})

test('one edit changes one line of the file, and two saves at once ask nothing', async ({ folder, launch }) => {
  putBox(folder)
  const { editor, answer, set } = await launch(BOX)
  const versions = []
  for (const fragments of [9, 10]) {
    await set({ fragments })
    await answer(Promise.all([editor.run('save'), editor.run('save')]))
    versions.push(readFileSync(join(folder, BOX), 'utf8').split('\n'))
  }
  expect(versions[1].filter((line, index) => line !== versions[0][index])).toEqual(['    "fragments": 10,'])
})

const wood = readFileSync('resources/policies/wood.policy.json', 'utf8')
const scenario = { table: DEFAULT_TABLE, steps: 1, bodies: [] }

test.for([
  ['project', '.shardwright.json', projectJson(), (value) => value.settings.seed++],
  ['recipe', '.recipe.json', '{ "reward": {} }', (value) => value.reward.size++],
  ['policy', '.policy.json', wood, (value) => value.training.seed++],
  ['mass table', '.masses.json', JSON.stringify(DEFAULT_TABLE), (value) => value.classes[0].mass++],
  ['scenario', '.scenario.json', JSON.stringify(scenario), (value) => value.gravity++],
])('a %s has undo, a draft, the questions and its ending', async ([noun, suffix, text, change], { folder, launch }) => {
  const name = `mine${suffix}`
  put(folder, { 'box.obj': boxObj(), [name]: text, [`other${suffix}`]: text })
  const find = ({ editor }) => editor.documents.find(({ kind }) => kind.noun === noun)
  const first = await launch(name)
  find(first).edit('Change', change)
  const changed = find(first).value
  await first.run('undo')
  expect(first.editor.unsaved).toEqual([])
  await first.run('redo')
  expect(first.editor.unsaved).toEqual([find(first)])
  expect(await first.open(`other${suffix}`, undefined)).toEqual([expect.stringContaining(`The ${noun} "mine"`)])
  await expect.poll(() => draftsIn(folder), { timeout: 60_000 }).toEqual([expect.stringMatching(/^[^.].*json$/)])

  const second = await first.reload('Recover')
  expect([find(second).value, find(second).isUnsaved]).toEqual([changed, true])
  put(folder, { [name]: `${text}\n` })
  await second.editor.checkDisk()
  expect(second.said()).toContain(`${name} has changed on disk`)
  await second.run('save', undefined)
  expect(readFileSync(join(folder, name), 'utf8')).toBe(`${text}\n`)

  await second.run(find(second) === second.editor.document ? 'save-as' : `Save ${noun} as…`, 'copy.JSON')
  await second.kill()
  expect(draftsIn(folder)).toEqual([])
  expect(find(await launch(`copy${suffix}`)).value).toMatchObject({
    ...changed,
    ...(noun === 'project' && { policy: {} }),
  })
})

test("another living tab's draft is not offered, and one that is put off is kept", async ({ folder, launch }) => {
  putBox(folder)
  const first = await launch(BOX)
  await first.set({ fragments: 5 })
  await first.editor.drafts.get(first.project).flush()
  await launch(BOX)
  await first.kill()
  expect(countOf(await launch(BOX, { answers: [undefined] }))).toBe(8)
  expect(countOf(await launch(BOX, { answers: ['Recover'] }))).toBe(5)
})

test('a full or read-only disk gives a message and loses nothing', async ({ folder, launch, onTestFinished }) => {
  putBox(folder)
  const { project, run, set, said, act, downloads } = await launch(BOX)
  await set({ fragments: 11 })
  const { writeFile } = fs.promises
  let code
  const failing = vi.spyOn(fs.promises, 'writeFile').mockImplementation(async (path, bytes, options) => {
    if (!code || !String(path).startsWith(folder)) return writeFile(path, bytes, options)
    await writeFile(path, bytes.slice(0, bytes.length / 2), options)
    throw Object.assign(new Error(code), { code })
  })
  syncBuiltinESMExports()
  onTestFinished(() => (failing.mockRestore(), syncBuiltinESMExports()))
  for (const [fault, cause] of Object.entries({ ENOSPC: 'disk is full', EROFS: 'read-only', EACCES: 'permission' })) {
    code = fault
    await run('save')
    expect(said().split('\n').at(-1)).toMatch(new RegExp(`${BOX}.*${cause}|${cause}.*${BOX}`))
    expect([project.isUnsaved, readFileSync(join(folder, BOX), 'utf8')]).toEqual([true, projectJson()])
    expect(readdirSync(folder).sort()).toEqual(['box.obj', BOX])
  }
  await act('Download a copy')
  expect(JSON.parse(Buffer.from(downloads[0].bytes)).settings.fragments).toBe(11)
  code = undefined
  await run('save')
  expect(readJson(folder, BOX).settings.fragments).toBe(11)
})

test('a moved mesh asks where it went', async ({ folder, launch }) => {
  put(folder, { 'moved/box.obj': boxObj(), [BOX]: projectJson() })
  const driver = await launch(BOX, { answers: ['Locate…', 'moved/box.obj'] })
  expect(driver.askedAtStart[0]).toContain('Where is box.obj?')
  expect([countOf(driver), driver.project.isUnsaved]).toEqual([8, true])
  await driver.run('save')
  expect(readJson(folder, BOX).source.file).toBe('moved/box.obj')
})

test("a file that can't be used is refused by name, and the open document stays", async ({ folder, launch }) => {
  const refusals = {
    'future.shardwright.json': [projectJson('box.obj', { version: 99, more: 1 }), 'from a newer Shardwright'],
    'wrong.shardwright.json': [projectJson('box.obj', { settings: { seed: 'x' } }), 'settings.seed'],
    'cut.shardwright.json': [projectJson().slice(0, 40), 'is not JSON'],
    'other.json': ['[]', 'format'],
    'empty.glb': ['', 'empty'],
    'scene.blend': ['BLENDER-v304', 'Blender'],
  }
  putBox(folder)
  const driver = await launch(BOX)
  await driver.set({ fragments: 7 })
  for (const [name, [content, cause]] of Object.entries(refusals)) {
    put(folder, { [name]: content })
    await driver.open(name)
    expect(driver.said().split('\n').at(-1)).toMatch(new RegExp(`${name}.*${cause}`))
  }
  expect([driver.project.place.name, driver.project.isUnsaved, countOf(driver)]).toEqual(['box', true, 7])
})

test('a mesh, a side file or the project that changes on disk is offered for reloading', async ({ folder, launch }) => {
  const header = 'mtllib box.mtl\nusemtl paint'
  put(folder, { 'box.obj': boxObj(1, header), 'box.mtl': 'newmtl paint\nKd 1 0 0\n', [BOX]: projectJson() })
  const driver = await launch(BOX)
  async function reload(name) {
    await driver.editor.checkDisk()
    await until(() => driver.said().includes(`${name} has changed on disk`))
    await driver.act('Reload')
    await driver.settle()
  }
  put(folder, { 'box.mtl': 'newmtl paint\nKd 0 0.5 0\n' })
  await reload('box.mtl')
  // Many tools save under another name and then rename.
  put(folder, { 'box.tmp': `${boxObj(2, header)}\n` })
  renameSync(join(folder, 'box.tmp'), join(folder, 'box.obj'))
  await reload('box.obj')
  expect(driver.breaker.fracture.value.fragments.reduce((sum, { volume }) => sum + volume, 0)).toBeCloseTo(8, 3)
  put(folder, { [BOX]: projectJson('box.obj', { settings: { fragments: 3 } }) })
  await reload(BOX)
  expect(countOf(driver)).toBe(3)
})

test('opening another file asks about unsaved work, and recent files outlive the editor', async ({
  folder,
  launch,
}) => {
  put(folder, { 'box.obj': boxObj(), [BOX]: projectJson(), 'b.shardwright.json': projectJson() })
  const first = await launch(BOX)
  await first.set({ fragments: 4 })
  await first.open(BOX, 'Revert')
  expect(countOf(first)).toBe(8)
  await first.set({ fragments: 5 })
  await first.open('b.shardwright.json', undefined)
  expect(countOf(first)).toBe(5)
  await first.open('b.shardwright.json', 'Save')
  expect(countOf(first)).toBe(8)
  await first.kill()

  const second = await launch('b.shardwright.json')
  const recent = menusOf(second.editor.commands.value)[0].groups[0].find(({ label }) => label === 'Open recent')
  await second.run(recent.items.find(({ label }) => label === `${BOX} (in work)`).id)
  await second.settle()
  expect(countOf(second)).toBe(5)
})

test('a saved sample gets its own copy of the mesh, so that it outlives this installation', async ({
  folder,
  launch,
}) => {
  putBox(folder)
  const { editor, run } = await launch(BOX, { samples: true })
  await run(editor.commands.value.find(({ label }) => label === 'Vase').id)
  await run('save', 'vase')
  expect(readJson(folder, 'vase.shardwright.json').source.file).toBe('vase.glb')
  expect(readFileSync(join(folder, 'vase.glb')).equals(readFileSync('resources/samples/vase.glb'))).toBe(true)
})

test('closing the window saves every document or none, and leaves no draft', async ({ folder, launch }) => {
  putBox(folder)
  const desktop = { setUnsaved: vi.fn(), close: vi.fn(), chooseSave: vi.fn() }
  const { editor, arena, set } = await launch(BOX, { desktop })
  await set({ fragments: 5 })
  arena.table.edit('Set rate', (table) => (table.rate = 3))
  expect(desktop.setUnsaved).toHaveBeenLastCalledWith(['the project “box”', 'the mass table “game”'])
  await editor.close(true)
  expect(desktop.close).not.toHaveBeenCalled()
  desktop.chooseSave.mockResolvedValue(join(folder, 'game'))
  await editor.close(true)
  expect([readJson(folder, BOX).settings.fragments, readJson(folder, 'game.masses.json').rate]).toEqual([5, 3])
  expect([desktop.close.mock.calls.length, draftsIn(folder)]).toEqual([1, []])
})

test('JSON that is mended is one undo step, and text that means the same is none', async ({ folder, launch }) => {
  putBox(folder)
  const { project, run } = await launch(BOX)
  const withCount = (count) => formatJson(project.value).replace('"fragments": 8', `"fragments": ${count}`)
  const [same, tooMany, more] = [withCount(' 8 '), withCount(12000), withCount(12)]
  for (const text of [same, tooMany, same]) await project.type(text)
  expect([project.isUnsaved, project.nextStep('past')]).toEqual([false, undefined])
  await project.type(tooMany)
  expect([project.faults.value[0].message, project.value.settings.fragments]).toEqual([
    expect.stringContaining('Too big'),
    8,
  ])
  await project.type(more)
  expect(project.value.settings.fragments).toBe(12)
  await run('undo')
  expect(project.isUnsaved).toBe(false)
})

test('in every workspace, each command has its own id and each key one meaning', async ({ folder, launch }) => {
  putBox(folder)
  const { editor, run } = await launch(BOX)
  const repeated = (list) => list.filter((each, place) => list.indexOf(each) !== place)
  for (const { id } of editor.workspaces) {
    await run(`show.${id}`)
    const commands = editor.commands.value
    expect(repeated(commands.map((each) => each.id ?? each.label))).toEqual([])
    // Escape backs out of whatever is going on.
    expect(repeated(commands.flatMap(({ shortcut }) => shortcut ?? []).filter((key) => key !== 'Escape'))).toEqual([])
  }
})

test.for(['   ', ' .json', '.shardwright.json'])('"%s" is no name for a file', async (name, { folder, launch }) => {
  putBox(folder)
  const { project, editor, answer, said } = await launch(BOX)
  await answer(editor.saveEach([project], 'saveAs'), `./${name}`)
  expect(said()).toContain('A file needs a name')
  expect(readdirSync(folder).sort()).toEqual(['box.obj', BOX])
})
