import { triangleNormal } from '../geometry/mesh.ts'
import type { Symmetric3 } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { directionOn } from '../likeness/bedding.ts'
import { addSquare } from './surface.ts'
import type { Chunk } from '../looks/look.ts'
import { weightedQuantile } from '../math/quantile.ts'
import { cross, dot, length, normalize, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { INNER } from '../solid/solid.ts'
import { mean } from '../target/figures.ts'
import { extentOf, outlineRound, type Outline } from './outline.ts'

/** A piece as the policy sees it: flat, and from one side. */
export interface View {
  outline: Outline
  /** A place in the outline is its dot product with each of these, from the chunk's centroid. */
  axes: [x: Vec3, y: Vec3]
  facing: Vec3
}

/** How much the outside of a piece draws the view, and layers turn it edge-on, beside the piece's own thinness. */
const OUTSIDE = 2
const LAYERS = 2
/** The outside stands for the piece if it covers this share of its silhouette. */
const COVERED = 0.4

/** From 0, where fragments are shards of a sheet, to 1, where they are lumps of a block. */
export const bulkOf = ({ cells }: Chunk): number => 1 - mean(cells.map(({ facing }) => length(facing)))

/** From 0 to 1: how far a crack would slice along a curved sheet rather than through it, leaving a feather's edge. */
export function grazingOf({ beads }: Chunk, normal: Vec3, share: number): number {
  const heights = beads.map(({ at }) => dot(normal, at))
  const level = weightedQuantile(
    heights,
    beads.map(({ weight }) => weight),
    share,
  )
  const near = beads.filter(({ cell }, i) => Math.abs(heights[i] - level) < cell.size / 4)
  return mean(near.map(({ cell }) => dot(normal, cell.facing) * dot(normal, cell.facing))) || 0
}

/**
 * Looks at a chunk's broad side, or the one that shows most from outside. `layered`, from 0 to 1, is how far the
 * example's pieces agree on a direction. Painted grain takes the place of that direction.
 */
export function viewOf(chunk: Chunk, bedding: Vec3, layered: number, stretch: number): View {
  const { piece, covariance, centroid, wanted } = chunk
  const isOutside = new Uint8Array(piece.positions.length / 3)
  const outside: Symmetric3 = [0, 0, 0, 0, 0, 0]
  let surface = 0
  piece.sources.forEach((source, triangle) => {
    const normal = triangleNormal(piece, triangle)
    const area = length(normal)
    surface += area
    if (source === INNER || area === 0) return
    addSquare(outside, normal, 1 / area)
    for (let k = 0; k < 3; k++) isOutside[piece.triangles[3 * triangle + k]] = 1
  })
  const spread = covariance[0] + covariance[1] + covariance[2]
  const depth = covariance.map(
    (own, k) => own / spread + OUTSIDE * (Number(k < 3) - outside[k] / surface),
  ) as Symmetric3
  const bulk = bulkOf(chunk)
  const hasGrain = wanted.stretch > 1.2
  if (!hasGrain) addSquare(depth, bedding, LAYERS * layered * bulk * bulk)
  const facing = principalAxes(depth)[2].direction

  const grain = subtract(wanted.axis, scale(facing, dot(facing, wanted.axis)))
  const x = hasGrain && length(grain) > 0.3 ? normalize(grain) : directionOn(facing, bedding)
  const squeeze = hasGrain ? Math.max(1, wanted.stretch / stretch) : 1
  const axes: View['axes'] = [scale(x, 1 / squeeze), cross(facing, x)]
  const roundAll = (counts: (vertex: number) => boolean): Outline => {
    const { positions: p } = piece
    const places: number[] = []
    for (let at = 0; at < p.length; at += 3) {
      if (!counts(at / 3)) continue
      const point: Vec3 = [p[at] - centroid[0], p[at + 1] - centroid[1], p[at + 2] - centroid[2]]
      places.push(dot(point, axes[0]), dot(point, axes[1]))
    }
    return outlineRound(places)
  }
  const [all, shown] = [roundAll(() => true), roundAll((vertex) => isOutside[vertex] === 1)]
  const isCovered = shown.length > 2 && extentOf(shown).area > COVERED * extentOf(all).area
  return { outline: isCovered ? shown : all, axes, facing }
}
