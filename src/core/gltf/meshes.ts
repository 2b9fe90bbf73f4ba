import type { GLTF } from '@gltf-transform/core'
import { boundsOf, type VertexAttributes } from '../geometry/mesh.ts'
import { append, type GlbWriter } from './glb.ts'

const [VERTICES, INDICES] = [34962, 34963]
const ARRAYS = { 5121: Uint8Array, 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array }
const WIDTHS: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 }

type Values = Uint8Array | Uint16Array | Uint32Array | Float32Array

export interface Geometry extends Partial<VertexAttributes> {
  positions: Float32Array
  triangles: Uint32Array
  /** For each vertex of a skinned mesh, the one joint that it moves with. */
  joints?: Uint16Array
  /** Written to the primitive's extras. */
  against?: number[][]
}

export function addAccessor(
  glb: GlbWriter,
  values: Values,
  type: GLTF.AccessorType,
  { target, ...more }: Partial<GLTF.IAccessor> & { target?: number } = {},
): number {
  const [componentType] = Object.entries(ARRAYS).find(([, List]) => values instanceof List)!
  return append(glb.json, 'accessors', {
    bufferView: glb.addView(values, target),
    componentType: Number(componentType) as GLTF.AccessorComponentType,
    count: values.length / WIDTHS[type],
    type,
    ...more,
  })
}

/** Writes the data of one primitive, and gives its JSON, which any number of meshes may then hold. */
export function addPrimitive(glb: GlbWriter, geometry: Geometry, material?: number): GLTF.IMeshPrimitive {
  const { positions, triangles, normals, tangents, colors, uvs = [], joints, against } = geometry
  const count = positions.length / 3
  const attribute = (values: Values, type: GLTF.AccessorType, more?: object): number =>
    addAccessor(glb, values, type, { target: VERTICES, ...more })
  const { low, high } = boundsOf(positions)
  const attributes: Record<string, number> = { POSITION: attribute(positions, 'VEC3', { min: low, max: high }) }
  if (normals) attributes.NORMAL = attribute(normals, 'VEC3')
  if (tangents) attributes.TANGENT = attribute(tangents, 'VEC4')
  uvs.forEach((set, i) => (attributes[`TEXCOORD_${i}`] = attribute(set, 'VEC2')))
  if (colors) attributes.COLOR_0 = attribute(colors, 'VEC4')
  if (joints) {
    const [slots, weights] = [new Uint16Array(4 * count), new Uint8Array(4 * count)]
    joints.forEach((joint, i) => ([slots[4 * i], weights[4 * i]] = [joint, 0xff]))
    attributes.JOINTS_0 = attribute(slots, 'VEC4')
    attributes.WEIGHTS_0 = attribute(weights, 'VEC4', { normalized: true })
  }
  const corners = count <= 0xffff ? new Uint16Array(triangles) : triangles
  const indices = addAccessor(glb, corners, 'SCALAR', { target: INDICES })
  return { attributes, indices, material, extras: against && { against } }
}

/** Reads back what `addPrimitive` wrote. Throws a RangeError for data that is stored in any other way. */
export function readPrimitive(json: GLTF.IGLTF, binary: Uint8Array, primitive: GLTF.IMeshPrimitive): Geometry {
  function read(index: number): Values {
    const { bufferView = -1, byteOffset, componentType, count, type } = json.accessors![index]
    const List = ARRAYS[componentType as keyof typeof ARRAYS]
    const view = json.bufferViews![bufferView]
    if (!List || byteOffset || view?.byteLength !== count * WIDTHS[type] * List.BYTES_PER_ELEMENT)
      throw new RangeError('its data is packed in another way')
    const start = binary.byteOffset + (view.byteOffset ?? 0)
    return new List(binary.buffer.slice(start, start + view.byteLength) as ArrayBuffer)
  }
  function floats(name: string): Float32Array | undefined {
    const values = name in primitive.attributes ? read(primitive.attributes[name]) : undefined
    if (values && !(values instanceof Float32Array)) throw new RangeError('its vertices are quantised')
    return values
  }
  const sets = Object.keys(primitive.attributes).filter((name) => name.startsWith('TEXCOORD_'))
  return {
    positions: floats('POSITION')!,
    normals: floats('NORMAL'),
    tangents: floats('TANGENT'),
    colors: floats('COLOR_0'),
    uvs: sets.map((_, i) => floats(`TEXCOORD_${i}`)!),
    triangles: new Uint32Array(read(primitive.indices!)),
  }
}

/** Adds a node that shows a mesh of its own name. */
export function addMeshNode(glb: GlbWriter, node: GLTF.INode, primitives: GLTF.IMeshPrimitive[]): number {
  return append(glb.json, 'nodes', { ...node, mesh: append(glb.json, 'meshes', { name: node.name, primitives }) })
}

/** Makes these nodes the file's one scene. */
export function setScene(glb: GlbWriter, name: string, nodes: number[]): void {
  glb.json.scene = append(glb.json, 'scenes', { name, nodes })
}
