import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { BOX, boxObj, put, putBox, readJson } from '../editor/files.ts'
import { expect, test } from './editor.ts'
import { button, centreOf, drag, expectBroken, named, save, unsavedMark } from './page.ts'

test('controls, keys, the file dialog and a drop', async ({ folder, launch }) => {
  putBox(folder)
  const editor = await launch(BOX)
  const { page } = editor
  const count = named(page, 'spinbutton', 'Fragments')
  await expectBroken(page, 8)
  await editor.expectAccessible()

  await test.step('the list of shortcuts', async () => {
    await page.keyboard.press('F1')
    const list = page.getByRole('dialog', { name: 'Keyboard shortcuts' })
    await expect(list.getByText(/^Open… (Ctrl\+|⌘)O$/)).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(list).toBeHidden()
  })

  await test.step('a drag is one undo step', async () => {
    for (const control of [named(page, 'slider', 'Fragments'), count]) {
      const [x, y] = await centreOf(control)
      await drag(
        page,
        [0, 6, 12, 18].map((way) => [x + way, y]),
      )
      await expect(count).not.toHaveValue('8')
      const dragged = await count.inputValue()
      await page.keyboard.press('ControlOrMeta+Z')
      await expect(count).toHaveValue('8')
      await expect(unsavedMark(page)).toBeHidden()
      await page.keyboard.press('ControlOrMeta+Shift+Z')
      await expect(count).toHaveValue(dragged)
      await button(page, 'Undo').click()
    }
  })

  await test.step('a control has a tooltip with its unit, and works from the keyboard', async () => {
    await named(page, 'spinbutton', 'Explode').hover()
    await expect(page.getByRole('tooltip')).toContainText('Explode (%)')
    await named(page, 'slider', 'Fragments').focus()
    for (const key of ['ArrowRight', 'Tab', 'ArrowUp']) await page.keyboard.press(key)
    await expectBroken(page, 10)
  })

  await test.step('saving takes a number that is typed but not yet entered', async () => {
    await count.fill('9')
    await save(page)
    expect(readJson(folder, BOX).settings.fragments).toBe(9)
  })

  await test.step('the file dialog browses the granted folders alone, and shows names as text', async () => {
    const name = '<img src=x onerror=alert(1)> &amp;'
    put(folder, { [`props/${name}.obj`]: boxObj(), 'props/notes.txt': '', '../private.obj': boxObj() })
    await editor.choose('../private.obj', () => editor.menu('File', 'Import mesh…'))
    const dialog = page.getByRole('dialog')
    await expect(dialog.getByRole('alert')).toContainText('outside the folders granted')
    await expect(dialog.getByRole('button', { name: 'Go up' })).toBeDisabled()
    await editor.expectAccessible('.dialog')
    await dialog.getByRole('button', { name: 'props' }).click()
    await expect(dialog.getByRole('listitem')).toHaveText([`${name}.obj`])
    await dialog.getByRole('button', { name }).dblclick()
    await expect(page.getByRole('banner').getByText(name, { exact: true })).toBeVisible()
    await expect(page.locator('img[src=x]')).toHaveCount(0)
  })

  await test.step('a mesh dropped with its side files is copied beside the saved project', async () => {
    const crate = {
      'crate.obj': boxObj(1, 'mtllib looks/crate.mtl\nusemtl wood'),
      'looks/crate.mtl': 'newmtl wood\nKd 1 0 0\n',
    }
    put(join(folder, '../elsewhere'), crate)
    put(folder, { 'crate.obj': 'another crate' })
    await editor.drop('../elsewhere/looks', '../elsewhere/crate.obj')
    await expect(page).toHaveTitle('crate - Shardwright')
    await editor.choose('crate', () => page.keyboard.press('ControlOrMeta+S'))
    await expect(page.getByText('Saved crate.shardwright.json')).toBeVisible()
    expect(readJson(folder, 'crate.shardwright.json').source.file).toBe('crate-2/crate.obj')
    for (const [name, text] of Object.entries(crate))
      expect(readFileSync(join(folder, 'crate-2', name), 'utf8')).toBe(text)
    expect(readFileSync(join(folder, 'crate.obj'), 'utf8')).toBe('another crate')
  })
})

test('unsaved work outlasts a reload, which asks first, and a host that stops', async ({
  folder,
  context,
  launch,
  serve,
}) => {
  putBox(folder)
  const editor = await launch(BOX)
  const { page } = editor
  await editor.setNumber('Fragments', 5)
  await expect.poll(() => readdirSync(join(folder, '..'), { recursive: true }).join()).toMatch(/drafts.[^.,]+\.json/)
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.accept().then(() => dialog.type()))
  await page.reload()
  expect(await asked).toBe('beforeunload')
  await button(page, 'Recover').click()
  await expectBroken(page, 5)
  await page.locator('html[data-started]').waitFor()

  await editor.stop()
  await editor.setNumber('Fragments', 6)
  await page.keyboard.press('ControlOrMeta+S')
  const { url } = await serve(BOX)
  await button(page, 'Rescue my work…').last().click()
  await button(page, 'Carry it over…').click()
  await page.getByRole('dialog').getByRole('textbox').fill(url)
  const [next] = await Promise.all([context.waitForEvent('page'), button(page, 'Carry over').click()])
  await expectBroken(next, 6)
  await save(next)
  expect(readJson(folder, BOX).settings.fragments).toBe(6)
})
