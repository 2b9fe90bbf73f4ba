// Cracks where the designer drew them. A line of any shape is the border between two rows of sites that mirror it.
import { partition } from '../cut/partition.ts'
import type { Numbering, Piece } from '../cut/piece.ts'
import type { Sites } from '../cut/sites.ts'
import { areNear, boundsOf, diagonalOf, triangleNormal } from '../geometry/mesh.ts'
import { clearance, nearestTriangle } from '../geometry/nearness.ts'
import { signed } from '../looks/noise.ts'
import type { Random } from '../math/random.ts'
import { add, cross, distance, dot, length, normalize, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { divide } from './divide.ts'

/** A short stretch of a line, on the surface. */
interface Stitch {
  at: Vec3
  /** A unit vector to the line's left, as seen from outside. */
  left: Vec3
}

/** Ends this near each other, as a share of the line's length, were meant to meet. */
const CLOSING = 0.12
const TRIES = 4

/**
 * Divides a piece along each line in turn. A loop cuts out what it surrounds, and an open line runs on to the edge or to
 * an earlier line. `waver`, from 0 to 1, makes the cracks uneven.
 */
export function cutAlong(whole: Piece, lines: Vec3[][], waver: number, numbering: Numbering, random: Random): Piece[] {
  const bounds = boundsOf(whole.positions)
  const size = diagonalOf(bounds)
  let pieces = [whole]
  for (const drawn of lines) {
    const long = lengthOf(drawn)
    const step = Math.min(long / 12, Math.max(size / 90, long / 200))
    if (!(step > 0) || !areNear(bounds, boundsOf(drawn.flat()), step)) continue
    const stitches = stitchesOf(whole, looped(resampled(drawn, step), step), step, waver, random)
    pieces = pieces.flatMap((piece) => {
      const touched = stitches.map(({ at }) => at).filter((at) => clearance(piece, at, step) < step)
      // A line that overshoots an earlier one a little was meant to end on it.
      if (touched.length < Math.max(2, Math.min(4, stitches.length / 2))) return [piece]
      for (let tries = 0; tries < TRIES; tries++) {
        const faces = partition(piece, mirrored(stitches, step, random))
        const division = divide(piece, faces, touched, numbering, false)
        if (division) return division.parts.map((part) => part.piece)
      }
      return [piece]
    })
  }
  return pieces
}

const lengthOf = (line: Vec3[]): number => line.slice(1).reduce((sum, point, i) => sum + distance(point, line[i]), 0)

function resampled(line: Vec3[], step: number): Vec3[] {
  const points: Vec3[] = []
  let ahead = 0
  line.slice(1).forEach((to, i) => {
    const long = distance(line[i], to)
    for (; ahead < long; ahead += step) points.push(add(line[i], scale(subtract(to, line[i]), ahead / long)))
    ahead -= long
  })
  return ahead < step / 2 ? [...points, line.at(-1)!] : points
}

/** Closes a line whose ends nearly meet, or that runs on a little past its start. */
function looped(line: Vec3[], step: number): Vec3[] {
  const tail = Math.ceil(CLOSING * line.length)
  let best = { first: 0, last: 0, gap: Infinity }
  for (let first = 0; first < tail; first++) {
    for (let last = line.length - tail; last < line.length; last++) {
      const gap = distance(line[first], line[last])
      if (gap < best.gap) best = { first, last, gap }
    }
  }
  if (best.gap > CLOSING * step * line.length) return line
  return resampled([...line.slice(best.first, best.last + 1), line[best.first]], step)
}

function stitchesOf(solid: Piece, line: Vec3[], step: number, waver: number, random: Random): Stitch[] {
  const points = line.map((point) =>
    add(point, scale([signed(random), signed(random), signed(random)], 0.3 * waver * step)),
  )
  const middles = points.slice(1).map((point, i) => scale(add(point, points[i]), 0.5))
  const normals = middles.map((at) =>
    clearance(solid, at, 2 * step) < 2 * step
      ? normalize(triangleNormal(solid, nearestTriangle(solid, at)))
      : undefined,
  )
  return middles.flatMap((at, i) => {
    if (!normals[i]) return []
    const way = normalize(subtract(points[i + 1], points[i]))
    const near = normals.slice(Math.max(0, i - 2), i + 3).filter((normal) => normal !== undefined)
    // Where a line ends at an edge, the nearest face may be the one round the corner.
    const normal = normalize(near.filter((each) => Math.abs(dot(each, way)) < 0.7).reduce(add, [0, 0, 0]))
    const left = cross(normal, way)
    return length(left) > 0
      ? [{ at, left: normalize(add(normalize(left), scale(normal, 0.12 * waver * signed(random)))) }]
      : []
  })
}

function mirrored(stitches: Stitch[], step: number, random: Random): Sites {
  const points = stitches.flatMap(({ at, left }) => [1, -1].flatMap((side) => add(at, scale(left, 0.2 * side * step))))
  return {
    positions: Float64Array.from(points, (x) => x + 1e-4 * step * signed(random)),
    weights: new Float64Array(2 * stitches.length),
    labels: Int32Array.from({ length: 2 * stitches.length }, (_, site) => site & 1),
  }
}
