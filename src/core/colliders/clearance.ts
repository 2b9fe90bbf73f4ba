import { add, cross, distance, dot, length, normalize, perpendicular, scale, subtract } from '../math/vec3.ts'
import type { Vec3 } from '../math/vec3.ts'
import { support, type Convex } from './convex.ts'

export interface Clearance {
  /** Scaled by this about their centroids, the two hulls would only touch. */
  scale: number
  /** Of the plane between them, from the first towards the second. */
  normal: Vec3
}

const MAX_STEPS = 32
/** Where the search starts, as a share of the way between the centroids: well inside any real hull. */
const START = 1e-7

/**
 * The plane that best parts two hulls. It measures overlap against their extents, not in metres, so two thin plates
 * that overlap edge-on are parted across their width, never through their thickness. The search stops at the first
 * plane that parts them wholly. It refines a portal of the Minkowski difference around the ray between the centroids.
 */
export function clearanceOf(a: Convex, b: Convex): Clearance {
  const between = subtract(b.centroid, a.centroid)
  const ray: Vec3 = length(between) > 0 ? normalize(between) : [1, 0, 0]
  const u = perpendicular(ray)
  const v = cross(ray, u)
  const near = START * distance(a.low, a.high)
  const portal = [u, v, scale(add(u, v), -1)].map((side) => scale(add(ray, side), near))
  let best: Clearance = { scale: 0, normal: ray }
  for (let step = 0; step < MAX_STEPS; step++) {
    const normal = normalize(cross(subtract(portal[1], portal[0]), subtract(portal[2], portal[0])))
    const corner = add(subtract(support(a, normal), support(b, scale(normal, -1))), between)
    const reach = dot(normal, corner)
    if (dot(normal, between) / reach > best.scale) best = { scale: dot(normal, between) / reach, normal }
    if (best.scale >= 1 || !(dot(normal, portal[0]) < 0.9999 * reach)) break
    const divide = cross(corner, ray)
    const [first, second, third] = [dot(portal[0], divide), dot(portal[1], divide), dot(portal[2], divide)]
    // The ray must stay inside the portal.
    portal[first > 0 ? (third > 0 ? 0 : 1) : second > 0 ? 2 : 0] = corner
  }
  return best
}

/** Calls `visit` for each pair of hulls whose boxes overlap. */
export function forNearbyPairs(hulls: Convex[], visit: (a: number, b: number) => void): void {
  const spread = [0, 1, 2].map((axis) => {
    const span = hulls.reduce((most, { high }) => Math.max(most, Math.abs(high[axis] - hulls[0].low[axis])), 0)
    return span / hulls.reduce((sum, { low, high }) => sum + high[axis] - low[axis], 0)
  })
  const x = Math.max(0, spread.indexOf(Math.max(...spread)))
  const [y, z] = [(x + 1) % 3, (x + 2) % 3]
  const order = hulls.map((_, i) => i).sort((i, j) => hulls[i].low[x] - hulls[j].low[x])
  const boxes = new Float64Array(5 * order.length)
  order.forEach((index, i) => {
    const { low, high } = hulls[index]
    boxes.set([low[x], low[y], high[y], low[z], high[z]], 5 * i)
  })
  for (let i = 0; i < order.length; i++) {
    const { low, high } = hulls[order[i]]
    for (let j = 5 * i + 5; j < boxes.length && boxes[j] < high[x]; j += 5) {
      if (boxes[j + 1] < high[y] && boxes[j + 2] > low[y] && boxes[j + 3] < high[z] && boxes[j + 4] > low[z]) {
        visit(order[i], order[j / 5])
      }
    }
  }
}
