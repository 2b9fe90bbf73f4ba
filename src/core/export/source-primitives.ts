import type { Primitive } from '../fragment/skin.ts'
import { gather } from '../import/distinct-rows.ts'
import type { Model } from '../import/model.ts'

/** The artist's own triangles, unrepaired and in scene space, one primitive per material: all of them, or one part's. */
export function sourcePrimitives(model: Model, part?: number): Primitive[] {
  const { triangleMaterials, triangleParts } = model
  const members = model.materialNames.map((): number[] => [])
  for (let triangle = 0; triangle < triangleParts.length; triangle++) {
    if (part === undefined || triangleParts[triangle] === part) members[triangleMaterials[triangle]].push(triangle)
  }
  const numbers = new Int32Array(model.positions.length / 3).fill(-1)
  return members.flatMap((list, material) => {
    if (list.length === 0) return []
    const used: number[] = []
    const triangles = new Uint32Array(3 * list.length)
    for (let i = 0; i < list.length; i++) {
      for (let k = 0; k < 3; k++) {
        const vertex = model.triangles[3 * list[i] + k]
        if (numbers[vertex] < 0) numbers[vertex] = used.push(vertex) - 1
        triangles[3 * i + k] = numbers[vertex]
      }
    }
    for (const vertex of used) numbers[vertex] = -1
    const floats = (values: ArrayLike<number>, width: number): Float32Array =>
      gather(new Float32Array(width * used.length), values, used)
    return {
      material,
      triangles,
      positions: floats(model.positions, 3),
      normals: floats(model.normals, 3),
      uvs: model.uvs.map((set) => floats(set, 2)),
      colors: model.colors && floats(model.colors, 4),
      tangents: model.tangents && floats(model.tangents, 4),
    }
  })
}
