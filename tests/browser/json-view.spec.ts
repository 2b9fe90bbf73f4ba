import { BOX, putBox, readJson } from '../editor/files.ts'
import { expect, test } from './editor.ts'
import { button, expectBroken, save } from './page.ts'

test('the JSON view is live in both directions, keeps invalid text, and has help, completion and its own undo', async ({
  folder,
  launch,
}) => {
  putBox(folder)
  const editor = await launch(BOX)
  const { page } = editor
  // However late Monaco's JSON support arrives, the first keys typed must have it.
  await page.route('**/jsonMode-*.js', (route) => setTimeout(() => route.continue(), 1000))
  await page.keyboard.press('ControlOrMeta+J')
  const pane = page.getByRole('complementary', { name: 'JSON view' })
  const state = pane.getByRole('status', { name: 'JSON state' })
  const line = (key) => pane.locator('.view-line', { hasText: `"${key}"` })
  const count = page.getByRole('spinbutton', { name: 'Fragments', exact: true })

  /** Puts the caret after a field's value, and erases that many characters. */
  async function erase(key, characters) {
    await line(key).click()
    for (const press of ['End', 'ArrowLeft', ...Array(characters).fill('Backspace')]) await page.keyboard.press(press)
  }

  await test.step('completion, and undo that goes by the focus', async () => {
    await erase('pattern', '"normal"'.length)
    await page.keyboard.type('"')
    await expect(line('pattern')).toHaveText('"pattern": "",')
    await page.keyboard.press('Control+Space')
    await page.getByRole('listbox', { name: 'Suggest' }).getByText('"radial"').click()
    await expect(page.getByRole('radio', { name: 'Radial', exact: true })).toBeChecked()
    await page.keyboard.press('ControlOrMeta+Z')
    await expect(line('pattern')).toHaveText('"pattern": "",')
    await editor.menu('Edit', 'Redo')
    await save(page)
    expect(readJson(folder, BOX).settings.pattern).toBe('radial')
  })

  await test.step('both directions', async () => {
    await editor.setNumber('Fragments', 9)
    await expect(line('fragments')).toHaveText('"fragments": 9,')
    await erase('fragments', 1)
    await page.keyboard.insertText('12')
    await expect(count).toHaveValue('12')
    await expectBroken(page, 12)
  })

  await test.step('invalid text is marked, outlasts the view, and is asked about', async () => {
    await page.keyboard.insertText('000')
    await expect(state).toContainText('settings.fragments: Too big')
    await expect(pane.locator('.squiggly-error')).toHaveCount(1)
    await page.keyboard.insertText(' oops')
    await button(page, 'Close the JSON view').click()
    await button(page, 'JSON view').click()
    await expect(state).toContainText('Invalid symbol')
    await expect(line('fragments')).toHaveText('"fragments": 12000 oops,')
    await editor.expectAccessible('.pane.left')
    await page.keyboard.press('ControlOrMeta+S')
    await button(page, 'Save without it').click()
    await expect(line('fragments')).toHaveText('"fragments": 12,')
    await expect(pane.locator('.squiggly-error')).toHaveCount(0)
    expect(readJson(folder, BOX).settings.fragments).toBe(12)
  })

  await test.step('hover help', async () => {
    const help = page.getByText('The same seed gives the same break.').filter({ visible: true })
    await expect(async () => {
      await page.mouse.move(0, 0)
      await line('seed').getByText('"seed"').hover()
      await expect(help).toBeVisible({ timeout: 5000 })
    }).toPass()
  })
})
