import { boundsOf, vertexOf, type Bounds, type Mesh } from '../geometry/mesh.ts'
import { momentsOf, type Moments } from '../geometry/moments.ts'
import { dot, type Vec3 } from '../math/vec3.ts'
import { convexHull, farthestAlong } from './hull.ts'

/** A convex hull with its measurements. */
export interface Convex extends Mesh, Moments, Bounds {}

export function convexAround(points: Float64Array, maxVertices: number): Convex | undefined {
  const hull = convexHull(points, maxVertices)
  return hull && measured(hull)
}

/** Scaled about its centroid. */
export function shrunk(hull: Convex, factor: number): Convex {
  const positions = hull.positions.map((value, i) => hull.centroid[i % 3] + factor * (value - hull.centroid[i % 3]))
  return { ...hull, positions }
}

function measured(hull: Mesh): Convex {
  const { volume, centroid, covariance } = momentsOf(hull)
  const { low, high } = boundsOf(hull.positions)
  return { positions: hull.positions, triangles: hull.triangles, volume, centroid, covariance, low, high }
}

/** Its farthest vertex along a direction. */
export function support(mesh: Mesh, direction: Vec3): Vec3 {
  return vertexOf(mesh, farthestAlong(mesh.positions, direction[0], direction[1], direction[2]) / 3)
}

/** How far it reaches from its centroid along a unit direction. */
export function reachOf(hull: Convex, direction: Vec3): number {
  return dot(support(hull, direction), direction) - dot(hull.centroid, direction)
}
