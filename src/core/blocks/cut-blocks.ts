import { cutSolid } from '../cut/cut-solid.ts'
import type { Sites } from '../cut/sites.ts'
import { boundsOf, diagonalOf, surfaceArea } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import { add, distance, scale, type Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import { flattened } from './flatten.ts'

/** As a share of the solid's size: how far from flat the cutter's nudges leave a joint. */
const SLACK = 5e-5
/** A block this much thinner than most is a sliver. */
const SLIVER = 0.2

/** A block is the space that is nearer to one of its marks than to any other block's. */
export interface Mark {
  point: Vec3
  block: number
}

/** Cuts a solid into blocks, along flat joints. A block that falls in two, as at a window, makes two if `most` allows. */
export function cutBlocks(solid: Solid, marks: Mark[], most = Infinity): Solid[] {
  const bounds = boundsOf(solid.positions)
  const middle = scale(add(bounds.low, bounds.high), 0.5)
  const nearest = marks.reduce((least, { point }) => Math.min(least, distance(point, middle)), Infinity)
  const near = marks.filter(({ point }) => distance(point, middle) <= nearest + diagonalOf(bounds))
  const labels = new Map<number, number>()
  for (const { block } of near) labels.set(block, labels.get(block) ?? labels.size)
  if (labels.size < 2) return [solid]
  const sites: Sites = {
    positions: Float64Array.from(near.flatMap(({ point }) => point)),
    weights: new Float64Array(near.length),
    labels: Int32Array.from(near, ({ block }) => labels.get(block)!),
  }
  return flattened(cutSolid(solid, sites, { seed: 0, count: most, fill: false }), SLACK * diagonalOf(bounds))
}

/**
 * The same, for one of several solids that the marks span. A joint that only nearly follows the border between two
 * would shave slivers off this one, so the blocks of those are left out.
 */
export function cutOwnBlocks(solid: Solid, marks: Mark[]): Solid[] {
  const blocks = cutBlocks(solid, marks)
  const measured = blocks.map((block) => ({ ...momentsOf(block), area: surfaceArea(block) }))
  const usual = momentsOf(solid).volume / measured.reduce((sum, { area }) => sum + area, 0)
  const slivers = measured.filter(({ volume, area }) => volume / area < SLIVER * usual)
  const blockAt = ({ centroid }: { centroid: Vec3 }): number =>
    marks.reduce((a, b) => (distance(b.point, centroid) < distance(a.point, centroid) ? b : a)).block
  if (slivers.length === 0) return blocks
  const own = new Set(measured.filter((each) => !slivers.includes(each)).map(blockAt))
  const strays = new Set(slivers.map(blockAt).filter((block) => !own.has(block)))
  // The blocks beyond those would only take their place.
  return strays.size === 0
    ? blocks
    : cutBlocks(
        solid,
        marks.filter(({ block }) => own.has(block)),
      )
}
