// Runs the built main process and preload script against the stand-in for Electron.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { runInNewContext } from 'node:vm'
import type { Bridge } from '../../src/shared/desktop.ts'
import { createPreloadStandIn, createStandIn, type StandInOptions } from './electron-stand-in.ts'

/** Lays the app out as it is packaged, with no dependency but `electron`. Each copy is loaded afresh. */
function install(scratch: string, names: string[]): string {
  if (!existsSync('dist/main')) throw new Error('These tests run the built app. Run `npm run build` first.')
  // Test runners leave the code in node_modules as it is.
  const app = join(mkdtempSync(join(scratch, 'app-')), 'node_modules/shardwright')
  for (const path of ['package.json', 'dist/main', 'dist/preload']) cpSync(path, join(app, path), { recursive: true })
  for (const path of ['resources', 'dist/renderer']) symlinkSync(resolve(path), join(app, path), 'junction')
  const electron = join(app, 'node_modules/electron')
  mkdirSync(electron, { recursive: true })
  writeFileSync(join(electron, 'package.json'), '{ "type": "module", "main": "index.js" }')
  writeFileSync(join(electron, 'index.js'), `export const { ${names} } = globalThis.electronStandIn`)
  return app
}

export async function startDesktopApp(scratch: string, options: StandInOptions & { args?: string[] }) {
  const { electron, seen } = createStandIn(options)
  const app = install(scratch, Object.keys(electron))
  const { argv } = process
  Object.assign(globalThis, { electronStandIn: electron })
  process.env.SHARDWRIGHT_DATA = join(scratch, 'data')
  process.argv = ['shardwright', ...(options.args ?? [])]
  try {
    // Unlike import, require refuses a top-level await, which would deadlock Electron.
    createRequire(join(app, 'package.json'))('./')
  } finally {
    process.argv = argv
  }
  while (!seen.quit && seen.exitCode === undefined && !seen.windows[0]?.url) await sleep(5)
  const window = seen.windows[0]

  /** Runs the preload script as a sandbox would, for a frame at `url`, and gives what it exposes. */
  function preload(url = window.url): Bridge {
    const world: Record<string, unknown> = {}
    const modules: Record<string, unknown> = { electron: createPreloadStandIn(seen, url, world) }
    const script = readFileSync(window.options.webPreferences!.preload!, 'utf8')
    runInNewContext(script, { require: (name: string) => modules[name], addEventListener() {} })
    return world.shardwright as Bridge
  }

  return { app: electron.app, seen, window, preload }
}
