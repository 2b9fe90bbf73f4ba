import { dot, scale } from '../math/vec3.ts'
import { clearanceOf, forNearbyPairs } from './clearance.ts'
import { clip, flip, type Plane } from './clip.ts'
import { convexAround, reachOf, type Convex } from './convex.ts'

export interface OwnedHull {
  /** Hulls of one owner may overlap. */
  owner: number
  isStatic: boolean
  hull: Convex
}

/** A trimmed hull gives up a little more than it must, so that rounding can't close the gap. */
const SPARE = 0.99
/** A static part gives way only where a fragment would keep less than this share of its reach. */
const LEAST_KEPT = 0.25

/** Cuts each overlapping pair back to a plane between them. Hulls only ever shrink, so one pass is enough. */
export function trimOverlaps(pieces: OwnedHull[], maxVertices: number): void {
  const trim = (piece: OwnedHull, plane: Plane): void => {
    piece.hull = convexAround(clip(piece.hull, plane).positions, maxVertices) ?? piece.hull
  }
  const hulls = pieces.map(({ hull }) => hull)
  forNearbyPairs(hulls, (i, j) => {
    const [a, b] = pieces[i].isStatic ? [pieces[j], pieces[i]] : [pieces[i], pieces[j]]
    if (a.owner === b.owner || a.isStatic) return
    const { scale: share, normal } = clearanceOf(a.hull, b.hull)
    if (share >= 1) return
    const [centre, reach] = [dot(normal, a.hull.centroid), reachOf(a.hull, normal)]
    const room = dot(normal, b.hull.centroid) - reachOf(b.hull, scale(normal, -1)) - centre
    const kept = b.isStatic ? Math.max(room, Math.min(share, LEAST_KEPT) * reach) : share * reach
    trim(a, { normal, offset: centre + SPARE * kept })
    if (kept > room) trim(b, flip({ normal, offset: centre + kept }))
  })
}
