// What the tests look at and do again and again.
import { createHash } from 'node:crypto'
import { expect } from './editor.ts'

export const named = (page, role, name) => page.getByRole(role, { name, exact: true })
// An open dialog hides the page from roles, and the mark would seem to have gone before the save is done.
export const unsavedMark = (page) => page.getByRole('img', { name: 'Unsaved changes', includeHidden: true })
export const expectBroken = (page, count) =>
  expect(page.getByRole('contentinfo').getByText(`${count} fragments`, { exact: true })).toBeVisible()

export async function save(page) {
  await page.keyboard.press('ControlOrMeta+S')
  await expect(unsavedMark(page)).toHaveCount(0)
}

export const viewport = (page) => page.getByRole('region', { name: 'Viewport' })
export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const choose = (page, name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label })
/** Opens a section, or its More, unless it is open. */
export async function unfold(page, name) {
  if ((await button(page, name).getAttribute('aria-expanded')) === 'false') await button(page, name).click()
}
export const numberIn = async (page, name) =>
  Number(await page.getByRole('spinbutton', { name, exact: true }).getAttribute('aria-valuenow'))

/** Waits until the viewport shows the project as it now is. */
export async function settle(page) {
  await expect(viewport(page)).toHaveAttribute('aria-busy', 'false')
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return [x + width / 2, y + height / 2]
}

/** The 3D picture alone, without what lies over it. */
export async function screenshot(page) {
  await settle(page)
  const { x, y, width, height } = await viewport(page).boundingBox()
  const style = '.viewport > :not(.viewport-picture), .notices, .tooltip { opacity: 0 }'
  return page.screenshot({ style, clip: { x: x + 8, y: y + 8, width: width - 16, height: height - 16 } })
}

/** Equal for equal pictures. */
export const picture = async (page) =>
  createHash('sha1')
    .update(await screenshot(page))
    .digest('hex')

/** Looks straight at the wall, and gives the pixel of any x, y on it, by where its first impact shows. */
export async function faceWall(editor) {
  const { page } = editor
  await settle(page)
  await editor.setNumber('Explode', 0)
  for (const name of ['Frame', 'View from the front']) await button(page, name).click()
  await settle(page)
  const [middleX, middleY] = await centreOf(viewport(page))
  const [impactX] = await centreOf(button(page, 'Move impact 1'))
  const perMetre = (middleX - impactX) / 0.5
  return (x, y) => [middleX + (x - 1) * perMetre, middleY - (y - 0.5) * perMetre]
}

export async function drag(page, [from, ...rest], options?) {
  await page.mouse.move(...from)
  await page.mouse.down(options)
  for (const to of rest) await page.mouse.move(...to)
  await page.mouse.up(options)
}
