import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { SMOKE_PROBE } from '../../src/shared/smoke-probe.ts'
import { BOX, boxObj, expectBroken, projectJson, put, putBox, readJson, unsavedMark } from './documents.ts'
import { expect, test } from './editor.ts'

test('a newcomer finds a sample already broken, and exports it with one button and a folder', async ({ editor }) => {
  const { page, folder } = editor
  await expect.poll(() => page.evaluate(SMOKE_PROBE)).toEqual({ fragments: expect.stringMatching(/^\d+$/) })
  await expect(unsavedMark(page)).toBeHidden()
  await editor.choose('out', () =>
    page
      .getByRole('button', { name: /^Export/ })
      .first()
      .click(),
  )
  await expect.poll(() => existsSync(join(folder, 'out/brick-wall.fracture.json'))).toBe(true)

  await editor.menu('File', 'Open sample', 'Vase')
  await page.getByRole('button', { name: "Don't save" }).click()
  await expect(page).toHaveTitle('vase - Shardwright')
  // A saved project must outlive this installation, so it gets its own copy of the sample.
  await editor.choose('vase.shardwright.json', () => page.keyboard.press('ControlOrMeta+S'))
  await expect(page.getByText('Saved vase.shardwright.json')).toBeVisible()
  expect(readJson(folder, 'vase.shardwright.json').source.file).toBe('vase.glb')
  expect(readFileSync(join(folder, 'vase.glb')).equals(readFileSync('resources/samples/vase.glb'))).toBe(true)
})

test('every workspace is reached by key, lists its shortcuts, and passes axe', async ({ folder, launch }) => {
  putBox(folder)
  const editor = await launch(BOX)
  const { page } = editor
  for (const [index, name] of ['Fracture', 'Train', 'Push-apart'].entries()) {
    await page.keyboard.press(`ControlOrMeta+${index + 1}`)
    await expect(page.getByRole('tabpanel', { name, exact: true }).locator('.workspace-stage')).toBeVisible()
    await editor.expectAccessible()
    await page.keyboard.press('F1')
    const list = page.getByRole('dialog', { name: 'Keyboard shortcuts' })
    await expect(list.getByText(/^Open… (Ctrl\+|⌘)O$/)).toBeVisible()
    // Escape backs out of whatever is going on.
    const keys = (await list.locator('kbd').allTextContents()).filter((key) => key !== 'Escape')
    expect(
      keys.filter((key, place) => keys.indexOf(key) !== place),
      'keys with two meanings',
    ).toEqual([])
    await page.keyboard.press('Escape')
    await expect(list).toBeHidden()
  }
})

test('a control has a tooltip with its unit, and works from the keyboard', async ({ folder, launch }) => {
  putBox(folder)
  const { page } = await launch(BOX)
  await page.getByRole('spinbutton', { name: 'Density', exact: true }).hover()
  await expect(page.getByRole('tooltip')).toContainText('Density (kg/m³)')
  await page.getByRole('slider', { name: 'Fragments', exact: true }).focus()
  for (const key of ['ArrowRight', 'Tab', 'ArrowUp']) await page.keyboard.press(key)
  await expectBroken(page, 10)
})

test('opening another file asks about unsaved work, and recent files outlive the editor', async ({
  folder,
  launch,
}) => {
  put(folder, { 'box.obj': boxObj(), [BOX]: projectJson(), 'b.shardwright.json': projectJson() })
  const first = await launch(BOX)
  await first.setNumber('Fragments', 5)
  for (const answer of ['Cancel', 'Save']) {
    await expect(first.page).toHaveTitle('• box - Shardwright')
    await first.choose('b.shardwright.json', () => first.menu('File', 'Open…'))
    await first.page
      .getByRole('dialog', { name: 'Save your changes?' })
      .getByRole('button', { name: answer, exact: true })
      .click()
  }
  await expectBroken(first.page, 8)
  await expect.poll(() => readdirSync(join(folder, '../data/drafts'))).toEqual([])
  await first.kill()

  const second = await launch('b.shardwright.json')
  await second.menu('File', 'Open recent', `${BOX} (in work)`)
  await expectBroken(second.page, 5)
})

test('closing the tab with unsaved work asks first @browser', async ({ folder, launch }) => {
  putBox(folder)
  const editor = await launch(BOX)
  await editor.setNumber('Fragments', 5)
  const [dialog] = await Promise.all([editor.page.waitForEvent('dialog'), editor.page.close({ runBeforeUnload: true })])
  expect(dialog.type()).toBe('beforeunload')
  await dialog.dismiss()
  await expectBroken(editor.page, 5)
})

test('a mesh dropped with its side files is copied beside the saved project @browser', async ({ folder, launch }) => {
  const crate = {
    'crate.obj': boxObj(1, 'mtllib looks/crate.mtl\nusemtl wood'),
    'looks/crate.mtl': 'newmtl wood\nKd 1 0 0\n',
  }
  put(join(folder, '../elsewhere'), crate)
  put(folder, { 'box.obj': boxObj(), [BOX]: projectJson(), 'crate.obj': 'another crate' })
  const editor = await launch(BOX)
  await editor.drop('../elsewhere/looks', '../elsewhere/crate.obj')
  await expect(editor.page).toHaveTitle('crate - Shardwright')
  await editor.choose('crate', () => editor.page.keyboard.press('ControlOrMeta+S'))
  await expect(editor.page.getByText('Saved crate.shardwright.json')).toBeVisible()
  expect(readJson(folder, 'crate.shardwright.json').source.file).toBe('crate-2/crate.obj')
  for (const [name, text] of Object.entries(crate))
    expect(readFileSync(join(folder, 'crate-2', name), 'utf8')).toBe(text)
  expect(readFileSync(join(folder, 'crate.obj'), 'utf8')).toBe('another crate')
})

test('the file dialog browses the granted folders alone, and shows names as text @browser', async ({
  folder,
  launch,
}) => {
  const name = '<img src=x onerror=alert(1)> &amp;'
  put(folder, { [`props/${name}.obj`]: boxObj(), 'props/notes.txt': '', '../private.obj': boxObj() })
  putBox(folder)
  const editor = await launch(BOX)
  const { page } = editor
  await editor.choose('../private.obj', () => editor.menu('File', 'Import mesh…'))
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('alert')).toContainText('outside the folders granted')
  await expect(dialog.getByRole('button', { name: 'Go up' })).toBeDisabled()
  await editor.expectAccessible()

  await dialog.getByRole('button', { name: 'props' }).click()
  await expect(dialog.getByRole('listitem')).toHaveText([`${name}.obj`])
  await dialog.getByRole('button', { name }).dblclick()
  await expect(page.getByRole('banner').getByText(name, { exact: true })).toBeVisible()
  await expect(page.locator('img[src=x]')).toHaveCount(0)
})
