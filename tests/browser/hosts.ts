// The two ways to run the built editor, behind one interface.
import { _electron, expect, type BrowserContext, type Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { ELECTRON_FLAGS, findElectron } from '../../scripts/programs.ts'

export const CLI = resolve('dist/cli/shardwright.js')

export interface Launch {
  folder: string
  data: string
  file?: string
  /** A module for Node to load before the browser's host. */
  preload?: string
  onPage(page: Page): void
}

export interface RunningHost {
  page: Page
  /** Chooses a menu item, such as `menu('File', 'Open sample', 'Vase')`. */
  menu(...labels: string[]): Promise<void>
  /** Does something that opens a file dialog, and answers it with an absolute path. */
  answerDialog(path: string, action: () => Promise<unknown>): Promise<void>
  /** Ends the editor with no chance to clean up. */
  kill(): Promise<void>
}

export async function launchInBrowser(context: BrowserContext, launch: Launch): Promise<RunningHost> {
  const { folder, data, file, preload } = launch
  const args = [...(preload ? ['--import', preload] : []), CLI, 'edit', '--no-open', ...(file ? [file] : [])]
  const server = spawn(process.execPath, args, { cwd: folder, env: { ...process.env, SHARDWRIGHT_DATA: data } })
  let log = ''
  server.stderr.on('data', (text) => (log += text))
  const exited = once(server, 'close')
  const [url] = await Promise.race([once(createInterface(server.stdout), 'line'), exited.then(() => [])])
  if (!url) throw new Error(`shardwright edit did not start: ${log}`)
  const page = await context.newPage()
  launch.onPage(page)
  await page.goto(url)

  return {
    page,
    async menu(title, ...labels) {
      await page.getByRole('menubar').getByRole('menuitem', { name: title, exact: true }).click()
      for (const name of labels) {
        const menu = page.getByRole('menu').last()
        const item = (role) => menu.getByRole(role, { name, exact: true })
        await item('menuitem').or(item('menuitemcheckbox')).click()
      }
      await expect(page.getByRole('menu')).toHaveCount(0)
    },
    async answerDialog(path, action) {
      await action()
      const name = page.getByRole('dialog').getByRole('textbox', { name: /^(File|Folder) name$/ })
      await name.fill(path)
      await name.press('Enter')
    },
    async kill() {
      server.kill('SIGKILL')
      await exited
      await page.close()
    },
  }
}

export async function launchInElectron({ folder, data, file, onPage }: Launch): Promise<RunningHost> {
  const app = await _electron.launch({
    executablePath: findElectron(),
    args: [...ELECTRON_FLAGS, '--enable-unsafe-swiftshader', resolve('.'), ...(file ? [file] : [])],
    cwd: folder,
    env: { ...process.env, SHARDWRIGHT_DATA: data },
  })
  const child = app.process()
  const exited = once(child, 'exit')
  const page = await app.firstWindow()
  onPage(page)
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1280, 720))

  return {
    page,
    async menu(...labels) {
      const click = ({ Menu }, labels) => {
        const root = { submenu: Menu.getApplicationMenu() }
        const item = labels.reduce((parent, label) => parent?.submenu.items.find((i) => i.label === label), root)
        if (item?.enabled) item.click()
        return item?.enabled
      }
      await expect.poll(() => app.evaluate(click, labels)).toBe(true)
    },
    async answerDialog(path, action) {
      await app.evaluate(({ dialog }, path) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
      }, path)
      await action()
    },
    async kill() {
      child.kill('SIGKILL')
      await exited
    },
  }
}
