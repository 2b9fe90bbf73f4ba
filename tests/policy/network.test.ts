import { expect, test } from 'vitest'
import { recipeSchema } from '../../src/core/formats/recipe.ts'
import { atan2 } from '../../src/core/math/portable.ts'
import { gaussian, seededRandom } from '../../src/core/math/random.ts'
import { randomNetwork } from '../../src/core/policy/network.ts'
import { Runner } from '../../src/core/policy/runner.ts'
import { Ppo } from '../../src/core/training/ppo.ts'

const random = seededRandom(5)
const noise = (length, size = 1) => Float32Array.from({ length }, () => size * gaussian(random))

/** Sizes that are no multiple of the kernel's blocks, and no weight or bias too small to matter. */
function oddNetwork() {
  const network = randomNetwork([5, 11, 7, 3], random)
  for (const { weights, biases } of network.layers)
    for (const each of [weights, biases]) each.set(noise(each.length, 0.4))
  return { ...network, mean: noise(5), deviation: new Float32Array([1, 2, 0.1, 1, 3]) }
}

function plainForward({ mean, deviation, layers }, row) {
  let values = [...row].map((x, k) => Math.max(-5, Math.min(5, (x - mean[k]) / deviation[k])))
  layers.forEach(({ weights, biases }, i) => {
    values = [...biases].map((bias, j) => values.reduce((sum, x, k) => sum + x * weights[j * values.length + k], bias))
    if (i < layers.length - 1) values = values.map((x) => x / (1 + Math.exp(-x)))
  })
  return values
}

test('the kernel agrees with plain arithmetic, over more rows than fit in one pass', () => {
  const network = oddNetwork()
  const observations = noise(5 * 301)
  const outputs = new Runner(network).forward(observations)
  for (let row = 0; row < 301; row++) {
    const expected = plainForward(network, observations.subarray(5 * row, 5 * row + 5))
    expected.forEach((value, k) => expect(outputs[3 * row + k]).toBeCloseTo(value, 4))
  }
})

test("the gradient of PPO's loss matches finite differences, for every parameter", () => {
  const [network, rows, before] = [oddNetwork(), 150, new Float32Array([-0.2, 0, 0.1])]
  const observations = noise(5 * rows)
  const noises = noise(3 * rows)
  const outputs = new Runner(network).forward(observations).map((mean, i) => mean + Math.exp(before[i % 3]) * noises[i])
  const advantages = noise(rows)
  // The policy has moved since, so that some of the ratios are clipped.
  const exploration = before.map((value) => value + 0.05)
  network.layers[2].biases[0] += 0.15
  const settings = recipeSchema.parse({}).hyperparameters

  function loss() {
    let sum = 0
    for (let row = 0; row < rows; row++) {
      let logRatio = 0
      plainForward(network, observations.subarray(5 * row, 5 * row + 5)).forEach((mean, k) => {
        const stray = (outputs[3 * row + k] - mean) / Math.exp(exploration[k])
        logRatio += noises[3 * row + k] ** 2 / 2 + before[k] - stray ** 2 / 2 - exploration[k]
      })
      const ratio = Math.exp(logRatio)
      sum -= Math.min(ratio * advantages[row], Math.max(0.8, Math.min(1.2, ratio)) * advantages[row])
    }
    return sum / rows - settings.beta * exploration.reduce((a, b) => a + b)
  }

  const totals = { policyLoss: 0, klDivergence: 0, clipFraction: 0 }
  const all = Uint32Array.from({ length: rows }, (_, i) => i)
  const gradient = new Ppo(network, exploration, settings).gradient(
    { observations, outputs, noises, advantages },
    all,
    before,
    totals,
  )
  expect(totals.clipFraction).toBeGreaterThan(10)
  const parameters = [...network.layers.flatMap(({ weights, biases }) => [weights, biases]), exploration]
  parameters.forEach((values, group) =>
    values.forEach((value, i) => {
      const [[high, above], [low, below]] = [1e-6, -1e-6].map(
        (nudge) => ((values[i] = value + nudge), [values[i], loss()]),
      )
      values[i] = value
      expect(gradient[group][i]).toBeCloseTo((above - below) / (high - low), 4)
    }),
  )
})

test('the portable atan2 agrees with the engine', () => {
  for (const [y, x] of [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
    [3, -4],
    [-1e-9, -2],
    [0, 0],
  ])
    expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 13)
})
