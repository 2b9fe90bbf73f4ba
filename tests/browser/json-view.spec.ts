import { BOX, expectBroken, putBox, readJson, save, unsavedMark } from './documents.ts'
import { expect, test } from './editor.ts'

async function openJson({ folder, launch }) {
  putBox(folder)
  const editor = await launch(BOX)
  await editor.page.keyboard.press('ControlOrMeta+J')
  const pane = editor.page.getByRole('complementary', { name: 'JSON view' })
  const line = (key) => pane.locator('.view-line', { hasText: `"${key}"` })

  /** Puts the caret after a field's value, and erases that many characters. */
  async function erase(key, characters) {
    await line(key).click()
    for (const press of ['End', 'ArrowLeft', ...Array(characters).fill('Backspace')])
      await editor.page.keyboard.press(press)
  }
  return { editor, page: editor.page, pane, line, erase }
}

test('the JSON is live in both directions, and invalid text never reaches the document', async ({ folder, launch }) => {
  const { editor, page, pane, line, erase } = await openJson({ folder, launch })
  const count = page.getByRole('spinbutton', { name: 'Fragments', exact: true })
  await editor.setNumber('Fragments', 9)
  await expect(line('fragments')).toHaveText('"fragments": 9,')

  await erase('fragments', 1)
  await page.keyboard.insertText('12')
  await expect(count).toHaveValue('12')
  await expectBroken(page, 12)

  await page.keyboard.insertText('000')
  await expect(pane.getByRole('status', { name: 'JSON state' })).toContainText('settings.fragments: Too big')
  await expect(pane.locator('.squiggly-error')).toHaveCount(1)
  await page.keyboard.insertText(' oops')
  await expect(pane.getByRole('status', { name: 'JSON state' })).toContainText('Invalid symbol')
  await expect(count).toHaveValue('12')
  await editor.expectAccessible()
  await save(page)
  expect(readJson(folder, BOX).settings.fragments).toBe(12)

  await page.getByRole('button', { name: 'Undo', exact: true }).click()
  await expect(line('fragments')).toHaveText('"fragments": 9,')
  await expect(pane.locator('.squiggly-error')).toHaveCount(0)
})

test('the schema gives hover help and completion, and undo goes by the focus', async ({ folder, launch }) => {
  const { page, line, erase } = await openJson({ folder, launch })
  const help = page.getByText('The same seed gives the same break.').filter({ visible: true })
  await expect(async () => {
    await page.mouse.move(0, 0)
    await line('seed').getByText('"seed"').hover()
    await expect(help).toBeVisible({ timeout: 5000 })
  }).toPass()
  // The help lies over the lines above, and would take the next click.
  await page.mouse.move(0, 0)
  await expect(help).toBeHidden()

  await erase('pattern', '"normal"'.length)
  await expect(line('pattern')).toHaveText('"pattern": ,')
  await page.keyboard.press('Control+Space')
  await page.getByRole('listbox', { name: 'Suggest' }).getByText('"radial"').click()
  await expect(unsavedMark(page)).toBeVisible()
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(line('pattern')).toHaveText('"pattern": ,')
  await page.keyboard.press('ControlOrMeta+Shift+Z')
  await save(page)
  expect(readJson(folder, BOX).settings.pattern).toBe('radial')
})
