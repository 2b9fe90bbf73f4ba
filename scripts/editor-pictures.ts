// Takes the editor's pictures in docs/images, by working through the tutorial. Run `npm run build` first.
import { drag, setNumber, settle, withEditor } from './open-editor.ts'

await withEditor({ viewport: { width: 1440, height: 900 } }, async (page) => {
  const { keyboard, mouse } = page
  const choose = async (name: string, label: string): Promise<void> => {
    const select = page.getByRole('combobox', { name, exact: true })
    await select.selectOption({ label })
    await select.blur()
  }
  async function take(name: string): Promise<void> {
    await settle(page)
    await page.screenshot({ path: `docs/images/${name}.png` })
  }

  await setNumber(page, 'Fragments', 120)
  await setNumber(page, 'Explode', 22)
  await setNumber(page, 'Roughness', 0.4)
  await page.getByRole('button', { name: 'Move impact 1' }).click()
  await mouse.move(1270, 740)
  await take('editor')

  await keyboard.press('Escape')
  await setNumber(page, 'Explode', 4)
  await keyboard.press('a')
  await setNumber(page, 'Radius', 0.15)
  await drag(page, [
    [440, 620],
    [970, 740],
  ])
  await keyboard.press('w')
  await setNumber(page, 'Radius', 0.25)
  await drag(page, [
    [880, 370],
    [940, 390],
  ])
  await keyboard.press('u')
  await drag(page, [
    [800, 560],
    [930, 600],
  ])
  await take('painting')

  await keyboard.press('i')
  await keyboard.press('.')
  await setNumber(page, 'Time', 0.55)
  await drag(
    page,
    [
      [1000, 800],
      [860, 800],
    ],
    { button: 'right' },
  )
  await take('preview')
  await keyboard.press('Escape')

  await page.getByRole('menuitem', { name: 'File', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Open sample' }).click()
  await page.getByRole('menuitem', { name: 'Glass pane' }).click()
  await page.getByRole('button', { name: /Don.t save/ }).click()
  await page.getByRole('application', { name: /glass-pane/ }).waitFor()
  await page.getByRole('button', { name: 'View from the front' }).click()
  await choose('View', 'Size')
  await choose('Compare', 'Beside random Voronoi')
  await mouse.move(1270, 740)
  await take('compare')
})
