import { atan2, log } from '../math/portable.ts'
import { add, cross, distance, dot, length, normalize, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { Tally, type Histograms } from './figures.ts'
import { CRACK_POINTS, DEGREE, formOf, LONG_CRACK, teeOf, turnOf, UNSEEN, wanderOf, type Spread } from './measures.ts'

/** A cracked surface, flat or not. */
export interface Mosaic {
  /** One that is absent was seen only in part. */
  pieces: ({ area: number; spread: Spread } | undefined)[]
  cracks: Crack[]
}

/** From junction to junction. Cracks that meet have exactly the same end. */
export interface Crack {
  points: Vec3[]
  /** The second is negative on the border of a mosaic that is part of a larger one. */
  between: [number, number]
  /** Of the surface there. */
  normal: Vec3
  /** The example's direction there. */
  axis: Vec3
}

/** What tracing does to a crack, in its own units. */
export interface Blur {
  /** It bends the crack this far from each junction. */
  ends: number
  /** It shifts each point by about this much. */
  points: number
}

/** A junction's angles are taken over this share of a typical piece's size. */
const ARM = 0.25

export function logSizesOf(areas: number[]): number[] {
  const logs = areas.map(log)
  const mean = logs.reduce((a, b) => a + b, 0) / logs.length
  return logs.map((each) => each - mean)
}

/** What a mosaic's sizes are measured against. */
interface Scale {
  meanLogArea: number
  /** The width of the median piece. */
  typical: number
}

export function scaleOf(pieces: Mosaic['pieces']): Scale {
  const areas = pieces.flatMap((piece) => piece?.area ?? [])
  return {
    meanLogArea: areas.reduce((sum, area) => sum + log(area), 0) / areas.length,
    typical: Math.sqrt(Float64Array.from(areas).sort()[areas.length >> 1]),
  }
}

export const figuresOf = (mosaic: Mosaic, blur?: Blur): Histograms =>
  tallyOfMosaic(mosaic, scaleOf(mosaic.pieces), blur).histograms()

export function tallyOfMosaic(
  { pieces, cracks }: Mosaic,
  { meanLogArea, typical }: Scale,
  blur: Blur = { ends: 0, points: 0 },
): Tally {
  const tally = new Tally()
  for (const { area, spread } of pieces.filter((piece) => piece !== undefined)) {
    tally.add('size', log(area) - meanLogArea)
    const form = formOf(area, spread)
    for (const name of ['slenderness', 'direction', 'sharpness'] as const) tally.add(name, form[name])
  }

  const junctions = new Map<string, Vec3[]>()
  for (const { points, between, normal, axis } of cracks) {
    const [a, b] = between.map((piece) => pieces[piece])
    if (a && b) tally.add('neighbours', Math.abs(log(a.area / b.area)))
    const { long, at } = walk(points)
    const trim = Math.min(blur.ends, long / 4)
    const reach = Math.min(long - trim, trim + ARM * typical)
    for (const [end, arm] of [
      [points[0], subtract(at(reach), at(trim))],
      [points.at(-1)!, subtract(at(long - reach), at(long - trim))],
    ]) {
      junctions.set(end.join(), [...(junctions.get(end.join()) ?? []), arm])
    }

    // The part across a border counts the other half.
    const share = between[1] < 0 ? 0.5 : 1
    const chord = subtract(at(long - trim), at(trim))
    tally.add('heading', turnOf(dot(chord, axis), dot(chord, cross(normal, axis))), share * long)
    if (length(chord) < LONG_CRACK * typical) continue
    const side = normalize(cross(normal, chord))
    const step = (long - 2 * trim) / CRACK_POINTS
    const offsets = Array.from({ length: CRACK_POINTS }, (_, i) => dot(side, at(trim + (i + 0.5) * step)))
    const { curve, roughness } = wanderOf(offsets, length(chord), Math.max(blur.points, UNSEEN * typical))
    tally.add('curve', curve, share)
    tally.add('roughness', roughness, share)
  }

  for (const arms of junctions.values()) {
    if (arms.length !== 3) continue
    const angles = arms.map((arm, i) => angleBetween(arm, arms[(i + 1) % 3]))
    tally.add('corner', Math.min(...angles))
    tally.add('tee', teeOf(Math.max(...angles)))
  }
  return tally
}

const angleBetween = (a: Vec3, b: Vec3): number => atan2(length(cross(a, b)), dot(a, b)) / DEGREE

/** A line's length, and the point at any distance along it. */
function walk(points: Vec3[]): { long: number; at: (far: number) => Vec3 } {
  let long = 0
  const reached = points.map((point, i) => (long += i > 0 ? distance(point, points[i - 1]) : 0))
  return {
    long,
    at(far) {
      let i = 1
      while (i < points.length - 1 && reached[i] < far) i++
      const share = (far - reached[i - 1]) / (reached[i] - reached[i - 1]) || 0
      return add(points[i - 1], scale(subtract(points[i], points[i - 1]), share))
    },
  }
}
