// Takes the manual's picture of the timeline. Run `npm run build` first.
import { setNumber, settle, withEditor } from '../open-editor.ts'

await withEditor({ viewport: { width: 1280, height: 720 } }, async (page) => {
  await page.keyboard.press('.')
  await setNumber(page, 'Time', 1.2)
  await settle(page)
  await page.mouse.click(625, 520)
  await page.getByRole('button', { name: 'Keep hits' }).click()
  await setNumber(page, 'Time', 3)
  await settle(page)
  await page.locator('.transport').locator('..').screenshot({ path: 'docs/images/timeline.png' })
})
