import { DisjointSets } from '../collections/disjoint-sets.ts'
import { bestLevel, blurred, distancesTo, halved, lineStrength, PIXEL } from './filters.ts'
import type { Picture } from './picture.ts'
import { DRAWN, regionsOf, typicalOf, type Joints, type Regions } from './regions.ts'

export interface Tracing {
  /** With their gaps closed. */
  joints: Joints
  regions: Regions
  /** Whether the joints are darker than what they part. */
  dark: boolean
  /** The typical width of a joint, in pixels. */
  jointWidth: number
}

/** One way to read a picture: dark lines or light, up to some width. */
interface Reading {
  dark: boolean
  strength: Float32Array
  level: number
  clarity: number
}

/** Half the widest joint that each reading finds, as a share of the picture's size. */
const RADII = [0.004, 0.009, 0.02, 0.04]
/** Readings are put in order on a copy with at most this many pixels. */
const SKIMMED_PIXELS = 520 * 520
/** Lines are fainter than this only in a picture of one colour. */
const FAINTEST = 0.02
/** Of the picture. More is not lines. */
const MOST_COVERED = 0.45
/** A mark that spans less than this share of the picture's size is a speck. */
const SPECK = 0.02
/** Of the picture's size. A broader joint may be no joint. */
const BROAD = 0.009
/** The least `meritOf` at which a reading is believed. */
const LEAST_MERIT = 0.42

const readings = new WeakMap<Picture, (Traced & { reading: Reading }) | undefined>()

/**
 * Finds the joints in a picture, darker or lighter than what they part, or nothing if it has no net of lines.
 * `threshold` runs from 0, which takes the faintest lines, to 1, which takes only the boldest. 0.5 suits the picture.
 */
export function traceJoints(picture: Picture, threshold = 0.5): Tracing | undefined {
  if (!readings.has(picture)) readings.set(picture, bestReading(picture))
  const best = readings.get(picture)
  if (!best) return undefined
  const traced = threshold === 0.5 ? best : trace(picture, best.reading, 0.2 + 1.6 * threshold)
  return traced && (threshold !== 0.5 || traced.merit >= LEAST_MERIT) ? traced.tracing : undefined
}

/** Tries the clearest readings first, and no other once it can't do much better. */
function bestReading(picture: Picture): (Traced & { reading: Reading }) | undefined {
  const smooth = blurred(picture)
  let small = smooth
  while (small.values.length > SKIMMED_PIXELS) small = halved(small)
  const read = (source: Picture, dark: boolean, radius: number): Reading => {
    const strength = lineStrength(
      source,
      dark ? 1 : -1,
      Math.max(2, Math.round(radius * Math.sqrt(source.values.length))),
    )
    return { dark, strength, ...bestLevel(strength) }
  }
  const skimmed = [true, false].flatMap((dark) => RADII.map((radius) => ({ radius, ...read(small, dark, radius) })))
  skimmed.sort((a, b) => b.clarity - a.clarity)

  function bestOf(candidates: typeof skimmed): (Traced & { reading: Reading }) | undefined {
    let best: (Traced & { reading: Reading }) | undefined
    for (const { dark, radius, clarity } of candidates) {
      if (best && best.merit > 0.88 * clarity) break
      const reading = read(smooth, dark, radius)
      if (reading.level < FAINTEST) continue
      const traced = trace(picture, reading, 1)
      if (traced && traced.merit > (best?.merit ?? 0)) best = { ...traced, reading }
    }
    return best
  }
  const best = bestOf(skimmed)
  if (!best || best.tracing.jointWidth < BROAD * Math.sqrt(smooth.values.length)) return best
  // Where thin lines crowd, what lies between them looks like broad lines of the other shade.
  const other = bestOf(skimmed.filter(({ dark }) => dark !== best.tracing.dark))
  const isThinner = other && other.tracing.jointWidth < 0.7 * best.tracing.jointWidth
  return isThinner && other.merit > Math.max(LEAST_MERIT, 0.7 * best.merit) ? other : best
}

interface Traced {
  tracing: Tracing
  /** From 0 to 1: whether the lines stand out, the regions' borders are on them, and they are all on borders. */
  merit: number
}

function trace(
  { width, height }: Picture,
  { dark, strength, level, clarity }: Reading,
  factor: number,
): Traced | undefined {
  const marks: Joints = { width, height, values: new Uint8Array(strength.length) }
  let marked = 0
  for (let at = 0; at < strength.length; at++) marked += marks.values[at] = Number(strength[at] > factor * level)
  if (marked > MOST_COVERED * strength.length) return undefined
  dropSpecks(marks, SPECK * Math.sqrt(strength.length))
  const regions = regionsOf(marks)
  if (regions.areas.length < 2) return undefined

  const borders = bordersIn(regions)
  const [depths, offsets] = [distancesTo(marks, 0), distancesTo(borders, 1)]
  const onBorders = depths.filter((_, at) => borders.values[at] === 1).sort()
  const drawn = onBorders.filter((depth) => depth > 0)
  const halfWidth = drawn[drawn.length >> 1] ?? 0
  const values = borders.values.map((border, at) => border | marks.values[at])
  const explained = marks.values.reduce((sum, mark, at) => sum + (offsets[at] <= 1.5 * halfWidth ? mark : 0), 0)
  const jointWidth = (2 * halfWidth) / PIXEL
  // Lines as wide as what they part are blotches.
  const slimness = Math.min(1, typicalOf(regions.radii, regions.areas) / (2.2 * jointWidth))
  const support = (drawn.length / onBorders.length - DRAWN) / (1 - DRAWN)
  return {
    tracing: { joints: { width, height, values }, regions, dark, jointWidth },
    merit: clarity * support * Math.sqrt(explained / marked) * slimness,
  }
}

/** The pixels on both sides of every border. */
function bordersIn({ width, height, values: labels }: Regions): Joints {
  const values = new Uint8Array(labels.length)
  for (let at = 0; at < labels.length; at++) {
    if (at % width > 0 && labels[at] !== labels[at - 1]) values[at] = values[at - 1] = 1
    if (at >= width && labels[at] !== labels[at - width]) values[at] = values[at - width] = 1
  }
  return { width, height, values }
}

/** Clears, in place, each connected mark that is less than `span` pixels both wide and high. */
function dropSpecks({ width, values }: Joints, span: number): void {
  const marks = new DisjointSets(values.length)
  for (let at = 0; at < values.length; at++) {
    if (!values[at]) continue
    const x = at % width
    if (x > 0 && values[at - 1]) marks.join(at, at - 1)
    if (at < width) continue
    for (let dx = x > 0 ? -1 : 0; dx <= (x + 1 < width ? 1 : 0); dx++)
      if (values[at - width + dx]) marks.join(at, at - width + dx)
  }
  const isLong = new Uint8Array(values.length)
  for (let at = 0; at < values.length; at++) {
    if (!values[at]) continue
    const first = marks.rootOf(at)
    if (Math.abs((at % width) - (first % width)) >= span || at - first >= span * width) isLong[first] = 1
  }
  for (let at = 0; at < values.length; at++) values[at] &= isLong[marks.rootOf(at)]
}
