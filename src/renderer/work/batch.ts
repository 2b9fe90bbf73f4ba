import type { VertexAttributes } from '../../core/geometry/mesh.ts'
import type { MaterialName } from '../../core/materials.ts'

/** The piece that never moves. Fragment number i is piece i + 1. */
export const STILL = 0

/** An index in the model's palette, the inside of a material, or a kind of helper geometry. */
export type Shading = number | MaterialName | 'line' | 'plain' | 'patch'

export interface Shape extends Partial<VertexAttributes> {
  shading: Shading
  piece: number
  /** In scene space, unbroken. */
  positions: ArrayLike<number>
  /** Three for each triangle or, for lines, two for each segment. */
  indices: ArrayLike<number>
  /** As a primitive's. */
  against?: number[][]
}

/** All the pieces' geometry of one shading, for one draw call. */
export interface Batch {
  shading: Shading
  /** By three's names, with `piece` for the piece that each vertex moves with. */
  attributes: Record<string, Float32Array>
  indices: Uint32Array
  /** What lies against each piece's broken faces, and where they start in the indices. */
  brokenFaces?: { piece: number; against: number[][]; start: number }[]
}

export function batchesOf(shapes: Shape[]): Batch[] {
  const byShading = new Map<Shading, Shape[]>()
  for (const shape of shapes) {
    if (!byShading.has(shape.shading)) byShading.set(shape.shading, [])
    byShading.get(shape.shading)!.push(shape)
  }
  return [...byShading.values()].map(merge)
}

export function buffersOf(batches: Batch[]): ArrayBufferLike[] {
  return batches.flatMap(({ attributes, indices }) =>
    [indices, ...Object.values(attributes)].map(({ buffer }) => buffer),
  )
}

function merge(shapes: Shape[]): Batch {
  const vertexCount = shapes.reduce((sum, { positions }) => sum + positions.length / 3, 0)
  const indices = new Uint32Array(shapes.reduce((sum, shape) => sum + shape.indices.length, 0))
  const attributes: Batch['attributes'] = { piece: new Float32Array(vertexCount) }
  const brokenFaces: Batch['brokenFaces'] = []
  let [firstVertex, firstIndex] = [0, 0]
  for (const shape of shapes) {
    const count = shape.positions.length / 3
    for (const [name, values] of attributesOf(shape)) {
      if (!values?.length) continue
      const size = values.length / count
      ;(attributes[name] ??= new Float32Array(size * vertexCount)).set(values, size * firstVertex)
    }
    attributes.piece.fill(shape.piece, firstVertex, firstVertex + count)
    if (shape.against) brokenFaces.push({ piece: shape.piece, against: shape.against, start: firstIndex })
    for (let i = 0; i < shape.indices.length; i++) indices[firstIndex++] = firstVertex + shape.indices[i]
    firstVertex += count
  }
  return { shading: shapes[0].shading, attributes, indices, brokenFaces }
}

function attributesOf({
  positions,
  normals,
  colors,
  tangents,
  uvs = [],
}: Shape): [string, ArrayLike<number> | undefined][] {
  const named = { position: positions, normal: normals, color: colors, tangent: tangents }
  return [...Object.entries(named), ...uvs.map((set, i): [string, Float32Array] => [`uv${i || ''}`, set])]
}
