// Takes the picture of a ball thrown at the sample pillar, in docs/images. Run `npm run build` first.
import { setNumber, settle, withEditor } from './open-editor.ts'

const file = 'resources/samples/pillar.shardwright.json'
await withEditor({ file, viewport: { width: 1280, height: 760 } }, async (page) => {
  await page.getByRole('button', { name: /break settings/ }).click()
  await setNumber(page, 'Levels', 3)
  await setNumber(page, 'Chips', 40)
  await settle(page)
  await page.keyboard.press('.')
  await page.getByRole('checkbox', { name: 'Strike impacts' }).click()
  await page.getByRole('radio', { name: 'Throw' }).click()
  await setNumber(page, 'Ball mass', 300)
  await settle(page)
  const { x, y, width, height } = (await page.getByLabel('Viewport', { exact: true }).boundingBox())!
  await page.mouse.click(x + width / 2, y + 0.55 * height)
  await page.getByText(/moving|at rest/).waitFor()
  await setNumber(page, 'Time', 0.5)
  await settle(page)
  await page.screenshot({ path: 'docs/images/ball.png' })
})
