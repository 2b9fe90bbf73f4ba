import { triangleNormal, type Mesh } from '../geometry/mesh.ts'
import { add, cross, dot, length, normalize, pointAt, scale, type Vec3 } from '../math/vec3.ts'

/** The flat side of a prop, as a rectangle through its middle. */
export interface Wall {
  /** Its lowest corner. */
  origin: Vec3
  /** Unit vectors: along the courses, up them, and out of the front. */
  along: Vec3
  up: Vec3
  normal: Vec3
  /** In metres. */
  length: number
  height: number
  thickness: number
}

const MOST_TRIED = 64
/** A floor must have this many times the area of a wall to be taken for the side that matters. */
const FLOOR_HANDICAP = 3

/** Finds the way that most of a mesh faces, preferring a wall's to a floor's, at any angle. */
export function wallOf(mesh: Mesh): Wall {
  const normals = Array.from({ length: mesh.triangles.length / 3 }, (_, face) => triangleNormal(mesh, face))
  const facing = (way: Vec3): Vec3 =>
    normals.reduce<Vec3>(
      (sum, normal) => {
        const share = dot(normal, way) / length(normal)
        return Math.abs(share) > 0.95 ? add(sum, scale(normal, Math.sign(share))) : sum
      },
      [0, 0, 0],
    )
  const largest = normals.toSorted((a, b) => dot(b, b) - dot(a, a))
  const tried: Vec3[] = [
    [0, 0, 1],
    ...largest.slice(0, MOST_TRIED),
    ...largest.filter((_, i) => i % Math.ceil(normals.length / MOST_TRIED) === 0),
  ]
  const worth = (sum: Vec3): number => length(sum) / (Math.abs(sum[1]) > 0.7 * length(sum) ? FLOOR_HANDICAP : 1)
  // A tie, as on a square pillar, goes to the side that faces +Z.
  const best = tried.map((way) => facing(normalize(way))).reduce((a, b) => (worth(b) > 1.001 * worth(a) ? b : a))
  const across = normalize(facing(normalize(best)))

  const isFloor = Math.abs(across[1]) > 0.7
  const level = isFloor ? longestEdgeAcross(mesh, across) : normalize(cross([0, 1, 0], across))
  const along = positive(level)
  const up = positive(cross(across, along))
  const normal = positive(across)
  const [[left, right], [bottom, top], [back, front]] = [along, up, normal].map((axis) => spanOf(mesh, axis))
  const origin = add(add(scale(along, left), scale(up, bottom)), scale(normal, (back + front) / 2))
  return { origin, along, up, normal, length: right - left, height: top - bottom, thickness: front - back }
}

/** The point so far along and up a wall, and so far before its middle. */
export function onWall({ origin, along, up, normal }: Wall, x: number, y: number, depth = 0): Vec3 {
  return add(add(origin, scale(along, x)), add(scale(up, y), scale(normal, depth)))
}

/** The direction or its opposite, whichever runs mostly the way of an axis. */
function positive(way: Vec3): Vec3 {
  return scale(way, Math.sign(way.reduce((a, b) => (Math.abs(b) > 1.001 * Math.abs(a) ? b : a))))
}

/** A floor's courses run along its longest side face. */
function longestEdgeAcross(mesh: Mesh, normal: Vec3): Vec3 {
  let longest = cross(normal, [0, 0, 1e-30])
  for (let face = 0; 3 * face < mesh.triangles.length; face++) {
    const edge = cross(normal, triangleNormal(mesh, face))
    if (length(edge) > 1.001 * length(longest)) longest = edge
  }
  return normalize(longest)
}

export function spanOf({ positions }: Mesh, axis: Vec3): [number, number] {
  let [low, high] = [Infinity, -Infinity]
  for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
    low = Math.min(low, dot(axis, pointAt(positions, vertex)))
    high = Math.max(high, dot(axis, pointAt(positions, vertex)))
  }
  return [low, high]
}
