import { DisjointSets } from '../../collections/disjoint-sets.ts'
import { BoxTree } from '../../geometry/box-tree.ts'
import { distance, dot, length, pointAt, scale, subtract } from '../../math/vec3.ts'
import type { Report } from '../report.ts'
import { edgeRings, nextEdge, oddRings, previousEdge } from '../surface/edges.ts'
import { splitEdges } from '../surface/separate.ts'
import { gapBetween, gatherPoints, mergeVertices, type Surface, type Tolerances } from '../surface/surface.ts'

/** The widest crack, as a share of the model's size and of the edges beside it. */
const WIDEST_IN_MODEL = 2e-4
const WIDEST_BY_EDGE = 0.2
/** How far a vertex may lie off an edge to be stitched into it, as a share of its length. */
const WIDEST_JUNCTION = 1e-3

interface OpenEdges {
  rings: number[][]
  vertices: number[]
  /** How far each of `vertices` may move. */
  slack: number[]
  tree: BoxTree
}

/** Only open edges are mended: a tolerant weld would damage fine detail elsewhere. */
function openEdgesOf(surface: Surface, { size, noise }: Tolerances): OpenEdges {
  const { positions, triangles } = surface
  const rings = oddRings(edgeRings(surface)).filter((ring) => ring.length % 2 === 1)
  const shortest = new Map<number, number>()
  for (const [edge] of rings) {
    const ends = [triangles[edge], triangles[nextEdge(edge)]]
    const span = gapBetween(positions, ends[0], ends[1])
    for (const end of ends) shortest.set(end, Math.min(shortest.get(end) ?? Infinity, span))
  }
  const vertices = [...shortest.keys()]
  const slack = [...shortest.values()].map((span) =>
    Math.max(noise, Math.min(WIDEST_IN_MODEL * size, WIDEST_BY_EDGE * span)),
  )
  return { rings, vertices, slack, tree: BoxTree.ofBalls(gatherPoints(positions, vertices), (i) => slack[i]) }
}

export function weldCracks(surface: Surface, tolerances: Tolerances, report: Report): Surface {
  const { vertices, slack, tree } = openEdgesOf(surface, tolerances)
  const welded = new DisjointSets(surface.positions.length / 3)
  // A crowd of vertices on one spot makes pairs by the square of its size, and a few of them weld it.
  let pairsLeft = 200 * vertices.length
  tree.eachPair((i, j) => {
    const near = gapBetween(surface.positions, vertices[i], vertices[j]) <= Math.min(slack[i], slack[j])
    if (near && welded.join(vertices[i], vertices[j])) report.add('cracks')
    return pairsLeft-- > 0
  })
  return mergeVertices(surface, (vertex) => welded.rootOf(vertex))
}

export function stitchTJunctions(surface: Surface, tolerances: Tolerances, report: Report): Surface {
  const { positions, triangles } = surface
  const { rings, vertices, slack, tree } = openEdgesOf(surface, tolerances)
  const inserts = new Map<number, number[]>()
  // Only in a tangle does each edge pass close to many vertices.
  let visitsLeft = 1_000_000 + 100 * rings.length
  for (const ring of rings) {
    if (visitsLeft < 0) break
    const [from, to] = [triangles[ring[0]], triangles[nextEdge(ring[0])]]
    const apexes = ring.map((edge) => triangles[previousEdge(edge)])
    const origin = pointAt(positions, from)
    const along = subtract(pointAt(positions, to), origin)
    const widest = Math.max(tolerances.noise, WIDEST_JUNCTION * length(along))
    const found: { vertex: number; share: number }[] = []
    tree.eachAlong(origin, along, 1, (i) => {
      visitsLeft--
      const vertex = vertices[i]
      if (vertex === from || vertex === to || apexes.includes(vertex)) return
      const offset = subtract(pointAt(positions, vertex), origin)
      const share = dot(offset, along) / dot(along, along)
      if (share > 0 && share < 1 && distance(offset, scale(along, share)) <= Math.min(slack[i], widest)) {
        found.push({ vertex, share })
      }
    })
    if (found.length === 0) continue
    const chain = found.sort((a, b) => a.share - b.share).map(({ vertex }) => vertex)
    for (const edge of ring) inserts.set(edge, triangles[edge] === from ? chain : chain.toReversed())
    report.add('t-junctions', chain.length)
  }
  return splitEdges(surface, inserts)
}
