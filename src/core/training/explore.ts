import type { Recipe } from '../formats/recipe.ts'
import { exp } from '../math/portable.ts'
import { gaussian, type Random } from '../math/random.ts'
import { Agents } from '../policy/agents.ts'
import type { Environment } from '../policy/environment.ts'
import { ACTIONS, OBSERVATIONS } from '../policy/layout.ts'
import { clip } from '../policy/network.ts'
import type { Runner } from '../policy/runner.ts'
import { creditOf } from './credit.ts'
import type { Experience } from './ppo.ts'

interface Step {
  /** The cost's slope against each site before the step. */
  slopes: Float64Array
  /** What would take the noise back out of each site's move. */
  undo: Float64Array
  credits: Float32Array
}

/** Plays a break with noise on every output, and notes what each site's own noise gained. */
export function explore(
  environment: Environment,
  runner: Runner,
  recipe: Recipe,
  exploration: Float32Array,
  random: Random,
): Experience {
  const { steps } = recipe.environment
  const rows = steps * environment.scene.count
  const agents = new Agents(environment)
  const deviations = exploration.map(exp)
  const observations = new Float32Array(rows * OBSERVATIONS.length)
  const outputs = new Float32Array(rows * ACTIONS.length)
  const noises = outputs.map(() => gaussian(random))
  const history: Step[] = []
  for (let step = 0; step < steps; step++) {
    const seen = agents.observe(step / steps)
    const means = runner.forward(seen)
    const first = step * means.length
    const noisy = means.map((mean, i) => mean + deviations[i % ACTIONS.length] * noises[first + i])
    const made = agents.movesOf(noisy)
    const undo = agents.movesOf(means).map((move, i) => move - made[i])
    agents.act(noisy)
    history.push({ slopes: agents.slopes(), undo, credits: creditOf(environment, undo) })
    environment.reseed()
    observations.set(seen, step * seen.length)
    outputs.set(noisy, first)
  }
  return { observations, outputs, noises, advantages: advantagesOf(history, recipe.reward_signals.extrinsic.gamma) }
}

/**
 * A move's advantage is its credit, plus the discounted worth of the site's still being displaced by its noise after
 * each later move. The slope there gives that worth to first order, which does a critic's job with nothing to learn.
 */
function advantagesOf(history: Step[], gamma: number): Float32Array {
  const count = history[0].credits.length
  const advantages = new Float32Array(history.length * count)
  const later = new Float64Array(4 * count)
  for (let step = history.length - 1; step >= 0; step--) {
    const { undo, credits } = history[step]
    // The slopes seen at the next step describe this move's own outcome, which the credit has measured.
    const slopes = history[step + 2]?.slopes
    for (let i = 0; i < later.length; i++) {
      if (slopes) later[i] = gamma * (slopes[i] + later[i])
      credits[i >> 2] += later[i] * undo[i]
    }
    // The small late moves decide the result, so each step's advantages are brought to one scale.
    const typical = credits.reduce((sum, credit) => sum + Math.abs(credit), 1e-9) / count
    advantages.set(
      credits.map((credit) => clip(credit / typical, 5)),
      step * count,
    )
  }
  return advantages
}
