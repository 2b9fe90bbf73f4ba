import { chromium } from '@playwright/test'
import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import which from 'which'

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']
const BROWSER_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
]

/** Chrome or Chromium: the one named by CHROME_PATH, one that is installed, or Playwright's own. */
export function findBrowser(): string | undefined {
  const onPath = BROWSER_NAMES.flatMap((name) => which.sync(name, { nothrow: true }) ?? [])
  return process.env.CHROME_PATH || [...onPath, ...BROWSER_PLACES, chromium.executablePath()].find(existsSync)
}

/** An Electron of the user's own. npm runs scripts in the checkout, wherever the command was typed. */
export const OWN_ELECTRON =
  process.env.SHARDWRIGHT_ELECTRON && resolve(process.env.INIT_CWD ?? '', process.env.SHARDWRIGHT_ELECTRON)

/** The user's own, or the package's if it has been downloaded. Importing `electron` to ask would start a download. */
export function findElectron(): string | undefined {
  if (OWN_ELECTRON) return OWN_ELECTRON
  const note = 'node_modules/electron/path.txt'
  const path = existsSync(note) ? resolve('node_modules/electron/dist', readFileSync(note, 'utf8')) : undefined
  return path && existsSync(path) ? path : undefined
}

export const IS_ROOT = process.getuid?.() === 0

/** Chromium refuses to start its sandbox as root. */
export const ELECTRON_FLAGS = IS_ROOT ? ['--no-sandbox'] : []

export const HAS_DISPLAY = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
