import type { Sites } from '../cut/sites.ts'
import type { Recipe } from '../formats/recipe.ts'
import type { Settings } from '../formats/settings.ts'
import { seededRandom } from '../math/random.ts'
import { sceneOf, type SceneRequest } from '../target/scene.ts'
import { Agents } from './agents.ts'
import { Environment } from './environment.ts'
import type { Network } from './network.ts'
import type { Policy } from './policy.ts'
import { Runner } from './runner.ts'
import { startingSites } from './start.ts'

export type PlanRequest = SceneRequest & Pick<Settings, 'seed' | 'start'>

const runners = new WeakMap<Network, Runner>()

/** Lays out `count` sites, and lets the policy move them towards the target. */
export function planSites(request: PlanRequest, policy: Pick<Policy, 'network' | 'recipe'>): Sites {
  return planned(request, policy).result()
}

/** The same, as the environment in which it was done. */
export function planned(
  request: PlanRequest,
  { network, recipe }: Pick<Policy, 'network' | 'recipe'>,
  specks?: number,
): Environment {
  if (!runners.has(network)) runners.set(network, new Runner(network))
  const environment = environmentOf(request, recipe, specks)
  refine(environment, runners.get(network)!, recipe.environment.steps)
  return environment
}

export function environmentOf(request: PlanRequest, recipe: Recipe, specks?: number): Environment {
  const scene = sceneOf(request, recipe.shape, specks)
  return new Environment(scene, startingSites(scene, request.start, seededRandom(request.seed)), recipe.reward)
}

/** Every move is the network's. */
export function refine(environment: Environment, runner: Pick<Runner, 'forward'>, steps: number): void {
  const agents = new Agents(environment)
  keepBest(environment, steps, (step) => agents.act(runner.forward(agents.observe(step / steps))))
}

/**
 * Ends on the layout of the best step. On a branching solid, a site that has grown heavy can swallow cells across a
 * gap, which none of its own faces foretold, and the later steps do not recover.
 */
export function keepBest(environment: Environment, steps: number, move: (step: number) => void): void {
  let best: { step: number; cost: number; sites: Float64Array } | undefined
  for (let step = 0; step < steps; step++) {
    move(step)
    environment.reseed()
    const cost = environment.cost()
    if (!best || cost <= best.cost) best = { step, cost, sites: environment.sites.slice() }
  }
  if (best && best.step < steps - 1) environment.place(best.sites)
}
