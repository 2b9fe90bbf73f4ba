import { counted } from '../counted.ts'
import { InputError } from '../errors.ts'
import { atan2, cos, pow, sin } from '../math/portable.ts'
import { add, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { linesOf, type Point } from '../tracing/lines.ts'
import type { Picture } from '../tracing/picture.ts'
import { typicalOf, type Regions } from '../tracing/regions.ts'
import { traceJoints } from '../tracing/trace.ts'
import { byFigure, type Histograms } from './figures.ts'
import { DEGREE, longAxisOf, type Spread } from './measures.ts'
import { figuresOf, logSizesOf, type Crack } from './mosaic.ts'

/** Lines on a sheet, as flat x, y lists from its top left corner. */
export interface Drawing {
  width: number
  height: number
  cracks: { points: number[] }[]
}

/** What a picture teaches. `formats/taught.ts` describes the fields. */
export interface Example extends Drawing {
  name: string
  pieces: number
  direction: number
  sizes: number[]
  figures: Histograms
}

/** Fewer whole pieces than this have no statistics to speak of. */
const FEWEST_PIECES = 8
const MOST_SIZES = 64
/** How far pieces must agree on a direction for it to be theirs. Below it, the cracks decide. */
const DIRECTED = 0.3
/** In pixels: what is left of a traced line's steps after smoothing. */
const PIXEL_BLUR = 0.3

/** Finds and measures the cracks in a picture. `threshold` is that of `traceJoints`. */
export function exampleOf(file: string, picture: Picture, threshold?: number): Example {
  const tracing = traceJoints(picture, threshold)
  if (!tracing) {
    throw new InputError(
      `${file} shows no pattern of cracks. Use a picture of lines that close round fragments, crop to them, or change the threshold.`,
    )
  }
  const { regions, jointWidth } = tracing
  const pieces = wholePieces(regions, jointWidth)
  const whole = pieces.filter((piece) => piece !== undefined)
  if (whole.length < FEWEST_PIECES) {
    throw new InputError(
      `${file} shows only ${counted(whole.length, 'whole fragment')}, and a look needs ${FEWEST_PIECES}. Crop less, lower the threshold, or use a picture with more cracks.`,
    )
  }

  const lines = linesOf(regions, 0.75).map((line) => ({ ...line, points: upright(line.points) }))
  const angle = directionOf(whole, lines)
  const axis: Vec3 = [cos(angle), sin(angle), 0]
  const cracks = linesOf(regions, 0).map(({ points, before, after }): Crack => ({
    points: smoothed(upright(points)),
    between: [before, after],
    normal: [0, 0, 1],
    axis,
  }))
  const turned = pieces.map((piece) => piece && { ...piece, spread: seenAlong(piece.spread, axis) })
  const figures = figuresOf({ pieces: turned, cracks }, { ends: 2 + jointWidth, points: PIXEL_BLUR })
  const sizes = logSizesOf(whole.map(({ area }) => area)).sort((a, b) => a - b)
  return {
    name: file.replace(/\.\w+$/, '').slice(0, 100),
    pieces: whole.length,
    direction: rounded(angle / DEGREE),
    sizes: resampled(sizes, Math.min(MOST_SIZES, sizes.length)).map(rounded),
    figures: byFigure((name) => figures[name].map(rounded)),
    width: picture.width,
    height: picture.height,
    cracks: linesOf(regions, 1.2).map(({ points }) => ({ points: points.flat() })),
  }
}

/** `count` values with the same distribution as some sorted ones. */
export function resampled(sorted: number[], count: number): number[] {
  if (sorted.length === count) return sorted
  return Array.from({ length: count }, (_, i) => {
    const place = Math.max(0, Math.min(sorted.length - 1, ((i + 0.5) * sorted.length) / count - 0.5))
    const below = Math.floor(place)
    return sorted[below] + (place - below) * (sorted[Math.ceil(place)] - sorted[below])
  })
}

const rounded = (value: number): number => Math.round(1e4 * value) / 1e4 + 0
const upright = (points: Point[]): Vec3[] => points.map(([x, y]) => [x, -y, 0])

type Piece = { area: number; spread: Spread }

/**
 * A piece at the picture's edge that is smaller than nearly all inside it was cut short by the frame. A small one that
 * is narrower than its cracks, or beyond Tukey's fence, is a fleck where two cracks run together. All are left out.
 */
function wholePieces({ width, height, values, areas, radii }: Regions, jointWidth: number): (Piece | undefined)[] {
  const sums = areas.map(() => ({ x: 0, y: 0, xx: 0, yy: 0, xy: 0, isAtEdge: false }))
  for (let row = 0; row < height; row++) {
    for (let x = 0; x < width; x++) {
      const sum = sums[values[row * width + x]]
      sum.x += x
      sum.y -= row
      sum.xx += x * x
      sum.yy += row * row
      sum.xy -= x * row
      sum.isAtEdge ||= x === 0 || row === 0 || x === width - 1 || row === height - 1
    }
  }
  const typical = typicalOf(areas, areas)
  const isSliver = (i: number): boolean => radii[i] < 0.8 * jointWidth && areas[i] < 0.1 * typical
  const inside = Float64Array.from(areas.filter((_, i) => !sums[i].isAtEdge && !isSliver(i))).sort()
  const least = inside[Math.floor(0.04 * inside.length)] ?? 0
  const all = Float64Array.from(areas.filter((area, i) => !isSliver(i) && (!sums[i].isAtEdge || area >= least))).sort()
  const [small, large] = [all[all.length >> 2], all[(3 * all.length) >> 2]]
  const fence = small * Math.min(0.15, pow(small / large, 3))
  return sums.map((sum, i) => {
    const area = areas[i]
    const [x, y] = [sum.x / area, sum.y / area]
    const spread = { xx: sum.xx / area - x * x, yy: sum.yy / area - y * y, xy: sum.xy / area - x * y }
    return isSliver(i) || area < Math.max(fence, sum.isAtEdge ? least : 0) ? undefined : { area, spread }
  })
}

/** In radians. Squares have no long axis, but their cracks agree on two directions at right angles. */
function directionOf(pieces: Piece[], lines: { points: Vec3[] }[]): number {
  const meanTurn = (angles: number[], weights: number[], times: number): Vec3 =>
    angles.map((angle, i) => scale([cos(times * angle), sin(times * angle), 0], weights[i])).reduce(add, [0, 0, 0])
  const axes = pieces.map(({ spread }) => longAxisOf(spread))
  const [x, y] = meanTurn(axes, Array<number>(axes.length).fill(1 / axes.length), 2)
  if (x * x + y * y > DIRECTED * DIRECTED) return atan2(y, x) / 2
  const chords = lines.map(({ points }) => subtract(points.at(-1)!, points[0]))
  const [u, v] = meanTurn(
    chords.map(([dx, dy]) => atan2(dy, dx)),
    chords.map(([dx, dy]) => Math.sqrt(dx * dx + dy * dy)),
    4,
  )
  const angle = atan2(v, u) / 4
  const isAcross = x * cos(2 * angle) + y * sin(2 * angle) < 0
  return isAcross ? angle - (angle > 0 ? 1 : -1) * (Math.PI / 2) : angle
}

function seenAlong({ xx, yy, xy }: Spread, [c, s]: Vec3): Spread {
  return {
    xx: c * c * xx + 2 * c * s * xy + s * s * yy,
    yy: s * s * xx - 2 * c * s * xy + c * c * yy,
    xy: c * s * (yy - xx) + (c * c - s * s) * xy,
  }
}

/** A line along pixels' sides, through the middle of each step instead. Its ends stay. */
function smoothed(points: Vec3[]): Vec3[] {
  for (let pass = 0; pass < 2; pass++) {
    points = [points[0], ...points.slice(1).map((point, i) => scale(add(point, points[i]), 0.5)), points.at(-1)!]
  }
  return points
}
