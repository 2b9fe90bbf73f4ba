// The page as Electron runs it, joined to the built main process and preload script over the stand-in for Electron.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { startDesktopApp } from '../desktop/desktop-app.ts'
import { BOX, putBox, readJson } from '../editor/files.ts'
import { expect, test } from './editor.ts'
import { expectBroken } from './page.ts'

/** Chromium has no app: scheme, so this address, which never leaves the browser, is routed to its handler. */
const ADDRESS = 'http://localhost/'

test('native menus, dialogs and the close prompt drive the real page', async ({ page, context, folder }) => {
  putBox(folder)
  const { seen, window, preload } = await startDesktopApp(join(folder, '..'), {
    documents: folder,
    args: [join(folder, BOX)],
  })
  const bridge = preload()
  await context.route(`${ADDRESS}**`, async (route) => {
    const response = await seen.protocols.get('app')({ url: route.request().url().replace(ADDRESS, window.url) })
    await route.fulfill({
      contentType: response.headers.get('Content-Type'),
      body: Buffer.from(await response.arrayBuffer()),
    })
  })
  await page.exposeFunction('callMain', bridge.call)
  await page.addInitScript(() => {
    globalThis.shardwright = {
      call: (...args) => callMain(...args),
      listen: (listener) => (globalThis.fromMain = listener),
    }
  })
  bridge.listen((event) => page.evaluate((event) => void fromMain(event), event))
  await page.goto(ADDRESS)
  await expectBroken(page, 8)
  await expect(page.getByRole('menubar')).toHaveCount(0)

  const item = (title, id) => seen.menu.find(({ label }) => label === title).submenu.find((entry) => entry.id === id)
  const count = page.getByRole('spinbutton', { name: 'Fragments', exact: true })
  async function edit(value) {
    await count.fill(value)
    await count.press('Enter')
    await expect.poll(() => window.state.edited && item('Edit', 'undo').enabled).toBe(true)
  }

  await edit('5')
  item('Edit', 'undo').click()
  await expect(count).toHaveValue('8')

  await edit('6')
  seen.answers.push(join(folder, 'copy.shardwright.json'))
  item('File', 'save-as').click()
  await expect.poll(() => window.state.edited).toBe(false)
  expect(readJson(folder, 'copy.shardwright.json').settings.fragments).toBe(6)

  await edit('7')
  seen.answers.push(0)
  window.close()
  await expect.poll(() => window.state.destroyed).toBe(true)
  expect(readJson(folder, 'copy.shardwright.json').settings.fragments).toBe(7)
  expect(readdirSync(join(folder, '../data'), { recursive: true }).filter((name) => /drafts.+json/.test(name))).toEqual(
    [],
  )
})
