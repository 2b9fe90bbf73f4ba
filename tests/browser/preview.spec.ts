import { decode } from 'fast-png'
import { readJson } from './documents.ts'
import { expect, test } from './editor.ts'
import {
  button,
  choose,
  faceWall,
  gltfOf,
  numberIn,
  picture,
  putSample,
  putWall,
  reexport,
  screenshot,
  settle,
  WALL,
} from './workbench.ts'

const dabs = (y) => Array.from({ length: 41 }, (_, i) => [i / 20, y, 0.05]).flat()
const FOOT = { brush: 'anchor', points: dabs(0), radius: 0.06, falloff: 0 }

/** Scrubs to a moment, and gives how many fragments have left their place by then. */
async function knockedOutAt(editor, seconds) {
  await editor.setNumber('Time', seconds)
  await settle(editor.page)
  return parseInt(await editor.page.getByRole('group', { name: 'Knocked out' }).textContent())
}

test('the preview plays, pauses, steps, scrubs and resets, and follows the physics settings', async ({
  folder,
  launch,
}) => {
  putWall(folder, { fragments: 20 })
  const editor = await launch(WALL)
  const { page } = editor
  await settle(page)
  await page.keyboard.press('.')
  const whole = await picture(page)
  for (const _ of [1, 2]) await button(page, 'Step').click()
  expect(await numberIn(page, 'Time')).toBe(0.05)

  // A frame on screen is never more than a tenth of a second.
  await choose(page, 'Speed', '0.1×')
  await button(page, 'Play').click()
  const times = await page.getByRole('spinbutton', { name: 'Time', exact: true }).evaluate(async (field) => {
    const seen = []
    while (seen.length < 8)
      seen.push(await new Promise((done) => requestAnimationFrame(() => done(Number(field.value)))))
    return seen
  })
  expect(times[7] - times[0]).toBeLessThan(0.1)
  await choose(page, 'Speed', '1×')
  await expect.poll(() => numberIn(page, 'Time')).toBeGreaterThan(0.7)
  await button(page, 'Pause').click()
  await button(page, 'Play').click()
  await page.getByRole('spinbutton', { name: 'Time', exact: true }).click()
  await expect(button(page, 'Play')).toBeVisible()
  await page.keyboard.type('2\n')
  expect(await numberIn(page, 'Time')).toBe(2)

  expect(await knockedOutAt(editor, 0.6)).toBeGreaterThan(10)
  const flying = await picture(page)
  await page.getByRole('slider', { name: 'Time' }).press('Home')
  expect(await picture(page)).toBe(whole)
  await editor.setNumber('Time', 0.6)
  expect(await picture(page)).toBe(flying)
  await editor.expectAccessible()

  await editor.setNumber('Time', 1.5)
  const pictures = new Set([await picture(page)])
  for (const [label, value] of [
    ['Friction', 0],
    ['Bounce', 0.9],
    ['Explosion force', 0],
  ]) {
    await editor.setNumber(label, value)
    pictures.add(await picture(page))
  }
  expect(pictures.size).toBe(4)
  await editor.setNumber('Gravity', 0)
  expect(await knockedOutAt(editor, 2)).toBe(0)

  await button(page, 'Reset').click()
  expect(await numberIn(page, 'Time')).toBe(0)
  expect(await picture(page)).toBe(whole)
})

test('a weak click breaks little, and after a hard one only the anchored foot stands', async ({ folder, launch }) => {
  putWall(folder, { strokes: [FOOT] })
  const editor = await launch(WALL)
  const { page } = editor
  const at = await faceWall(editor)
  const anchored = (await reexport(editor)).fragments.filter((each) => each.anchored).length
  await page.keyboard.press('.')
  await page.getByRole('checkbox', { name: 'Strike impacts' }).uncheck()
  expect(await knockedOutAt(editor, 0.5)).toBe(0)

  async function hit(strength, ...point) {
    await editor.setNumber('Click strength', strength)
    await page.mouse.click(...at(...point))
    await expect(button(page, 'Pause')).toBeVisible()
  }
  await hit(0.1, 1.8, 0.85)
  const few = await knockedOutAt(editor, 20)
  expect(few).toBeGreaterThan(0)
  expect(few).toBeLessThan(8)
  await hit(3, 0.6, 0.6)
  expect(await knockedOutAt(editor, 40)).toBe(40 - anchored)
  expect(await knockedOutAt(editor, 20)).toBe(few)
})

test('in a framed window the glass shatters, the frame stays, and no crack shows before the hit', async ({
  folder,
  launch,
}) => {
  putSample(folder, 'framed-window')
  const editor = await launch('framed-window.glb')
  const { page } = editor
  await page.getByRole('tab', { name: 'Model' }).click()
  await page.getByRole('checkbox', { name: 'frame breaks' }).uncheck()
  await choose(page, 'Material of glass', 'Glass')
  await editor.setNumber('Fragments', 20)
  await editor.expectAccessible()
  await editor.choose('out', () => button(page, 'Export').click())
  await expect(page.getByText('Export is up to date')).toBeVisible()
  const { fragments, statics } = readJson(folder, 'out/framed-window.fracture.json')
  expect(fragments.map(({ material, density }) => [material, density])).toEqual(Array(20).fill(['glass', 2500]))
  expect(statics.map(({ node }) => node)).toEqual(['static_frame'])
  const intact = gltfOf(folder, 'out/framed-window.intact.glb')
  expect(intact.materials.filter(({ name }) => name.startsWith('inner'))).toEqual([])

  // Two different breaks look just the same until the blow lands, and again once their glass has faded.
  await page.keyboard.press('.')
  await editor.setNumber('Debris lifetime', 1)
  await editor.setNumber('Impulse', 10000)
  async function moments() {
    const seen = []
    for (const [seconds, count] of [
      [0.1, 0],
      [0.5, 20],
      [5, 20],
    ]) {
      expect(await knockedOutAt(editor, seconds)).toBe(count)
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
