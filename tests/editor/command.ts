// The built command line, which the editor must agree with.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

export const CLI = resolve('dist/cli/shardwright.js')

export const cli = (cwd, ...args) =>
  JSON.parse(execFileSync(process.execPath, [CLI, ...args, '--json'], { cwd, stdio: 'pipe' }))

/** Runs `shardwright fracture`, and gives the names of the files that are not the very ones in the folder `out`. */
export function unlikeCommand(folder, out, ...args) {
  const again = `${out}-again`
  cli(folder, 'fracture', ...args, '--out', again)
  const [ours, theirs] = [out, again].map((each) => readdirSync(join(folder, each)).filter((name) => name[0] !== '.'))
  const isSame = (name) =>
    ours.includes(name) &&
    theirs.includes(name) &&
    readFileSync(join(folder, out, name)).equals(readFileSync(join(folder, again, name)))
  return [...new Set([...ours, ...theirs])].filter((name) => !isSame(name))
}
