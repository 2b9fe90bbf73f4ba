import { InputError } from '../../errors.ts'
import { INPUT_LIMIT, OUTPUT_LIMIT, type Layer, type Network } from '../network.ts'
import { decodeModel, HEADER_KEY, INPUT, OUTPUT, type Model, type Node, type Tensor } from './model.ts'

/** Takes the weights out of an ML-Agents policy of any size. The graph is matched against the one known shape, not run. */
export function readOnnx(name: string, bytes: Uint8Array): { network: Network; header?: unknown } {
  let model: Model
  let header: unknown
  try {
    model = decodeModel(bytes)
    if (model.nodes.length === 0) throw new Error('it holds no graph')
    if (model.metadata.has(HEADER_KEY)) header = JSON.parse(model.metadata.get(HEADER_KEY)!)
  } catch (error) {
    throw new InputError(`${name} is damaged or is not an ONNX file (${(error as Error).message}). Export it again.`)
  }
  return { network: networkOf(name, model), header }
}

/** Walks from the actions back to the observations. */
function networkOf(name: string, { nodes, initializers, inputs }: Model): Network {
  const refuse = (cause: string): never => {
    throw new InputError(
      `${name} is not a policy that Shardwright can use: ${cause}. Export it from Shardwright or a recent ML-Agents.`,
    )
  }
  const makers = new Map(nodes.flatMap((node) => node.outputs.map((output) => [output, node] as const)))
  const tensors = new Map(initializers.map((tensor) => [tensor.name, tensor]))
  if (!makers.has(OUTPUT)) refuse(`it has no output named ${OUTPUT}`)

  let [at, visited] = [OUTPUT, 0]
  /** The node that makes the current value, past any that pass it on unchanged. */
  function peek(): Node | undefined {
    for (let node = makers.get(at); ; node = makers.get(at)) {
      if (++visited > 10 * nodes.length) refuse('its graph runs in a circle')
      if (!node || !['Identity', 'Concat'].includes(node.type) || node.inputs.length !== 1) return node
      at = node.inputs[0]
    }
  }
  function take(type: string): Node {
    const node = peek()
    if (node?.type !== type) return refuse(`its graph has ${node?.type ?? 'an input'} where ${type} should be`)
    at = node.inputs[0]
    return node
  }
  function constant(value: string): Tensor {
    const maker = makers.get(value)
    const tensor =
      tensors.get(value) ?? (maker?.type === 'Identity' ? tensors.get(maker.inputs[0]) : maker?.attributes.get('value'))
    return typeof tensor === 'object' && tensor.floats.length > 0
      ? tensor
      : refuse('a weight is missing or is not 32-bit float')
  }
  function takeClip(limit: number): void {
    const { attributes, inputs } = take('Clip')
    // The bounds are attributes until opset 11, and inputs after.
    const [min, max] = ['min', 'max'].map((key, i) => attributes.get(key) ?? constant(inputs[i + 1]).floats[0])
    if (min !== -limit || max !== limit) refuse(`it does not clip to ±${limit}`)
  }
  function takeDense(): Layer {
    const { attributes, inputs } = take('Gemm')
    const { transA = 0, transB = 0, alpha = 1, beta = 1 } = Object.fromEntries(attributes)
    if (transA !== 0 || transB !== 1 || alpha !== 1 || beta !== 1) refuse('a Gemm in it is not a plain dense layer')
    return { weights: constant(inputs[1]).floats, biases: constant(inputs[2]).floats }
  }

  if (constant(take('Div').inputs[1]).floats[0] !== OUTPUT_LIMIT) refuse('its actions are not scaled to ±1')
  takeClip(OUTPUT_LIMIT)
  const layers = [takeDense()]
  while (peek()?.type !== 'Clip') {
    const [value, gate] = take('Mul').inputs
    if (makers.get(gate)?.type !== 'Sigmoid' || makers.get(gate)!.inputs[0] !== value)
      refuse('its activation is not swish')
    layers.unshift(takeDense())
  }
  takeClip(INPUT_LIMIT)
  const deviation = constant(take('Div').inputs[1]).floats
  const mean = constant(take('Sub').inputs[1]).floats
  if (peek() || at !== INPUT || !inputs.includes(at)) refuse(`its input is not ${INPUT}`)
  return { mean, deviation, layers }
}
