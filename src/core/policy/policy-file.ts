import { InputError } from '../errors.ts'
import { formatJson, parseFile, validate } from '../formats/parse.ts'
import { policyHeaderSchema, policySchema, type PolicyHeader } from '../formats/policy.ts'
import { recipeSchema } from '../formats/recipe.ts'
import { MAX_HIDDEN_LAYERS, MAX_LAYER_WIDTH } from '../limits.ts'
import { ACTIONS, CRACK_OBSERVATIONS, CRACK_OUTPUTS, OBSERVATIONS } from './layout.ts'
import type { Network } from './network.ts'
import { readOnnx } from './onnx/read.ts'
import { writeOnnx } from './onnx/write.ts'
import { arraysOf, type Policy } from './policy.ts'
import { networkOf, storedNetwork } from './stored-network.ts'

/** Twice the JSON of the largest network allowed. */
const MAX_POLICY_BYTES = 32 * 1024 * 1024

export const isOnnx = (name: string): boolean => /\.onnx$/i.test(name)

/** Reads NAME.onnx as ONNX and anything else as JSON. Both hold only numbers: nothing in the file is run. */
export function readPolicy(name: string, bytes: Uint8Array): Policy {
  if (bytes.length > MAX_POLICY_BYTES) throw new InputError(`${name} is over 32 MB, which is too large to be a policy.`)
  if (!isOnnx(name)) return policyOfFile(name, parseFile(name, policySchema, bytes))
  const { network, header } = readOnnx(name, bytes)
  // A model trained elsewhere on our observations has no header.
  const plain = headerOf({ network, recipe: recipeSchema.parse({ name: name.slice(0, 100) }) })
  return checked(name, header === undefined ? plain : validate(name, policyHeaderSchema, header), network)
}

export function policyOfFile(name: string, file: ReturnType<typeof policySchema.parse>): Policy {
  return checked(name, file, networkOf(file))
}

/** As ONNX if the name ends in .onnx, and otherwise as JSON. */
export function writePolicy(name: string, policy: Policy): Uint8Array {
  if (isOnnx(name)) return writeOnnx(policy.network, headerOf(policy))
  return new TextEncoder().encode(formatJson({ ...headerOf(policy), ...storedNetwork(policy.network) }))
}

function headerOf({ recipe, training, scores, taught }: Policy): PolicyHeader {
  return {
    format: 'shardwright.policy',
    version: 2,
    recipe,
    training,
    scores,
    observations: OBSERVATIONS,
    actions: ACTIONS,
    taught,
  }
}

function checked(name: string, header: PolicyHeader, network: Network): Policy {
  const { recipe, training, scores, taught, observations, actions } = header
  check(name, network, [...observations, ...actions], OBSERVATIONS, ACTIONS)
  if (!taught) return { recipe, training, scores, network }
  check(name, networkOf(taught), [...taught.observations, ...CRACK_OUTPUTS], CRACK_OBSERVATIONS, CRACK_OUTPUTS)
  return { recipe, training, scores, network, taught }
}

/** `names` are what the file says that the network's inputs and outputs stand for. */
function check(name: string, network: Network, names: string[], inputs: string[], outputs: string[]): void {
  const { mean, deviation, layers } = network
  const refuse = (cause: string): never => {
    throw new InputError(`${name} ${cause}. Use a policy that Shardwright trained, or train a new one.`)
  }
  let width = deviation.length === mean.length ? mean.length : NaN
  for (const { weights, biases } of layers) {
    if (weights.length !== width * biases.length || weights.length === 0)
      refuse('is damaged: its layers do not fit together')
    width = biases.length
  }
  if (mean.length !== inputs.length || width !== outputs.length) {
    refuse(
      `is a policy for another task: it takes ${mean.length} observations and gives ${width} actions, ` +
        `where a fracture has ${inputs.length} and ${outputs.length}`,
    )
  }
  if (names.join() !== [...inputs, ...outputs].join()) {
    refuse('is a policy for another task: its observations or actions are not those of a fracture')
  }
  if (layers.length > MAX_HIDDEN_LAYERS + 1 || layers.some(({ biases }) => biases.length > MAX_LAYER_WIDTH)) {
    refuse(`is too large: the limit is ${MAX_HIDDEN_LAYERS} hidden layers of ${MAX_LAYER_WIDTH} units`)
  }
  if (!arraysOf(network).every((floats) => floats.every((value) => Math.abs(value) < 1e5))) {
    refuse('is damaged: some of its weights are NaN, infinite or absurdly large')
  }
  if (deviation.some((value) => value <= 0)) refuse('is damaged: its normaliser has a deviation of zero or less')
}
