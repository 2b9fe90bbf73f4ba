import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { boxObj, expectBroken, put, readJson, save } from './documents.ts'
import { expect, test } from './editor.ts'
import { button, choose, expectSameAsCommand, gltfOf, putWall, reexport, WALL } from './workbench.ts'

const STROKE = { brush: 'finer', points: [1.5, 0.25, 0.1], radius: 0.2 }

test('scale and up axis change the size in metres, and take impacts and paint along', async ({ folder, launch }) => {
  putWall(folder, { fragments: 8, strokes: [STROKE] })
  const editor = await launch(WALL)
  const { page } = editor
  await page.getByRole('tab', { name: 'Model' }).click()
  const size = page.getByRole('group', { name: 'Size', exact: true })
  await expect(size).toHaveText('2 × 1 × 0.1 m')
  await editor.setNumber('Scale', 2)
  await page.getByRole('radio', { name: 'Z', exact: true }).click()
  await expect(size).toHaveText('4 × 0.2 × 2 m')
  await choose(page, 'Material', 'Steel')
  await page.getByLabel('Inner colour', { exact: true }).fill('#ff0000')

  const { impacts, settings, fragments } = await reexport(editor)
  expect(impacts).toMatchObject([{ point: [1, 0.2, -1.5], direction: [0, -1, 0] }])
  expect(settings.strokes).toMatchObject([{ points: [3, 0.2, -0.5], radius: 0.4 }])
  expect(fragments.reduce((sum, { mass }) => sum + mass, 0)).toBeCloseTo(1.6 * 7850, 1)
  const inner = gltfOf(folder, 'out/wall.fractured.glb').materials.at(-1)
  expect(inner.pbrMetallicRoughness).toMatchObject({ baseColorFactor: [1, 0, 0, 1], metallicFactor: 1 })
  await save(page)
  expectSameAsCommand(folder, 'out', WALL)
})

test("an exported preset's settings apply to another mesh", async ({ folder, launch }) => {
  putWall(folder, { fragments: 12, material: 'ice', pattern: 'radial', strokes: [STROKE] })
  put(folder, { 'box.obj': boxObj(4) })
  const editor = await launch(WALL)
  const { page } = editor
  await expectBroken(page, 12)
  await reexport(editor)
  await editor.choose('box.obj', () => page.keyboard.press('ControlOrMeta+I'))
  await expectBroken(page, 50)
  await editor.choose('out/wall.fracture.json', () => editor.menu('Fracture', 'Apply settings from a preset…'))
  await expectBroken(page, 12)
  await editor.choose('out', () => button(page, 'Export').click())
  await expect(page.getByText('Export is up to date')).toBeVisible()
  const near = (...values) => values.map((value) => expect.closeTo(value, 1))
  expect(readJson(folder, 'out/box.fracture.json').settings).toMatchObject({
    material: 'ice',
    pattern: 'radial',
    impacts: [{ point: near(1, 3, 4) }],
    strokes: [{ points: near(3, 1, 4) }],
  })
})

test('a bundled or a loaded policy makes the break', async ({ folder, launch }) => {
  putWall(folder, { fragments: 12 })
  copyFileSync('resources/policies/slate.policy.json', join(folder, 'mine.policy.json'))
  const editor = await launch(WALL)
  const { page } = editor
  await expectBroken(page, 12)
  const usual = await reexport(editor)
  await choose(page, 'Policy', 'Slate')
  const slate = await reexport(editor)
  expect(slate.policyHash).not.toBe(usual.policyHash)
  expect(slate.fragments).not.toEqual(usual.fragments)

  await editor.choose('mine.policy.json', () => choose(page, 'Policy', 'Load a file…'))
  await expect(page.getByText('Export is out of date')).toBeVisible()
  expect(await reexport(editor)).toEqual(slate)
  await save(page)
  expect(readJson(folder, WALL).policy.file).toBe('mine.policy.json')
  expectSameAsCommand(folder, 'out', WALL)
})
