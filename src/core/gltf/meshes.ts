import type { GLTF } from '@gltf-transform/core'
import { boundsOf, type VertexAttributes } from '../geometry/mesh.ts'
import { append, type GlbWriter } from './glb.ts'

const [UNSIGNED_SHORT, UNSIGNED_INT, FLOAT] = [5123, 5125, 5126] as const
const [VERTICES, INDICES] = [34962, 34963]

export interface Geometry extends Partial<VertexAttributes> {
  positions: Float32Array
  triangles: Uint32Array
  /** Written to the primitive's extras. */
  against?: number[][]
}

/** Writes the data of one primitive, and gives its JSON, which any number of meshes may then hold. */
export function addPrimitive(glb: GlbWriter, geometry: Geometry, material?: number): GLTF.IMeshPrimitive {
  const { positions, triangles, normals, tangents, colors, uvs = [], against } = geometry
  const count = positions.length / 3
  const attribute = (values: Float32Array, type: GLTF.AccessorType, more?: object): number =>
    append(glb.json, 'accessors', {
      bufferView: glb.addView(values, VERTICES),
      componentType: FLOAT,
      count,
      type,
      ...more,
    })
  const { low, high } = boundsOf(positions)
  const attributes: Record<string, number> = { POSITION: attribute(positions, 'VEC3', { min: low, max: high }) }
  if (normals) attributes.NORMAL = attribute(normals, 'VEC3')
  if (tangents) attributes.TANGENT = attribute(tangents, 'VEC4')
  uvs.forEach((set, i) => (attributes[`TEXCOORD_${i}`] = attribute(set, 'VEC2')))
  if (colors) attributes.COLOR_0 = attribute(colors, 'VEC4')
  const isSmall = count <= 0xffff
  const indices = append(glb.json, 'accessors', {
    bufferView: glb.addView(isSmall ? new Uint16Array(triangles) : triangles, INDICES),
    componentType: isSmall ? UNSIGNED_SHORT : UNSIGNED_INT,
    count: triangles.length,
    type: 'SCALAR',
  })
  return { attributes, indices, material, extras: against && { against } }
}

/** Makes these nodes the file's one scene. */
export function setScene(glb: GlbWriter, name: string, nodes: number[]): void {
  glb.json.scene = append(glb.json, 'scenes', { name, nodes })
}
