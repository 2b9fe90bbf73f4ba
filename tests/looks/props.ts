import { settingsSchema } from '../../src/core/formats/settings.ts'
import { contains } from '../../src/core/geometry/nearness.ts'
import { principalAxes } from '../../src/core/geometry/principal-axes.ts'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { cutBody } from '../../src/core/pipeline/cut-body.ts'
import { loadBundledPolicy } from '../../src/core/policy/bundled.ts'
import { Manifold, solidOf, sum } from '../cut/solids.ts'

export const policy = await loadBundledPolicy()
export const slab = (size) => solidOf(Manifold.cube(size, true))
export const cut = (solid, settings) => cutBody(solid, settingsSchema.parse(settings), policy)
export const holderOf = (pieces, point) => pieces.findIndex((piece) => contains(piece, point))
export const mean = (values) => sum(values) / values.length
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Its moments, its long axis, and its length over its width. */
export function shapeOf(piece) {
  const moments = momentsOf(piece)
  const [long, middle] = principalAxes(moments.covariance)
  return { ...moments, axis: long.direction, slenderness: Math.sqrt(long.variance / middle.variance) }
}
