import { stacksOf } from '../solid/mend/doubles.ts'
import { vertexFinder } from '../solid/mend/weld.ts'
import { INNER, type Solid } from '../solid/solid.ts'
import { separate } from '../solid/surface/separate.ts'
import { filterFaces, gatherPoints, joinSurfaces } from '../solid/surface/surface.ts'

/** Several blocks as one solid. A joint that a cut made between two of them goes; modelled parts keep all their faces. */
export function fuse(blocks: Solid[]): Solid {
  const all = joinSurfaces(blocks)
  const { find, originals } = vertexFinder(all.positions)
  const triangles = all.triangles.map(find)
  const welded = { positions: gatherPoints(all.positions, originals), triangles, sources: all.sources }
  const stacks = stacksOf(welded).filter(({ fronts, backs }) => fronts.length === backs.length)
  const shared = new Set(
    stacks.flatMap(({ fronts, backs }) => [...fronts, ...backs]).filter((face) => all.sources[face] === INNER),
  )
  const { positions, sources } = all
  return shared.size > 0
    ? separate(filterFaces(welded, (face) => !shared.has(face)))
    : { positions, triangles: all.triangles, sources }
}
