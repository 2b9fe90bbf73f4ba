// Takes the picture in docs/training.md, by teaching a look from the sample picture. Run `npm run build` first.
import { readFileSync } from 'node:fs'
import { setNumber, withEditor } from './open-editor.ts'

const opening = { file: 'resources/samples/vase.shardwright.json', viewport: { width: 1440, height: 900 } }
await withEditor(opening, async (page) => {
  const picture = await page.evaluateHandle(
    `(() => {
      const dataTransfer = new DataTransfer()
      const bytes = Uint8Array.from(atob('${readFileSync('resources/samples/dried-mud.jpg', 'base64')}'), (c) => c.charCodeAt(0))
      dataTransfer.items.add(new File([bytes], 'dried-mud.jpg'))
      return dataTransfer
    })()`,
  )
  await page.dispatchEvent('body', 'drop', { dataTransfer: picture })
  await page.getByText(/^dried-mud: \d+ fragments/).waitFor()
  await page.getByRole('radio', { name: 'Updates' }).click()
  await setNumber(page, 'Length', 60)
  await page.keyboard.press('T')
  await page.getByText(/^Finished/).waitFor({ timeout: 300_000 })
  await page.locator('.example-view[aria-busy=false]').waitFor()
  await page.mouse.move(720, 890)
  await page.screenshot({ path: 'docs/images/train.png' })
})
