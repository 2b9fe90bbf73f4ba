// Opens the built editor: in Electron or, where that can't be had, in a browser.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ELECTRON_FLAGS, findElectron, HAS_DISPLAY } from './programs.ts'

/** A failure sooner than this is a failure to start, as from a missing library or a forbidden sandbox. */
const STARTING_MS = 10_000
/** Those of `shardwright edit`. Every other flag is Electron's. */
const EDIT_OPTIONS = {
  allow: { type: 'string' },
  'no-open': { type: 'boolean' },
  json: { type: 'boolean' },
} as const

const DOWNLOAD_ADVICE =
  'Behind a firewall, set HTTPS_PROXY or ELECTRON_MIRROR, or name an Electron of your own in SHARDWRIGHT_ELECTRON.'
const SANDBOX_ADVICE =
  "This system forbids Electron's sandbox, as Ubuntu does since 24.04. Run `npm start -- --no-sandbox`, " +
  'or allow it with the AppArmor profile in docs/installation.md.'

const args = process.argv.slice(2)
const { positionals: files, tokens } = parseArgs({ args, strict: false, tokens: true, options: EDIT_OPTIONS })
const foreign = new Set(tokens.flatMap((t) => (t.kind === 'option' && !(t.name in EDIT_OPTIONS) ? t.index : [])))
const electronFlags = args.filter((_, index) => foreign.has(index))
const editArgs = args.filter((_, index) => !foreign.has(index))
const isSmokeTest = electronFlags.includes('--smoke-test')

/** `complaints` is the end of what it wrote to standard error. */
async function run(program: string, programArgs: string[]): Promise<{ code: number; complaints: string }> {
  // Terminals inside Electron apps set this, and it would make ours plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  // npm runs scripts in the checkout, wherever the command was typed.
  const child = spawn(program, programArgs, { cwd: process.env.INIT_CWD, env, stdio: ['inherit', 'inherit', 'pipe'] })
  let complaints = ''
  child.stderr.on('data', (text) => (complaints = (complaints + text).slice(-10_000))).pipe(process.stderr)
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => child.kill(signal))
  const [code] = await once(child, 'close')
  return { code: code ?? (child.killed ? 0 : 1), complaints }
}

/** Throws with the reason if Electron can't be used. */
async function runElectron(): Promise<number> {
  if (!HAS_DISPLAY) throw new Error('There is no display for Electron.')
  if (!findElectron()) {
    const { downloadElectron } = await import('./download-electron.ts')
    await downloadElectron('node_modules/electron').catch(({ message }: Error) => {
      throw new Error(`Electron can't be downloaded (${message}).\n${DOWNLOAD_ADVICE}`)
    })
  }
  const electron = findElectron()!
  if (!existsSync(electron)) throw new Error(`SHARDWRIGHT_ELECTRON names ${electron}, and there is no such file.`)
  const began = Date.now()
  const { code, complaints } = await run(electron, [...ELECTRON_FLAGS, ...electronFlags, resolve('.'), ...files])
  if (code === 0 || Date.now() - began > STARTING_MS) return code
  if (/FATAL.*sandbox/i.test(complaints)) throw new Error(SANDBOX_ADVICE)
  if (isSmokeTest) return code
  throw new Error("Electron couldn't start.")
}

try {
  process.exitCode = await runElectron()
} catch (error) {
  console.error((error as Error).message)
  if (isSmokeTest) process.exit(1)
  console.error('The same editor is served in a browser instead.')
  process.exitCode = (await run(process.execPath, [resolve('dist/cli/shardwright.js'), 'edit', ...editArgs])).code
}
