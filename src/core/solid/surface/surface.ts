import { boundsOf, diagonalOf, type Mesh } from '../../geometry/mesh.ts'
import { cross, pointAt, subtract, type Vec3 } from '../../math/vec3.ts'

/** Triangles on their way to a solid: they know their sources, but may be open, overlap or face any way. */
export interface Surface extends Mesh {
  sources: Int32Array
}

/** The lengths by which a model's defects are judged, in metres. */
export interface Tolerances {
  /** The diagonal of the model's bounds. */
  size: number
  /** What rounding in a file can do: points this close are one point. */
  noise: number
  /** Faces this close touch. It allows for quantised files. */
  contact: number
}

export function tolerancesOf({ positions }: Mesh): Tolerances {
  const bounds = boundsOf(positions)
  const size = diagonalOf(bounds)
  const reach = Math.max(...bounds.low.map(Math.abs), ...bounds.high.map(Math.abs))
  // Files hold float32, whose steps grow with the distance from the origin.
  const noise = Math.min(Math.max(2e-6 * size, 2e-7 * reach), 1e-4 * size)
  return { size, noise, contact: Math.max(5e-5 * size, 4 * noise) }
}

export function sizeOf({ positions }: Mesh): number {
  return diagonalOf(boundsOf(positions))
}

export function cornersOf({ positions, triangles }: Mesh, face: number): [Vec3, Vec3, Vec3] {
  const at = 3 * face
  return [
    pointAt(positions, triangles[at]),
    pointAt(positions, triangles[at + 1]),
    pointAt(positions, triangles[at + 2]),
  ]
}

/** The normal, as long as twice the area. */
export function areaNormal(a: Vec3, b: Vec3, c: Vec3): Vec3 {
  return cross(subtract(b, a), subtract(c, a))
}

/** Unit normals, three numbers a face; zero for a face with no area. */
export function faceNormals({ positions: p, triangles }: Mesh): Float64Array {
  const normals = new Float64Array(triangles.length)
  for (let at = 0; at < triangles.length; at += 3) {
    const a = 3 * triangles[at]
    const b = 3 * triangles[at + 1]
    const c = 3 * triangles[at + 2]
    const x = (p[b + 1] - p[a + 1]) * (p[c + 2] - p[a + 2]) - (p[b + 2] - p[a + 2]) * (p[c + 1] - p[a + 1])
    const y = (p[b + 2] - p[a + 2]) * (p[c] - p[a]) - (p[b] - p[a]) * (p[c + 2] - p[a + 2])
    const z = (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a])
    const length = Math.sqrt(x * x + y * y + z * z) || 1
    normals[at] = x / length
    normals[at + 1] = y / length
    normals[at + 2] = z / length
  }
  return normals
}

export function gapBetween(p: ArrayLike<number>, a: number, b: number): number {
  const x = p[3 * a] - p[3 * b]
  const y = p[3 * a + 1] - p[3 * b + 1]
  const z = p[3 * a + 2] - p[3 * b + 2]
  return Math.sqrt(x * x + y * y + z * z)
}

/** The chosen faces, over the same vertices. */
export function filterFaces(surface: Surface, keep: (face: number) => boolean): Surface {
  const triangles = new Uint32Array(surface.triangles.length)
  const sources = new Int32Array(surface.sources.length)
  let count = 0
  for (let face = 0; face < sources.length; face++) {
    if (!keep(face)) continue
    for (let k = 0; k < 3; k++) triangles[3 * count + k] = surface.triangles[3 * face + k]
    sources[count++] = surface.sources[face]
  }
  return { positions: surface.positions, triangles: triangles.slice(0, 3 * count), sources: sources.slice(0, count) }
}

/** Replaces each vertex by its target, and drops the faces that lose a corner by it. */
export function mergeVertices(surface: Surface, targetOf: (vertex: number) => number): Surface {
  const triangles = surface.triangles.map(targetOf)
  return filterFaces({ ...surface, triangles }, (face) => {
    const [a, b, c] = [triangles[3 * face], triangles[3 * face + 1], triangles[3 * face + 2]]
    return a !== b && b !== c && c !== a
  })
}

/** Adds faces over the same vertices. */
export function withFaces(surface: Surface, triangles: number[], sources: number[]): Surface {
  const grown = {
    positions: surface.positions,
    triangles: new Uint32Array(surface.triangles.length + triangles.length),
    sources: new Int32Array(surface.sources.length + sources.length),
  }
  grown.triangles.set(surface.triangles)
  grown.triangles.set(triangles, surface.triangles.length)
  grown.sources.set(surface.sources)
  grown.sources.set(sources, surface.sources.length)
  return grown
}

export function withVertices(surface: Surface, points: ArrayLike<number>): Surface {
  const positions = new Float64Array(surface.positions.length + points.length)
  positions.set(surface.positions)
  positions.set(points, surface.positions.length)
  return { ...surface, positions }
}

export function flipFace({ triangles }: Mesh, face: number): void {
  const second = triangles[3 * face + 1]
  triangles[3 * face + 1] = triangles[3 * face + 2]
  triangles[3 * face + 2] = second
}

/** One surface for each label from 0 to `count` - 1, with only the vertices it uses. */
export function splitByLabel(surface: Surface, labels: Int32Array, count: number): Surface[] {
  const members = Array.from({ length: count }, (): number[] => [])
  labels.forEach((label, face) => members[label].push(face))
  const renamed = new Int32Array(surface.positions.length / 3).fill(-1)
  return members.map((faces) => {
    const used: number[] = []
    const triangles = new Uint32Array(3 * faces.length)
    const sources = new Int32Array(faces.length)
    faces.forEach((face, index) => {
      sources[index] = surface.sources[face]
      for (let k = 0; k < 3; k++) {
        const vertex = surface.triangles[3 * face + k]
        if (renamed[vertex] < 0) renamed[vertex] = used.push(vertex) - 1
        triangles[3 * index + k] = renamed[vertex]
      }
    })
    for (const vertex of used) renamed[vertex] = -1
    return { positions: gatherPoints(surface.positions, used), triangles, sources }
  })
}

export function gatherPoints(positions: Float64Array, vertices: ArrayLike<number>): Float64Array {
  const points = new Float64Array(3 * vertices.length)
  for (let i = 0; i < vertices.length; i++) {
    for (let k = 0; k < 3; k++) points[3 * i + k] = positions[3 * vertices[i] + k]
  }
  return points
}

/** The surfaces as one, and for each face the index of the surface it came from. */
export function joinSurfaces(surfaces: Surface[]): Surface & { owners: Int32Array } {
  const faceCount = surfaces.reduce((sum, surface) => sum + surface.sources.length, 0)
  const positions = new Float64Array(surfaces.reduce((sum, surface) => sum + surface.positions.length, 0))
  const triangles = new Uint32Array(3 * faceCount)
  const sources = new Int32Array(faceCount)
  const owners = new Int32Array(faceCount)
  let [vertex, face] = [0, 0]
  surfaces.forEach((surface, owner) => {
    positions.set(surface.positions, 3 * vertex)
    for (let i = 0; i < surface.triangles.length; i++) triangles[3 * face + i] = vertex + surface.triangles[i]
    sources.set(surface.sources, face)
    owners.fill(owner, face, face + surface.sources.length)
    vertex += surface.positions.length / 3
    face += surface.sources.length
  })
  return { positions, triangles, sources, owners }
}
