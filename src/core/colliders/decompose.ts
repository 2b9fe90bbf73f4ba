import { diagonalOf, type Mesh } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { dot } from '../math/vec3.ts'
import { clip, flip, type Plane } from './clip.ts'
import { convexAround, type Convex } from './convex.ts'
import { gapAlong, hollowsOf, sketchOf, type Hollow, type Sketch } from './hollow.ts'
import { convexHull } from './hull.ts'

/** How closely hulls should follow a solid. */
export interface Fit {
  maxHulls: number
  /** Dents shallower than this share of the solid's size are bridged. */
  depth: number
  /** So are deeper ones, while they come to less than this share of all the hulls' volume. */
  hollow: number
}

/** Some of a solid's surface, and the hull that stands for it. */
export interface Part {
  surface: Mesh
  hull: Convex
}

interface Survey extends Part {
  /** The empty space in its hull, in m³. Infinite where the hull joins lumps that lie apart. */
  hollow: number
  planeToSplit(): Plane
}

const FACES_TRIED = 3
const TRIAL_VERTICES = 16
/** A half with less than this share of the other's volume is not worth a collider. */
const CRUMB = 0.002

/** Splits the hollowest part in two until the hulls fit. */
export function decompose(whole: Part, fit: Fit, maxVertices: number): Convex[] {
  const leastDepth = fit.depth * diagonalOf(whole.hull)
  const parts = [survey(whole, leastDepth)]
  for (let splits = 1; splits < fit.maxHulls; splits++) {
    const worst = parts.reduce((most, part) => (part.hollow > most.hollow ? part : most))
    if (worst.hollow <= fit.hollow * parts.reduce((sum, { hull }) => sum + hull.volume, 0)) break
    const halves = split(worst, worst.planeToSplit(), maxVertices).map((half) => survey(half, leastDepth))
    if (halves.length > 0) parts.splice(parts.indexOf(worst), 1, ...halves)
    else worst.hollow = 0
  }
  return parts.map(({ hull }) => hull)
}

function survey({ surface, hull }: Part, leastDepth: number): Survey {
  const gap = gapAlong(surface, principalAxes(hull.covariance)[0].direction, leastDepth)
  if (gap) return { surface, hull, hollow: Infinity, planeToSplit: () => gap }
  const sketch = sketchOf(surface)
  const hollows = hollowsOf(sketch, hull, leastDepth)
  const hollow = hollows.reduce((sum, { volume }) => sum + volume, 0)
  return { surface, hull, hollow, planeToSplit: () => bestPlane(hull, sketch, hollows) }
}

function split({ surface, hull }: Part, plane: Plane, maxVertices: number): Part[] {
  const halves = [plane, flip(plane)].flatMap((side) => {
    const half = clip(surface, side, toleranceOf(hull))
    const around = convexAround(half.positions, maxVertices)
    return around ? [{ surface: half, hull: around }] : []
  })
  return halves.filter((half) => halves.every((other) => half.hull.volume > CRUMB * other.hull.volume))
}

/** Flat faces are flat only to the precision of the file that they came from. */
const toleranceOf = (hull: Convex): number => 1e-5 * diagonalOf(hull)

/** Tries the hollowest faces, which part a corner cleanly, and halving, which suits a curve. */
function bestPlane(hull: Convex, sketch: Sketch, hollows: Hollow[]): Plane {
  const faces: Plane[] = []
  for (const hollow of hollows) {
    if (faces.length === FACES_TRIED) break
    if (faces.every(({ normal }) => dot(normal, hollow.normal) < 0.9)) faces.push(hollow)
  }
  const halvings = principalAxes(hull.covariance)
    .slice(0, 2)
    .map(({ direction: normal }) => ({ normal, offset: dot(normal, hull.centroid) }))
  let best = halvings[0]
  let least = Infinity
  for (const plane of [...faces, ...halvings]) {
    const [behind, ahead] = [plane, flip(plane)].map((side) => {
      const trial = convexHull(clip(sketch, side, toleranceOf(hull)).positions, TRIAL_VERTICES)
      return trial ? momentsOf(trial).volume : 0
    })
    if (Math.min(behind, ahead) > 5 * CRUMB * hull.volume && behind + ahead < 0.98 * least) {
      best = plane
      least = behind + ahead
    }
  }
  return best
}
