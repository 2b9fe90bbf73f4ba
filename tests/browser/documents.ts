// Small files, and the few things that the tests of the document and the desktop look at.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect } from './editor.ts'

/** A box with a corner at the origin. */
export function boxObj(size = 1, header = '') {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => `v ${(i & 1) * size} ${((i >> 1) & 1) * size} ${(i >> 2) * size}`)
  const faces = ['1 3 4 2', '5 6 8 7', '1 2 6 5', '3 7 8 4', '1 5 7 3', '2 4 8 6'].map((face) => `f ${face}`)
  return [header, ...corners, ...faces, ''].join('\n')
}

export function projectJson(file = 'box.obj', fields = {}) {
  const settings = { fragments: 8, method: 'voronoi' }
  return JSON.stringify({ format: 'shardwright.project', version: 1, source: { file }, settings, ...fields }, null, 2)
}

export function put(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
}

export const BOX = 'box.shardwright.json'
export const putBox = (folder) => put(folder, { 'box.obj': boxObj(), [BOX]: projectJson() })
export const readJson = (folder, name) => JSON.parse(readFileSync(join(folder, name), 'utf8'))

// An open dialog hides the page from roles, and the mark would seem to have gone before the save is done.
export const unsavedMark = (page) => page.getByRole('img', { name: 'Unsaved changes', includeHidden: true })
export const expectBroken = (page, count) =>
  expect(page.getByRole('contentinfo').getByText(`${count} fragments`, { exact: true })).toBeVisible()

export async function save(page) {
  await page.keyboard.press('ControlOrMeta+S')
  await expect(unsavedMark(page)).toBeHidden()
}
