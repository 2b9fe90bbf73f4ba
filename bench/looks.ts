// The whole command in each look, beside the plain look. Usage: looks.ts [MESH]...
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { LOOK_NAMES } from '../src/core/looks/index.ts'
import { MATERIAL_NAMES, MATERIALS } from '../src/core/materials.ts'
import { boulderObj } from './cut/boulder.ts'
import { median, printTable } from './support/measure.ts'

const RUNS = 3
const FRAGMENTS = '100'
/** CPU time, of all threads, heeds a busy machine less than the clock does. */
const TELL_TIME =
  'data:text/javascript,process.on("exit",()=>{const t=process.cpuUsage();console.log((t.user+t.system)/1e3)})'

const scratch = mkdtempSync(join(tmpdir(), 'shardwright-bench-'))
const boulder = join(scratch, 'boulder-20k.obj')
writeFileSync(boulder, boulderObj(20_000))

function timeOf(file: string, flags: string[]): number {
  const command = ['dist/cli/shardwright.js', 'fracture', file, '--out', scratch, '--fragments', FRAGMENTS, ...flags]
  const output = execFileSync(process.execPath, ['--import', TELL_TIME, ...command], {
    encoding: 'utf8',
    stdio: 'pipe',
  })
  return Number(output.trim().split('\n').at(-1))
}

const samples = ['brick-wall', 'vase'].map((name) => `resources/samples/${name}.glb`)
const rows = (process.argv.length > 2 ? process.argv.slice(2) : [...samples, boulder]).map((file) => {
  const times = LOOK_NAMES.map((): number[] => [])
  // In turns, so that a busy moment slows all.
  for (let run = 0; run < RUNS; run++) {
    LOOK_NAMES.forEach((look, i) => {
      const material = MATERIAL_NAMES.find((name) => MATERIALS[name].look === look) ?? 'concrete'
      times[i].push(timeOf(file, look === 'plain' ? [] : ['--material', material, '--look', look]))
    })
  }
  const [plain, ...others] = times.map(median)
  return {
    Mesh: basename(file),
    'plain, CPU ms': plain,
    ...Object.fromEntries(others.map((time, i) => [`${LOOK_NAMES[i + 1]} ÷ plain`, time / plain])),
  }
})
printTable(`The whole command in each look, for ${FRAGMENTS} fragments`, rows)
rmSync(scratch, { recursive: true })
