import { planeAxes } from '../cut/ring.ts'
import { triangleNormal } from '../geometry/mesh.ts'
import { cross, length, normalize, scale, type Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'

/** Triangles that are mapped together, by projection onto two axes. */
export interface Chart {
  /** Indices in the list of members. */
  faces: number[]
  across: Vec3
  up: Vec3
}

interface Wall {
  /** Of its triangles' normals. */
  sum: Vec3
  faces: number[]
}

/** A triangle this much smaller than its wall has no normal to speak of, and takes the wall's. */
const SLIVER = 1e-7
/** The cosine of the most that a triangle may lean from its wall and be mapped with it. It limits stretching. */
const STEEPEST = 0.6

/**
 * Projects each wall square on. What leans far from it, such as the side of a tooth or the back of a ring, is
 * projected from the nearest other side. Also gives each member's normal, as long as twice its area.
 */
export function chartsOf(
  solid: Solid,
  members: number[],
  grain?: Vec3,
): { charts: Chart[]; faceNormals: Float64Array } {
  const faceNormals = new Float64Array(3 * members.length)
  const walls = new Map<number, Wall>()
  for (let face = 0; face < members.length; face++) {
    const number = solid.walls?.[members[face]] ?? -1
    const key = number < 0 ? ~face : number
    let wall = walls.get(key)
    if (!wall) walls.set(key, (wall = { sum: [0, 0, 0], faces: [] }))
    const normal = triangleNormal(solid, members[face])
    for (let axis = 0; axis < 3; axis++) wall.sum[axis] += faceNormals[3 * face + axis] = normal[axis]
    wall.faces.push(face)
  }
  return { charts: [...walls.values()].flatMap((wall) => chartsOfWall(wall, faceNormals, grain)), faceNormals }
}

function chartsOfWall({ sum, faces }: Wall, normals: Float64Array, grain: Vec3 | undefined): Chart[] {
  const size = length(sum)
  const facing: Vec3 = size > 0 ? normalize(sum) : [0, 1, 0]
  const front = chartFacing(facing, grain)
  const { across, up } = front
  const others = new Map<number, Chart>()
  for (let i = 0; i < faces.length; i++) {
    const at = 3 * faces[i]
    const x = normals[at]
    const y = normals[at + 1]
    const z = normals[at + 2]
    const area = Math.sqrt(x * x + y * y + z * z)
    const ahead = x * facing[0] + y * facing[1] + z * facing[2]
    if (area <= SLIVER * size) normals.set(scale(facing, SLIVER * size), at)
    if (area <= SLIVER * size || ahead >= STEEPEST * area) {
      front.faces.push(faces[i])
      continue
    }
    const leans = [x * across[0] + y * across[1] + z * across[2], x * up[0] + y * up[1] + z * up[2], ahead]
    let axis = Math.abs(leans[0]) > Math.abs(leans[1]) ? 0 : 1
    if (Math.abs(ahead) > Math.abs(leans[axis])) axis = 2
    const sign = leans[axis] < 0 ? -1 : 1
    const side = sign * (axis + 1)
    if (!others.has(side)) others.set(side, chartFacing(scale([across, up, facing][axis], sign), grain))
    others.get(side)!.faces.push(faces[i])
  }
  return [front, ...others.values()]
}

function chartFacing(normal: Vec3, grain: Vec3 | undefined): Chart {
  const side = grain && cross(normal, grain)
  if (!side || length(side) < 1e-3) {
    const [across, up] = planeAxes(normal)
    return { faces: [], across, up }
  }
  const up = normalize(side)
  return { faces: [], across: cross(up, normal), up }
}
