import validator from 'gltf-validator'
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { placeModel } from '../../src/renderer/fracture/state/carry-over.ts'
import { unlikeCommand } from './command.ts'
import { BOX, boxObj, gltfOf, put, putBox, putWall, readJson, WALL } from './files.ts'
import { expect, test, until } from './harness.ts'
import { CRATE, PNG, putEveryFormat } from './meshes.ts'

const STROKE = { brush: 'finer', points: [1.5, 0.25, 0.1], radius: 0.2 }
const massOf = ({ fragments }) => fragments.reduce((sum, { mass }) => sum + mass, 0)

test('a textured mesh exports as valid glTF, with its materials', async ({ folder, launch }) => {
  put(folder, CRATE)
  const { set, exported } = await launch('crate.obj')
  await set({
    pattern: 'radial',
    fragments: 12,
    impacts: [{ point: [0.5, 0.5, 1], direction: [0, 0, -1], strength: 1 }],
  })
  expect(massOf(await exported())).toBeCloseTo(2300, 2)
  for (const name of ['crate.intact.glb', 'crate.fractured.glb']) {
    const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(join(folder, 'out', name))))
    expect(issues.numErrors).toBe(0)
  }
  const { materials } = gltfOf(folder, 'out/crate.fractured.glb')
  expect(materials.map(({ name }) => name)).toEqual(['planks', 'inner_concrete'])
  expect(materials[0].pbrMetallicRoughness.baseColorTexture).toBeDefined()
  const flags = '--material=concrete --pattern=radial --fragments=12 --impact=0.5,0.5,1 --direction=0,0,-1'
  expect(unlikeCommand(folder, 'out', 'crate.obj', ...flags.split(' '))).toEqual([])
})

test('every format imports, and gives the same bytes as the command line', async ({ folder, launch }) => {
  const names = await putEveryFormat(folder)
  const { editor, bench, run } = await launch()
  // At once, so that nothing is broken in the default number of fragments.
  editor.watch(
    () => editor.project.opening.value,
    () => bench.editSettings('Fewer', (settings) => (settings.fragments = 4)),
  )
  for (const name of names) {
    await run('Import mesh…', name, "Don't save")
    await run('Export', `${name}-out`)
    expect(unlikeCommand(folder, `${name}-out`, name, '--material=concrete', '--fragments=4')).toEqual([])
  }
  const { meshes } = gltfOf(folder, 'colours.ply-out/colours.fractured.glb')
  expect(meshes.some(({ primitives }) => 'COLOR_0' in primitives[0].attributes)).toBe(true)
})

test('a painted project exports as the command line does, and shows when that is out of date', async ({
  folder,
  launch,
}) => {
  putWall(folder, { fragments: 12, strokes: [STROKE, { ...STROKE, brush: 'anchor' }] })
  put(folder, { 'maps/inside.png': PNG })
  const driver = await launch(WALL)
  const { bench, project, run, exported } = driver
  bench.chooseMaterial('stone')
  await project.link('innerTexture', join(folder, 'maps/inside.png'))
  bench.editSettings('Set', (settings) => {
    settings.totalMass = 120
    Object.assign(settings.inner, { relief: 0.5, tileSize: 0.25 })
  })
  const preset = await exported()
  expect(preset).toMatchObject({ material: 'stone', pattern: 'normal', bondStrength: 4000 })
  expect(massOf(preset)).toBeCloseTo(120, 3)
  expect(preset.settings.inner.texture).toBe('inside.png')
  expect(gltfOf(folder, 'out/wall.fractured.glb').images.map(({ name }) => name)).toContain('inner_stone')
  await run('save')
  expect(unlikeCommand(folder, 'out', WALL)).toEqual([])

  await run('Roll another seed')
  expect(bench.exporter.state.value).toBe('outdated')
  await run('undo')
  expect(bench.exporter.state.value).toBe('current')
  const reopened = await driver.reload()
  await until(() => reopened.bench.exporter.state.value === 'current')
})

test('variants are exported for each impact and seed', async ({ folder, launch }) => {
  putWall(folder, { fragments: 8, impacts: [{ point: [0.5, 0.5, 0.1] }, { point: [1.5, 0.5, 0.1] }] })
  const { bench, answer, said } = await launch(WALL)
  await answer(bench.exporter.export({ options: { perImpact: true, seeds: 2 } }))
  expect(said()).toContain('Exported 9 files')
  expect(unlikeCommand(folder, 'out', WALL, '--per-impact', '--seeds=2')).toEqual([])
})

test('a file that cannot be used is named, and changes nothing', async ({ folder, launch }) => {
  putWall(folder, { fragments: 4 })
  const cutShort = readFileSync('resources/samples/vase.glb').subarray(0, 500)
  put(folder, { 'cut-short.glb': cutShort, 'photo.png': 'text', 'other.json': '{}', out: 'in the way' })
  const { project, breaker, run, act } = await launch(WALL)
  const before = breaker.fracture.value
  for (const [link, name] of Object.entries({
    source: 'cut-short.glb',
    innerTexture: 'photo.png',
    policy: 'other.json',
  })) {
    await expect(project.link(link, join(folder, name))).rejects.toThrow(name)
  }
  expect(project.nextStep('past')).toBeUndefined()
  expect(breaker.fracture.value).toBe(before)

  const files = readdirSync(folder)
  await run('Export')
  expect(readdirSync(folder)).toEqual(files)
  await act('Export elsewhere…', 'free')
  expect(existsSync(join(folder, 'free/wall.fracture.json'))).toBe(true)
})

test('scale and up axis change the size in metres, and take impacts and paint along', async ({ folder, launch }) => {
  putWall(folder, { fragments: 8, strokes: [STROKE] })
  const { bench, run, exported } = await launch(WALL)
  placeModel(bench, 'Scale', { scale: 2 })
  placeModel(bench, 'Up axis', { up: 'z' })
  bench.chooseMaterial('steel')
  bench.editSettings('Inner colour', ({ inner }) => (inner.color = '#ff0000'))
  const preset = await exported()
  expect(preset.impacts).toMatchObject([{ point: [1, 0.2, -1.5], direction: [0, -1, 0] }])
  expect(preset.settings.strokes).toMatchObject([{ points: [3, 0.2, -0.5], radius: 0.4 }])
  expect(massOf(preset)).toBeCloseTo(1.6 * 7850, 1)
  const inner = gltfOf(folder, 'out/wall.fractured.glb').materials.at(-1)
  expect(inner.pbrMetallicRoughness).toMatchObject({ baseColorFactor: [1, 0, 0, 1], metallicFactor: 1 })
  await run('save')
  expect(unlikeCommand(folder, 'out', WALL)).toEqual([])
})

test("an exported preset's settings apply to another mesh", async ({ folder, launch }) => {
  putWall(folder, { fragments: 12, material: 'ice', pattern: 'radial', strokes: [STROKE] })
  put(folder, { 'box.obj': boxObj(4) })
  const { bench, open, run, exported } = await launch(WALL)
  await exported()
  await open('box.obj')
  await run('Apply settings from a preset…', 'out/wall.fracture.json')
  const near = (...values) => values.map((value) => expect.closeTo(value, 1))
  expect(bench.settings).toMatchObject({
    fragments: 12,
    material: 'ice',
    pattern: 'radial',
    impacts: [{ point: near(1, 3, 4) }],
    strokes: [{ points: near(3, 1, 4) }],
  })
})

test('a bundled or a loaded policy makes the break', async ({ folder, launch }) => {
  putWall(folder, { fragments: 12 })
  copyFileSync('resources/policies/slate.policy.json', join(folder, 'mine.policy.json'))
  const { bench, project, run, exported } = await launch(WALL)
  const usual = await exported()
  bench.choosePolicy('slate')
  const slate = await exported()
  expect(slate.policyHash).not.toBe(usual.policyHash)
  expect(slate.fragments).not.toEqual(usual.fragments)

  await project.link('policy', join(folder, 'mine.policy.json'))
  expect(bench.exporter.state.value).toBe('outdated')
  expect(await exported()).toEqual(slate)
  await run('save')
  expect(readJson(folder, WALL).policy.file).toBe('mine.policy.json')
  expect(unlikeCommand(folder, 'out', WALL)).toEqual([])
})

test("the table of fragments is saved as CSV, with the export's masses", async ({ folder, launch }) => {
  putWall(folder, { fragments: 10 })
  const { run, exported } = await launch(WALL)
  const { fragments } = await exported()
  await run('Save fragment table as CSV…', 'table')
  const [header, ...lines] = readFileSync(join(folder, 'table.csv'), 'utf8')
    .trim()
    .split('\r\n')
    .map((line) => line.split(','))
  expect(lines.map((line) => Number(line[header.indexOf('Mass')]))).toEqual(fragments.map(({ mass }) => mass))
})

test('the fragment table that it saved is not taken for a mesh or a mass table', async ({ folder, launch }) => {
  putBox(folder)
  const { run, open, said } = await launch(BOX)
  await run('Save fragment table as CSV…', 'box.fragments.csv')
  await open('box.fragments.csv')
  expect(said()).toContain('box.fragments.csv is a fragment table')
})
