import type { Accessor, Primitive } from '@gltf-transform/core'
import { gather } from '../distinct-rows.ts'
import { damaged, type Section } from '../source.ts'
import { apply, mirrors, normalMatrix, reverseWinding, type Matrix } from '../transform.ts'

const [TRIANGLES, TRIANGLE_STRIP] = [4, 5]
/** By component type, the integer that stands for 1. */
const FULL: Record<number, number> = { 5120: 127, 5121: 255, 5122: 32767, 5123: 65535 }

/** An accessor's values, with quantisation undone. */
export function valuesOf(accessor: Accessor): Float64Array {
  const values = new Float64Array(accessor.getArray()!)
  const full = accessor.getNormalized() && FULL[accessor.getComponentType()]
  return full ? values.map((value) => Math.max(-1, value / full)) : values
}

export function hasFaces(primitive: Primitive): boolean {
  return primitive.getMode() >= TRIANGLES && primitive.getAttribute('POSITION') !== null
}

/** Those that a model has no place for: further colour sets, and the file's own. */
export function unreadAttributes(primitive: Primitive): string[] {
  return primitive
    .listSemantics()
    .filter((name) => !/^(POSITION|NORMAL|TANGENT|COLOR_0|(TEXCOORD|JOINTS|WEIGHTS)_\d+)$/.test(name))
}

export interface Pose {
  /** Of the morph targets. */
  weights: number[]
  /** For a skinned mesh, where each joint takes its vertices. */
  joints?: Matrix[]
}

/** In the mesh's own space or, if it is skinned, the scene's. All of it has material 0 and part 0. */
export function sectionOfPrimitive(name: string, primitive: Primitive, { weights, joints }: Pose): Section {
  const count = primitive.getAttribute('POSITION')!.getCount()
  const { triangles, used } = trianglesOf(name, primitive, count)
  const attribute = (semantic: string, width: number): Float64Array | undefined => {
    const accessor = primitive.getAttribute(semantic)
    if (!accessor) return undefined
    if (accessor.getCount() < count) throw damaged(name, `a mesh has fewer ${semantic} values than vertices`)
    const rowsOf = (from: Accessor, fill: number): Float64Array => {
      const size = from.getElementSize()
      const rows = gather(new Float64Array(size * used.length), valuesOf(from), used)
      if (size === width) return rows
      return new Float64Array(width * used.length).map((_, i) =>
        i % width < size ? rows[size * Math.floor(i / width) + (i % width)] : fill,
      )
    }
    const values = rowsOf(accessor, 1)
    primitive.listTargets().forEach((target, i) => {
      const offsets = weights[i] ? target.getAttribute(semantic) : null
      if (offsets) rowsOf(offsets, 0).forEach((offset, at) => (values[at] += weights[i] * offset))
    })
    return values
  }
  const floats = (semantic: string, width: number): Float32Array | undefined => {
    const values = attribute(semantic, width)
    return values && new Float32Array(values)
  }
  const sets = <Values>(prefix: string, read: (semantic: string) => Values | undefined): Values[] => {
    const found: Values[] = []
    for (let values; (values = read(`${prefix}_${found.length}`));) found.push(values)
    return found
  }
  const section: Section = {
    positions: attribute('POSITION', 3)!,
    triangles,
    normals: floats('NORMAL', 3),
    tangents: floats('TANGENT', 4),
    colors: floats('COLOR_0', 4),
    uvs: sets('TEXCOORD', (semantic) => floats(semantic, 2)),
    triangleMaterials: new Uint32Array(triangles.length / 3),
    triangleParts: new Uint32Array(triangles.length / 3),
  }
  if (!joints) return section
  const [indices, shares] = ['JOINTS', 'WEIGHTS'].map((prefix) => sets(prefix, (semantic) => attribute(semantic, 4)))
  return skin(section, joints, indices, shares)
}

/** The triangles index `used`, the vertices that they use: primitives often share one large table. */
function trianglesOf(name: string, primitive: Primitive, count: number): { triangles: Uint32Array; used: number[] } {
  const indices = primitive.getIndices()?.getArray() ?? new Uint32Array(count).map((_, i) => i)
  const mode = primitive.getMode()
  const triangleCount = mode === TRIANGLES ? Math.floor(indices.length / 3) : Math.max(0, indices.length - 2)
  const indexOf = (corner: number): number => {
    if (mode === TRIANGLES) return corner
    const [triangle, k] = [Math.floor(corner / 3), corner % 3]
    if (mode === TRIANGLE_STRIP) return triangle + (triangle % 2 === 1 && k > 0 ? 3 - k : k)
    return k === 0 ? 0 : triangle + k
  }
  const used: number[] = []
  const numbers = new Int32Array(count).fill(-1)
  const triangles = new Uint32Array(3 * triangleCount).map((_, corner) => {
    const vertex = indices[indexOf(corner)]
    if (!(vertex < count)) throw damaged(name, `a face uses a vertex that is not among its ${count}`)
    if (numbers[vertex] < 0) numbers[vertex] = used.push(vertex) - 1
    return numbers[vertex]
  })
  return { triangles, used }
}

/** Moves the vertices in place. */
function skin(section: Section, joints: Matrix[], indices: Float64Array[], shares: Float64Array[]): Section {
  const { positions, normals, tangents } = section
  let mirrored = 0
  for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
    let blend: Matrix = Array(16).fill(0)
    for (const [set, weights] of shares.entries()) {
      for (let at = 4 * vertex; at < 4 * vertex + 4; at++) {
        if (weights[at] > 0) for (let k = 0; k < 16; k++) blend[k] += weights[at] * joints[indices[set][at]][k]
      }
    }
    // The last number is now the sum of the weights, which quantisation leaves a little off 1.
    blend = blend[15] > 0 ? blend.map((value, _, all) => value / all[15]) : joints[0]
    apply(blend, positions, 3 * vertex, 1)
    if (normals) apply(normalMatrix(blend), normals, 3 * vertex, 0)
    if (tangents) apply(blend, tangents, 4 * vertex, 0)
    mirrored += mirrors(blend) ? 1 : -1
  }
  return mirrored > 0 ? reverseWinding(section) : section
}
