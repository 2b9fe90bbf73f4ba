// The parts of ONNX's protocol buffers that a policy needs. The field numbers are those of onnx.proto.
import { PbfReader } from 'pbf'

export interface Tensor {
  name: string
  dims: number[]
  /** Empty unless its type is FLOAT. */
  floats: Float32Array
}

export interface Node {
  type: string
  inputs: string[]
  outputs: string[]
  attributes: Map<string, number | Tensor>
}

export interface Model {
  nodes: Node[]
  initializers: Tensor[]
  inputs: string[]
  metadata: Map<string, string>
}

export const FLOAT = 1
export const MODEL = { irVersion: 1, producerName: 2, graph: 7, opsetImport: 8, metadataProps: 14 }
export const GRAPH = { node: 1, name: 2, initializer: 5, input: 11, output: 12 }
export const NODE = { input: 1, output: 2, opType: 4, attribute: 5 }
export const ATTRIBUTE = { name: 1, f: 2, i: 3, t: 5, type: 20 }
export const TENSOR = { dims: 1, dataType: 2, floatData: 4, name: 8, rawData: 9 }

/** ML-Agents' names. */
export const INPUT = 'obs_0'
export const OUTPUT = 'deterministic_continuous_actions'
/** The key of the metadata that holds our policy's header. */
export const HEADER_KEY = 'shardwright'

/** Reads one message. `pbf` skips any field that `readField` leaves unread. */
function read<T>(bytes: Uint8Array, message: T, readField: (field: number, message: T, pbf: PbfReader) => void): T {
  const pbf = new PbfReader(bytes)
  pbf.readFields(readField, message)
  if (pbf.pos !== bytes.length) throw new Error('it ends too soon')
  return message
}

function readStrings(bytes: Uint8Array, fields: number): string[] {
  return read<string[]>(bytes, [], (field, strings, pbf) => {
    if (field <= fields) strings[field - 1] = pbf.readString()
  })
}

export function decodeModel(bytes: Uint8Array): Model {
  const model: Model = { nodes: [], initializers: [], inputs: [], metadata: new Map() }
  return read(bytes, model, (field, { metadata }, pbf) => {
    if (field === MODEL.graph) read(pbf.readBytes(), model, readGraphField)
    if (field === MODEL.metadataProps) metadata.set(...(readStrings(pbf.readBytes(), 2) as [string, string]))
  })
}

function readGraphField(field: number, { nodes, initializers, inputs }: Model, pbf: PbfReader): void {
  if (field === GRAPH.initializer) initializers.push(readTensor(pbf.readBytes()))
  if (field === GRAPH.input) inputs.push(readStrings(pbf.readBytes(), 1)[0])
  if (field === GRAPH.node)
    nodes.push(read<Node>(pbf.readBytes(), { type: '', inputs: [], outputs: [], attributes: new Map() }, readNodeField))
}

function readNodeField(field: number, node: Node, pbf: PbfReader): void {
  if (field === NODE.input) node.inputs.push(pbf.readString())
  if (field === NODE.output) node.outputs.push(pbf.readString())
  if (field === NODE.opType) node.type = pbf.readString()
  if (field !== NODE.attribute) return
  const { name, value } = read(pbf.readBytes(), { name: '', value: 0 as number | Tensor }, (field, attribute, pbf) => {
    if (field === ATTRIBUTE.name) attribute.name = pbf.readString()
    if (field === ATTRIBUTE.f) attribute.value = pbf.readFloat()
    if (field === ATTRIBUTE.i) attribute.value = pbf.readVarint(true)
    if (field === ATTRIBUTE.t) attribute.value = readTensor(pbf.readBytes())
  })
  node.attributes.set(name, value)
}

function readTensor(bytes: Uint8Array): Tensor {
  const fields = { name: '', dims: [] as number[], type: 0, listed: [] as number[], raw: new Uint8Array() }
  const { name, dims, type, listed, raw } = read(bytes, fields, (field, tensor, pbf) => {
    if (field === TENSOR.name) tensor.name = pbf.readString()
    if (field === TENSOR.dims) pbf.readPackedVarint(tensor.dims)
    if (field === TENSOR.dataType) tensor.type = pbf.readVarint()
    if (field === TENSOR.floatData) pbf.readPackedFloat(tensor.listed)
    if (field === TENSOR.rawData) tensor.raw = new Uint8Array(pbf.readBytes())
  })
  if (type !== FLOAT) return { name, dims, floats: new Float32Array() }
  return { name, dims, floats: raw.length > 0 ? new Float32Array(raw.buffer) : new Float32Array(listed) }
}
