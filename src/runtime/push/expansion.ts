// GJK and EPA as one loop. The moves of b that leave it inside a form a convex set, the Minkowski difference, and a
// polytope is grown inside that set towards its boundary nearest the origin. The polytope's own boundary bounds the
// depth from below, each direction tried bounds it from above, and the search ends where the two meet. It needs no
// simplex round the origin to start from, which is where EPA usually fails on shapes that are level or just touch.
import type { Convex } from './convex.ts'
import { Polytope } from './polytope.ts'
import { Separation, Vector } from './vector.ts'

const PRECISION = 1e-8
/** An origin this near to the polytope counts as inside. */
const SKIN = 1e-10
/** A rounded set has no last vertex to find. */
const MAX_ROUNDED_VERTICES = 128

let polytope: Polytope | undefined
/** The direction to try, and the least that the depth can be. */
const probe = new Separation()
const point = new Vector()
const side = new Vector()

/**
 * The shortest move is found for the cores, and the radii are added. The shortest horizontal move is not the cores'
 * plus the radii, so it is found for the rounded shapes, which must overlap.
 */
export function separateByExpansion(a: Convex, b: Convex, horizontal: boolean, out: Separation): void {
  const hull = (polytope ??= new Polytope())
  const rounded = horizontal && a.radius + b.radius > 0
  out.set(-1, 0, 0)
  out.depth = Infinity
  let growing = startTetrahedron(a, b, rounded, hull)
  while (growing) {
    chooseProbe(hull, horizontal, a.planar)
    findSupport(a, b, rounded, point)
    const y = horizontal ? 0 : probe.y
    const z = a.planar ? 0 : probe.z
    const allowed = Math.sqrt(probe.x * probe.x + y * y + z * z)
    const depth = (probe.x * point.x + probe.y * point.y + probe.z * point.z) / allowed
    if (allowed > SKIN && depth < out.depth) {
      out.x = probe.x / allowed
      out.y = y / allowed
      out.z = z / allowed
      out.depth = depth
    }
    if (out.depth - probe.depth < PRECISION || (rounded && hull.vertexCount === MAX_ROUNDED_VERTICES)) break
    growing = hull.add(point)
  }
  // Only shapes with no volume between them come to this.
  if (out.depth === Infinity) out.depth = 0
  if (!horizontal) out.depth += a.radius + b.radius
}

/** Aims at the face that the origin reaches first by an allowed move or, from outside, at the nearest point. */
function chooseProbe(hull: Polytope, horizontal: boolean, planar: boolean): void {
  probe.depth = Infinity
  for (let i = 0; i < hull.faceCount; i++) {
    const face = hull.faces[i]
    if (face.depth < -SKIN) {
      hull.findNearest(probe)
      return
    }
    const y = horizontal ? 0 : face.y
    const z = planar ? 0 : face.z
    const allowed = horizontal || planar ? Math.sqrt(face.x * face.x + y * y + z * z) : 1
    if (face.depth >= probe.depth * allowed || allowed <= SKIN) continue
    probe.copy(face)
    probe.depth = face.depth / allowed
  }
}

/** The point of the Minkowski difference that lies furthest along the probe. In 2D, the set is made a tall prism. */
function findSupport(a: Convex, b: Convex, rounded: boolean, out: Vector): void {
  const i = furthest(a.points, 1)
  const j = furthest(b.points, -1)
  out.x = a.position.x - b.position.x + (a.points[i] - b.points[j])
  out.y = a.position.y - b.position.y + (a.points[i + 1] - b.points[j + 1])
  out.z = a.position.z - b.position.z + (a.points[i + 2] - b.points[j + 2])
  if (rounded) {
    const z = a.planar ? 0 : probe.z
    const length = Math.sqrt(probe.x * probe.x + probe.y * probe.y + z * z)
    const scale = length > SKIN ? (a.radius + b.radius) / length : 0
    out.x += scale * probe.x
    out.y += scale * probe.y
    out.z += scale * z
  }
  if (a.planar) out.z = (probe.z < 0 ? -2 : 2) * (a.reach + b.reach)
}

function furthest(points: Float64Array, sign: number): number {
  const { x, y, z } = probe
  let best = 0
  let most = -Infinity
  for (let i = 0; i < points.length; i += 3) {
    const along = sign * (x * points[i] + y * points[i + 1] + z * points[i + 2])
    if (along <= most) continue
    most = along
    best = i
  }
  return best
}

/** Takes four points of the set that are far apart, wherever the origin may be. */
function startTetrahedron(a: Convex, b: Convex, rounded: boolean, hull: Polytope): boolean {
  const { vertices } = hull
  // Askew, so that it meets corners and not the faces of level boxes.
  probe.x = 0.8
  probe.y = 0.48
  probe.z = 0.36
  findSupport(a, b, rounded, vertices[0])
  probe.negate()
  findSupport(a, b, rounded, vertices[1])
  side.setDifference(vertices[1], vertices[0])
  point.clear()
  if (Math.abs(side.x) < Math.abs(side.y)) point.x = 1
  else point.y = 1
  probe.setCross(side, point)
  findFurtherSupport(a, b, rounded, vertices[0], vertices[2])
  point.setDifference(vertices[2], vertices[0])
  probe.setCross(side, point)
  if (!findFurtherSupport(a, b, rounded, vertices[0], vertices[3])) {
    point.copy(vertices[1])
    vertices[1].copy(vertices[2])
    vertices[2].copy(point)
  }
  return hull.start()
}

/** Takes whichever lies further from `base`: the support along the probe, or against it. Returns true for against. */
function findFurtherSupport(a: Convex, b: Convex, rounded: boolean, base: Vector, out: Vector): boolean {
  probe.normalize()
  findSupport(a, b, rounded, out)
  const ahead = probe.x * (out.x - base.x) + probe.y * (out.y - base.y) + probe.z * (out.z - base.z)
  probe.negate()
  findSupport(a, b, rounded, point)
  const behind = probe.x * (point.x - base.x) + probe.y * (point.y - base.y) + probe.z * (point.z - base.z)
  if (behind > ahead) out.copy(point)
  return behind > ahead
}
