import { readFileSync } from 'node:fs'
import { env, InferenceSession, Tensor } from 'onnxruntime-web'
import { describe, expect, test } from 'vitest'
import { CUBE, measured, piecesOf, requestOf } from '../../bench/policy/breaks.ts'
import { InputError } from '../../src/core/errors.ts'
import { gaussian, seededRandom } from '../../src/core/math/random.ts'
import { OBSERVATIONS } from '../../src/core/policy/layout.ts'
import { BUNDLED_POLICIES, loadBundledPolicy } from '../../src/core/policy/bundled.ts'
import { actionOf, randomNetwork } from '../../src/core/policy/network.ts'
import { readPolicy, writePolicy } from '../../src/core/policy/policy-file.ts'
import { policyHash } from '../../src/core/policy/policy.ts'
import { Runner } from '../../src/core/policy/runner.ts'
import { readRecipe } from '../../src/core/training/read-recipe.ts'

const policy = await loadBundledPolicy()
const text = Buffer.from(writePolicy('a.json', policy)).toString()

function readEdited(edit) {
  const file = JSON.parse(text)
  edit(file)
  return readPolicy('mine.policy.json', Buffer.from(JSON.stringify(file)))
}

test.each(['a.policy.json', 'A.ONNX'])('a policy comes back from %s exactly', (name) => {
  expect(readPolicy(name, writePolicy(name, policy))).toEqual(policy)
})

test('a version 1 policy always opens, and still breaks a cube evenly', () => {
  const old = readPolicy('default.policy.json', readFileSync('tests/fixtures/version-1/default.policy.json'))
  const request = requestOf(CUBE, { start: 'random' })
  expect(measured(piecesOf(request, old), request).volumeVariation).toBeLessThan(0.15)
})

test('the hash follows the weights and the reward, and not the name or line ends', () => {
  const hash = policyHash(policy)
  expect(policyHash(readPolicy('a.json', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)))).toBe(hash)
  expect(policyHash(readEdited((file) => (file.recipe.name = '유리')))).toBe(hash)
  expect(policyHash(readEdited((file) => (file.recipe.reward.size += 1)))).not.toBe(hash)
  expect(policyHash(readEdited((file) => (file.layers[1].biases[3] += 1e-3)))).not.toBe(hash)
})

test.each([
  [(file) => (file.layers[0].weights[7] = NaN), /layers\[0\]\.weights\[7\].*not a finite number/],
  [(file) => (file.layers[0].weights[7] = 1e300), /damaged.*infinite/],
  [(file) => file.layers[1].weights.pop(), /damaged.*do not fit/],
  [(file) => (file.normalizer.deviation[0] = 0), /damaged.*deviation/],
  [(file) => file.observations.reverse(), /another task/],
  [(file) => (file.version = 3), /newer Shardwright/],
  [(file) => (file.format = 'shardwright.masses'), /not the kind needed/],
])('an unusable policy is refused with the reason (%#)', (edit, reason) => {
  expect(() => readEdited(edit)).toThrow(reason)
  expect(() => readEdited(edit)).toThrow(/^mine\.policy\.json/)
})

describe('ONNX', () => {
  const bytes = writePolicy('a.onnx', policy)

  test("ONNX Runtime gives our actions, under ML-Agents' names", async () => {
    env.wasm.numThreads = 1
    const session = await InferenceSession.create(bytes)
    const random = seededRandom(2)
    // Wide enough to reach both clips.
    const observations = Float32Array.from({ length: 50 * OBSERVATIONS.length }, (_, i) => gaussian(random) * (i / 400))
    const outputs = await session.run({ obs_0: new Tensor('float32', observations, [50, OBSERVATIONS.length]) })
    const ours = new Runner(policy.network).forward(observations).map(actionOf)
    expect(outputs.deterministic_continuous_actions.dims).toEqual([50, 4])
    ours.forEach((action, i) =>
      expect(Math.abs(action - outputs.deterministic_continuous_actions.data[i])).toBeLessThan(1e-5),
    )
    expect(ours.some((action) => Math.abs(action) === 1)).toBe(true)
    const facts = ['version_number', 'memory_size', 'continuous_action_output_shape'].map(
      (name) => outputs[name].data[0],
    )
    expect(facts).toEqual([3, 0, 4])
  })

  test('another task and NaN weights are refused', () => {
    const reread = (network) => () => readPolicy('a.onnx', writePolicy('a.onnx', { ...policy, network }))
    expect(reread(randomNetwork([8, 16, 2], seededRandom(1)))).toThrow(/another task.*8 observations.*2 actions/)
    const network = structuredClone(policy.network)
    network.layers[2].biases[0] = NaN
    expect(reread(network)).toThrow(/NaN/)
  })

  test('a file cut short is refused, and a corrupted one never crashes the reader', () => {
    const random = seededRandom(3)
    for (let trial = 0; trial < 200; trial++) {
      const short = bytes.subarray(0, Math.floor(random() * (bytes.length - 3000)))
      expect(() => readPolicy('a.onnx', short)).toThrow(InputError)
      const corrupted = bytes.slice()
      corrupted[trial % 2 ? trial * 3 : bytes.length - trial * 20] = 256 * random()
      try {
        readPolicy('a.onnx', corrupted)
      } catch (error) {
        expect(error).toBeInstanceOf(InputError)
      }
    }
    expect(() => readPolicy('a.onnx', Buffer.from('version https://git-lfs.github.com/spec/v1\n'))).toThrow(
      /not an ONNX/,
    )
  })
})

describe('recipes', () => {
  const read = (text, base) => readRecipe('my.yaml', Buffer.from(text), base)

  test.each(BUNDLED_POLICIES)(
    'the bundled %s policy was trained with its recipe, by a run that repeats',
    async (name) => {
      const { recipe, training } = await loadBundledPolicy(name)
      expect(recipe).toEqual(read(readFileSync(`resources/policies/${name}.recipe.yaml`)).recipe)
      expect(training.command).toMatch(
        new RegExp(`^shardwright train --config ${name}.recipe.yaml( --from default)? --updates \\d+ --seed`),
      )
      expect(training.from).toBe(name === 'default' ? undefined : policyHash(policy))
    },
  )

  test('JSON and YAML read alike, as Windows saves them too', () => {
    const yaml = read(
      '\ufeffname: 유리\r\nreward:\r\n  size: 3\r\nshape:\r\nhyperparameters: {learning_rate: 3e-4}\r\n',
    )
    expect(yaml).toEqual(
      read('{\n\t"name": "유리",\n\t"reward": {"size": 3},\n\t"hyperparameters": {"learning_rate": 0.0003}\n}'),
    )
    expect(yaml.recipe.reward).toMatchObject({ size: 3, compactness: 1 })
  })

  test('what a recipe leaves out comes from the policy being tuned', async () => {
    const { recipe } = read('reward: {size: 3}', (await loadBundledPolicy('wood')).recipe)
    expect([recipe.reward.size, recipe.reward.alignment, recipe.shape.grain]).toEqual([3, 2, 'longest'])
  })

  test("an ML-Agents trainer file is read, and what doesn't apply is named", () => {
    const { recipe, ignored } = read(`behaviors:
      Fracture:
        trainer_type: ppo
        hyperparameters: {batch_size: 64, lambd: 0.95}
        network_settings: {hidden_units: 128}
        reward_signals: {extrinsic: {gamma: 0.99, strength: 1}}
        max_steps: 5.0e5`)
    expect(recipe).toMatchObject({
      hyperparameters: { batch_size: 64 },
      reward_signals: { extrinsic: { gamma: 0.99 } },
      max_steps: 500_000,
    })
    expect(ignored).toEqual(['hyperparameters.lambd', 'reward_signals.extrinsic.strength'])
  })

  test.each([
    ['reward: {size: -1}', /my\.yaml: reward\.size/],
    ['reward: {sise: 1}', /reward.*sise/],
    ['reward: [', /not YAML or JSON/],
    ['', /holds no settings/],
    ['trainer_type: sac', /only ppo/],
  ])('%j is refused', (text, reason) => expect(() => read(text)).toThrow(reason))
})
