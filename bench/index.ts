// Runs each benchmark in a process of its own, so that none warms the engine up for the next.
import { Command, Option } from 'commander'
import { execFileSync } from 'node:child_process'
import { availableParallelism, cpus } from 'node:os'

const SUITES = [
  'cut',
  'looks',
  'parts',
  'colliders',
  'glb',
  'policy',
  'training',
  'teaching',
  'push',
  'stress',
  'at-the-hit',
  'live',
]

const command = new Command('npm run bench --')
  .argument('[meshes...]', 'the meshes to measure on; without any, the samples and generated boulders')
  .addOption(new Option('--only <suites...>', 'the benchmarks to run').choices(SUITES).default(SUITES))
  .parse()

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.version}\n`)
for (const suite of command.opts<{ only: string[] }>().only) {
  execFileSync(process.execPath, ['--import', 'tsx', `bench/${suite}.ts`, ...command.args], { stdio: 'inherit' })
}
