import { triangleArea } from '../../geometry/mesh.ts'
import type { Report } from '../report.ts'
import { edgeRings, isPlain, nextEdge } from '../surface/edges.ts'
import { filterFaces, gapBetween, type Surface, type Tolerances } from '../surface/surface.ts'
import { stitchTJunctions, weldCracks } from './cracks.ts'
import { alignQuads, dropDoubles, type Backs } from './doubles.ts'
import { orient } from './orient.ts'

/** The gentle repairs, which leave the shape as it is. Two-sided faces are noted in `backs`. */
export function mend(surface: Surface, backs: Backs, tolerances: Tolerances, report: Report): Surface {
  const single = (stacked: Surface): Surface => {
    const result = dropDoubles(stacked, backs)
    report.add('doubled-faces', result.doubled)
    return result.surface
  }
  surface = single(alignQuads(single(weldCracks(surface, tolerances, report))))
  surface = weldCracks(dropStraySlivers(surface, tolerances, report), tolerances, report)
  surface = single(stitchTJunctions(surface, tolerances, report))
  report.add('two-sided-faces', backs.size)
  orient(surface, backs, report)
  return surface
}

/** A sliver with a neighbour on every side holds the surface together, and stays. */
function dropStraySlivers(surface: Surface, { noise }: Tolerances, report: Report): Surface {
  const { positions, triangles } = surface
  const rings = edgeRings(surface)
  const kept = filterFaces(surface, (face) => {
    const edges = [3 * face, 3 * face + 1, 3 * face + 2]
    if (edges.every((edge) => isPlain(rings, edge))) return true
    const longest = Math.max(...edges.map((edge) => gapBetween(positions, triangles[edge], triangles[nextEdge(edge)])))
    return 2 * triangleArea(surface, face) > Math.min(noise / 4, 1e-4 * longest) * longest
  })
  report.add('empty-faces', surface.sources.length - kept.sources.length)
  return kept
}
