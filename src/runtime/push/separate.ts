import { Bounds } from './bounds.ts'
import type { Convex } from './convex.ts'
import { separateByExpansion } from './expansion.ts'
import { separateSegments } from './segments.ts'
import { TOUCH, type Separation } from './vector.ts'

/** Overlaps that differ by less than rounding are a tie. */
const TIE = 1e-12
/** A direction that rises by less than this is as good as horizontal. */
const LEVEL = 1e-4

const pair = new Bounds()

/** Finds the shortest move that takes `b` out of `a`. For shapes apart, it finds the gap and its direction. */
export function separate(a: Convex, b: Convex, out: Separation, horizontal = false): void {
  if (!a.aligned || !b.aligned) return separateRotated(a, b, horizontal, out)
  pair.middle.setDifference(b.position, a.position)
  pair.half.x = a.half.x + b.half.x
  pair.half.y = a.half.y + b.half.y
  pair.half.z = a.half.z + b.half.z
  pair.radius = a.radius + b.radius
  separateAligned(pair, a.planar, horizontal, out)
}

/**
 * Two boxes with rounded edges are as a point against one such box of their summed size, given here with the offset
 * from the first to the second. With `horizontal`, a depth of `TOUCH` or less says only that they are apart.
 */
export function separateAligned(summed: Bounds, planar: boolean, horizontal: boolean, out: Separation): void {
  const { x: dx, y: dy, z: dz } = summed.middle
  const gapX = Math.abs(dx) - summed.half.x
  let gapY = Math.abs(dy) - summed.half.y
  const gapZ = planar ? -Infinity : Math.abs(dz) - summed.half.z
  let { radius } = summed
  if (horizontal) {
    if (gapY >= radius - TOUCH) {
      out.x = out.z = out.depth = 0
      out.y = dy > 0 ? 1 : -1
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

/** For any two shapes that are not both aligned. */
export function separateRotated(a: Convex, b: Convex, horizontal: boolean, out: Separation): void {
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
