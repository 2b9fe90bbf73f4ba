import type { Convex } from './convex.ts'
import { Vector, type Separation } from './vector.ts'

/** Cores nearer than this cross, and the line between them is only rounding. */
const CROSSING = 1e-9

const halfA = new Vector()
const halfB = new Vector()
const offset = new Vector()
const normal = new Vector()

/** Spheres and capsules at any angle: along the shortest line between their cores. */
export function separateSegments(a: Convex, b: Convex, out: Separation): void {
  findHalf(a, halfA)
  findHalf(b, halfB)
  offset.setDifference(b.position, a.position)
  const aa = halfA.x * halfA.x + halfA.y * halfA.y + halfA.z * halfA.z
  const bb = halfB.x * halfB.x + halfB.y * halfB.y + halfB.z * halfB.z
  const ab = halfA.x * halfB.x + halfA.y * halfB.y + halfA.z * halfB.z
  const ao = halfA.x * offset.x + halfA.y * offset.y + halfA.z * offset.z
  const bo = halfB.x * offset.x + halfB.y * offset.y + halfB.z * offset.z
  // The nearest points are s and t of the way from each centre to its end.
  const skew = aa * bb - ab * ab
  let s = skew > 1e-14 * aa * bb ? Math.max(-1, Math.min(1, (ao * bb - bo * ab) / skew)) : 0
  const t = bb > 0 ? Math.max(-1, Math.min(1, (s * ab - bo) / bb)) : 0
  s = aa > 0 ? Math.max(-1, Math.min(1, (t * ab + ao) / aa)) : 0
  out.x = offset.x + t * halfB.x - s * halfA.x
  out.y = offset.y + t * halfB.y - s * halfA.y
  out.z = offset.z + t * halfB.z - s * halfA.z
  const distance = Math.sqrt(out.x * out.x + out.y * out.y + out.z * out.z)
  if (distance > CROSSING) {
    out.normalize()
    out.depth = -distance
  } else {
    separateCrossing(a.planar, out)
  }
  out.depth += a.radius + b.radius
}

function findHalf({ points }: Convex, half: Vector): void {
  const last = points.length - 3
  half.x = points[last]
  half.y = points[last + 1]
  half.z = points[last + 2]
}

/** Cores that cross part at right angles to one of them or, in 3D, to both. */
function separateCrossing(planar: boolean, out: Separation): void {
  out.depth = Infinity
  normal.set(-1, 0, 0)
  tryNormal(out)
  normal.setCross(halfA, halfB)
  if (!planar) tryNormal(out)
  normal.set(0, 0, 1)
  normal.setCross(normal, halfA)
  tryNormal(out)
  normal.set(0, 0, 1)
  normal.setCross(normal, halfB)
  tryNormal(out)
}

function tryNormal(out: Separation): void {
  if (!normal.normalize()) return
  const { x, y, z } = normal
  const along = x * offset.x + y * offset.y + z * offset.z
  const extent = Math.abs(x * halfA.x + y * halfA.y + z * halfA.z) + Math.abs(x * halfB.x + y * halfB.y + z * halfB.z)
  if (extent - Math.abs(along) >= out.depth) return
  out.depth = extent - Math.abs(along)
  out.copy(normal)
  if (along < 0) out.negate()
}
