import type { Convex } from './convex.ts'
import { separateByExpansion } from './expansion.ts'
import { separateSegments } from './segments.ts'
import { TOUCH, type Separation } from './vector.ts'

/** Overlaps that differ by less than rounding are a tie. */
const TIE = 1e-12
/** A direction that rises by less than this is as good as horizontal. */
const LEVEL = 1e-4

/** Finds the shortest move that takes `b` out of `a`. For shapes apart, it finds the gap and its direction. */
export function separate(a: Convex, b: Convex, out: Separation): void {
  if (a.aligned && b.aligned) separateAligned(a, b, false, out)
  else separateRotated(a, b, false, out)
}

/** The same with a horizontal move only. For shapes apart, the depth is at most `TOUCH` and means nothing more. */
export function separateHorizontally(a: Convex, b: Convex, out: Separation): void {
  if (a.aligned && b.aligned) separateAligned(a, b, true, out)
  else separateRotated(a, b, true, out)
}

/** Two boxes with rounded edges, which is the same as a point against one such box of their summed size. */
function separateAligned(a: Convex, b: Convex, horizontal: boolean, out: Separation): void {
  const dx = b.position.x - a.position.x
  const dy = b.position.y - a.position.y
  const dz = b.position.z - a.position.z
  const gapX = Math.abs(dx) - (a.half.x + b.half.x)
  let gapY = Math.abs(dy) - (a.half.y + b.half.y)
  const gapZ = a.planar ? -Infinity : Math.abs(dz) - (a.half.z + b.half.z)
  let radius = a.radius + b.radius
  if (horizontal) {
    if (gapY >= radius - TOUCH) {
      out.depth = 0
      return
    }
    if (gapY > 0) radius = Math.sqrt(radius * radius - gapY * gapY)
    gapY = -Infinity
  }
  let x = gapX > 0 ? gapX : 0
  let y = gapY > 0 ? gapY : 0
  let z = gapZ > 0 ? gapZ : 0
  let gap = Math.sqrt(x * x + y * y + z * z)
  if (gap > 0) {
    x /= gap
    y /= gap
    z /= gap
  } else if (gapX >= gapY - TIE && gapX >= gapZ - TIE) {
    gap = gapX
    x = 1
  } else if (gapY >= gapZ - TIE) {
    gap = gapY
    y = 1
  } else {
    gap = gapZ
    z = 1
  }
  out.x = dx > 0 ? x : -x
  out.y = dy > 0 ? y : -y
  out.z = dz > 0 ? z : -z
  out.depth = radius - gap
}

function separateRotated(a: Convex, b: Convex, horizontal: boolean, out: Separation): void {
  // Rounding must not depend on which shape comes first.
  const p = a.position
  const q = b.position
  if (p.x !== q.x ? p.x > q.x : p.y !== q.y ? p.y > q.y : p.z > q.z) {
    separateRotated(b, a, horizontal, out)
    out.negate()
    return
  }
  if (a.radius > 0 && b.radius > 0) separateSegments(a, b, out)
  else separateByExpansion(a, b, false, out)
  if (!horizontal || out.depth <= TOUCH) return
  if (Math.abs(out.y) > LEVEL) {
    separateByExpansion(a, b, true, out)
  } else {
    out.y = 0
    out.normalize()
  }
}
