// Proximal policy optimisation (Schulman et al., 2017) for a Gaussian policy. It has no critic: each move's advantage
// is measured directly, in explore.ts.
import type { Recipe } from '../formats/recipe.ts'
import { exp } from '../math/portable.ts'
import type { Random } from '../math/random.ts'
import { zerosLike, type Layer, type Network } from '../policy/network.ts'
import { MAX_ROWS, Runner } from '../policy/runner.ts'
import { Adam } from './adam.ts'

/** A row for each move of each site. */
export interface Experience {
  observations: Float32Array
  /** The outputs acted on, and the noise in them, in standard deviations. */
  outputs: Float32Array
  noises: Float32Array
  advantages: Float32Array
}

export interface Diagnostics {
  policyLoss: number
  /** An estimate of how far the update moved the policy, in nats. */
  klDivergence: number
  /** The share of experiences whose probability changed by more than epsilon. */
  clipFraction: number
  entropy: number
  gradientNorm: number
  learningRate: number
}

type Hyperparameters = Recipe['hyperparameters']
type Totals = Pick<Diagnostics, 'policyLoss' | 'klDivergence' | 'clipFraction'>

/** Bounds on the log of the noise. */
const [QUIETEST, LOUDEST] = [-2, 0.5]
/** Of a Gaussian with deviation 1. */
const UNIT_ENTROPY = 1.4189385332

const parametersOf = (layers: Layer[], exploration: Float32Array): Float32Array[] => [
  ...layers.flatMap(({ weights, biases }) => [weights, biases]),
  exploration,
]

/** Improves a network, and the log of the noise on its outputs, in place. */
export class Ppo {
  private readonly runner: Runner
  private readonly adam: Adam
  private beta: number

  constructor(
    readonly network: Network,
    readonly exploration: Float32Array,
    private readonly settings: Hyperparameters,
  ) {
    this.beta = settings.beta
    this.runner = new Runner(network)
    this.adam = new Adam(parametersOf(network.layers, exploration))
  }

  /** `progress` is the share of the run that is done. */
  update(experience: Experience, progress: number, random: Random): Diagnostics {
    const { exploration } = this
    const { batch_size, num_epoch, learning_rate, learning_rate_schedule, beta, beta_schedule } = this.settings
    const learningRate = learning_rate * (learning_rate_schedule === 'linear' ? 1 - progress : 1)
    this.beta = beta * (beta_schedule === 'linear' ? 1 - progress : 1)
    const before = exploration.slice()
    const order = Uint32Array.from(experience.advantages, (_, i) => i)
    const totals = { policyLoss: 0, klDivergence: 0, clipFraction: 0 }
    const batches = Math.max(1, Math.floor(order.length / batch_size))
    let gradientNorm = 0
    for (let epoch = 0; epoch < num_epoch; epoch++) {
      shuffle(order, random)
      for (let batch = 0; batch < batches; batch++) {
        const rows = order.subarray(
          Math.floor((batch * order.length) / batches),
          Math.floor(((batch + 1) * order.length) / batches),
        )
        gradientNorm += this.adam.step(this.gradient(experience, rows, before, totals), learningRate)
        exploration.forEach((value, k) => (exploration[k] = Math.min(LOUDEST, Math.max(QUIETEST, value))))
      }
    }
    const seen = num_epoch * order.length
    return {
      policyLoss: totals.policyLoss / seen,
      klDivergence: totals.klDivergence / seen,
      clipFraction: totals.clipFraction / seen,
      entropy: exploration.reduce((sum, value) => sum + value + UNIT_ENTROPY, 0),
      gradientNorm: gradientNorm / (num_epoch * batches),
      learningRate,
    }
  }

  /** Of the clipped loss less the entropy bonus, over some rows. `before` is the exploration they were gathered with. */
  gradient(experience: Experience, rows: Uint32Array, before: Float32Array, totals: Totals): Float32Array[] {
    const { network, exploration, runner } = this
    const { observations, outputs, noises, advantages } = experience
    const { epsilon } = this.settings
    const [inputs, width] = [network.mean.length, exploration.length]
    const deviations = exploration.map(exp)
    const layers = zerosLike(network.layers)
    const explorationSlopes = new Float32Array(width).fill(-this.beta)
    const gathered = new Float32Array(MAX_ROWS * inputs)
    const strays = new Float64Array(width)
    runner.load(network)

    for (let start = 0; start < rows.length; start += MAX_ROWS) {
      const chunk = rows.subarray(start, start + MAX_ROWS)
      for (let i = 0; i < chunk.length; i++) {
        for (let k = 0; k < inputs; k++) gathered[i * inputs + k] = observations[chunk[i] * inputs + k]
      }
      const means = runner.forward(gathered.subarray(0, chunk.length * inputs))
      const slopes = new Float32Array(means.length)
      for (let i = 0; i < chunk.length; i++) {
        const row = chunk[i]
        let logRatio = 0
        for (let k = 0; k < width; k++) {
          const noise = noises[row * width + k]
          strays[k] = (outputs[row * width + k] - means[i * width + k]) / deviations[k]
          logRatio += (noise * noise - strays[k] * strays[k]) / 2 + before[k] - exploration[k]
        }
        const ratio = exp(Math.min(logRatio, 5))
        const clipped = Math.min(1 + epsilon, Math.max(1 - epsilon, ratio))
        const advantage = advantages[row]
        totals.policyLoss -= Math.min(ratio * advantage, clipped * advantage)
        totals.klDivergence += ratio - 1 - Math.min(logRatio, 5)
        if (clipped !== ratio) totals.clipFraction++
        if (clipped * advantage < ratio * advantage) continue
        const slope = (-ratio * advantage) / rows.length
        for (let k = 0; k < width; k++) {
          slopes[i * width + k] = (slope * strays[k]) / deviations[k]
          explorationSlopes[k] += slope * (strays[k] * strays[k] - 1)
        }
      }
      runner.backward(slopes, layers)
    }
    return parametersOf(layers, explorationSlopes)
  }
}

function shuffle(order: Uint32Array, random: Random): void {
  for (let i = order.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1))
    const held = order[i]
    order[i] = order[j]
    order[j] = held
  }
}
