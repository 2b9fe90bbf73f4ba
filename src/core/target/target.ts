import type { Recipe } from '../formats/recipe.ts'
import type { Impact, Stroke } from '../formats/settings.ts'
import type { Moments } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { PATTERNS, type Pattern } from '../materials.ts'
import { pow } from '../math/portable.ts'
import { add, distance, dot, normalize, scale, subtract, type Vec3 } from '../math/vec3.ts'
import type { Clump } from './clump.ts'
import { coverage, grainAt, paintedFineness } from './paint.ts'

/** What the designer asked for. */
export interface Wish {
  pattern: Pattern
  /** With none, there is one at the solid's centre. */
  impacts: Impact[]
  strokes: Stroke[]
  /** Whether the normal pattern has no fine zone. */
  isLevel?: boolean
}

/** The shape wanted of a fragment at some point. */
export interface WantedShape {
  /** A unit vector. It means nothing where `directed` is 0. */
  axis: Vec3
  /** Size along the axis over size across it. */
  stretch: number
  /** From 0, for a compact piece, to 1, for one that must follow the axis. */
  directed: number
  /** The part of `directed` that comes from the radial pattern and not from a grain. */
  radial: number
  /** The one that rules here. */
  impact: Impact
}

/** Where the fine zone is: an impact, with what follows from its strength. */
interface Focus {
  impact: Impact
  heading: Vec3
  /** The fourth root of its strength, within sane bounds. */
  force: number
}

/** In the solid's radii. Wedges from farther off are as good as parallel, and too narrow for their sites to tell apart. */
const FARTHEST = 60
/** How much nearer a point counts for lying straight ahead of the impact. */
const CARRY = 0.35

/** The same impact or, if it is too far off to aim wedges at, one nearer on the same line. */
export function withinReach(
  impact: Impact,
  { pattern, strokes }: Wish,
  { centroid, covariance }: Pick<Moments, 'centroid' | 'covariance'>,
): Impact {
  const away = distance(impact.point, centroid)
  const excess = away - FARTHEST * Math.sqrt(covariance[0] + covariance[1] + covariance[2])
  if (!(excess > 0) || (pattern !== 'radial' && !strokes.some(({ brush }) => brush === 'radial'))) return impact
  const point = add(impact.point, scale(subtract(centroid, impact.point), excess / away))
  return { ...impact, point, radius: impact.radius && impact.radius > excess ? impact.radius - excess : undefined }
}

/** The field that patterns, impacts and paint all come down to: a wanted size and shape at every point. */
export class Target {
  /** The solid's root mean square radius, in metres. */
  readonly size: number
  private readonly foci: Focus[]
  private readonly grain?: Vec3
  /** For each pattern, what gives its region a share of the fragments equal to its share of the volume. */
  private readonly levels = { uniform: 1, radial: 1, normal: 1 }

  /** `regions` cover the solid, and are small enough for the field to vary little within each. */
  constructor(
    private readonly wish: Wish,
    private readonly shape: Recipe['shape'],
    { centroid, covariance }: Moments,
    regions: Pick<Clump, 'volume' | 'centroid'>[],
  ) {
    this.size = Math.sqrt(covariance[0] + covariance[1] + covariance[2])
    const impacts: Impact[] = wish.impacts.length > 0 ? wish.impacts : [{ point: centroid, strength: 1 }]
    this.foci = impacts.map((impact) => ({
      impact: withinReach(impact, wish, { centroid, covariance }),
      heading: normalize(impact.direction ?? [0, 0, 0]),
      force: Math.min(1.6, Math.max(0.5, Math.sqrt(Math.sqrt(impact.strength)))),
    }))
    if (shape.grain !== 'none') this.grain = principalAxes(covariance)[shape.grain === 'longest' ? 0 : 2].direction

    for (const pattern of PATTERNS) {
      let [volume, pieces] = [0, 0]
      for (const region of regions) {
        const covered = region.volume * this.share(pattern, region.centroid)
        volume += covered
        if (covered > 0) pieces += covered * this.profile(pattern, region.centroid)
      }
      if (pieces > 0) this.levels[pattern] = volume / pieces
    }
  }

  /** Fragments per unit of volume, up to a factor that the fragment count sets. */
  density(point: Vec3): number {
    const { strokes, pattern } = this.wish
    if (strokes.length === 0) return this.levels[pattern] * this.profile(pattern, point)
    let density = 0
    for (const each of PATTERNS) {
      const share = this.share(each, point)
      if (share > 0) density += share * this.levels[each] * this.profile(each, point)
    }
    return density * paintedFineness(strokes, point)
  }

  shapeAt(point: Vec3): WantedShape {
    const { impact, force } = this.focusAt(point)
    const painted = grainAt(this.wish.strokes, point)
    const grained = this.grain ? 1 : painted ? coverage(this.wish.strokes, 'grain', point) : 0
    const radial = this.share('radial', point)
    if (grained > 0 && 2 * grained >= radial) {
      const axis = normalize(painted ?? this.grain!)
      return { axis, stretch: 1 + grained * (this.shape.grain_elongation - 1), directed: grained, radial: 0, impact }
    }
    // Narrower wedges are more spokes.
    const stretch = 1 + radial * (this.shape.radial_elongation - 1) * force
    const axis: Vec3 = distance(point, impact.point) > 0 ? normalize(subtract(point, impact.point)) : [1, 0, 0]
    return { axis, stretch, directed: radial, radial, impact }
  }

  /** How far a pattern holds at a point, from 0 to 1. */
  share(pattern: Pattern, point: Vec3): number {
    const { strokes, pattern: base } = this.wish
    if (pattern !== base) return coverage(strokes, pattern, point)
    let left = 1
    for (const other of PATTERNS) if (other !== base) left -= coverage(strokes, other, point)
    return Math.max(0, left)
  }

  /** A stronger impact rules a wider region. */
  private focusAt(point: Vec3): Focus {
    if (this.foci.length === 1) return this.foci[0]
    let [ruler, least] = [this.foci[0], Infinity]
    for (const focus of this.foci) {
      const reach = distance(point, focus.impact.point) / focus.force
      if (reach < least) [ruler, least] = [focus, reach]
    }
    return ruler
  }

  /** Falls as a power of the distance from the impact, or from its radius. Strength shrinks the core and steepens it. */
  private profile(pattern: Pattern, point: Vec3): number {
    const { impact, heading, force } = this.focusAt(point)
    if ((pattern === 'uniform' && impact.radius === undefined) || (pattern === 'normal' && this.wish.isLevel)) return 1
    const ray = subtract(point, impact.point)
    const away = Math.sqrt(dot(ray, ray))
    const ahead = away > 0 ? dot(ray, heading) / away : 0
    const scaled = ((impact.radius ? 1.5 * Math.abs(away - impact.radius) : away) * (1 - CARRY * ahead)) / this.size
    if (pattern === 'radial') return pow(0.08 / force + scaled, -1.9)
    return pow(0.3 / force + scaled, -2 * Math.min(force, 1.4))
  }
}
