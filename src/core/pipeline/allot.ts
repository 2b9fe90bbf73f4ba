import { jointsAmong } from '../blocks/joints.ts'
import type { Impact, Settings } from '../formats/settings.ts'
import { boundsOf, diagonalOf, surfaceArea } from '../geometry/mesh.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { MAX_FRAGMENTS } from '../limits.ts'
import { pow } from '../math/portable.ts'
import { seededRandom } from '../math/random.ts'
import { distance, type Vec3 } from '../math/vec3.ts'
import { coverage, paintedFineness } from '../target/paint.ts'
import { gatherNeighbours } from './gather.ts'
import { paintedBalls, regionsOf } from './painted.ts'
import type { Body, Prop } from './types.ts'

/** Solids this close, as a share of the model's size, hold on to each other. */
const TOUCHING = 1e-3
/** The widest joint between parts: over the thinner one's thickness, and over the model's size. */
const WIDEST_JOINT = { byThickness: 0.3, bySize: 0.05 }

/** One body and the pieces to cut it into, or several bodies that make one piece. */
export interface Lot {
  bodies: Body[]
  count: number
  /** The widest gap across which its pieces hold on to those of another lot. */
  reach: number
}

export const touchingGap = ({ model }: Prop): number => TOUCHING * diagonalOf(boundsOf(model.positions))

/** How many fragments the settings ask of this prop. */
export function countWanted({ bodies, isJointed }: Prop, { fragments, onePerPart }: Settings): number {
  return isJointed && onePerPart ? Math.min(bodies.length, MAX_FRAGMENTS) : fragments
}

/** Shares the fragments out among the bodies. Parts near an impact are split first, and those far from it joined first. */
export function allot(prop: Prop, settings: Settings, impacts: Impact[]): Lot[] {
  const { bodies } = prop
  const gap = touchingGap(prop)
  const areas = bodies.map(({ solid }) => surfaceArea(solid))
  if (!prop.isJointed) {
    // By surface, not by volume, so that a pane gets its share beside a beam.
    return shareOut(settings.fragments, areas).map((count, i) => ({ bodies: [bodies[i]], count, reach: gap }))
  }

  const size = gap / TOUCHING
  const reaches = bodies.map(({ covariance, volume }, i) => {
    const thickness = Math.min(Math.sqrt(12 * principalAxes(covariance)[2].variance), (6 * volume) / areas[i])
    return Math.max(gap, Math.min(WIDEST_JOINT.byThickness * thickness, WIDEST_JOINT.bySize * size))
  })
  const fineness = bodies.map((body) => finenessOf(body, settings, impacts, size))
  const wholes = regionsOf(paintedBalls(settings.strokes, 'whole')).map((balls) =>
    [...bodies.keys()].filter((i) => balls.some(({ center, radius }) => distance(center, bodies[i].centroid) < radius)),
  )
  const wanted = countWanted(prop, settings)
  const random = seededRandom(settings.seed, 0x6c6f74)
  const groups = gatherNeighbours(bodies, wanted, {
    wholes: wholes.filter((members) => members.length > 1),
    weights: areas.map((area, i) => area * Math.sqrt(fineness[i]) * (0.7 + 0.6 * random())),
    joints: () => jointsAmong(bodies.map(({ solid }, family) => ({ solid, reach: reaches[family], family }))),
  })
  const needs = groups.map(([first, ...rest]) => (rest.length > 0 ? 0 : areas[first] * fineness[first]))
  const counts = shareOut(settings.onePerPart ? 0 : wanted, needs)
  return groups.map((members, i) => ({
    bodies: members.map((member) => bodies[member]),
    count: counts[i],
    reach: members.reduce((most, member) => Math.max(most, reaches[member]), 0),
  }))
}

/** How much the pattern, the impacts and the paint ask for small pieces in a body, up to a common factor. */
function finenessOf(
  { solid, centroid }: Body,
  { pattern, strokes }: Settings,
  impacts: Impact[],
  size: number,
): number {
  const { low, high } = boundsOf(solid.positions)
  const byImpact = impacts.map(({ point, radius = 0, strength }) => {
    const nearest = point.map((x, k) => Math.min(Math.max(x, low[k]), high[k])) as Vec3
    const away = Math.abs((distance(point, nearest) + distance(point, centroid)) / 2 - radius) / size
    return [
      pow(1 + away / Math.sqrt(Math.sqrt(strength)), -3),
      pow(0.1 + away / Math.sqrt(Math.sqrt(strength)), -3) / 20,
    ]
  })
  const [even, focused] = [0, 1].map((k) => Math.max(...byImpact.map((pair) => pair[k])))
  const painted = coverage(strokes, 'radial', centroid) + coverage(strokes, 'normal', centroid)
  const evenness = pattern === 'uniform' ? 1 - painted : coverage(strokes, 'uniform', centroid)
  return (evenness * even + (1 - evenness) * focused) * paintedFineness(strokes, centroid)
}

/** One to each, and the rest by need. What needs nothing gets no more. */
function shareOut(count: number, needs: number[]): number[] {
  const counts = needs.map(() => 1)
  const claims = needs.map((need) => need / 1.5)
  for (let given = needs.length; given < count; given++) {
    let first = 0
    for (let i = 1; i < claims.length; i++) if (claims[i] > claims[first]) first = i
    if (claims[first] === 0) break
    claims[first] = needs[first] / (++counts[first] + 0.5)
  }
  return counts
}
