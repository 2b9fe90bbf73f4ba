import type { Mesh } from '../../core/geometry/mesh.ts'
import { planeOfTriangle } from '../../core/colliders/clip.ts'
import { dot } from '../../core/math/vec3.ts'
import { INNER, type Solid } from '../../core/solid/solid.ts'

type Lines = { positions: number[]; indices: Uint32Array }

/** Where a fragment's broken faces meet its outside. */
export function cracksOf(solid: Solid): Lines {
  const isInner = (triangle: number): boolean => solid.sources[triangle] === INNER
  const onCut = new Uint8Array(solid.positions.length / 3)
  const onOutside = new Uint8Array(onCut.length)
  for (let corner = 0; corner < solid.triangles.length; corner++) {
    const marks = isInner((corner / 3) | 0) ? onCut : onOutside
    marks[solid.triangles[corner]] = 1
  }
  for (let vertex = 0; vertex < onCut.length; vertex++) onCut[vertex] &= onOutside[vertex]
  return edgesBetween(solid, (a, b) => isInner(a) !== isInner(b), onCut)
}

/** The edges of a hull, less those that only divide a flat face. */
export function creasesOf(hull: Mesh): Lines {
  const normals = Array.from({ length: hull.triangles.length / 3 }, (_, t) => planeOfTriangle(hull, t).normal)
  return edgesBetween(hull, (a, b) => dot(normals[a], normals[b]) < 0.999)
}

/** The edges whose two triangles pass a test, among the vertices marked in `only`. */
function edgesBetween(
  { positions, triangles }: Mesh,
  test: (a: number, b: number) => boolean,
  only?: Uint8Array,
): Lines {
  const ends: number[] = []
  const firstSide = new Map<number, number>()
  for (let corner = 0; corner < triangles.length; corner++) {
    const from = triangles[corner]
    const to = triangles[corner % 3 === 2 ? corner - 2 : corner + 1]
    if (only && !(only[from] && only[to])) continue
    const key = Math.min(from, to) * (positions.length / 3) + Math.max(from, to)
    const triangle = (corner / 3) | 0
    const other = firstSide.get(key)
    if (other === undefined) firstSide.set(key, triangle)
    else if (test(triangle, other))
      for (const end of [from, to]) ends.push(positions[3 * end], positions[3 * end + 1], positions[3 * end + 2])
  }
  return { positions: ends, indices: new Uint32Array(ends.length / 3).map((_, i) => i) }
}
