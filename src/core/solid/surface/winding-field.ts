import { BoxTree } from '../../geometry/box-tree.ts'
import type { Mesh } from '../../geometry/mesh.ts'
import { add, dot, length, pointAt, scale, subtract, type Vec3 } from '../../math/vec3.ts'
import { areaNormal, cornersOf } from './surface.ts'

/** A group of faces further away than its box's diagonal, times the root of this, counts as one small face. */
const FAR = 2
/** The most groups opened for one point. Only a tangle of long faces needs more. */
const MOST_OPENED = 1000

export type WindingField = (point: Vec3) => number

/**
 * The generalised winding number: the share of all directions in which a point sees the back of the mesh. It is 1
 * inside a closed mesh and 0 outside, and passes smoothly from one to the other across a hole.
 */
export function windingField(mesh: Mesh): WindingField {
  const { order, starts, ends, seconds, bounds, nodeCount } = BoxTree.ofFaces(mesh)
  const areas = new Float64Array(nodeCount)
  const normals = new Float64Array(3 * nodeCount)
  const centres = new Float64Array(3 * nodeCount)
  const farSquared = new Float64Array(nodeCount)
  for (let node = nodeCount - 1; node >= 0; node--) {
    let normal: Vec3 = [0, 0, 0]
    let moment: Vec3 = [0, 0, 0]
    const include = (area: number, partNormal: Vec3, centre: Vec3): void => {
      areas[node] += area
      normal = add(normal, partNormal)
      moment = add(moment, scale(centre, area))
    }
    if (seconds[node] > 0) {
      for (const child of [node + 1, seconds[node]])
        include(areas[child], pointAt(normals, child), pointAt(centres, child))
    } else {
      for (let i = starts[node]; i < ends[node]; i++) {
        const corners = cornersOf(mesh, order[i])
        const faceNormal = scale(areaNormal(...corners), 0.5)
        include(length(faceNormal), faceNormal, scale(corners.reduce(add), 1 / 3))
      }
    }
    normals.set(normal, 3 * node)
    centres.set(scale(moment, 1 / (areas[node] || 1)), 3 * node)
    const diagonal = subtract(pointAt(bounds, 2 * node + 1), pointAt(bounds, 2 * node))
    farSquared[node] = FAR * dot(diagonal, diagonal)
  }

  return (point) => {
    let angle = 0
    const queue = [0]
    let opened = 0
    for (const node of queue) {
      if (areas[node] === 0) continue
      const x = centres[3 * node] - point[0]
      const y = centres[3 * node + 1] - point[1]
      const z = centres[3 * node + 2] - point[2]
      const squared = x * x + y * y + z * z
      if (squared > farSquared[node] || opened++ > MOST_OPENED) {
        const facing = x * normals[3 * node] + y * normals[3 * node + 1] + z * normals[3 * node + 2]
        angle += facing / (squared * Math.sqrt(squared))
      } else if (seconds[node] > 0) queue.push(node + 1, seconds[node])
      else for (let i = starts[node]; i < ends[node]; i++) angle += solidAngle(mesh, order[i], point)
    }
    return angle / (4 * Math.PI)
  }
}

/** By Van Oosterom and Strackee's formula. */
function solidAngle({ positions: p, triangles }: Mesh, face: number, point: Vec3): number {
  const ax = p[3 * triangles[3 * face]] - point[0]
  const ay = p[3 * triangles[3 * face] + 1] - point[1]
  const az = p[3 * triangles[3 * face] + 2] - point[2]
  const bx = p[3 * triangles[3 * face + 1]] - point[0]
  const by = p[3 * triangles[3 * face + 1] + 1] - point[1]
  const bz = p[3 * triangles[3 * face + 1] + 2] - point[2]
  const cx = p[3 * triangles[3 * face + 2]] - point[0]
  const cy = p[3 * triangles[3 * face + 2] + 1] - point[1]
  const cz = p[3 * triangles[3 * face + 2] + 2] - point[2]
  const a = Math.sqrt(ax * ax + ay * ay + az * az)
  const b = Math.sqrt(bx * bx + by * by + bz * bz)
  const c = Math.sqrt(cx * cx + cy * cy + cz * cz)
  const volume = ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx)
  const ab = ax * bx + ay * by + az * bz
  const bc = bx * cx + by * cy + bz * cz
  const ca = cx * ax + cy * ay + cz * az
  return 2 * angleOf(a * b * c + ab * c + bc * a + ca * b, volume)
}

/** atan2(y, x) to about 1e-5, from arithmetic alone. */
function angleOf(x: number, y: number): number {
  const radius = Math.sqrt(x * x + y * y)
  if (radius === 0) return 0
  // The tangents of a half and a quarter of the angle to the nearer end of the x axis.
  const half = y / (radius + Math.abs(x))
  const t = half / (1 + Math.sqrt(1 + half * half))
  const s = t * t
  const angle = 4 * t * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s / 9))))
  return x >= 0 ? angle : (y < 0 ? -Math.PI : Math.PI) - angle
}
