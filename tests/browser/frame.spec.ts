import { expect, test } from './editor.ts'

test('the tabs and their shortcuts switch workspace', async ({ editor: { page } }) => {
  await page.getByRole('tab', { name: 'Train' }).click()
  await expect(page.getByRole('tabpanel', { name: 'Train' })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+3')
  await expect(page.getByRole('tabpanel', { name: 'Push-apart' })).toBeVisible()
  await expect(page.getByRole('tabpanel', { name: 'Train' })).toBeHidden()
})

test('Help lists the shortcuts', async ({ editor }) => {
  await editor.menu('Help', 'Keyboard shortcuts')
  const dialog = editor.page.getByRole('dialog', { name: 'Keyboard shortcuts' })
  await expect(dialog.getByText(/^Save project (Ctrl\+|⌘)S$/)).toBeVisible()
  await editor.expectAccessible()
  await editor.page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
})
