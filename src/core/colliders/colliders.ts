import type { Collider } from '../../runtime/formats/preset.ts'
import { shrinkFor } from '../../runtime/formats/shrink.ts'
import { diagonalOf, type Mesh } from '../geometry/mesh.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import type { Vec3 } from '../math/vec3.ts'
import type { Fracture } from '../pipeline/types.ts'
import { convexAround, shrunk, type Convex } from './convex.ts'
import { decompose, type Fit } from './decompose.ts'
import { trimOverlaps, type OwnedHull } from './trim.ts'

export interface Colliders {
  /** For each fragment, about its centre of mass. */
  fragments: Collider[][]
  /** For each static part, in scene space. */
  statics: Collider[][]
}

const FRAGMENT_FIT: Fit = { maxHulls: 8, depth: 0.1, hollow: 0.25 }
const STATIC_FIT: Fit = { maxHulls: 64, depth: 0.005, hollow: 0.0005 }
/** A fragment whose hull is at most this much larger than itself is not searched for hollows. */
const NEARLY_CONVEX = 1.1

/**
 * Convex hulls for every fragment and static part. No fragment's hull overlaps the hull of anything else.
 * Unless `isSplit`, a fragment has one hull, however hollow it is.
 */
export function collidersOf(
  { fragments, settings }: Fracture,
  statics: Mesh[] = [],
  { isSplit = true } = {},
): Colliders {
  const maxVertices = settings.hullVertices
  const solids = [...fragments.map(({ solid }) => solid), ...statics]
  const pieces = solids.flatMap((surface, owner): OwnedHull[] => {
    const whole = convexAround(surface.positions, maxVertices)
    if (!whole) return []
    const isStatic = owner >= fragments.length
    const fitsWell = !isStatic && (!isSplit || whole.volume < NEARLY_CONVEX * fragments[owner].volume)
    const hulls = fitsWell
      ? [whole]
      : decompose({ surface, hull: whole }, isStatic ? STATIC_FIT : FRAGMENT_FIT, maxVertices)
    return hulls.map((hull) => ({ owner, isStatic, hull: isStatic ? hull : shrunk(hull, shrinkOf(hull)) }))
  })
  trimOverlaps(pieces, maxVertices)
  const colliders = solids.map((): Collider[] => [])
  for (const { owner, isStatic, hull } of pieces) {
    colliders[owner].push(colliderOf(hull, isStatic ? [0, 0, 0] : fragments[owner].centroid))
  }
  return { fragments: colliders.slice(0, fragments.length), statics: colliders.slice(fragments.length) }
}

function shrinkOf({ covariance }: Convex): number {
  return shrinkFor(Math.sqrt(12 * principalAxes(covariance)[1].variance))
}

/** Rounded to a few decimals, which keeps the JSON short. */
function colliderOf(hull: Convex, origin: Vec3): Collider {
  const size = diagonalOf(hull)
  const thickness = hull.volume / (size * size)
  let steps = 1
  while (steps * thickness < 2000 && steps < 1e15) steps *= 10
  // Adding zero turns -0 into 0, as JSON would.
  return { points: Array.from(hull.positions, (value, i) => Math.round((value - origin[i % 3]) * steps) / steps + 0) }
}
