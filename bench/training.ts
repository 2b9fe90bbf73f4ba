// What minutes of `shardwright train` are worth. It takes five minutes, and needs `npm run build`.
// Usage: training.ts [MESH]...   The first mesh should be a rock.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { principalAxes } from '../src/core/geometry/principal-axes.ts'
import { loadBundledPolicy } from '../src/core/policy/bundled.ts'
import { environmentOf, refine } from '../src/core/policy/plan-sites.ts'
import { readPolicy } from '../src/core/policy/policy-file.ts'
import type { Policy } from '../src/core/policy/policy.ts'
import { Runner } from '../src/core/policy/runner.ts'
import { mean } from '../src/core/target/figures.ts'
import { measured, piecesOf, readSolids, requestOf, seedsUpTo } from './policy/breaks.ts'
import { median, printTable } from './support/measure.ts'

const solids = await readSolids(process.argv.slice(2))
const scratch = mkdtempSync(join(tmpdir(), 'shardwright-bench-'))

function train(...flags: string[]): Policy & { updates: number } {
  const out = join(scratch, 'trained.policy.json')
  const command = ['dist/cli/shardwright.js', 'train', '--out', out, '--json', ...flags]
  const { updates } = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' })) as {
    updates: number
  }
  return { ...readPolicy(out, readFileSync(out)), updates }
}

printTable(
  `From nothing on ${availableParallelism()} cores: ${solids[0].name}, uniform, 50 fragments, random start, 10 seeds`,
  ['--updates 0', '--seconds 15', '--seconds 120'].map((length) => {
    const policy = train(...length.split(' '))
    const requests = seedsUpTo(10).map((seed) => requestOf(solids[0].solid, { seed, start: 'random' }))
    const values = requests.map((request) => measured(piecesOf(request, policy), request).volumeVariation)
    return {
      Training: `\`${length}\``,
      Updates: policy.updates,
      'Volume variation, median': median(values),
      Worst: Math.max(...values),
    }
  }),
)

const bundled = await loadBundledPolicy()
const requests = solids.flatMap(({ solid }) => seedsUpTo(3).map((seed) => requestOf(solid, { seed })))
for (const name of ['wood', 'slate']) {
  const tuned = train('--from', 'default', '--config', `resources/policies/${name}.recipe.yaml`, '--seconds', '60')
  const { recipe } = tuned
  const rivals = { default: bundled, 'default, fine-tuned for 60 s': tuned, [name]: await loadBundledPolicy(name) }
  const rewards = Object.values(rivals).map(({ network }) => {
    const runner = new Runner(network)
    return requests.map((request) => {
      const environment = environmentOf(request, recipe)
      const before = environment.cost()
      refine(environment, runner, recipe.environment.steps)
      return before - environment.cost()
    })
  })
  printTable(
    `The ${name} recipe on ${solids.length} meshes, 3 seeds each, at 50 fragments`,
    Object.entries(rivals).map(([title, { network }], i) => {
      const fragments = requests.flatMap(
        (request) => measured(piecesOf(request, { network, recipe }), request).fragments,
      )
      const axes = fragments.map(({ covariance }) => principalAxes(covariance))
      const ratio = (k: number): number =>
        median(axes.map((each) => Math.sqrt(each[k].variance / each[k + 1].variance)))
      const wins = rewards[i].filter((reward, trial) => reward > rewards[0][trial]).length
      return {
        Network: title,
        'Mean reward': mean(rewards[i]),
        'Beats the default in': i === 0 ? '' : `${wins} of ${requests.length}`,
        'Length ÷ width': ratio(0),
        'Width ÷ thickness': ratio(1),
      }
    }),
  )
}
rmSync(scratch, { recursive: true })
