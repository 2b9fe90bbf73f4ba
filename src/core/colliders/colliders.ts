import type { Collider } from '../../runtime/formats/preset.ts'
import { diagonalOf, type Mesh } from '../geometry/mesh.ts'
import { dot, scale, type Vec3 } from '../math/vec3.ts'
import type { Fracture } from '../pipeline/types.ts'
import { clearanceOf, forNearbyPairs } from './clearance.ts'
import { clip, flip, type Plane } from './clip.ts'
import { convexAround, reachOf, type Convex } from './convex.ts'
import { decompose, type Fit } from './decompose.ts'

export interface Colliders {
  /** For each fragment, about its centre of mass. */
  fragments: Collider[][]
  /** For each static part, in scene space. */
  statics: Collider[][]
}

const FRAGMENT_FIT: Fit = { maxHulls: 8, depth: 0.1, hollow: 0.25 }
const STATIC_FIT: Fit = { maxHulls: 64, depth: 0.02, hollow: 0.005 }
/** A fragment whose hull is at most this much larger than itself is not searched for hollows. */
const NEARLY_CONVEX = 1.1
/** Fragments' hulls are scaled by this at the end, which leaves a gap that rounding can't close. */
const SHRINK = 0.99
/** Hulls this near to touching are left to that gap. */
const TOUCHING = 0.995
/** A static part gives way only where a fragment would keep less than this share of its reach. */
const LEAST_KEPT = 0.25

interface Piece {
  /** A fragment's index, or past them a static part's. */
  owner: number
  hull: Convex
}

/** Convex hulls for every fragment and static part. No fragment's hull overlaps the hull of anything else. */
export function collidersOf({ fragments, settings }: Fracture, statics: Mesh[] = []): Colliders {
  const maxVertices = settings.hullVertices
  const solids = [...fragments.map(({ solid }) => solid), ...statics]
  const pieces = solids.flatMap((surface, owner): Piece[] => {
    const hull = convexAround(surface.positions, maxVertices)
    if (!hull) return []
    const isStatic = owner >= fragments.length
    if (!isStatic && hull.volume < NEARLY_CONVEX * fragments[owner].volume) return [{ owner, hull }]
    const parts = decompose({ surface, hull }, isStatic ? STATIC_FIT : FRAGMENT_FIT, maxVertices)
    return parts.map((part) => ({ owner, hull: part.hull }))
  })
  trimOverlaps(pieces, fragments.length, maxVertices)
  const colliders = solids.map((): Collider[] => [])
  for (const { owner, hull } of pieces) {
    const isStatic = owner >= fragments.length
    colliders[owner].push(
      isStatic ? colliderOf(hull, 1, [0, 0, 0]) : colliderOf(hull, SHRINK, fragments[owner].centroid),
    )
  }
  return { fragments: colliders.slice(0, fragments.length), statics: colliders.slice(fragments.length) }
}

/** Cuts each overlapping pair back to a plane between them. Hulls only ever shrink, so one pass is enough. */
function trimOverlaps(pieces: Piece[], firstStatic: number, maxVertices: number): void {
  const trim = (piece: Piece, plane: Plane): void => {
    piece.hull = convexAround(clip(piece.hull, plane).positions, maxVertices) ?? piece.hull
  }
  const hulls = pieces.map(({ hull }) => hull)
  forNearbyPairs(hulls, (i, j) => {
    const [a, b] = [pieces[Math.min(i, j)], pieces[Math.max(i, j)]]
    if (a.owner === b.owner || a.owner >= firstStatic) return
    const isStatic = b.owner >= firstStatic
    const enough = isStatic ? 1 : TOUCHING
    const { scale: share, normal } = clearanceOf(a.hull, b.hull, enough)
    if (share >= enough) return
    const [centre, reach] = [dot(normal, a.hull.centroid), reachOf(a.hull, normal)]
    const face = dot(normal, b.hull.centroid) - reachOf(b.hull, scale(normal, -1))
    const offset = isStatic ? Math.max(face, centre + Math.min(share, LEAST_KEPT) * reach) : centre + share * reach
    trim(a, { normal, offset })
    if (offset > face) trim(b, flip({ normal, offset }))
  })
}

/** Rounded to a few decimals, which keeps the JSON short. */
function colliderOf(hull: Convex, factor: number, origin: Vec3): Collider {
  const size = diagonalOf(hull)
  const thickness = hull.volume / (size * size)
  let steps = 1
  while (steps * thickness < 2000 && steps < 1e15) steps *= 10
  const points: number[] = []
  for (let i = 0; i < hull.positions.length; i++) {
    const centre = hull.centroid[i % 3]
    // Adding zero turns -0 into 0, as JSON would.
    points.push(Math.round((centre + factor * (hull.positions[i] - centre) - origin[i % 3]) * steps) / steps + 0)
  }
  return { points }
}
