import earcut from 'earcut'
import { add, cross, dot, pointAt, subtract, type Vec3 } from '../math/vec3.ts'

/** Splits a polygon, concave or not, into triangles with its winding. They index `corners`, which index `positions`. */
export function triangulate(positions: Float64Array, corners: Int32Array): number[] {
  const origin = pointAt(positions, corners[0])
  const points = Array.from(corners, (corner) => subtract(pointAt(positions, corner), origin))
  const fan = points.slice(2).map((point, i) => cross(points[i + 1], point))
  const normal = fan.reduce(add)
  const least = 1e-9 * dot(normal, normal)
  // A fan from the first corner is how engines split a convex face, which matters when the face is not flat.
  if (!(least > 0) || fan.every((piece) => dot(piece, normal) > least)) return fan.flatMap((_, i) => [0, i + 1, i + 2])

  const sizes = normal.map(Math.abs)
  const axis = sizes.indexOf(Math.max(...sizes))
  const triangles = earcut(points.flatMap((point) => [point[(axis + 1) % 3], point[(axis + 2) % 3]]))
  let facing: Vec3 = [0, 0, 0]
  for (let i = 0; i < triangles.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => points[triangles[i + k]])
    facing = add(facing, cross(subtract(b, a), subtract(c, a)))
  }
  return dot(facing, normal) < 0 ? triangles.reverse() : triangles
}
