// The fixtures of every browser test: the built editor, working on real files in a temporary folder.
// These tests are for what only a page can show. The editor's logic is tested in tests/editor.
import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { CLI } from '../editor/command.ts'

export { expect }

interface Fixtures {
  /** Empty at first, and the only folder granted to the editor. */
  folder: string
  /** Starts `shardwright edit`, on a file in the folder or else on the sample. */
  serve(file?: string): Promise<{ url: string; stop(): Promise<unknown> }>
  /** Serves the editor, and opens it. */
  launch(file?: string): Promise<ReturnType<typeof editorOf> & { stop(): Promise<unknown> }>
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, provide) {
    const root = await realpath(await mkdtemp(join(tmpdir(), 'shardwright-')))
    await mkdir(join(root, 'work'))
    await provide(join(root, 'work'))
    await rm(root, { recursive: true, force: true, maxRetries: 3 })
  },

  async serve({ folder }, provide) {
    const stops = []
    await provide(async (file) => {
      const env = { ...process.env, SHARDWRIGHT_DATA: join(folder, '../data') }
      const server = spawn(process.execPath, [CLI, 'edit', '--no-open', ...(file ? [file] : [])], { cwd: folder, env })
      let log = ''
      server.stderr.on('data', (text) => (log += text))
      const exited = once(server, 'close')
      stops.push(() => (server.kill('SIGKILL'), exited))
      const stop = stops.at(-1)
      const [url] = await Promise.race([once(createInterface(server.stdout), 'line'), exited.then(() => [])])
      if (!url) throw new Error(`shardwright edit did not start: ${log}`)
      return { url, stop }
    })
    for (const stop of stops) await stop()
  },

  async launch({ folder, context, serve }, provide) {
    const faults: string[] = []
    context.on('weberror', (fault) => faults.push(fault.error().stack))
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()))
    await provide(async (file) => {
      const [{ url, stop }, page] = await Promise.all([serve(file), context.newPage()])
      await page.goto(url)
      await page.locator('html[data-started]').waitFor()
      return { ...editorOf(page, folder), stop }
    })
    expect(faults, 'uncaught errors in the page').toEqual([])
  },
})

function editorOf(page: Page, folder: string) {
  return {
    page,

    /** Chooses a menu item, such as `menu('File', 'Open sample', 'Vase')`. */
    async menu(title: string, ...labels: string[]) {
      await page.getByRole('menubar').getByRole('menuitem', { name: title, exact: true }).click()
      for (const name of labels) {
        const item = (role) => page.getByRole('menu').last().getByRole(role, { name, exact: true })
        await item('menuitem').or(item('menuitemcheckbox')).click()
      }
      await expect(page.getByRole('menu')).toHaveCount(0)
    },

    /** Does something that opens a file dialog, and answers it with a path in the folder. */
    async choose(path: string, action: () => Promise<unknown>) {
      await action()
      const name = page.getByRole('dialog').getByRole('textbox', { name: /^(File|Folder) name$/ })
      await name.fill(resolve(folder, path))
      await name.press('Enter')
    },

    /** Drops files or folders on the window. */
    async drop(...paths: string[]) {
      const session = await page.context().newCDPSession(page)
      const data = { items: [], files: paths.map((path) => resolve(folder, path)), dragOperationsMask: 1 }
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
        await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data })
      }
    },

    /** Types a number into the field with this label. */
    async setNumber(label: string, value: number | string) {
      const field = page.getByRole('spinbutton', { name: label, exact: true })
      await field.fill(String(value))
      await field.press('Enter')
      await field.blur()
    },

    /** Fails if axe finds anything serious on the screen as it is, or in the part that `selector` picks. */
    async expectAccessible(selector = 'html') {
      // The other mode opens a second page for each check.
      const { violations } = await new AxeBuilder({ page }).include(selector).setLegacyMode().analyze()
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
    },
  }
}
