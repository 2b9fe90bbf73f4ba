import { add, cross, distance, dot, normalize, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { cornersOf, triangleNormal, type Mesh } from './mesh.ts'

export interface Nearest {
  point: Vec3
  distance: number
  /** Whether the surface faces away there: for a closed mesh, whether the point asked about is inside. */
  isBehind: boolean
}

/** Finds the surface's nearest point, if one lies within `limit`. */
export type SurfaceFinder = (point: Vec3, limit: number) => Nearest | undefined

/** A box around some triangles. It is halved when a search first enters it, so a few searches cost little. */
interface Node {
  low: Vec3
  high: Vec3
  members: Int32Array
  halves?: [Node, Node]
}

const LEAF_SIZE = 6
const TIE = 1 + 1e-9
const finders = new WeakMap<Mesh, SurfaceFinder>()

export function surfaceFinder(mesh: Mesh): SurfaceFinder {
  if (!finders.has(mesh)) {
    const root = nodeOf(
      mesh,
      new Int32Array(mesh.triangles.length / 3).map((_, triangle) => triangle),
    )
    finders.set(mesh, (point, limit) => search(mesh, root, point, limit))
  }
  return finders.get(mesh)!
}

function search(mesh: Mesh, root: Node, from: Vec3, limit: number): Nearest | undefined {
  let nearest: Nearest | undefined
  let steepest = 0
  for (const waiting = [root]; waiting.length > 0;) {
    const node = waiting.pop()!
    if (gapTo(node, from) > limit * TIE) continue
    if (node.members.length > LEAF_SIZE) {
      const [a, b] = (node.halves ??= halve(mesh, node))
      if (gapTo(a, from) < gapTo(b, from)) waiting.push(b, a)
      else waiting.push(a, b)
      continue
    }
    for (const triangle of node.members) {
      const point = nearestOnTriangle(cornersOf(mesh, triangle), from)
      const gap = distance(point, from)
      if (gap > limit * TIE) continue
      // Triangles that meet at the nearest point tie. The one seen most squarely tells inside from outside.
      const height = dot(normalize(triangleNormal(mesh, triangle)), subtract(from, point))
      if (nearest && gap * TIE >= limit && Math.abs(height) <= steepest) continue
      nearest = { point, distance: gap, isBehind: height < 0 }
      steepest = Math.abs(height)
      limit = gap
    }
  }
  return nearest
}

function nodeOf({ positions, triangles }: Mesh, members: Int32Array): Node {
  const low: Vec3 = [Infinity, Infinity, Infinity]
  const high: Vec3 = [-Infinity, -Infinity, -Infinity]
  for (let i = 0; i < members.length; i++) {
    for (let k = 0; k < 3; k++) {
      const at = 3 * triangles[3 * members[i] + k]
      for (let axis = 0; axis < 3; axis++) {
        if (positions[at + axis] < low[axis]) low[axis] = positions[at + axis]
        if (positions[at + axis] > high[axis]) high[axis] = positions[at + axis]
      }
    }
  }
  return { low, high, members }
}

function halve(mesh: Mesh, { low, high, members }: Node): [Node, Node] {
  const { positions: p, triangles: t } = mesh
  const extents = subtract(high, low)
  const axis = extents.indexOf(Math.max(...extents))
  const middle = 1.5 * (low[axis] + high[axis])
  let below = 0
  for (let i = 0; i < members.length; i++) {
    const triangle = members[i]
    const at = 3 * triangle
    if (p[3 * t[at] + axis] + p[3 * t[at + 1] + axis] + p[3 * t[at + 2] + axis] >= middle) continue
    members[i] = members[below]
    members[below++] = triangle
  }
  if (below === 0 || below === members.length) below = members.length >> 1
  return [nodeOf(mesh, members.subarray(0, below)), nodeOf(mesh, members.subarray(below))]
}

function gapTo({ low, high }: Node, point: Vec3): number {
  let squared = 0
  for (let axis = 0; axis < 3; axis++) {
    const gap = Math.max(low[axis] - point[axis], point[axis] - high[axis], 0)
    squared += gap * gap
  }
  return Math.sqrt(squared)
}

function nearestOnTriangle(corners: [Vec3, Vec3, Vec3], point: Vec3): Vec3 {
  const normal = cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]))
  let onEdge: Vec3 | undefined
  for (let k = 0; k < 3; k++) {
    const edge = subtract(corners[(k + 1) % 3], corners[k])
    const offset = subtract(point, corners[k])
    if (dot(cross(edge, offset), normal) > 0) continue
    const candidate = add(corners[k], scale(edge, Math.min(Math.max(dot(offset, edge) / (dot(edge, edge) || 1), 0), 1)))
    if (!onEdge || distance(candidate, point) < distance(onEdge, point)) onEdge = candidate
  }
  return onEdge ?? subtract(point, scale(normal, dot(subtract(point, corners[0]), normal) / dot(normal, normal)))
}
