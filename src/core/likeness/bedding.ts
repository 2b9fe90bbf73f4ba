import type { Symmetric3 } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { cos, sin } from '../math/portable.ts'
import { add, cross, dot, length, normalize, perpendicular, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { DEGREE } from './measures.ts'

/** A prop is a slab if its thinnest way has under this share of the variance of the next. */
const SLAB = 0.4

/**
 * Lays a picture's direction through a prop as layers, and gives their normal. The picture stands upright on a slab's
 * broad face, or else faces +Z. On a floor, its top points along -Z.
 */
export function beddingOf(direction: number, covariance: Symmetric3): Vec3 {
  const [, middle, thin] = principalAxes(covariance)
  const way: Vec3 = thin.variance < SLAB * middle.variance ? thin.direction : [0, 0, 1]
  const facing = scale(way, dot(way, [0.1, 0.3, 1]) < 0 ? -1 : 1)
  const top: Vec3 = Math.abs(facing[1]) > 0.9 ? [0, 0, -1] : [0, 1, 0]
  const up = normalize(subtract(top, scale(facing, dot(top, facing))))
  return add(scale(up, cos(direction * DEGREE)), scale(cross(up, facing), -sin(direction * DEGREE)))
}

/** The way that layers run across a surface. */
export function directionOn(normal: Vec3, bedding: Vec3): Vec3 {
  const way = cross(bedding, normal)
  return length(way) > 1e-3 ? normalize(way) : perpendicular(normal)
}
