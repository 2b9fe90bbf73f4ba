// The fixtures of every browser test: the built editor, working on real files in a temporary folder.
import AxeBuilder from '@axe-core/playwright'
import { test as base, expect } from '@playwright/test'
import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { launchInBrowser, launchInElectron, type RunningHost } from './hosts.ts'

export { CLI } from './hosts.ts'
export { expect }

export interface Editor extends RunningHost {
  folder: string
  /** Does something that opens a file dialog, and answers it with a path in the folder. */
  choose(path: string, action: () => Promise<unknown>): Promise<void>
  /** Drops files or folders on the window. */
  drop(...paths: string[]): Promise<void>
  /** Types a number into the field with this label. */
  setNumber(label: string, value: number | string): Promise<void>
  /** Fails if axe finds anything serious on the screen as it is. */
  expectAccessible(): Promise<void>
}

interface Fixtures {
  /** Empty at first, and the only folder granted to the editor. */
  folder: string
  /** Starts the editor, on a file in the folder or else on the sample. `wait: false` is for a start that asks something. */
  launch(file?: string, options?: { wait?: boolean; preload?: string }): Promise<Editor>
  /** The editor, started on the sample. */
  editor: Editor
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, provide) {
    const root = await realpath(await mkdtemp(join(tmpdir(), 'shardwright-')))
    await mkdir(join(root, 'work'))
    await provide(join(root, 'work'))
    await rm(root, { recursive: true, force: true, maxRetries: 3 })
  },

  async launch({ folder, context }, provide, info) {
    const hosts: RunningHost[] = []
    const faults: string[] = []
    await provide(async (file, { wait = true, preload } = {}) => {
      const launch = {
        folder,
        file,
        preload,
        data: join(folder, '../data'),
        onPage(page) {
          page.on('pageerror', (error) => faults.push(error.stack ?? error.message))
          page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()))
        },
      }
      const host = await (info.project.name === 'electron'
        ? launchInElectron(launch)
        : launchInBrowser(context, launch))
      hosts.push(host)
      if (wait) await host.page.locator('html[data-started]').waitFor({ timeout: 90_000 })
      return editorOf(host, folder)
    })
    for (const host of hosts) await host.kill()
    expect(faults, 'uncaught errors in the page').toEqual([])
  },

  editor: async ({ launch }, provide) => provide(await launch()),
})

function editorOf(host: RunningHost, folder: string): Editor {
  const { page } = host
  return {
    ...host,
    folder,
    choose: (path, action) => host.answerDialog(resolve(folder, path), action),
    async drop(...paths) {
      const session = await page.context().newCDPSession(page)
      const data = { items: [], files: paths.map((path) => resolve(folder, path)), dragOperationsMask: 1 }
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
        await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data })
      }
    },
    async setNumber(label, value) {
      const field = page.getByRole('spinbutton', { name: label, exact: true })
      await field.fill(String(value))
      await field.press('Enter')
      await field.blur()
    },
    async expectAccessible() {
      // The other mode opens a second page, which Electron can't.
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
    },
  }
}
