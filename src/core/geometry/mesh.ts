import { distance, length, type Vec3 } from '../math/vec3.ts'

/** Triangles wind anticlockwise seen from outside. Positions are a flat x, y, z list, in metres. */
export interface Mesh {
  positions: Float64Array
  triangles: Uint32Array
}

/** What a vertex carries besides its position. An attribute that no part of the source has is absent. */
export interface VertexAttributes {
  /** Unit length, three a vertex. */
  normals: Float32Array
  /** One array per UV set, two numbers a vertex, with glTF's origin at the top left. */
  uvs: Float32Array[]
  /** Linear RGBA. */
  colors?: Float32Array
  /** x, y, z and handedness. */
  tangents?: Float32Array
}

export interface Bounds {
  low: Vec3
  high: Vec3
}

export interface Ball {
  center: Vec3
  radius: number
}

export function boundsOf(points: ArrayLike<number>): Bounds {
  const low: Vec3 = [Infinity, Infinity, Infinity]
  const high: Vec3 = [-Infinity, -Infinity, -Infinity]
  for (let axis = 0; axis < 3; axis++) {
    for (let i = axis; i < points.length; i += 3) {
      if (points[i] < low[axis]) low[axis] = points[i]
      if (points[i] > high[axis]) high[axis] = points[i]
    }
  }
  return { low, high }
}

export function diagonalOf({ low, high }: Bounds): number {
  return distance(low, high)
}

export function triangleArea(mesh: Mesh, triangle: number): number {
  return length(triangleNormal(mesh, triangle)) / 2
}

export function cornersOf(mesh: Mesh, triangle: number): [Vec3, Vec3, Vec3] {
  const { triangles } = mesh
  const at = 3 * triangle
  return [vertexOf(mesh, triangles[at]), vertexOf(mesh, triangles[at + 1]), vertexOf(mesh, triangles[at + 2])]
}

/** Much faster than `pointAt`, which meets every kind of list. */
export function vertexOf({ positions }: Mesh, vertex: number): Vec3 {
  return [positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]]
}

/** Its length is twice the triangle's area. */
export function triangleNormal({ positions: p, triangles }: Mesh, triangle: number): Vec3 {
  const a = 3 * triangles[3 * triangle]
  const b = 3 * triangles[3 * triangle + 1]
  const c = 3 * triangles[3 * triangle + 2]
  const ux = p[b] - p[a]
  const uy = p[b + 1] - p[a + 1]
  const uz = p[b + 2] - p[a + 2]
  const vx = p[c] - p[a]
  const vy = p[c + 1] - p[a + 1]
  const vz = p[c + 2] - p[a + 2]
  return [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx]
}

export function surfaceArea(mesh: Mesh): number {
  let area = 0
  for (let triangle = 0; 3 * triangle < mesh.triangles.length; triangle++) area += triangleArea(mesh, triangle)
  return area
}

/** Whether two boxes overlap, or come within `gap` of each other along every axis. */
export function areNear(a: Bounds, b: Bounds, gap: number): boolean {
  return a.low.every((low, axis) => low - gap <= b.high[axis] && b.low[axis] - gap <= a.high[axis])
}
