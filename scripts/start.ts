// Opens the built editor: in Electron or, where that can't be had, in a browser.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ELECTRON_FLAGS, findElectron, HAS_DISPLAY } from './programs.ts'

const DOWNLOAD_LIMIT_MS = 5 * 60_000
/** A failure sooner than this is a failure to start, as from a missing library or a forbidden sandbox. */
const STARTING_MS = 10_000

const args = process.argv.slice(2)
const { positionals: files } = parseArgs({
  args,
  strict: false,
  options: { allow: { type: 'string' } },
})
// npm runs scripts in the checkout, wherever the command was typed.
const cwd = process.env.INIT_CWD

async function run(program: string, programArgs: string[]): Promise<number> {
  // Terminals inside Electron apps set this, and it would make ours plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const child = spawn(program, programArgs, { cwd, env, stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => child.kill(signal))
  const [code] = await once(child, 'exit')
  return code ?? (child.killed ? 0 : 1)
}

/** Gives the reason if Electron can't be used. */
async function tryElectron(): Promise<string | undefined> {
  if (!findElectron()) {
    console.error("Downloading Electron's binary…")
    spawnSync(process.execPath, ['node_modules/electron/install.js'], { stdio: 'ignore', timeout: DOWNLOAD_LIMIT_MS })
  }
  const electron = findElectron()
  if (!electron) return "Electron's binary can't be downloaded (`npx install-electron` shows why)"
  if (!HAS_DISPLAY) return 'There is no display for Electron'
  const began = Date.now()
  const code = await run(electron, [...ELECTRON_FLAGS, resolve('.'), ...files])
  if (code !== 0 && Date.now() - began < STARTING_MS) return "Electron couldn't start"
  process.exitCode = code
  return undefined
}

const reason = await tryElectron()
if (reason) {
  console.error(`${reason}, so the same editor is served in a browser.`)
  process.exitCode = await run(process.execPath, [resolve('dist/cli/shardwright.js'), 'edit', ...args])
}
