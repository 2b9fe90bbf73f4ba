import { Blade, Frame } from '../cut/blade.ts'
import { boundsOf, diagonalOf, type Bounds } from '../geometry/mesh.ts'
import type { Bead, Cell, Chunk, Course, Relief, Spot } from '../looks/look.ts'
import { weightedQuantile } from '../math/quantile.ts'
import type { Random } from '../math/random.ts'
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
} from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import { fringeOf } from './fringe.ts'

/** How fast the size of a spot grows with its distance from a cell. */
const GROWTH = 0.5
/** No crack is finer than this share of its own extent, which bounds its points. */
const FINEST = 1 / 400
/** How far a blade is moved off any exact tie with the piece, as a share of its extent. */
const NUDGE = 1e-6

/** Under a budget, a crack's faces get this many times less detail than its edge, which shows more and costs less. */
const INSIDE = 3

/** The blade that makes a crack through a piece, with no detail that is finer than `finest` metres. */
export function shapeBlade(piece: Solid, chunk: Chunk, crack: Course & Relief, random: Random, finest: number): Blade {
  const { beads } = chunk
  const weights = beads.map(({ weight }) => weight)
  const frame = frameOf(chunk, crack, weights)
  const stretch = length(frame.axes[0])
  const bounds = boundsOf(frame.placesOf(piece.positions))
  const near = cellsNear(chunk.cells, frame)

  function spotAt(u: number, v: number): Spot {
    const at = frame.pointAt(u, v, 0)
    let cell = near[0]
    let size = Infinity
    for (const each of near) {
      const felt = each.size + GROWTH * Math.max(0, distance(at, each.centroid) - each.size)
      if (felt >= size) continue
      cell = each
      size = felt
    }
    return { at, u: u * stretch, v, size, scale: Math.min(2 * size, Math.sqrt(size * chunk.wanted.typical)), cell }
  }

  const nudge = NUDGE * diagonalOf(bounds)
  const isFlat = INSIDE * finest > diagonalOf(bounds) / (crack.fringe ? 4 : 2)
  const places = isFlat
    ? triangleRound(bounds)
    : scatter(bounds, (u, v) => Math.max(INSIDE * finest, crack.spacing(spotAt(u, v))), random)
  const heightAt = (spot: Spot): number => (isFlat ? 0 : (crack.stray?.(spot) ?? 0) + crack.height(spot))
  const points: number[] = []
  for (const [u, v] of places) points.push(u, v, heightAt(spotAt(u, v)) + nudge * random())
  const blade = new Blade(frame, new Float64Array(points))
  if (typeof crack.place === 'number') {
    const shift =
      weightedQuantile(
        heightsOver(
          blade,
          beads.map(({ at }) => at),
        ),
        weights,
        crack.place,
      ) +
      nudge * random()
    for (let at = 2; at < points.length; at += 3) blade.positions[at] = points[at] += shift
  }
  const { fringe } = crack
  if (!fringe || finest > diagonalOf(bounds) / 4) return blade
  const closest = Math.max(finest, (FINEST * diagonalOf(bounds)) / 4)
  const frayed = fringeOf(piece, blade, (u, v) => Math.max(closest, fringe.spacing(spotAt(u, v))), random)
  // Fewer nicks must be deeper, or the crack would look ruled.
  const nickAt = (spot: Spot): number => fringe.height(spot) * Math.max(1, finest / fringe.spacing(spot))
  for (const [u, v] of frayed) points.push(u, v, blade.heightAt(u, v) + nickAt(spotAt(u, v)) + nudge * random())
  return new Blade(frame, new Float64Array(points))
}

/** How far in front of a blade each point lies. */
export function heightsOver(blade: Blade, points: Vec3[]): Float64Array {
  const flat = new Float64Array(3 * points.length)
  for (let i = 0; i < flat.length; i++) flat[i] = points[(i / 3) | 0][i % 3]
  const places = blade.frame.placesOf(flat)
  const heights = new Float64Array(points.length)
  for (let i = 0; i < heights.length; i++)
    heights[i] = places[3 * i + 2] - blade.heightAt(places[3 * i], places[3 * i + 1])
  return heights
}

function frameOf(
  { axes, beads, centroid }: Chunk,
  { normal, place, along }: Course & Relief,
  weights: number[],
): Frame {
  const heightOf = ({ at }: Bead): number => dot(normal, subtract(at, centroid))
  const origin =
    typeof place === 'number'
      ? add(centroid, scale(normal, weightedQuantile(beads.map(heightOf), weights, place)))
      : place
  // Square to the chunk, which makes the outline that the blade must cover smallest.
  const [long, middle] = axes.map(({ direction }) => cross(normal, direction))
  const side = along ? cross(normal, along) : length(long) > length(middle) ? long : middle
  const v = length(side) > 1e-3 ? normalize(side) : perpendicular(normal)
  return new Frame(origin, [scale(cross(v, normal), along ? length(along) : 1), v, normal])
}

function cellsNear(cells: Cell[], { origin, axes }: Frame): Cell[] {
  const near = cells.filter(({ centroid, size }) => Math.abs(dot(axes[2], subtract(centroid, origin))) < 1.5 * size)
  return near.length > 0 ? near : cells
}

function triangleRound({ low, high }: Bounds): number[][] {
  const extent = Math.max(high[0] - low[0], high[1] - low[1])
  return [
    [-1, -1],
    [5, -1],
    [-1, 5],
  ].map(([u, v]) => [low[0] + u * extent, low[1] + v * extent])
}

/** Points over a piece's outline and a margin round it: one in each of some boxes of uneven size, so none is regular. */
function scatter({ low, high }: Bounds, spacingAt: (u: number, v: number) => number, random: Random): number[][] {
  const extent = Math.max(high[0] - low[0], high[1] - low[1])
  const spacings = [low[0], high[0]].flatMap((u) => [low[1], high[1]].map((v) => spacingAt(u, v)))
  const margin = Math.min(extent, 1.5 * Math.max(...spacings))
  const [left, bottom, right, top] = [low[0] - margin, low[1] - margin, high[0] + margin, high[1] + margin]
  const places = [left, right].flatMap((u) => [bottom, top].map((v) => [u, v]))

  function fill(u: number, v: number, width: number, height: number): void {
    const outside = Math.max(0, low[0] - u - width, u - high[0], low[1] - v - height, v - high[1])
    const spacing = Math.max(spacingAt(u + width / 2, v + height / 2), FINEST * extent) + outside
    const share = 0.35 + 0.3 * random()
    if (width * height < 1.5 * spacing * spacing) {
      places.push([u + width * (0.2 + 0.6 * random()), v + height * (0.2 + 0.6 * random())])
    } else if (width > height) {
      fill(u, v, share * width, height)
      fill(u + share * width, v, (1 - share) * width, height)
    } else {
      fill(u, v, width, share * height)
      fill(u, v + share * height, width, (1 - share) * height)
    }
  }
  fill(left, bottom, right - left, top - bottom)
  return places
}
