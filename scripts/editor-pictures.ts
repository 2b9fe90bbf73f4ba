// Takes the editor's pictures in docs/images, by working through the tutorial and the other workspaces. Run `npm run build` first.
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

  await take('editor')

  await setNumber(page, 'Explode', 3)
  await keyboard.press('a')
  await setNumber(page, 'Radius', 0.15)
  await drag(page, [
    [450, 600],
    [930, 690],
  ])
  await keyboard.press('w')
  await setNumber(page, 'Radius', 0.25)
  await drag(page, [
    [900, 380],
    [960, 400],
  ])
  await keyboard.press('j')
  await drag(page, [
    [820, 540],
    [900, 560],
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
  await page.getByRole('button', { name: 'Compare', exact: true }).click()
  await choose('Compare', 'Beside random Voronoi')
  await mouse.move(1270, 740)
  await take('compare')

  await page.getByRole('tab', { name: 'Push-apart' }).click()
  await choose('Scene', 'Swarm')
  await page.getByRole('radio', { name: '30 Hz' }).click()
  await setNumber(page, 'Chasers: count', 150)
  for (let step = 0; step < 70; step++) await keyboard.press('.')
  await keyboard.press('F')
  await mouse.move(720, 890)
  await page.screenshot({ path: 'docs/images/push-apart.png' })
})
