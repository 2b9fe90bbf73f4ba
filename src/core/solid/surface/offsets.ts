import type { Mesh } from '../../geometry/mesh.ts'
import { cross, dot, length, pointAt, scale, type Vec3 } from '../../math/vec3.ts'
import { nextEdge, previousEdge } from './edges.ts'
import { faceNormals, gapBetween } from './surface.ts'

/** Keeps the step finite where the faces at a vertex leave a direction free. */
const DAMPING = 1e-3
/** The longest step at a sharp corner, over the faces' own. */
const MITRE_LIMIT = 2.5

/** For each vertex, the step that comes nearest to moving each of its faces forward by `distanceOf(face)`. */
export function vertexOffsets(mesh: Mesh, distanceOf: (face: number) => number): Float64Array {
  const { positions, triangles } = mesh
  const normals = faceNormals(mesh)
  // Least squares: for each vertex, the three rows of a matrix and then the right-hand side.
  const systems = new Float64Array(4 * positions.length)
  const limits = new Float64Array(positions.length / 3)
  for (let corner = 0; corner < triangles.length; corner++) {
    const vertex = triangles[corner]
    const at = corner - (corner % 3)
    const distance = distanceOf(at / 3)
    const weight = cornerWeight(positions, vertex, triangles[nextEdge(corner)], triangles[previousEdge(corner)])
    for (let i = 0; i < 3; i++) {
      for (let j = 0; j < 3; j++) systems[12 * vertex + 3 * i + j] += weight * normals[at + i] * normals[at + j]
      systems[12 * vertex + 9 + i] += weight * normals[at + i] * distance
    }
    limits[vertex] = Math.max(limits[vertex], MITRE_LIMIT * Math.abs(distance))
  }
  const offsets = new Float64Array(positions.length)
  for (let vertex = 0; vertex < limits.length; vertex++) {
    const [a, b, c, wanted] = [0, 1, 2, 3].map((row) => pointAt(systems, 4 * vertex + row))
    const damping = DAMPING * (a[0] + b[1] + c[2])
    if (damping === 0) continue
    a[0] += damping
    b[1] += damping
    c[2] += damping
    const adjugate: Vec3 = [dot(wanted, cross(b, c)), dot(wanted, cross(c, a)), dot(wanted, cross(a, b))]
    const step = scale(adjugate, (1 + DAMPING) / dot(a, cross(b, c)))
    offsets.set(scale(step, Math.min(1, limits[vertex] / (length(step) || 1))), 3 * vertex)
  }
  return offsets
}

/** The sine of the corner's angle, so that slivers, whose normals mean little, count for little. */
function cornerWeight(positions: Float64Array, vertex: number, next: number, previous: number): number {
  const a = gapBetween(positions, vertex, next)
  const b = gapBetween(positions, vertex, previous)
  const c = gapBetween(positions, next, previous)
  const cosine = (a * a + b * b - c * c) / (2 * a * b)
  return Math.sqrt(1 - cosine * cosine) || 0
}
