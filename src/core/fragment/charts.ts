import { planeAxes } from '../cut/ring.ts'
import { triangleNormal } from '../geometry/mesh.ts'
import { cross, dot, length, normalize, scale, type Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'

/** Triangles that are mapped together, by projection onto two axes. */
export interface Chart {
  /** Indices in the list of members. */
  faces: number[]
  across: Vec3
  up: Vec3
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
  const normals = members.map((triangle) => triangleNormal(solid, triangle))
  const walls = new Map<number, { sum: Vec3; faces: number[] }>()
  for (let face = 0; face < members.length; face++) {
    const wall = solid.walls?.[members[face]] ?? -1
    const key = wall < 0 ? ~face : wall
    if (!walls.has(key)) walls.set(key, { sum: [0, 0, 0], faces: [] })
    const { sum, faces } = walls.get(key)!
    for (let axis = 0; axis < 3; axis++) sum[axis] += normals[face][axis]
    faces.push(face)
  }

  const charts: Chart[] = []
  const faceNormals = new Float64Array(3 * members.length)
  for (const { sum, faces } of walls.values()) {
    const size = length(sum)
    const facing: Vec3 = size > 0 ? normalize(sum) : [0, 1, 0]
    const front = chartFacing(facing, grain)
    const others: Chart[] = []
    for (const face of faces) {
      const isSliver = length(normals[face]) <= SLIVER * size
      const normal = isSliver ? scale(facing, SLIVER * size) : normals[face]
      for (let axis = 0; axis < 3; axis++) faceNormals[3 * face + axis] = normal[axis]
      if (dot(normal, facing) >= STEEPEST * length(normal)) {
        front.faces.push(face)
        continue
      }
      const sides = [front.across, front.up, facing].flatMap((side) => [side, scale(side, -1)])
      const leans = sides.map((side) => dot(side, normal))
      const side = leans.indexOf(Math.max(...leans))
      ;(others[side] ??= chartFacing(sides[side], grain)).faces.push(face)
    }
    charts.push(front, ...others.filter(Boolean))
  }
  return { charts, faceNormals }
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
