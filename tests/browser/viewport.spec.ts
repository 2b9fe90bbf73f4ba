// The Fracture workspace's picture, and the pointer on it.
import { decode } from 'fast-png'
import { mean } from '../../src/core/target/figures.ts'
import { boxObj, projectJson, put, putSample, putWall, readJson, WALL } from '../editor/files.ts'
import { expect, test } from './editor.ts'
import {
  button,
  centreOf,
  choose,
  drag,
  expectBroken,
  faceWall,
  named,
  numberIn,
  picture,
  save,
  screenshot,
  settle,
  unfold,
  viewport,
} from './page.ts'

const figures = (page, section) =>
  page.getByRole('region', { name: section }).getByRole('list', { name: 'Pattern figures' })

test('the camera, the brush and the impacts follow the pointer', async ({ folder, launch }) => {
  // Random sites ignore paint and impacts, so only the overlays can change the picture.
  putWall(folder, { method: 'voronoi', fragments: 8 })
  const editor = await launch(WALL)
  const { page } = editor
  const at = await faceWall(editor)

  await test.step('the camera orbits, pans, zooms, frames and snaps to an axis', async () => {
    const impact = () => centreOf(button(page, 'Move impact 1'))
    const home = await impact()
    const isHome = home.map((value) => expect.closeTo(value, 0))
    await drag(page, [at(1, 0.5), at(1.3, 0.5)], { button: 'middle' })
    await expect.poll(async () => (await impact())[0]).toBeGreaterThan(home[0] + 50)
    await page.keyboard.press('f')
    await expect.poll(impact).toEqual(isHome)
    await page.mouse.move(...at(1, 0.5))
    await page.mouse.wheel(0, 600)
    await expect.poll(async () => (await impact())[0]).toBeGreaterThan(home[0] + 10)
    await button(page, 'Frame').click()
    await expect.poll(impact).toEqual(isHome)
    await drag(page, [at(1, 0.5), at(1.4, 0.5)], { button: 'right' })
    await expect.poll(impact).not.toEqual(isHome)
    await button(page, 'View from the front').click()
    await expect.poll(impact).toEqual(isHome)
  })

  await test.step('the cursor follows the pointer, and paint shows until it is hidden', async () => {
    const bare = await picture(page)
    await page.keyboard.press('u')
    await page.mouse.move(...at(1.4, 0.5))
    expect(await picture(page)).not.toBe(bare)
    const radius = await numberIn(page, 'Radius')
    await page.keyboard.press(']')
    await expect.poll(() => numberIn(page, 'Radius')).toBeGreaterThan(radius)
    await drag(page, [at(1.2, 0.5), at(1.6, 0.5)])
    await editor.expectAccessible('.pane.right')
    await page.keyboard.press('i')
    await expect.poll(() => picture(page)).not.toBe(bare)
    await page.keyboard.press('p')
    expect(await picture(page)).toBe(bare)
  })

  await test.step('impacts are laid, moved, aimed, sized and deleted', async () => {
    const handles = page.getByRole('button', { name: /^Move impact/ })
    await drag(page, [at(0.3, 0.2), at(1.7, 0.2)])
    await expect(handles).toHaveCount(7)
    await page.keyboard.press('ControlOrMeta+Z')
    await expect(handles).toHaveCount(1)

    await drag(page, [at(0.5, 0.75), at(1, 0.6), at(1.6, 0.4)])
    const [x, y] = at(1.6, 0.4)
    await drag(page, [await centreOf(button(page, 'Aim impact 1')), [x - 59, y]])
    await editor.setNumber('Strength', 3)
    await editor.setNumber('Radius', 0.1)
    await drag(page, [await centreOf(button(page, 'Radius of impact 1')), at(1.9, 0.4)])
    await save(page)
    const { impacts, strokes } = readJson(folder, WALL).settings
    const near = (...values) => values.map((value) => expect.closeTo(value, 1))
    expect(impacts).toEqual([
      { point: near(1.6, 0.4, 0.1), direction: near(0.7, 0, -0.7), strength: 3, radius: near(0.3)[0] },
    ])
    expect(strokes.map(({ brush, points }) => [brush, points.slice(0, 3)])).toEqual([['uniform', near(1.2, 0.5, 0.1)]])
    await button(page, 'Move impact 1').press('ArrowLeft')
    await expect.poll(() => numberIn(page, 'Point X')).toBeLessThan(impacts[0].point[0])
    await editor.expectAccessible('.fracture-stage')
    await button(page, 'Delete impact 1').click()
    await expect(handles).toHaveCount(0)
  })

  await test.step('a crack is drawn from beside the prop, right across it', async () => {
    await page.keyboard.press('c')
    await drag(page, [at(1, -0.2), at(1, 1.2)])
    await save(page)
    const { brush, points } = readJson(folder, WALL).settings.strokes.at(-1)
    expect([brush, points[1], points.at(-2)]).toEqual(['crack', expect.closeTo(0, 1), expect.closeTo(1, 1)])
  })
})

test('the break is shown in every way, and follows a drag', async ({ folder, launch }) => {
  putWall(folder, { pattern: 'normal', fragments: 20 })
  const editor = await launch(WALL)
  const { page } = editor
  const at = await faceWall(editor)

  await test.step('the break follows a drag before it ends', async () => {
    await unfold(page, 'More figures')
    const others = named(page, 'list', 'Other figures')
    const before = await others.textContent()
    await page.mouse.move(...at(0.5, 0.75))
    await page.mouse.down()
    await page.mouse.move(...at(1.8, 0.2))
    await expect(others).not.toHaveText(before)
    await page.mouse.up()
    const bars = named(page, 'figure', 'Size histogram').locator('[title]')
    expect(await bars.evaluateAll((all) => all.reduce((sum, { title }) => sum + parseInt(title), 0))).toBe(20)
  })

  await test.step('a snapshot brings the picture back, and its name stays text', async () => {
    const first = await picture(page)
    await button(page, 'Keep a snapshot').click()
    await page.getByRole('textbox', { name: 'Name' }).fill('<b>good</b> one')
    await page.keyboard.press('Enter')
    await button(page, 'Roll another seed').click()
    expect(await picture(page)).not.toBe(first)
    await button(page, '<b>good</b> one').click()
    expect(await picture(page)).toBe(first)
  })

  await test.step('the table sorts, and follows the viewport both ways', async () => {
    const rows = page.getByRole('table', { name: 'Fragments' }).locator('tbody tr')
    await page.keyboard.press('v')
    await page.mouse.click(...at(0.1, 0.9))
    await expect(page.getByRole('row', { selected: true })).toHaveCount(1)
    await button(page, 'Mass').click()
    const grams = async () =>
      (await rows.locator('td:nth-child(2)').allTextContents()).map(
        (text) => parseFloat(text) * (text.endsWith('kg') ? 1000 : 1),
      )
    await expect.poll(grams).toEqual((await grams()).sort((a, b) => a - b))
    // The corner farthest from the impact has one of the largest.
    await expect(rows.first()).toHaveAttribute('aria-selected', 'false')
    const large = await picture(page)
    await rows.first().click()
    expect(await picture(page)).not.toBe(large)
    await editor.expectAccessible('.pane.left')
    await page.keyboard.press('Escape')
    await named(page, 'tab', 'Result').click()
  })

  await test.step('against its own method, both halves of a comparison are the same picture', async () => {
    await named(page, 'radio', 'Uniform').click()
    for (const fold of ['Compare', 'More break settings']) await unfold(page, fold)
    await choose(page, 'Compare', 'Beside random planes')
    await expect(figures(page, 'Random planes')).toContainText(/Sizes (are mixed|differ widely)/)
    await expect(figures(page, 'Policy')).toContainText('Fragments are')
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
  })

  await test.step('long work can be stopped, and 1,000 fragments take few draw calls', async () => {
    await choose(page, 'Method', 'Policy')
    await settle(page)
    await editor.setNumber('Fragments', 5000)
    await button(page, 'Cancel').click()
    await expect(viewport(page).getByRole('alert')).toContainText('Stopped')
    await expectBroken(page, 20)
    await editor.setNumber('Fragments', 1000)
    await expectBroken(page, 1000)
    await settle(page)
    await expect(viewport(page).getByRole('alert')).toBeHidden()
    // Outside, inside, their shadows, the crack lines, the grid and the floor.
    expect(Number(await viewport(page).locator('canvas').getAttribute('data-draw-calls'))).toBeLessThanOrEqual(7)
  })

  await test.step('every view mode has a picture of its own', async () => {
    const settings = { fragments: 8, impacts: [{ point: [0, 1, 1] }] }
    put(folder, { 'open.obj': boxObj().replace('f 1 2 6 5\n', ''), 'open.json': projectJson('open.obj', { settings }) })
    await editor.choose('open.json', () => page.keyboard.press('ControlOrMeta+O'))
    await button(page, "Don't save").click()
    await named(page, 'tab', 'Model').click()
    await expect(page.getByRole('region', { name: 'Import report' })).toContainText(/Closed 1 hole/)
    const legends = {
      Textured: undefined,
      'Colour per fragment': undefined,
      Size: 'Volume',
      'Distance from target': 'On target',
      Colliders: '8 convex hulls',
      Bonds: /\d+ bonds/,
      'Repaired holes': 'Added to close the mesh',
    }
    const pictures = new Set()
    for (const [view, legend] of Object.entries(legends)) {
      await choose(page, 'View', view)
      if (legend) await expect(page.getByRole('note', { name: 'Legend' })).toContainText(legend)
      pictures.add(await picture(page))
    }
    expect(pictures.size).toBe(7)
    await editor.expectAccessible('.fracture-stage')
  })
})

test('the preview of a framed window: the glass shatters, the frame stays, and no crack shows before the hit', async ({
  folder,
  launch,
}) => {
  putSample(folder, 'framed-window')
  const settings = { fragments: 12, physics: { debrisLifetime: 1, impulse: 10000 } }
  put(folder, { [WALL]: projectJson('framed-window.glb', { settings }) })
  const editor = await launch(WALL)
  const { page } = editor
  await named(page, 'tab', 'Model').click()
  await page.getByRole('checkbox', { name: 'frame breaks' }).uncheck()
  await choose(page, 'Material of glass', 'Glass')
  await editor.expectAccessible('.pane.left')
  await settle(page)

  async function knockedOutAt(seconds) {
    await editor.setNumber('Time', seconds)
    await settle(page)
    return parseInt(await page.getByRole('group', { name: 'Knocked out' }).textContent())
  }

  await test.step('it steps and plays, and typing a time pauses it', async () => {
    await page.keyboard.press('.')
    for (const _ of [1, 2]) await button(page, 'Step').click()
    await expect.poll(() => numberIn(page, 'Time')).toBe(0.05)
    await button(page, 'Play').click()
    await expect.poll(() => numberIn(page, 'Time')).toBeGreaterThan(0.1)
    await named(page, 'spinbutton', 'Time').click()
    await expect(button(page, 'Play')).toBeVisible()
    await editor.expectAccessible()
  })

  await test.step('two breaks look the same until the hit lands, and again once their glass has faded', async () => {
    async function moments() {
      const seen = []
      for (const [seconds, count] of [
        [0.1, 0],
        [0.5, 12],
        [5, 12],
      ]) {
        expect(await knockedOutAt(seconds)).toBe(count)
        seen.push(await picture(page))
      }
      return seen
    }
    const first = await moments()
    await page.keyboard.press('r')
    const second = await moments()
    expect(first.map((seen, i) => seen === second[i])).toEqual([true, false, true])
    const wood = decode(await screenshot(page))
    const brown = wood.data.filter((red, i) => i % wood.channels === 0 && red > wood.data[i + 2] + 50)
    expect(brown.length).toBeGreaterThan(0.03 * wood.width * wood.height)
  })

  await test.step('with no impacts it waits for a click', async () => {
    await page.getByRole('checkbox', { name: 'Strike impacts' }).uncheck()
    await button(page, 'Reset').click()
    expect(await knockedOutAt(0.5)).toBe(0)
    const [x, y] = await centreOf(viewport(page))
    await page.mouse.click(x + 30, y + 30)
    await expect(button(page, 'Pause')).toBeVisible()
    expect(await knockedOutAt(1.5)).toBeGreaterThan(0)
  })
})
