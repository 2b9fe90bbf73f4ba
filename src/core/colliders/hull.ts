import type { Mesh } from '../geometry/mesh.ts'
import { cross, dot, normalize, pointAt, subtract, type Vec3 } from '../math/vec3.ts'

/** Points are snapped to this many steps a side, so that every side-of-plane test is exact in doubles. */
const GRID = 65536
/** A vertex that adds under 0.02% of the bounding box is left out. Gains are six times a volume. */
const LEAST_GAIN = 6 * 2e-4 * GRID * GRID * GRID
/** Points thinner than this share of their length lie in a plane. */
const FLAT = 1e-7

interface Face {
  /** Offsets into the flat list of points, as is `apex`. */
  a: number
  b: number
  c: number
  x: number
  y: number
  z: number
  offset: number
  /** The point farthest above it, and the gain of adding that point. */
  apex: number
  gain: number
}

/**
 * A convex hull of at most `maxVertices` of the points, or undefined if they lie in a plane. It grows by the vertex
 * that adds most volume, not by the farthest, so a thin plate keeps its thickness as well as its outline.
 */
export function convexHull(points: Float64Array, maxVertices: number): Mesh | undefined {
  const start = spanningTetrahedron(points)
  if (!start) return undefined
  const grid = snap(points, start.axes)
  const [a, b, c, d] = start.corners
  const faces = [face(grid, a, c, b), face(grid, a, b, d), face(grid, b, c, d), face(grid, c, a, d)]
  while (faces.length / 2 + 2 < maxVertices) {
    let best = faces[0]
    for (const candidate of faces) if (candidate.gain > best.gain) best = candidate
    if (best.gain < LEAST_GAIN) break
    addVertex(grid, faces, best.apex)
  }
  return meshOf(points, faces)
}

/** The offset of the point that lies farthest along a direction, in a flat list. */
export function farthestAlong(points: Float64Array, x: number, y: number, z: number): number {
  let farthest = 0
  let most = -Infinity
  for (let i = 0; i < points.length; i += 3) {
    const reach = points[i] * x + points[i + 1] * y + points[i + 2] * z
    if (reach > most) {
      most = reach
      farthest = i
    }
  }
  return farthest
}

function spanningTetrahedron(points: Float64Array): { corners: number[]; axes: Vec3[] } | undefined {
  if (points.length < 12) return undefined
  const at = (offset: number): Vec3 => pointAt(points, offset / 3)
  const a = farthestFromLine(points, at(0), [0, 0, 0])
  const b = farthestFromLine(points, at(a), [0, 0, 0])
  const side = subtract(at(b), at(a))
  const along = normalize(side)
  const c = farthestFromLine(points, at(a), along)
  const [x, y, z] = normalize(cross(along, subtract(at(c), at(a))))
  const up: Vec3 = [x, y, z]
  const [top, bottom] = [farthestAlong(points, x, y, z), farthestAlong(points, -x, -y, -z)]
  const [height, depth] = [dot(up, subtract(at(top), at(a))), dot(up, subtract(at(a), at(bottom)))]
  if (!(height + depth > FLAT * dot(side, along))) return undefined
  return { corners: height > depth ? [a, b, c, top] : [a, c, b, bottom], axes: [along, cross(up, along), up] }
}

/** With a zero direction, the farthest from `origin` itself. */
function farthestFromLine(points: Float64Array, origin: Vec3, direction: Vec3): number {
  let farthest = 0
  let most = -1
  for (let i = 0; i < points.length; i += 3) {
    const x = points[i] - origin[0]
    const y = points[i + 1] - origin[1]
    const z = points[i + 2] - origin[2]
    const along = x * direction[0] + y * direction[1] + z * direction[2]
    const squared = x * x + y * y + z * z - along * along
    if (squared > most) {
      most = squared
      farthest = i
    }
  }
  return farthest
}

/** Stretches the points to fill the grid along each axis. */
function snap(points: Float64Array, axes: Vec3[]): Float64Array {
  const grid = new Float64Array(points.length)
  for (let axis = 0; axis < 3; axis++) {
    const [x, y, z] = axes[axis]
    let low = Infinity
    let high = -Infinity
    for (let i = 0; i < points.length; i += 3) {
      const value = points[i] * x + points[i + 1] * y + points[i + 2] * z
      grid[i + axis] = value
      if (value < low) low = value
      if (value > high) high = value
    }
    const steps = GRID / (high - low)
    for (let i = axis; i < grid.length; i += 3) grid[i] = Math.floor((grid[i] - low) * steps + 0.5)
  }
  return grid
}

function face(p: Float64Array, a: number, b: number, c: number): Face {
  const ux = p[b] - p[a]
  const uy = p[b + 1] - p[a + 1]
  const uz = p[b + 2] - p[a + 2]
  const vx = p[c] - p[a]
  const vy = p[c + 1] - p[a + 1]
  const vz = p[c + 2] - p[a + 2]
  const x = uy * vz - uz * vy
  const y = uz * vx - ux * vz
  const z = ux * vy - uy * vx
  const offset = x * p[a] + y * p[a + 1] + z * p[a + 2]
  const apex = farthestAlong(p, x, y, z)
  return { a, b, c, x, y, z, offset, apex, gain: x * p[apex] + y * p[apex + 1] + z * p[apex + 2] - offset }
}

/** Replaces the faces that the apex sees with a cone from their rim. */
function addVertex(p: Float64Array, faces: Face[], apex: number): void {
  const edges: number[] = []
  let kept = 0
  for (let i = 0; i < faces.length; i++) {
    const f = faces[i]
    if (f.x * p[apex] + f.y * p[apex + 1] + f.z * p[apex + 2] > f.offset) edges.push(f.a, f.b, f.b, f.c, f.c, f.a)
    else faces[kept++] = f
  }
  for (let i = 0; i < edges.length; i += 2) {
    let twin = 0
    while (twin < edges.length && (edges[twin] !== edges[i + 1] || edges[twin + 1] !== edges[i])) twin += 2
    if (twin === edges.length) faces[kept++] = face(p, edges[i], edges[i + 1], apex)
  }
  if (kept < faces.length) faces.length = kept
}

function meshOf(points: Float64Array, faces: Face[]): Mesh {
  const used: number[] = []
  const indexOf = (offset: number): number => {
    const index = used.indexOf(offset)
    return index < 0 ? used.push(offset) - 1 : index
  }
  const triangles = new Uint32Array(3 * faces.length)
  for (let i = 0; i < faces.length; i++) {
    triangles[3 * i] = indexOf(faces[i].a)
    triangles[3 * i + 1] = indexOf(faces[i].b)
    triangles[3 * i + 2] = indexOf(faces[i].c)
  }
  const positions = new Float64Array(3 * used.length)
  for (let i = 0; i < positions.length; i++) positions[i] = points[used[(i / 3) | 0] + (i % 3)]
  return { positions, triangles }
}
