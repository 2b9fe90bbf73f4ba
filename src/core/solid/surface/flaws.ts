import { boundsOf, triangleArea, type Mesh } from '../../geometry/mesh.ts'
import { faceOf } from './edges.ts'
import { faceNormals } from './surface.ts'

/** The cosine between the normals of faces that lie on each other. */
const FOLDED = -0.999998
const RAYS_ACROSS = 64
/** The most faces that are each tried against every vertex. */
const FEW_FACES = 200

/** The lower half-edge of each edge whose two faces lie on each other. */
export function foldsOf(mesh: Mesh, mates: Int32Array): number[] {
  const normals = faceNormals(mesh)
  const folds: number[] = []
  for (let edge = 0; edge < mates.length; edge++) {
    if (mates[edge] < edge) continue
    const a = 3 * faceOf(edge)
    const b = 3 * faceOf(mates[edge])
    if (normals[a] * normals[b] + normals[a + 1] * normals[b + 1] + normals[a + 2] * normals[b + 2] < FOLDED)
      folds.push(edge)
  }
  return folds
}

/** The smaller face at each fold. */
export function foldedFaces(mesh: Mesh, mates: Int32Array): number[] {
  return foldsOf(mesh, mates).map((edge) => {
    const [a, b] = [faceOf(edge), faceOf(mates[edge])]
    return triangleArea(mesh, a) < triangleArea(mesh, b) ? a : b
  })
}

/**
 * The share of a closed mesh's volume that it encloses twice or inside out, on a grid of rays along z. That costs a
 * small part of what a search for crossing faces does.
 */
export function overlapShare({ positions: p, triangles }: Mesh): number {
  const { low, high } = boundsOf(p)
  const [xs, ys] = [0.3819, 0.6931].map((shift, k) => {
    const onGrid = new Float64Array(p.length / 3)
    for (let i = 0; i < onGrid.length; i++)
      onGrid[i] = ((p[3 * i + k] - low[k]) / (high[k] - low[k])) * RAYS_ACROSS - shift
    return onGrid
  })
  const rays = Array.from({ length: RAYS_ACROSS * RAYS_ACROSS }, (): { z: number; enters: number }[] => [])
  for (let at = 0; at < triangles.length; at += 3) {
    const a = triangles[at]
    const b = triangles[at + 1]
    const c = triangles[at + 2]
    for (let x = Math.ceil(Math.min(xs[a], xs[b], xs[c])); x <= Math.max(xs[a], xs[b], xs[c]); x++) {
      for (let y = Math.ceil(Math.min(ys[a], ys[b], ys[c])); y <= Math.max(ys[a], ys[b], ys[c]); y++) {
        const u = (xs[b] - x) * (ys[c] - y) - (ys[b] - y) * (xs[c] - x)
        const v = (xs[c] - x) * (ys[a] - y) - (ys[c] - y) * (xs[a] - x)
        const w = (xs[a] - x) * (ys[b] - y) - (ys[a] - y) * (xs[b] - x)
        if (!(u > 0 && v > 0 && w > 0) && !(u < 0 && v < 0 && w < 0)) continue
        const z = (u * p[3 * a + 2] + v * p[3 * b + 2] + w * p[3 * c + 2]) / (u + v + w)
        // A ray through this many faces is in a tangle, and there is no need to store it all.
        if (rays[x * RAYS_ACROSS + y].push({ z, enters: u < 0 ? 1 : -1 }) > 1000) return 1
      }
    }
  }
  let [filled, wrong] = [0, 0]
  for (const hits of rays) {
    hits.sort((first, second) => first.z - second.z)
    for (let i = 1, winding = 0; i < hits.length; i++) {
      winding += hits[i - 1].enters
      if (winding !== 0) filled += hits[i].z - hits[i - 1].z
      if (winding !== 0 && winding !== 1) wrong += hits[i].z - hits[i - 1].z
    }
  }
  return wrong / (filled || 1)
}

/** Whether the plane of one of a mesh's faces has all of the mesh behind it and all of the points before it. */
export function facesOff(mesh: Mesh, points: Float64Array, slack: number): boolean {
  const normals = faceNormals(mesh)
  const step = Math.ceil(normals.length / 3 / FEW_FACES)
  for (let face = 0; 3 * face < normals.length; face += step) {
    if (normals[3 * face] === 0 && normals[3 * face + 1] === 0 && normals[3 * face + 2] === 0) continue
    if (allOnSide(mesh, normals, face, points, 1, slack) && allOnSide(mesh, normals, face, mesh.positions, -1, slack))
      return true
  }
  return false
}

/** A quick way to know that a brick or a board does not pass through itself. It says no to anything elaborate. */
export function isConvex(mesh: Mesh, slack: number): boolean {
  if (mesh.triangles.length > 3 * FEW_FACES) return false
  const normals = faceNormals(mesh)
  for (let face = 0; 3 * face < normals.length; face++) {
    if (!allOnSide(mesh, normals, face, mesh.positions, -1, slack)) return false
  }
  return true
}

function allOnSide(
  mesh: Mesh,
  normals: Float64Array,
  face: number,
  points: Float64Array,
  side: 1 | -1,
  slack: number,
): boolean {
  const [x, y, z] = [normals[3 * face], normals[3 * face + 1], normals[3 * face + 2]]
  const own = 3 * mesh.triangles[3 * face]
  const level = x * mesh.positions[own] + y * mesh.positions[own + 1] + z * mesh.positions[own + 2]
  for (let at = 0; at < points.length; at += 3) {
    if (side * (x * points[at] + y * points[at + 1] + z * points[at + 2] - level) < -slack) return false
  }
  return true
}
