import { triangleNormal, vertexOf, type Mesh } from '../geometry/mesh.ts'
import { dot, normalize, scale, type Vec3 } from '../math/vec3.ts'

/** Points with `normal · point < offset` are behind it. */
export interface Plane {
  normal: Vec3
  offset: number
}

export function flip({ normal, offset }: Plane): Plane {
  return { normal: scale(normal, -1), offset: -offset }
}

export function planeOfTriangle(mesh: Mesh, triangle: number): Plane {
  const normal = normalize(triangleNormal(mesh, triangle))
  return { normal, offset: dot(normal, vertexOf(mesh, mesh.triangles[3 * triangle])) }
}

/**
 * The part of a surface behind a plane, left open: only its hull is wanted. Vertices within `tolerance` count as on
 * the plane, and a triangle in the plane goes with the matter that it bounds.
 */
export function clip(mesh: Mesh, plane: Plane, tolerance = 0): Mesh {
  const { positions: p, triangles } = mesh
  const heights = heightsOver(plane, p, tolerance)
  const kept = new Int32Array(heights.length).fill(-1)
  const points: number[] = []
  const corners: number[] = []
  const polygon = [0, 0, 0, 0]
  for (let first = 0; first < triangles.length; first += 3) {
    const ha = heights[triangles[first]]
    const hb = heights[triangles[first + 1]]
    const hc = heights[triangles[first + 2]]
    if (ha >= 0 && hb >= 0 && hc >= 0) {
      if (ha + hb + hc > 0 || dot(planeOfTriangle(mesh, first / 3).normal, plane.normal) <= 0) continue
    }
    let count = 0
    for (let side = 0; side < 3; side++) {
      const from = triangles[first + side]
      const to = triangles[first + ((side + 1) % 3)]
      if (heights[from] <= 0) {
        if (kept[from] < 0) kept[from] = points.push(p[3 * from], p[3 * from + 1], p[3 * from + 2]) / 3 - 1
        polygon[count++] = kept[from]
      }
      if (heights[from] * heights[to] < 0) {
        const share = heights[from] / (heights[from] - heights[to])
        for (let k = 0; k < 3; k++) points.push(p[3 * from + k] + share * (p[3 * to + k] - p[3 * from + k]))
        polygon[count++] = points.length / 3 - 1
      }
    }
    for (let i = 2; i < count; i++) corners.push(polygon[0], polygon[i - 1], polygon[i])
  }
  return { positions: new Float64Array(points), triangles: new Uint32Array(corners) }
}

function heightsOver({ normal: [x, y, z], offset }: Plane, points: Float64Array, tolerance: number): Float64Array {
  const heights = new Float64Array(points.length / 3)
  for (let i = 0; i < heights.length; i++) {
    const height = points[3 * i] * x + points[3 * i + 1] * y + points[3 * i + 2] * z - offset
    heights[i] = Math.abs(height) > tolerance ? height : 0
  }
  return heights
}
