import { cross, normalize, perpendicular, type Vec3 } from '../math/vec3.ts'

/** A loop of vertices laid flat. */
export interface Ring {
  vertices: number[]
  /** An x and a y for each vertex. */
  flat: number[]
  /** Negative for a hole. A single point inside the polygon is a hole of area 0. */
  area: number
}

/** Two axes that show a plane from the side that its normal points to. */
export function planeAxes(normal: Vec3): [Vec3, Vec3] {
  const across = perpendicular(normal)
  return [across, cross(normalize(normal), across)]
}

export function ringOf(vertices: number[], positions: Float64Array, axes: [Vec3, Vec3]): Ring {
  const u = axes[0]
  const v = axes[1]
  const flat: number[] = []
  for (let i = 0; i < vertices.length; i++) {
    const x = positions[3 * vertices[i]]
    const y = positions[3 * vertices[i] + 1]
    const z = positions[3 * vertices[i] + 2]
    flat.push(x * u[0] + y * u[1] + z * u[2], x * v[0] + y * v[1] + z * v[2])
  }
  return { vertices, flat, area: signedArea(flat) }
}

export function signedArea(flat: number[]): number {
  let area = 0
  for (let at = 4; at < flat.length; at += 2) area += turn(flat, 0, at - 2, at) / 2
  return area
}

export function encloses({ flat }: Ring, x: number, y: number): boolean {
  let inside = false
  for (let from = flat.length - 2, to = 0; to < flat.length; from = to, to += 2) {
    if (flat[from + 1] > y === flat[to + 1] > y) continue
    if (x < flat[from] + ((flat[to] - flat[from]) * (y - flat[from + 1])) / (flat[to + 1] - flat[from + 1]))
      inside = !inside
  }
  return inside
}

/** Twice the area of the triangle between three places in a flat list: positive for a left turn. */
export function turn(flat: number[], a: number, b: number, c: number): number {
  return (flat[b] - flat[a]) * (flat[c + 1] - flat[a + 1]) - (flat[b + 1] - flat[a + 1]) * (flat[c] - flat[a])
}

/** Triangles from the first vertex of a convex loop. */
export function fan(vertices: number[]): number[] {
  const corners: number[] = []
  for (let k = 2; k < vertices.length; k++) corners.push(vertices[0], vertices[k - 1], vertices[k])
  return corners
}
