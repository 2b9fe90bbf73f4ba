import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'

export const PACKAGE = 'engines/unity'

const folder = mkdtempSync(join(tmpdir(), 'shardwright-'))
afterAll(() => rmSync(folder, { recursive: true }))

function run(program, args, input) {
  const { error, status, stdout, stderr } = spawnSync(program, args, { input, encoding: 'utf8', maxBuffer: 1 << 28 })
  if (error?.code === 'ENOENT')
    throw new Error(`${program} is missing. Install Mono: on Debian, apt-get install mono-mcs.`)
  if (status !== 0) throw new Error(`${program} failed:\n${stdout}${stderr}`)
  return stdout
}

export function sourcesIn(folder) {
  const names = readdirSync(join(PACKAGE, folder), { recursive: true, encoding: 'utf8' })
  return names.filter((name) => name.endsWith('.cs')).map((name) => join(PACKAGE, folder, name))
}

/** Makes a program or a library, by the extension of `name`, and returns its path. */
export function compile(name, sources, references = [], flags = ['-warnaserror']) {
  const output = join(folder, name)
  const target = name.endsWith('.exe') ? 'exe' : 'library'
  run('mcs', [`-target:${target}`, `-out:${output}`, ...flags, ...references.map((path) => `-r:${path}`), ...sources])
  return output
}

/** The program in tests/unity that runs jobs on the package's logic. */
export function compileDriver(name) {
  const logic = compile('Logic.dll', sourcesIn('Logic'))
  return compile(`${name}.exe`, [`tests/unity/${name}.cs`, 'tests/unity/Jobs.cs'], [logic])
}

/** A value with one token a line, and each number as its bits: plain Mono has no JSON reader that keeps them all. */
function linesOf(value) {
  if (typeof value === 'number') return [`#${new BigInt64Array(Float64Array.of(value).buffer)[0]}`]
  if (typeof value === 'boolean') return [`?${value}`]
  if (typeof value === 'string') return [`"${value}`]
  if (Array.isArray(value)) return [`[${value.length}`, ...value.flatMap(linesOf)]
  const fields = Object.entries(value).filter(([, field]) => field !== undefined)
  return [`{${fields.length}`, ...fields.flatMap(([name, field]) => [name, ...linesOf(field)])]
}

/** The result of each job. Like all JSON, it has no -0. */
export function runJobs(driver, jobs) {
  const lines = run('mono', [driver], `${linesOf(jobs).join('\n')}\n`)
    .trim()
    .split('\n')
  return lines.map((line) => asJson(JSON.parse(line)))
}

export const asJson = (value) => JSON.parse(JSON.stringify(value))
