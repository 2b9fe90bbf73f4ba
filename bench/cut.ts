// The cutter and the whole command, side by side with Manifold and three-pinata. Usage: cut.ts [MESH]...
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { build } from 'vite'
import { prepareProp } from '../src/core/pipeline/prepare-prop.ts'
import { randomSites } from '../src/core/pipeline/random-sites.ts'
import { readModel } from '../src/node/read-files.ts'
import { boulderObj } from './cut/boulder.ts'
import type { Outcome } from './cut/contender.ts'
import { median, printTable } from './support/measure.ts'

type Row = Record<string, string | number>

const COUNTS = [100, 1000]
const PATIENCE_SECONDS = 45
const REPEATS = 5
const scratch = mkdtempSync(join(tmpdir(), 'shardwright-bench-'))

/** Runs a script in a new process. Gives its output, or a word on why there is none. */
function run(script: string, ...args: (string | number)[]): { stdout: string; ms: number; failure?: string } {
  const start = performance.now()
  const options = { encoding: 'utf8', timeout: 1000 * PATIENCE_SECONDS } as const
  const { stdout, status, error } = spawnSync(process.execPath, [script, ...args.map(String)], options)
  const failure = error ? `over ${PATIENCE_SECONDS} s` : status === 0 ? undefined : 'fails'
  return { stdout, ms: performance.now() - start, failure }
}

function contend(name: string, mesh: string, sites: string): Outcome | string {
  const { stdout, failure } = run('out/bench/contender.js', name, mesh, sites)
  return failure ?? (JSON.parse(stdout.trim().split('\n').at(-1)!) as Outcome)
}

function stagesOf(mesh: string, count: number): Record<string, number> {
  const runs = [0, 1, 2].map(() => JSON.parse(run('out/bench/stages.js', mesh, count).stdout) as Record<string, number>)
  return runs.sort((a, b) => a.Total - b.Total)[1]
}

function boulder(triangles: number): string {
  const path = join(scratch, `boulder-${triangles / 1000}k.obj`)
  writeFileSync(path, boulderObj(triangles))
  return path
}

function cutRow(mesh: string, sites: string): Row {
  const ours = contend('shardwright', mesh, sites) as Outcome
  const row: Row = { ms: ours.ms, 'Peak MB': ours.peakMegabytes }
  for (const [title, name] of [
    ['Manifold', 'manifold'],
    ['three-pinata', 'pinata'],
  ]) {
    const peer = contend(name, mesh, sites)
    const compared = (figure: (outcome: Outcome) => number): string | number =>
      typeof peer === 'string' ? peer : figure(peer) / figure(ours)
    row[`${title} time ÷ ours`] = compared(({ ms }) => ms)
    row[`${title} triangles ÷ ours`] = compared(({ triangles }) => triangles)
    row[`${title} memory ÷ ours`] = compared(({ peakMegabytes }) => peakMegabytes)
  }
  return row
}

/** The two take turns, so that a busy moment slows both. */
function commandRow(mesh: string, count: number, sites: string): Row {
  const flags = ['--out', scratch, '--method', 'voronoi', '--fragments', count]
  const turns = Array.from({ length: count > 100 ? 1 : REPEATS }, () => ({
    ours: run('dist/cli/shardwright.js', 'fracture', mesh, ...flags),
    peer: run('out/bench/contender.js', 'manifold', mesh, sites, 'once'),
  }))
  const ours = median(turns.map((turn) => turn.ours.ms))
  const peer = median(turns.map((turn) => turn.peer.ms))
  const failure = turns[0].ours.failure ?? turns[0].peer.failure
  return {
    'fracture, ms': ours,
    'Load and cut with Manifold, ms': failure ?? peer,
    'Ours ÷ Manifold': failure ?? ours / peer,
  }
}

// Bundled like the command, so that no loader is timed.
await build({
  configFile: 'vite.cli.config.ts',
  logLevel: 'error',
})
await build({
  configFile: false,
  logLevel: 'error',
  ssr: { noExternal: true, external: ['manifold-3d'] },
  build: {
    ssr: true,
    outDir: 'out/bench',
    rolldownOptions: { input: ['bench/cut/contender.ts', 'bench/cut/stages.ts'] },
  },
})

const cuts: Row[] = []
const commands: Row[] = []
const stages: Row[] = []
for (const mesh of process.argv.length > 2 ? process.argv.slice(2) : [boulder(20_000)]) {
  const { model } = await readModel(mesh)
  const [{ solid }] = (await prepareProp(model, { parts: [] })).bodies
  for (const count of COUNTS) {
    const sites = join(scratch, 'sites.json')
    writeFileSync(sites, JSON.stringify([...randomSites(solid, count, 1).positions]))
    const label = { Mesh: basename(mesh), Triangles: model.triangles.length / 3, Fragments: count }
    cuts.push({ ...label, ...cutRow(mesh, sites) })
    commands.push({ ...label, ...commandRow(mesh, count, sites) })
    stages.push({ ...label, ...stagesOf(mesh, count) })
  }
}
printTable('The warm cut', cuts)
printTable('The whole command', commands)
printTable('Stages of a cold run, in ms', stages)
printTable(
  'Ten times the triangles, at 100 fragments, in ms',
  [10_000, 100_000, 1_000_000].map((triangles) => ({ Triangles: triangles, ...stagesOf(boulder(triangles), 100) })),
)
rmSync(scratch, { recursive: true })
