// The built editor in headless Chromium, for the benchmark and the manual's pictures.
import { chromium, type Browser, type Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { findBrowser } from './programs.ts'

interface Opening {
  /** Default: the sample. */
  file?: string
  viewport: { width: number; height: number }
}

export async function withEditor<Result>(
  { file, viewport }: Opening,
  use: (page: Page, browser: Browser) => Promise<Result>,
): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'shardwright-'))
  const args = [resolve('dist/cli/shardwright.js'), 'edit', '--no-open', ...(file ? [resolve(file)] : [])]
  const env = { ...process.env, SHARDWRIGHT_DATA: join(scratch, 'data') }
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--enable-unsafe-swiftshader', '--js-flags=--expose-gc'],
  })
  const server = spawn(process.execPath, args, { cwd: scratch, env, stdio: ['ignore', 'pipe', 'ignore'] })
  try {
    const [url] = await Promise.race([
      once(createInterface(server.stdout), 'line'),
      once(server, 'close').then(() => []),
    ])
    if (!url) throw new Error('The editor did not start. Run `npm run build` first.')
    const page = await browser.newPage({ viewport })
    page.setDefaultTimeout(120_000)
    await page.goto(url)
    await page.locator('html[data-started]').waitFor()
    await settle(page)
    return await use(page, browser)
  } finally {
    await browser.close()
    server.kill()
    rmSync(scratch, { recursive: true, force: true })
  }
}

/** Waits until the Fracture workspace shows the project as it now is. */
export async function settle(page: Page): Promise<void> {
  await page.locator('[aria-label=Viewport][aria-busy=false]').waitFor({ timeout: 120_000 })
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))')
}

export async function setNumber(page: Page, label: string, value: number | string): Promise<void> {
  const field = page.getByRole('spinbutton', { name: label, exact: true })
  await field.fill(String(value))
  await field.press('Enter')
  await field.blur()
}

export async function drag(
  page: Page,
  [from, ...rest]: number[][],
  options?: { button: 'right' | 'middle' },
): Promise<void> {
  await page.mouse.move(from[0], from[1])
  await page.mouse.down(options)
  for (const [x, y] of rest) await page.mouse.move(x, y)
  await page.mouse.up(options)
}
