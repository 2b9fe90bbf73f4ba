// The built app in a real Electron. Playwright can't reach a native dialog, so the test answers in its place.
import { _electron, test as base, expect } from '@playwright/test'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { ELECTRON_FLAGS, findElectron } from '../../../scripts/programs.ts'

/** A build machine has no graphics card, and a busy one draws so slowly that it would be taken for hung. */
const SOFTWARE_GL = ['--enable-unsafe-swiftshader', '--use-angle=swiftshader', '--disable-gpu-watchdog']

async function launch(folder: string, files: string[]) {
  const executablePath = findElectron()
  if (!executablePath) throw new Error('There is no Electron. Run `npm start` once, or set SHARDWRIGHT_ELECTRON.')
  const electron = await _electron.launch({
    executablePath,
    args: [...ELECTRON_FLAGS, ...SOFTWARE_GL, resolve('.'), ...files],
    cwd: folder,
    env: { ...process.env, SHARDWRIGHT_DATA: join(folder, '../data') },
  })
  const child = electron.process()
  const exited = once(child, 'exit')
  const page = await electron.firstWindow()
  const faults = []
  page.on('pageerror', (error) => faults.push(error.stack))
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()))

  /** The state of a native menu's item, after a click on it if `clicks`. */
  const item = (title: string, label: RegExp, clicks = false) =>
    electron.evaluate(
      ({ Menu }, [title, label, clicks]) => {
        const menu = Menu.getApplicationMenu().items.find((each) => each.label === title)
        const found = menu?.submenu.items.find((each) => label.test(each.label))
        if (clicks && found?.enabled) found.click()
        return { enabled: found?.enabled, checked: found?.checked }
      },
      [title, label, clicks],
    )

  return {
    page,
    faults,
    exited,
    item,
    menu: (title: string, label: RegExp) =>
      expect.poll(() => item(title, label, true)).toMatchObject({ enabled: true }),
    /** Answers the file dialogs from now on with a path in the folder. */
    willChoose: (name: string) =>
      electron.evaluate(
        ({ dialog }, path) => {
          dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
          dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
        },
        join(folder, name),
      ),
    /** Closes the window, and answers the question about unsaved work with this button. */
    close: (button: string) =>
      electron.evaluate(({ dialog, BrowserWindow }, button) => {
        dialog.showMessageBox = async (_window, { buttons }) => ({ response: buttons.indexOf(button) })
        setTimeout(() => BrowserWindow.getAllWindows()[0].close())
      }, button),
    async drop(name: string) {
      const session = await page.context().newCDPSession(page)
      const data = { items: [], files: [join(folder, name)], dragOperationsMask: 1 }
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
        await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data })
    },
    async kill() {
      child.kill('SIGKILL')
      await exited
    },
  }
}

type App = Awaited<ReturnType<typeof launch>>

export const test = base.extend<{ folder: string; start(...files: string[]): Promise<App> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, provide) {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'shardwright-')))
    mkdirSync(join(root, 'work'))
    await provide(join(root, 'work'))
    rmSync(root, { recursive: true, force: true, maxRetries: 5 })
  },
  async start({ folder }, provide) {
    const apps: App[] = []
    await provide(async (...files) => apps[apps.push(await launch(folder, files)) - 1])
    for (const app of apps) await app.kill()
    expect(apps.flatMap(({ faults }) => faults)).toEqual([])
  },
})
