// What the tests of the Fracture workspace do again and again.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { boxObj, projectJson, put, readJson } from './documents.ts'
import { CLI, expect } from './editor.ts'

export const WALL = 'wall.shardwright.json'

/** A wall of 12 triangles, 2 m wide and 1 m high, with a corner at the origin and its front at z = 0.1. */
export function putWall(folder, settings = {}) {
  const wall = boxObj().replace(/^v (\d) (\d) (\d)$/gm, (_, x, y, z) => `v ${2 * x} ${y} ${z / 10}`)
  const impacts = [{ point: [0.5, 0.75, 0.1], direction: [0, 0, -1] }]
  const all = { pattern: 'uniform', fragments: 40, impacts, ...settings }
  put(folder, { 'wall.obj': wall, [WALL]: projectJson('wall.obj', { exportFolder: 'out', settings: all }) })
}

export function putSample(folder, name) {
  for (const file of [`${name}.glb`, `${name}.shardwright.json`]) {
    copyFileSync(join('resources/samples', file), join(folder, file))
  }
}

export const viewport = (page) => page.getByRole('region', { name: 'Viewport' })
export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const choose = (page, name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label })
export const numberIn = async (page, name) =>
  Number(await page.getByRole('spinbutton', { name, exact: true }).getAttribute('aria-valuenow'))

/** Waits until the viewport shows the project as it now is. */
export async function settle(page) {
  await expect(viewport(page)).toHaveAttribute('aria-busy', 'false', { timeout: 90_000 })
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
  await button(page, 'View from the front').click()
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

/** Exports by its key, to a folder that the project already names, and gives the preset. */
export async function reexport({ page, folder }, name = 'wall') {
  const file = `out/${name}.fracture.json`
  const stamp = () => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs
  const before = stamp()
  await page.keyboard.press('ControlOrMeta+E')
  await expect.poll(stamp).not.toBe(before)
  await expect(page.getByText('Export is up to date')).toBeVisible()
  return readJson(folder, file)
}

/** Runs `shardwright fracture`, and expects the very files that the editor wrote to `out`. */
export function expectSameAsCommand(folder, out, ...args) {
  const again = `${out}-again`
  execFileSync(process.execPath, [CLI, 'fracture', ...args, '--out', again], { cwd: folder, stdio: 'pipe' })
  const names = readdirSync(join(folder, again))
  expect(readdirSync(join(folder, out))).toEqual(names)
  const differing = names.filter(
    (name) => !readFileSync(join(folder, out, name)).equals(readFileSync(join(folder, again, name))),
  )
  expect(differing).toEqual([])
}

export function gltfOf(folder, name) {
  const bytes = readFileSync(join(folder, name))
  return JSON.parse(bytes.toString('utf8', 20, 20 + bytes.readUInt32LE(12)))
}
