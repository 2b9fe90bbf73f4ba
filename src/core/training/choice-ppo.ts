// Proximal policy optimisation for a choice among proposals. The network's second output is its critic.
import { log } from '../math/portable.ts'
import { CRACK_OUTPUTS } from '../policy/layout.ts'
import { zerosLike, type Layer, type Network } from '../policy/network.ts'
import { MAX_ROWS, Runner } from '../policy/runner.ts'
import { KEENNESS, PROPOSALS, verdictOf } from '../taught/choosers.ts'
import { Adam } from './adam.ts'
import type { Diagnostics } from './ppo.ts'
import type { Lesson } from './rehearse.ts'

const BATCH = 256
const PER_PASS = MAX_ROWS / PROPOSALS
const CRITIC_WEIGHT = 0.5

export interface Pace {
  learningRate: number
  epsilon: number
  /** The bonus for entropy. */
  beta: number
}

type Totals = Omit<Diagnostics, 'learningRate'>

const parametersOf = (layers: Layer[]): Float32Array[] => layers.flatMap(({ weights, biases }) => [weights, biases])

/** Improves a network in place. */
export class ChoicePpo {
  private readonly runner: Runner
  private readonly adam: Adam

  constructor(readonly network: Network) {
    this.runner = new Runner(network)
    this.adam = new Adam(parametersOf(network.layers))
  }

  update(lessons: Lesson[], pace: Pace): Diagnostics {
    const totals: Totals = { policyLoss: 0, klDivergence: 0, clipFraction: 0, entropy: 0, gradientNorm: 0 }
    const batches = Math.ceil(lessons.length / BATCH)
    for (let batch = 0; batch < batches; batch++) {
      // Each batch has a few choices from every sheet.
      const own = lessons.filter((_, i) => i % batches === batch)
      const norm = this.adam.step(this.gradient(own, pace, totals), pace.learningRate)
      totals.gradientNorm += norm * own.length
    }
    for (const name of Object.keys(totals) as (keyof Totals)[]) totals[name] /= lessons.length || 1
    return { ...totals, learningRate: pace.learningRate }
  }

  /** Of the clipped loss, plus the critic's squared error, less the entropy bonus. */
  gradient(lessons: Lesson[], { epsilon, beta }: Pace, totals: Totals): Float32Array[] {
    const { network, runner } = this
    const sum = zerosLike(network.layers)
    const width = PROPOSALS * network.mean.length
    const gathered = new Float32Array(PER_PASS * width)
    runner.load(network)
    for (let start = 0; start < lessons.length; start += PER_PASS) {
      const pass = lessons.slice(start, start + PER_PASS)
      pass.forEach(({ observations }, i) => gathered.set(observations, i * width))
      const outputs = runner.forward(gathered.subarray(0, pass.length * width))
      const slopes = new Float32Array(outputs.length)
      pass.forEach(({ chosen, chance, reward, value: expected }, index) => {
        const { chances, value } = verdictOf(outputs, index)
        const logs = chances.map(log)
        const entropy = -chances.reduce((total, each, i) => total + each * logs[i], 0)
        const ratio = chances[chosen] / chance
        const clipped = Math.min(1 + epsilon, Math.max(1 - epsilon, ratio))
        const advantage = reward - expected
        totals.policyLoss -= Math.min(ratio * advantage, clipped * advantage)
        totals.klDivergence += ratio - 1 - log(ratio)
        totals.clipFraction += Number(clipped !== ratio)
        totals.entropy += entropy
        const pull = clipped * advantage < ratio * advantage ? 0 : ratio * advantage
        for (let i = 0; i < PROPOSALS; i++) {
          const at = (index * PROPOSALS + i) * CRACK_OUTPUTS.length
          const slope = pull * (chances[i] - Number(i === chosen)) + beta * chances[i] * (logs[i] + entropy)
          slopes[at] = (KEENNESS * slope) / lessons.length
          slopes[at + 1] = (CRITIC_WEIGHT * (value - reward)) / PROPOSALS / lessons.length
        }
      })
      runner.backward(slopes, sum)
    }
    return parametersOf(sum)
  }
}
