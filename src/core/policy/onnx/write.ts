import { PbfWriter } from 'pbf'
import { INPUT_LIMIT, inputsOf, OUTPUT_LIMIT, type Network } from '../network.ts'
import { ATTRIBUTE, FLOAT, GRAPH, HEADER_KEY, INPUT, MODEL, NODE, OUTPUT, TENSOR } from './model.ts'

/** A field of a message: a whole number, a float, text, bytes or a message of its own. */
type Field = [number: number, value: number | { float: number } | string | Uint8Array | Field[]]

const [IR_VERSION, OPSET] = [4, 9]
const [FLOAT_ATTRIBUTE, INT_ATTRIBUTE] = [1, 2]
/** The model version by which ML-Agents knows these names. */
const ML_AGENTS_VERSION = 3

/** The graph that ML-Agents exports, with both of its action outputs free of noise. */
export function writeOnnx({ mean, deviation, layers }: Network, header: object): Uint8Array {
  const graph: Field[] = [[GRAPH.name, 'policy']]
  const constant = (name: string, values: ArrayLike<number>, dims = [values.length]): string => {
    const raw = new Uint8Array(Float32Array.from(values).buffer)
    const fields = dims.map((size): Field => [TENSOR.dims, size])
    graph.push([GRAPH.initializer, [...fields, [TENSOR.dataType, FLOAT], [TENSOR.name, name], [TENSOR.rawData, raw]]])
    return name
  }
  const node = (type: string, inputs: string[], output: string, attributes: Field[] = []): string => {
    const fields = inputs.map((input): Field => [NODE.input, input])
    graph.push([GRAPH.node, [...fields, [NODE.output, output], [NODE.opType, type], ...attributes]])
    return output
  }
  const bounds = (limit: number): Field[] => [attribute('min', { float: -limit }), attribute('max', { float: limit })]

  let value = node('Sub', [INPUT, constant('mean', mean)], 'centred')
  value = node('Div', [value, constant('deviation', deviation)], 'normalised')
  value = node('Clip', [value], 'inputs', bounds(INPUT_LIMIT))
  layers.forEach((layer, i) => {
    const weights = constant(`weights_${i}`, layer.weights, [layer.biases.length, inputsOf(layer)])
    value = node('Gemm', [value, weights, constant(`biases_${i}`, layer.biases)], `dense_${i}`, [
      attribute('transB', 1),
    ])
    if (i < layers.length - 1) value = node('Mul', [value, node('Sigmoid', [value], `gate_${i}`)], `swish_${i}`)
  })
  value = node('Clip', [value], 'clipped', bounds(OUTPUT_LIMIT))
  node('Div', [value, constant('limit', [OUTPUT_LIMIT])], OUTPUT)
  node('Identity', [OUTPUT], 'continuous_actions')

  const actions = layers.at(-1)!.biases.length
  graph.push([GRAPH.input, valueInfo(INPUT, ['batch', mean.length])])
  for (const name of ['continuous_actions', OUTPUT]) graph.push([GRAPH.output, valueInfo(name, ['batch', actions])])
  const facts = { version_number: ML_AGENTS_VERSION, memory_size: 0, continuous_action_output_shape: actions }
  for (const [name, fact] of Object.entries(facts)) {
    graph.push([GRAPH.output, valueInfo(node('Identity', [constant(`${name}.1`, [fact])], name), [1])])
  }

  const pbf = new PbfWriter()
  const metadata = [HEADER_KEY, JSON.stringify(header)].map((text, i): Field => [i + 1, text])
  const model: Field[] = [
    [MODEL.irVersion, IR_VERSION],
    [MODEL.producerName, 'Shardwright'],
    [MODEL.graph, graph],
    [MODEL.opsetImport, [[2, OPSET]]],
    [MODEL.metadataProps, metadata],
  ]
  writeFields(model, pbf)
  return pbf.finish()
}

function attribute(name: string, value: number | { float: number }): Field {
  const [field, type] = typeof value === 'number' ? [ATTRIBUTE.i, INT_ATTRIBUTE] : [ATTRIBUTE.f, FLOAT_ATTRIBUTE]
  return [
    NODE.attribute,
    [
      [ATTRIBUTE.name, name],
      [field, value],
      [ATTRIBUTE.type, type],
    ],
  ]
}

/** A name, and a type that is a tensor of floats whose shape lists sizes (field 1) or their names (field 2). */
function valueInfo(name: string, dims: (number | string)[]): Field[] {
  const shape = dims.map((size): Field => [1, [[typeof size === 'number' ? 1 : 2, size]]])
  const tensor: Field[] = [
    [1, FLOAT],
    [2, shape],
  ]
  return [
    [1, name],
    [2, [[1, tensor]]],
  ]
}

function writeFields(fields: Field[], pbf: PbfWriter): void {
  for (const [field, value] of fields) {
    if (typeof value === 'number') pbf.writeVarintField(field, value)
    else if (typeof value === 'string') pbf.writeStringField(field, value)
    else if (value instanceof Uint8Array) pbf.writeBytesField(field, value)
    else if (Array.isArray(value)) pbf.writeMessage(field, writeFields, value)
    else pbf.writeFloatField(field, value.float)
  }
}
