import { cornersOf, type Mesh } from './mesh.ts'
import { add, cross, distance, dot, scale, subtract, type Vec3 } from '../math/vec3.ts'
import type { BoxTree } from './box-tree.ts'
import { RayCaster } from './rays.ts'

const casters = new WeakMap<Mesh, RayCaster>()

function casterOf(mesh: Mesh): RayCaster {
  if (!casters.has(mesh)) casters.set(mesh, new RayCaster(mesh))
  return casters.get(mesh)!
}

/** For a closed mesh. */
export function contains(mesh: Mesh, point: Vec3): boolean {
  return casterOf(mesh).windingAt(point) > 0
}

/** The distance from a point to the surface, or `limit` if that is less. */
export function clearance(mesh: Mesh, point: Vec3, limit: number): number {
  const nearest = nearestOn(mesh, point, limit)
  return nearest ? distance(point, nearest) : limit
}

/** The point of the surface that is nearest to another, if any is within `limit`. */
export function nearestOn(mesh: Mesh, point: Vec3, limit: number): Vec3 | undefined {
  return nearestPlace(mesh, point, limit)?.point
}

export function nearestTriangle(mesh: Mesh, point: Vec3): number {
  return nearestPlace(mesh, point, Infinity)!.triangle
}

function nearestPlace(mesh: Mesh, point: Vec3, limit: number): { point: Vec3; triangle: number } | undefined {
  const { tree } = casterOf(mesh)
  let nearest: { point: Vec3; triangle: number } | undefined
  for (const waiting = [0]; waiting.length > 0;) {
    const node = waiting.pop()!
    if (gapTo(tree, node, point) >= limit) continue
    const second = tree.seconds[node]
    if (second === 0) {
      for (let i = tree.starts[node]; i < tree.ends[node]; i++) {
        const candidate = nearestOnTriangle(cornersOf(mesh, tree.order[i]), point)
        if (!(distance(point, candidate) < limit)) continue
        limit = distance(point, candidate)
        nearest = { point: candidate, triangle: tree.order[i] }
      }
    } else if (gapTo(tree, node + 1, point) < gapTo(tree, second, point)) waiting.push(second, node + 1)
    else waiting.push(node + 1, second)
  }
  return nearest
}

function gapTo({ bounds }: BoxTree, node: number, point: Vec3): number {
  let squared = 0
  for (let axis = 0; axis < 3; axis++) {
    const gap = Math.max(bounds[6 * node + axis] - point[axis], point[axis] - bounds[6 * node + 3 + axis], 0)
    squared += gap * gap
  }
  return Math.sqrt(squared)
}

function nearestOnTriangle(corners: [Vec3, Vec3, Vec3], point: Vec3): Vec3 {
  const normal = cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]))
  let onEdge: Vec3 | undefined
  for (let k = 0; k < 3; k++) {
    const edge = subtract(corners[(k + 1) % 3], corners[k])
    const offset = subtract(point, corners[k])
    if (dot(cross(edge, offset), normal) > 0) continue
    const candidate = add(corners[k], scale(edge, Math.min(Math.max(dot(offset, edge) / (dot(edge, edge) || 1), 0), 1)))
    if (!onEdge || distance(candidate, point) < distance(onEdge, point)) onEdge = candidate
  }
  return onEdge ?? subtract(point, scale(normal, dot(subtract(point, corners[0]), normal) / dot(normal, normal)))
}
