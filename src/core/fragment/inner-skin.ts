import { planeAxes } from '../cut/ring.ts'
import { triangleNormal } from '../geometry/mesh.ts'
import { dot, length, normalize, pointAt, type Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import type { Skin } from './skin.ts'

/** Triangles that are mapped together, by projection along their mean normal. */
interface Chart {
  normal: Vec3
  members: number[]
}

/** A triangle that leans further than this from its wall is part of a bump, and is shaded by its own normal. */
const LEVEL = 0.9999
/** A triangle this much smaller than its wall has no normal to speak of. */
const SLIVER = 1e-7

/** Projects each broken face square on, so that a texture has the same scale on all of them. */
export function innerSkin(solid: Solid, members: number[], tileSize: number): Skin {
  const ownNormals = members.map((triangle) => triangleNormal(solid, triangle))
  const charts = new Map<number, Chart>()
  members.forEach((triangle, i) => {
    const wall = solid.walls?.[triangle] ?? -1
    // Even within one wall, a piece that wraps round a neighbour may face both ways.
    let key = wall < 0 ? ~triangle : 2 * wall
    if (dot(charts.get(key)?.normal ?? ownNormals[i], ownNormals[i]) < 0) key++
    if (!charts.has(key)) charts.set(key, { normal: [0, 0, 0], members: [] })
    const chart = charts.get(key)!
    for (let axis = 0; axis < 3; axis++) chart.normal[axis] += ownNormals[i][axis]
    chart.members.push(i)
  })

  const vertices: number[] = []
  const normals: number[] = []
  const uvs: number[] = []
  const triangles = new Uint32Array(3 * members.length)
  const copies = new Int32Array(solid.positions.length / 3).fill(-1)
  for (const chart of charts.values()) {
    const size = length(chart.normal)
    const facing: Vec3 = size > 0 ? normalize(chart.normal) : [0, 1, 0]
    const [across, up] = planeAxes(facing)
    const first = vertices.length
    for (const i of chart.members) {
      const area = length(ownNormals[i])
      const isLevel = area <= SLIVER * size || dot(ownNormals[i], facing) > LEVEL * area
      const normal = isLevel ? facing : normalize(ownNormals[i])
      for (let k = 0; k < 3; k++) {
        const vertex = solid.triangles[3 * members[i] + k]
        if (isLevel && copies[vertex] >= first) {
          triangles[3 * i + k] = copies[vertex]
          continue
        }
        triangles[3 * i + k] = vertices.push(vertex) - 1
        if (isLevel) copies[vertex] = vertices.length - 1
        const point = pointAt(solid.positions, vertex)
        normals.push(normal[0], normal[1], normal[2])
        uvs.push(dot(point, across) / tileSize, -dot(point, up) / tileSize)
      }
    }
  }
  return { vertices, triangles, normals: new Float32Array(normals), uvs: [new Float32Array(uvs)] }
}
