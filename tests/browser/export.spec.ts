import validator from 'gltf-validator'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectBroken, put, readJson, save } from './documents.ts'
import { expect, test } from './editor.ts'
import { CRATE, PNG, putEveryFormat } from '../editor/meshes.ts'
import {
  button,
  centreOf,
  choose,
  drag,
  expectSameAsCommand,
  faceWall,
  gltfOf,
  picture,
  putWall,
  reexport,
  settle,
  viewport,
  WALL,
} from './workbench.ts'

test('a designer drops a mesh, strikes it, watches it fall and exports it', async ({ editor }) => {
  const { page, folder } = editor
  await expectBroken(page, 80)
  put(folder, CRATE)
  await editor.drop(...Object.keys(CRATE))
  await expectBroken(page, 50)
  await settle(page)

  await page.mouse.click(...(await centreOf(viewport(page))))
  await page.getByRole('radio', { name: 'Radial', exact: true }).click()
  await editor.setNumber('Fragments', 24)
  await expectBroken(page, 24)
  const together = await picture(page)
  await page.getByRole('slider', { name: 'Explode' }).press('End')
  expect(await picture(page)).not.toBe(together)

  await button(page, 'Play').click()
  const knockedOut = page.getByRole('group', { name: 'Knocked out' })
  await expect(knockedOut).toHaveText(/of 24, moving/)
  await editor.setNumber('Time', 9)
  await expect(knockedOut).toHaveText(/^(1[2-9]|2\d) of 24, at rest/)
  await button(page, 'Stop').click()

  await editor.choose('out', () => button(page, 'Export').click())
  await expect(page.getByText('Export is up to date')).toBeVisible()
  const { pattern, impacts, fragments } = readJson(folder, 'out/crate.fracture.json')
  expect([pattern, impacts.length, fragments.length]).toEqual(['radial', 1, 24])
  expect(impacts[0]).toMatchObject({ point: [expect.anything(), expect.anything(), 1], direction: [0, 0, -1] })
  expect(fragments.reduce((sum, { mass }) => sum + mass, 0)).toBeCloseTo(2300, 2)
  for (const name of ['crate.intact.glb', 'crate.fractured.glb']) {
    const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(join(folder, 'out', name))))
    expect(issues.numErrors).toBe(0)
  }
  const { materials, images } = gltfOf(folder, 'out/crate.fractured.glb')
  expect(materials.map(({ name }) => name)).toEqual(['planks', 'inner_concrete'])
  expect(images).toHaveLength(1)
  const blow = [`--impact=${impacts[0].point}`, '--direction=0,0,-1']
  expectSameAsCommand(folder, 'out', 'crate.obj', '--pattern=radial', '--fragments=24', ...blow)
})

test('every format imports, and gives the same bytes as the command line', async ({ folder, launch }) => {
  const [first, ...others] = await putEveryFormat(folder)
  const editor = await launch(first)
  const { page } = editor
  for (const name of [first, ...others]) {
    if (name !== first) {
      await editor.choose(name, () => page.keyboard.press('ControlOrMeta+I'))
      await page.getByRole('button', { name: /Don.t save/ }).click()
    }
    await expect(page.getByRole('application', { name: `The break of ${name}` })).toBeVisible()
    await editor.choose(`${name}-out`, () => button(page, 'Export').click())
    await expect(page.getByText('Export is up to date')).toBeVisible()
    expectSameAsCommand(folder, `${name}-out`, name)
  }
  const { meshes } = gltfOf(folder, 'colours.ply-out/colours.fractured.glb')
  expect(meshes.some(({ primitives }) => 'COLOR_0' in primitives[0].attributes)).toBe(true)
})

test('a painted project exports as the command line does, and shows when that is out of date', async ({
  folder,
  launch,
}) => {
  putWall(folder)
  put(folder, { 'inside.png': PNG })
  const editor = await launch(WALL)
  const { page } = editor
  const at = await faceWall(editor)
  await page.mouse.click(...at(1.5, 0.4))
  for (const [key, y] of [
    ['d', 0.8],
    ['j', 0.5],
    ['a', 0.05],
  ]) {
    await page.keyboard.press(key)
    await drag(page, [at(0.2, y), at(1, y)])
  }
  await choose(page, 'Material', 'Stone')
  await editor.setNumber('Total mass', 120)
  await editor.setNumber('Roughness', 0.5)
  await editor.choose('inside.png', () => button(page, 'Choose an image…').click())
  await editor.setNumber('Tile size', 0.25)

  const preset = await reexport(editor)
  expect(preset).toMatchObject({ material: 'stone', pattern: 'normal', bondStrength: 4000 })
  expect(preset.fragments.reduce((sum, { mass }) => sum + mass, 0)).toBeCloseTo(120, 3)
  expect(gltfOf(folder, 'out/wall.fractured.glb').images.map(({ name }) => name)).toEqual(['inner_stone'])
  await save(page)
  expectSameAsCommand(folder, 'out', WALL)

  await page.keyboard.press('r')
  await expect(page.getByText('Export is out of date')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(page.getByText('Export is up to date')).toBeVisible()

  await editor.kill()
  const reopened = await launch(WALL)
  await expect(reopened.page.getByText('Export is up to date')).toBeVisible()
})

test('variants are baked for each impact and seed', async ({ folder, launch }) => {
  putWall(folder, { fragments: 8, impacts: [{ point: [0.5, 0.5, 0.1] }, { point: [1.5, 0.5, 0.1] }] })
  const editor = await launch(WALL)
  await expectBroken(editor.page, 8)
  await editor.menu('File', 'Bake variants…')
  await editor.page.getByRole('spinbutton', { name: 'Seeds' }).fill('2')
  await editor.page.keyboard.press('Enter')
  await expect(editor.page.getByText('Exported 9 files')).toBeVisible()
  expectSameAsCommand(folder, 'out', WALL, '--per-impact', '--seeds=2')
})

test('a file that cannot be used is named, and changes nothing', async ({ folder, launch }) => {
  putWall(folder)
  put(folder, {
    'cut-short.glb': readFileSync('resources/samples/vase.glb').subarray(0, 500),
    'photo.png': 'text',
    'other.json': '{}',
  })
  const editor = await launch(WALL)
  const { page } = editor
  const before = await picture(page)
  const attempts = {
    'cut-short.glb': () => page.keyboard.press('ControlOrMeta+I'),
    'photo.png': () => button(page, 'Choose an image…').click(),
    'other.json': () => choose(page, 'Policy', 'Load a file…'),
  }
  for (const [name, action] of Object.entries(attempts)) {
    await editor.choose(name, action)
    await expect(page.getByRole('alert')).toContainText(name)
    await button(page, 'Dismiss').click()
  }
  await expect(button(page, 'Undo')).toBeDisabled()
  expect(await picture(page)).toBe(before)

  writeFileSync(join(folder, 'out'), 'in the way')
  const files = readdirSync(folder)
  await button(page, 'Export').click()
  await expect(button(page, 'Export elsewhere…')).toBeVisible()
  expect(readdirSync(folder)).toEqual(files)
  await editor.choose('free', () => button(page, 'Export elsewhere…').click())
  await expect.poll(() => existsSync(join(folder, 'free/wall.fracture.json'))).toBe(true)
})
