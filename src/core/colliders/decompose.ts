import { diagonalOf, type Mesh } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { dot } from '../math/vec3.ts'
import { clip, flip, type Plane } from './clip.ts'
import { convexAround, type Convex } from './convex.ts'
import { hollowsOf, sketchOf, type Hollow, type Sketch } from './hollow.ts'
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

const FACES_TRIED = 3
const TRIAL_VERTICES = 16
/** A part with less than this share of its parent's hull is not worth a collider. */
const CRUMB = 0.002

/** Splits the hollowest part in two until the hulls fit. */
export function decompose(whole: Part, fit: Fit, maxVertices: number): Convex[] {
  const leastDepth = fit.depth * diagonalOf(whole.hull)
  const survey = (part: Part): { part: Part; sketch: Sketch; hollows: Hollow[]; hollow: number } => {
    const sketch = sketchOf(part.surface)
    const hollows = hollowsOf(sketch, part.hull, leastDepth)
    return { part, sketch, hollows, hollow: hollows.reduce((sum, { volume }) => sum + volume, 0) }
  }
  const parts = [survey(whole)]
  for (let splits = 1; splits < fit.maxHulls; splits++) {
    const [worst] = parts.sort((a, b) => b.hollow - a.hollow)
    if (worst.hollow <= fit.hollow * parts.reduce((sum, { part }) => sum + part.hull.volume, 0)) break
    const halves = split(worst.part, bestPlane(worst.part.hull, worst.sketch, worst.hollows), maxVertices)
    if (halves.length === 2) parts.splice(0, 1, ...halves.map(survey))
    else worst.hollow = 0
  }
  return parts.map(({ part }) => part.hull)
}

function split({ surface, hull }: Part, plane: Plane, maxVertices: number): Part[] {
  return [plane, flip(plane)].flatMap((side) => {
    const half = clip(surface, side, toleranceOf(hull))
    const around = convexAround(half.positions, maxVertices)
    return around && around.volume > CRUMB * hull.volume ? [{ surface: half, hull: around }] : []
  })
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
