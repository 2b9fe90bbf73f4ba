// The start of a radial break: sites where spokes cross rings. Sites on one ring are equally far from the impact,
// so the face between two neighbours points straight at it.
import type { Symmetric3 } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { atan2, cos, sin } from '../math/portable.ts'
import { scramble, type Random } from '../math/random.ts'
import { add, cross, dot, length, normalize, perpendicular, scale, subtract, type Vec3 } from '../math/vec3.ts'
import type { Site } from './start.ts'

/** A bead as seen from the impact. Both angles run from 0 to 1. */
interface Polar {
  distance: number
  height: number
  around: number
  down: number
}

interface Ring {
  /** The beads on each of its spokes. */
  spokes: Map<number, Polar[]>
  beads: Polar[]
}

const MAX_SPOKES = 360

/** `count` sites for beads that each stand for an equal share of them, in wedges `stretch` times as long as wide. */
export function webOf(points: Vec3[], count: number, centre: Vec3, stretch: number, random: Random): Site[] {
  const rays = points.map((point) => subtract(point, centre))
  const { direction: pole, variance: thickness } = principalAxes(spreadOfDirections(rays))[2]
  // Round a sheet or a shell the spokes lie in one plane. Into a block they fan out in bands from the pole.
  const isFlat = thickness < 0.15
  const east = perpendicular(pole)
  const north = cross(pole, east)
  const [turn, salt] = [random(), Math.floor(random() * 0x1000000)]
  const beads = rays
    .map((ray): Polar => {
      const [x, y, height] = [dot(ray, east), dot(ray, north), dot(ray, pole)]
      const around = (atan2(y, x) / (2 * Math.PI) + 1 + turn) % 1
      return { distance: length(ray), height, around, down: atan2(Math.sqrt(x * x + y * y), height) / Math.PI }
    })
    .sort((a, b) => a.distance - b.distance)

  function isTooFew(spokes: number): boolean {
    const rings = ringsOf(beads, beads.length / count, new Fan(spokes, isFlat))
    const slenderness = rings.reduce((sum, ring) => sum + ring.beads.length * depthOf(ring), 0) / beads.length
    return (slenderness * spokes) / (2 * Math.PI) < stretch && rings.length > 1 && spokes <= MAX_SPOKES
  }
  // Long strides first, since each try goes through every bead.
  let spokes = 4
  while (isTooFew(Math.ceil(1.4 * spokes))) spokes = Math.ceil(1.4 * spokes)
  while (isTooFew(spokes)) spokes += Math.ceil(spokes / 16)
  const fan = new Fan(spokes, isFlat)

  // A place that the solid only partly fills would make a stub, so it is left to the wedge inside it.
  // The rings draw in until there are enough well-filled places.
  let rings: Ring[] = []
  let places: Polar[][] = []
  for (let fullness = 1; fullness > 0.6; fullness -= 0.03) {
    const perSite = (fullness * beads.length) / count
    rings = ringsOf(beads, perSite, fan)
    places = rings.flatMap((ring) => [...ring.spokes.values()]).sort((a, b) => b.length - a.length)
    if (places[count - 1]?.length >= 0.7 * perSite) break
  }
  const chosen = new Set(places.slice(0, count))

  const sites: Site[] = []
  let [weight, inner] = [0, 0]
  for (const ring of rings) {
    const radius = meanOf(ring.beads, 'distance')
    const edge = ring.beads[0].distance
    // This weight puts the crack between two rings where their beads meet.
    if (ring !== rings[0]) weight += (edge - radius) * (edge - radius) - (edge - inner) * (edge - inner)
    inner = radius
    for (const [spoke, held] of ring.spokes) {
      if (!chosen.has(held)) continue
      const { around, down } = fan.directionOf(spoke, scramble(salt + spoke) / 0x100000000 - 0.5)
      const height = isFlat ? meanOf(held, 'height') : radius * cos(Math.PI * down)
      const out = Math.sqrt(Math.max(0, radius * radius - height * height))
      const angle = 2 * Math.PI * (around - turn)
      const offset = add(add(scale(east, out * cos(angle)), scale(north, out * sin(angle))), scale(pole, height))
      sites.push([...add(centre, offset), weight])
    }
  }
  while (sites.length < count) sites.push([...points[Math.floor(random() * points.length)], weight])
  return sites
}

/** Evenly spread spokes: bands from pole to pole, with `spokes` round the widest. */
class Fan {
  private readonly bands: number[]

  constructor(
    private readonly spokes: number,
    isFlat: boolean,
  ) {
    const bands = isFlat ? 1 : Math.round(spokes / 2)
    this.bands = Array.from({ length: bands }, (_, band) => Math.round(spokes * sin((Math.PI * (band + 0.5)) / bands)))
  }

  spokeOf({ around, down }: Polar): number {
    const band = Math.min(this.bands.length - 1, Math.floor(down * this.bands.length))
    return band * this.spokes + Math.floor(around * this.bands[band])
  }

  /** `wobble`, within ±0.5, makes the wedges uneven. */
  directionOf(spoke: number, wobble: number): Pick<Polar, 'around' | 'down'> {
    const band = Math.floor(spoke / this.spokes)
    return {
      around: ((spoke % this.spokes) + 0.5 + 0.6 * wobble) / this.bands[band],
      down: (band + 0.5) / this.bands.length,
    }
  }
}

/** Works outwards, and closes a ring once its typical spoke holds a fragment's worth of beads. */
function ringsOf(beads: Polar[], perSite: number, fan: Fan): Ring[] {
  const rings: Ring[] = []
  let squares = Infinity
  for (const bead of beads) {
    if (rings.length === 0 || squares >= perSite * rings.at(-1)!.beads.length) {
      rings.push({ spokes: new Map(), beads: [] })
      squares = 0
    }
    const ring = rings.at(-1)!
    const spoke = fan.spokeOf(bead)
    if (!ring.spokes.has(spoke)) ring.spokes.set(spoke, [])
    squares += 2 * ring.spokes.get(spoke)!.push(bead) - 1
    ring.beads.push(bead)
  }
  return rings
}

const meanOf = (beads: Polar[], key: keyof Polar): number =>
  beads.reduce((sum, bead) => sum + bead[key], 0) / beads.length

/** From a ring's inside to its outside, over its radius. */
function depthOf({ beads }: Ring): number {
  const radius = meanOf(beads, 'distance')
  const variance =
    beads.reduce((sum, { distance }) => sum + (distance - radius) * (distance - radius), 0) / beads.length
  return Math.sqrt(12 * variance) / (radius || 1)
}

function spreadOfDirections(rays: Vec3[]): Symmetric3 {
  const spread: Symmetric3 = [0, 0, 0, 0, 0, 0]
  for (const [x, y, z] of rays.map(normalize)) {
    ;[x * x, y * y, z * z, x * y, x * z, y * z].forEach((product, k) => (spread[k] += product / rays.length))
  }
  return spread
}
