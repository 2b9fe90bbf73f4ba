import { atan2, cos, sin } from '../../math/portable.ts'
import type { Random } from '../../math/random.ts'
import {
  add,
  cross,
  distance,
  dot,
  length,
  normalize,
  perpendicular,
  scale,
  subtract,
  type Vec3,
} from '../../math/vec3.ts'
import { weightedQuantile } from '../../math/quantile.ts'
import type { Chunk, Course } from '../look.ts'
import { someShare } from './across.ts'
import { signed } from '../noise.ts'

/** A chunk as seen from the impact. */
export interface Wedge {
  /** From its inner end to its outer, in metres. */
  length: number
  width: number
  /** The angle that it takes up, in radians. */
  angle: number
  /** From the impact to its nearest bead, in metres. */
  inner: number
  /** The way in which it leads away from the impact. */
  outwards: Vec3
  /** A spoke that leaves a share of its fragments behind. It aims `aside` metres past the impact. */
  spoke(share: number, aside: number): Course
}

export function wedgeOf({ beads, centroid, volume, wanted: { impact, pole } }: Chunk, random: Random): Wedge {
  const rays = beads.map(({ at }) => subtract(at, impact))
  const flatten = (ray: Vec3): Vec3 => subtract(ray, scale(pole, dot(pole, ray)))
  const jostle = scale(flatten([signed(random), signed(random), signed(random)]), 0.02 * beads.length)
  const middle = rays.map((ray) => normalize(flatten(ray))).reduce(add, jostle)
  const ahead = length(middle) > 0 ? normalize(middle) : perpendicular(pole)
  const left = cross(pole, ahead)
  const bearings = rays.map((ray) => atan2(dot(ray, left), dot(ray, ahead)))
  const distances = rays.map(length)
  const mean = (of: (i: number) => number): number =>
    beads.reduce((sum, bead, i) => sum + bead.volume * of(i), 0) / volume
  const spanOf = (values: number[]): number => {
    const middle = mean((i) => values[i])
    return Math.sqrt(12 * mean((i) => (values[i] - middle) * (values[i] - middle)))
  }
  const angle = spanOf(bearings)
  const radius = mean((i) => length(flatten(rays[i])))
  // Along the ray, or round the bend of a shell where the ray leaves it.
  const { facing } = beads.reduce((a, b) => (distance(b.at, centroid) < distance(a.at, centroid) ? b : a)).cell
  const ray = normalize(subtract(centroid, impact))
  const drift = normalize([0, 1, 2].map((k) => mean((i) => distances[i] * (beads[i].at[k] - centroid[k]))) as Vec3)
  const outwards = normalize(add(subtract(ray, scale(facing, dot(facing, ray))), scale(drift, 0.25)))
  return {
    length: spanOf(distances),
    width: angle * radius,
    angle,
    inner: distances.reduce((a, b) => Math.min(a, b)),
    outwards,
    spoke(share, aside) {
      const bearing = weightedQuantile(
        bearings,
        beads.map(({ weight }) => weight),
        share,
      )
      const way = add(scale(ahead, cos(bearing)), scale(left, sin(bearing)))
      const from = scale(cross(pole, way), aside)
      return { normal: normalize(cross(pole, subtract(scale(way, radius), from))), place: add(impact, from) }
    },
  }
}

/**
 * Spokes from the impact until a wedge is `slenderness` times as long as wide, then a ring across it.
 * A spoke forks from its neighbour, instead of starting at the impact, by the chance `forks`.
 */
export function web(chunk: Chunk, wedge: Wedge, slenderness: number, forks: number, random: Random): Course {
  const { length, width, angle, outwards } = wedge
  const side = normalize(cross(chunk.wanted.pole, outwards))
  const place = someShare(chunk, random)
  const depth = chunk.volume / (length * width)
  if (angle < 2 && length > slenderness * (1 + 0.4 * signed(random)) * Math.max(width, depth)) {
    return { normal: normalize(add(outwards, scale(side, 0.35 * signed(random)))), place }
  }
  // In a block the spokes fan out in depth as well.
  if (depth > 1.2 * width) return { normal: normalize(cross(outwards, side)), place }
  const isFork = angle < 0.9 && random() < forks
  return wedge.spoke(
    place,
    isFork ? (random() < 0.5 ? -1 : 1) * (0.3 + 0.5 * random()) * Math.min(width, length / 3) : 0,
  )
}
