import type { LookName } from '../looks/index.ts'
import type { Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import { chartsOf } from './charts.ts'
import type { Skin } from './skin.ts'

export interface InnerShading {
  /** The metres in one unit of the UVs. */
  tileSize: number
  look: LookName
  /** The way that u runs, on every face that it can. */
  grain?: Vec3
}

/** The cosine of the angle at which two triangles meet in a sharp edge. Below it they are shaded as one curve. */
const CREASES: Partial<Record<LookName, number>> = { plain: 0.9999, stone: 0.95 }
const USUAL_CREASE = 0.85

/** Gives broken faces their normals, tangents and UVs, so that a texture has the same scale on all of them. */
export function innerSkin(solid: Solid, members: number[], { tileSize, look, grain }: InnerShading): Skin {
  const { charts, faceNormals } = chartsOf(solid, members, grain)
  const { fans, sums } = fansOf(solid, members, faceNormals, CREASES[look] ?? USUAL_CREASE)
  const p = solid.positions
  const vertices: number[] = []
  const triangles = new Uint32Array(fans.length)
  const normals = new Float32Array(3 * fans.length)
  const tangents = new Float32Array(4 * fans.length)
  const uvs = new Float32Array(2 * fans.length)
  const copies = new Int32Array(fans.length).fill(-1)
  for (const { faces, across, up } of charts) {
    const first = vertices.length
    for (let n = 0; n < 3 * faces.length; n++) {
      const face = faces[(n / 3) | 0]
      const fan = fans[3 * face + (n % 3)]
      if (copies[fan] < first) {
        const vertex = solid.triangles[3 * members[face] + (n % 3)]
        const copy = (copies[fan] = vertices.push(vertex) - 1)
        setUnit(normals, 3 * copy, sums[3 * fan], sums[3 * fan + 1], sums[3 * fan + 2])
        const x = normals[3 * copy]
        const y = normals[3 * copy + 1]
        const z = normals[3 * copy + 2]
        // Along the surface, where v stays the same.
        setUnit(tangents, 4 * copy, up[1] * z - up[2] * y, up[2] * x - up[0] * z, up[0] * y - up[1] * x)
        tangents[4 * copy + 3] = 1
        const at = 3 * vertex
        uvs[2 * copy] = (p[at] * across[0] + p[at + 1] * across[1] + p[at + 2] * across[2]) / tileSize
        uvs[2 * copy + 1] = -(p[at] * up[0] + p[at + 1] * up[1] + p[at + 2] * up[2]) / tileSize
      }
      triangles[3 * face + (n % 3)] = copies[fan]
    }
  }
  const count = vertices.length
  return {
    vertices,
    triangles,
    normals: normals.slice(0, 3 * count),
    tangents: tangents.slice(0, 4 * count),
    uvs: [uvs.slice(0, 2 * count)],
  }
}

/** Gathers the corners at each vertex into fans with no crease in them. Gives each corner's fan, and each fan's normal. */
function fansOf(
  solid: Solid,
  members: number[],
  faceNormals: Float64Array,
  crease: number,
): { fans: Int32Array; sums: Float64Array } {
  const fans = new Int32Array(3 * members.length)
  const sums = new Float64Array(3 * fans.length)
  const latest = new Int32Array(solid.positions.length / 3).fill(-1)
  const earlier: number[] = []
  for (let corner = 0; corner < fans.length; corner++) {
    const at = corner - (corner % 3)
    const x = faceNormals[at]
    const y = faceNormals[at + 1]
    const z = faceNormals[at + 2]
    const vertex = solid.triangles[3 * members[at / 3] + (corner % 3)]
    const least = crease * crease * (x * x + y * y + z * z)
    let fan = latest[vertex]
    for (; fan >= 0; fan = earlier[fan]) {
      const a = sums[3 * fan]
      const b = sums[3 * fan + 1]
      const c = sums[3 * fan + 2]
      const along = a * x + b * y + c * z
      if (along > 0 && along * along > least * (a * a + b * b + c * c)) break
    }
    if (fan < 0) fan = latest[vertex] = earlier.push(latest[vertex]) - 1
    fans[corner] = fan
    sums[3 * fan] += x
    sums[3 * fan + 1] += y
    sums[3 * fan + 2] += z
  }
  return { fans, sums }
}

function setUnit(vectors: Float32Array, at: number, x: number, y: number, z: number): void {
  const length = Math.sqrt(x * x + y * y + z * z)
  vectors[at] = length > 0 ? x / length : 1
  vectors[at + 1] = length > 0 ? y / length : 0
  vectors[at + 2] = length > 0 ? z / length : 0
}
