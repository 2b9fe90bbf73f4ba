import { decode } from 'fast-png'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { mean } from '../../src/core/target/figures.ts'
import { boxObj, expectBroken, put, readJson, save } from './documents.ts'
import { expect, test } from './editor.ts'
import {
  button,
  centreOf,
  choose,
  drag,
  faceWall,
  numberIn,
  picture,
  putWall,
  reexport,
  settle,
  viewport,
  WALL,
} from './workbench.ts'

const figures = (page, section) =>
  page.getByRole('region', { name: section }).getByRole('list', { name: 'Pattern figures' })

test('the break follows a drag, long work can be stopped, and 1,000 fragments take few draw calls', async ({
  folder,
  launch,
}) => {
  putWall(folder, { pattern: 'normal' })
  const editor = await launch(WALL)
  const { page } = editor
  const at = await faceWall(editor)
  const before = await figures(page, 'Measured').textContent()
  await page.mouse.move(...at(0.5, 0.75))
  await page.mouse.down()
  await page.mouse.move(...at(1.8, 0.2))
  await expect(figures(page, 'Measured')).not.toHaveText(before)
  await page.mouse.up()

  await editor.setNumber('Fragments', 5000)
  await expect(page.getByRole('progressbar')).toBeVisible()
  await button(page, 'Cancel').click()
  await expect(viewport(page).getByRole('alert')).toContainText('Stopped')
  await expectBroken(page, 40)

  await button(page, 'Try again').click()
  await editor.setNumber('Fragments', 1000)
  await expectBroken(page, 1000)
  await settle(page)
  await expect(viewport(page).getByRole('alert')).toBeHidden()
  // Outside, inside, their shadows, the crack lines, the grid and the floor.
  expect(Number(await viewport(page).locator('canvas').getAttribute('data-draw-calls'))).toBeLessThanOrEqual(7)
})

test('every view mode has a picture of its own, and colliders wait until one is asked for', async ({
  folder,
  launch,
}) => {
  put(folder, { 'open.obj': boxObj().replace('f 1 2 6 5\n', '') })
  const editor = await launch('open.obj')
  const { page } = editor
  await page.getByRole('tab', { name: 'Model' }).click()
  await expect(page.getByRole('region', { name: 'Import report' })).toContainText(/Closed 1 hole/)
  const pictures = new Set([await picture(page)])
  const workers = page.workers().length
  const legends = [undefined, 'Volume', 'On target', '50 convex hulls', /\d+ bonds/, 'Added to close the mesh']
  for (const [i, legend] of legends.entries()) {
    await page.keyboard.press(String(i + 2))
    if (legend) await expect(page.getByRole('note', { name: 'Legend' })).toContainText(legend)
    pictures.add(await picture(page))
    expect(page.workers()).toHaveLength(workers + Number(i >= 3))
  }
  expect(pictures.size).toBe(7)
  await editor.expectAccessible()
})

test('the table sorts, follows the viewport both ways, and saves as CSV', async ({ folder, launch }) => {
  putWall(folder, { pattern: 'normal', fragments: 20 })
  const editor = await launch(WALL)
  const { page } = editor
  const at = await faceWall(editor)
  const { fragments } = await reexport(editor)
  const byMass = [...fragments.keys()].sort((a, b) => fragments[a].mass - fragments[b].mass)
  const rows = page.getByRole('table', { name: 'Fragments' }).locator('tbody tr')

  await page.keyboard.press('v')
  await page.mouse.click(...at(...fragments[byMass[19]].centerOfMass))
  await expect(page.getByRole('row', { selected: true }).getByRole('cell').first()).toHaveText(String(byMass[19]))
  await button(page, 'Mass').click()
  await expect(rows.locator('td:first-child')).toHaveText(byMass.map(String))
  const heaviest = await picture(page)
  await rows.first().click()
  expect(await picture(page)).not.toBe(heaviest)
  await editor.expectAccessible()

  await editor.choose('table.csv', () => button(page, 'Save as CSV…').click())
  await expect(page.getByText('Saved 20 rows')).toBeVisible()
  const [header, ...lines] = readFileSync(join(folder, 'table.csv'), 'utf8')
    .trim()
    .split('\r\n')
    .map((line) => line.split(','))
  expect(lines.map((line) => Number(line[header.indexOf('Mass')]))).toEqual(fragments.map(({ mass }) => mass))
})

test('the policy is compared with random methods, and snapshots bring a break back', async ({ folder, launch }) => {
  putWall(folder)
  const editor = await launch(WALL)
  const { page } = editor
  await expect(figures(page, 'Measured')).toContainText('Pieces are of one size')
  const counts = await page
    .getByRole('figure', { name: 'Size histogram' })
    .locator('[title]')
    .evaluateAll((bars) => bars.map(({ title }) => parseInt(title)))
  expect(counts.reduce((sum, count) => sum + count)).toBe(40)
  for (const method of ['Voronoi', 'planes']) {
    await choose(page, 'Compare', `Beside random ${method}`)
    await expect(figures(page, `Random ${method}`)).toContainText(/Sizes (are mixed|differ widely)/)
    await expect(figures(page, 'Policy')).toContainText('Pieces are of one size')
  }
  await editor.expectAccessible()

  // Against its own method, the two halves are the same picture from wherever the camera goes.
  await choose(page, 'Method', 'Random planes')
  await editor.menu('Fracture', 'Clear impacts')
  const { x, y, width, height } = await viewport(page).boundingBox()
  await drag(
    page,
    [
      [x + 500, y + 80],
      [x + 440, y + 120],
    ],
    { button: 'right' },
  )
  await settle(page)
  const half = (left) =>
    page.screenshot({ clip: { x: x + left + 70, y: y + height / 2 - 60, width: 220, height: 120 } })
  const [one, other] = [decode(await half(0)).data, decode(await half(width / 2)).data]
  expect(mean([...one].map((value, i) => Math.abs(value - other[i])))).toBeLessThan(0.5)
  await choose(page, 'Compare', 'No comparison')

  const first = await picture(page)
  await button(page, 'Keep a snapshot').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>good</b> one')
  await page.keyboard.press('Enter')
  await page.keyboard.press('r')
  expect(await numberIn(page, 'Seed')).toBe(2)
  expect(await picture(page)).not.toBe(first)
  await button(page, '<b>good</b> one').click()
  expect(await picture(page)).toBe(first)
  await save(page)
  expect(readJson(folder, WALL).snapshots).toMatchObject([{ name: '<b>good</b> one', settings: { seed: 1 } }])
})

test('the camera orbits, pans, zooms, frames and snaps to an axis', async ({ folder, launch }) => {
  putWall(folder, { fragments: 4 })
  const editor = await launch(WALL)
  const { page } = editor
  const at = await faceWall(editor)
  const impact = async () => (await settle(page), await centreOf(button(page, 'Move impact 1')))
  const home = await impact()
  const isHome = home.map((value) => expect.closeTo(value, 0))

  await drag(page, [at(1, 0.5), at(1.3, 0.5)], { button: 'middle' })
  expect((await impact())[0]).toBeGreaterThan(home[0] + 50)
  await page.keyboard.press('f')
  expect(await impact()).toEqual(isHome)

  await page.mouse.move(...at(1, 0.5))
  await page.mouse.wheel(0, 600)
  await expect.poll(async () => (await impact())[0]).toBeGreaterThan(home[0] + 10)
  await button(page, 'Frame').click()
  await drag(page, [at(1, 0.5), at(1.4, 0.5)], { button: 'right' })
  expect(await impact()).not.toEqual(isHome)
  await button(page, 'View from the front').click()
  expect(await impact()).toEqual(isHome)
})
