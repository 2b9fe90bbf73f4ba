import { cutByPlanes } from '../../src/core/cut/cut-by-planes.ts'
import { cutSolid } from '../../src/core/cut/cut-solid.ts'
import type { Pattern } from '../../src/core/materials.ts'
import { randomSites } from '../../src/core/pipeline/random-sites.ts'
import type { Environment } from '../../src/core/policy/environment.ts'
import { environmentOf, refine } from '../../src/core/policy/plan-sites.ts'
import type { Policy } from '../../src/core/policy/policy.ts'
import { Runner } from '../../src/core/policy/runner.ts'
import type { Solid } from '../../src/core/solid/solid.ts'
import { mean, type PatternFigures } from '../../src/core/target/figures.ts'
import { sceneOf } from '../../src/core/target/scene.ts'
import { median } from '../support/measure.ts'
import { measured, requestOf, seedsUpTo, type Request } from './breaks.ts'
import { cutBySplits, descend, kdSplits, lloyd } from './rivals.ts'

type Row = Record<string, string | number>

/** Planning is what is timed. It hands back the cut, and the policy's cost where the method has sites to measure. */
type Method = (request: Request) => { cut: () => Solid[]; cost?: number }
type Refiner = (environment: Environment, steps: number) => void

const SEEDS = 3
const COLUMNS: Record<Pattern, Record<string, keyof PatternFigures>> = {
  uniform: { 'Volume variation': 'volumeVariation', Elongation: 'elongation' },
  normal: { 'Size grows with distance': 'sizeGrowsWithDistance', Elongation: 'elongation' },
  radial: { Alignment: 'radialAlignment', Elongation: 'elongation' },
}

export function methodsOf({ network, recipe }: Policy, example: Request): Record<string, Method> {
  const runner = new Runner(network)
  const { steps } = recipe.environment
  const byPolicy: Refiner = (environment, count) => refine(environment, runner, count)
  const refined =
    (refiner: Refiner, count: number): Method =>
    (request) => {
      const environment = environmentOf(request, recipe)
      refiner(environment, count)
      return {
        cut: () => cutSolid(request.solid, environment.result(), { seed: request.seed }),
        cost: environment.cost(),
      }
    }
  const [lloydSteps, descentSteps] = [lloyd, descend].map((rival) => {
    // The two take turns, so that a busy moment slows both.
    const ratios = seedsUpTo(31).map(() => {
      const [own, other] = [byPolicy, rival].map((refiner) => {
        const environment = environmentOf(example, recipe)
        const start = performance.now()
        refiner(environment, steps)
        return performance.now() - start
      })
      return own / other
    })
    return Math.max(steps, Math.round(steps * median(ratios)))
  })
  return {
    'Random Voronoi': ({ solid, count, seed }) => {
      const sites = randomSites(solid, count, seed)
      return { cut: () => cutSolid(solid, sites, { seed }) }
    },
    'Random planes': ({ solid, count, seed }) => ({ cut: () => cutByPlanes(solid, { seed, count }) }),
    'The start alone': refined(byPolicy, 0),
    'k-d splitting': (request) => {
      const scene = sceneOf(request, recipe.shape)
      const splits = kdSplits(scene)
      return { cut: () => cutBySplits(request.solid, splits, scene.target.size) }
    },
    [`Lloyd with weights, ${lloydSteps} steps`]: refined(lloyd, lloydSteps),
    [`Gradient descent, ${descentSteps} steps`]: refined(descend, descentSteps),
    [`Gradient descent, ${4 * steps} steps`]: refined(descend, 4 * steps),
    [`Policy, ${steps} steps`]: refined(byPolicy, steps),
  }
}

/** Every method on every solid and seed. Figures are medians, from the real cut. */
export function contest(policy: Policy, solids: Solid[], pattern: Pattern): Row[] {
  const methods = Object.entries(methodsOf(policy, requestOf(solids[0], { pattern })))
  const requests = solids.flatMap((solid) => seedsUpTo(SEEDS).map((seed) => requestOf(solid, { pattern, seed })))
  const trials = requests.map((request) => {
    sceneOf(request, policy.recipe.shape)
    return methods.map(([, method]) => {
      const start = performance.now()
      const { cut, cost } = method(request)
      return { ms: performance.now() - start, cost, ...measured(cut(), request) }
    })
  })
  return methods.map(([name], i) => {
    const row: Row = { Method: name }
    for (const [title, figure] of Object.entries(COLUMNS[pattern]))
      row[title] = median(trials.map((all) => all[i][figure]))
    const excesses = trials.map((all) => all[i].cost! - all.at(-1)!.cost!)
    const compares = i < methods.length - 1 && trials[0][i].cost !== undefined
    row["Cost above the policy's"] = compares ? mean(excesses).toFixed(3) : ''
    row['Policy has lower cost in'] = compares
      ? `${excesses.filter((excess) => excess > 0).length} of ${trials.length}`
      : ''
    row["Time ÷ the policy's"] = median(trials.map((all) => all[i].ms / all.at(-1)!.ms)).toFixed(2)
    return row
  })
}
