// The layouts that the policy starts from. They place sites in one pass, and measure no cell.
import { orderOf } from '../collections/order.ts'
import type { Impact } from '../formats/settings.ts'
import { gaussian, type Random } from '../math/random.ts'
import { add, cross, dot, normalize, perpendicular, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { SUMS, type Scene } from '../target/scene.ts'
import type { WantedShape } from '../target/target.ts'
import { webOf } from './web.ts'

export type Site = [x: number, y: number, z: number, weight: number]

/** Beads are points that each stand for an equal share of a wanted fragment. */
const BEADS_PER_SITE = 16

/** x, y, z and weight of each site, relative to the scene's origin. */
export function startingSites(scene: Scene, start: 'shaped' | 'random', random: Random): Float64Array {
  const sites = start === 'random' ? randomSites(scene, random) : shapedSites(scene, random)
  // Two sites on one spot would have no face between them.
  return Float64Array.from(sites.flat(), (value, i) => value + (i % 4 < 3 ? 1e-6 * scene.target.size * random() : 0))
}

/** Anywhere in the solid, whatever the target. */
function randomSites(scene: Scene, random: Random): Site[] {
  const shares = Array.from({ length: scene.count }, random).sort((a, b) => a - b)
  return pointsAt(scene, 1, shares).map((point) => [...point, 0])
}

/** A web round each impact where the pattern is radial, and elsewhere a site in each equal share of the target. */
function shapedSites(scene: Scene, random: Random): Site[] {
  const { count, target, origin } = scene
  const total = BEADS_PER_SITE * count
  const beads = pointsAt(
    scene,
    0,
    Array.from({ length: total }, (_, i) => (i + random()) / total),
  )
  const regions = new Map<Impact | string, { wanted: WantedShape; beads: Vec3[] }>()
  for (const bead of beads) {
    const wanted = target.shapeAt(add(bead, origin))
    const key = wanted.directed < 0.5 ? 'compact' : wanted.radial > 0 ? wanted.impact : wanted.axis.join()
    if (!regions.has(key)) regions.set(key, { wanted, beads: [] })
    const region = regions.get(key)!
    region.beads.push(bead)
    if (wanted.directed > region.wanted.directed) region.wanted = wanted
  }

  const sites: Site[] = []
  let passed = 0
  for (const [key, { wanted, beads }] of regions) {
    const share = Math.round((passed += beads.length) / BEADS_PER_SITE) - sites.length
    if (share === 0) continue
    if (key === wanted.impact)
      sites.push(...webOf(beads, share, subtract(wanted.impact.point, origin), wanted.stretch, random))
    else if (key === 'compact') sites.push(...strata(beads, share, randomDirection(random), 1, random))
    else sites.push(...strata(beads, share, wanted.axis, wanted.stretch, random))
  }
  return sites
}

/** The samples at which the running total of one of the moments passes each of the rising `shares` of its sum. */
function pointsAt({ points, moments }: Scene, moment: number, shares: number[]): Vec3[] {
  let total = 0
  for (let at = moment; at < moments.length; at += SUMS) total += moments[at]
  let [sample, passed] = [0, moments[moment]]
  return shares.map((share) => {
    while (passed < share * total && 4 * sample + 4 < points.length) passed += moments[SUMS * ++sample + moment]
    return [points[4 * sample], points[4 * sample + 1], points[4 * sample + 2]]
  })
}

const randomDirection = (random: Random): Vec3 => normalize([gaussian(random), gaussian(random), gaussian(random)])

/** Divides the beads into boxes that are `stretch` times as long along the axis, with a site somewhere in each. */
function strata(beads: Vec3[], count: number, axis: Vec3, stretch: number, random: Random): Site[] {
  const side = cross(axis, randomDirection(random))
  const across = dot(side, side) > 0 ? normalize(side) : perpendicular(axis)
  const frame = [scale(axis, 1 / stretch), across, cross(axis, across)]
  const scatter = stretch === 1 ? 0.5 : 0.1

  function divide(group: Vec3[], sites: number): Site[] {
    if (sites === 1) {
      const centre = scale(group.reduce(add), (1 - scatter) / group.length)
      return [[...add(centre, scale(group[Math.floor(random() * group.length)], scatter)), 0]]
    }
    const places = frame.map((direction) => group.map((bead) => dot(bead, direction)))
    const place = places.reduce((a, b) => (spreadOf(b) > spreadOf(a) ? b : a))
    const sorted = Array.from(orderOf(new Float64Array(place)), (i) => group[i])
    const first = sites >> 1
    const cut = Math.round((group.length * first) / sites)
    return [...divide(sorted.slice(0, cut), first), ...divide(sorted.slice(cut), sites - first)]
  }
  return divide(beads, count)
}

function spreadOf(values: number[]): number {
  let [sum, squares] = [0, 0]
  for (const value of values) {
    sum += value
    squares += value * value
  }
  return squares - (sum * sum) / values.length
}
