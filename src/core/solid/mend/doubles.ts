import { dot, normalize, pointAt } from '../../math/vec3.ts'
import { edgeRings, faceOf, isPlain, nextEdge, previousEdge } from '../surface/edges.ts'
import { areaNormal, filterFaces, flipFace, type Surface } from '../surface/surface.ts'

/** For the source of each two-sided face, the source of its other side. */
export type Backs = Map<number, number>

/** Faces on the same three vertices, by the way they face. */
export interface Stack {
  fronts: number[]
  backs: number[]
}

/** The cosine of the greatest bend in a quad. A sharper one may be half a tetrahedron. */
const QUAD_FLATNESS = 0.7

export function stacksOf(surface: Surface): Stack[] {
  const { triangles } = surface
  const rings = edgeRings(surface)
  const seen = new Uint8Array(rings.length)
  const stacks: Stack[] = []
  for (let first = 0; first < rings.length; first++) {
    if (seen[first] || rings[first] === first) continue
    if (isPlain(rings, first) && triangles[previousEdge(first)] !== triangles[previousEdge(rings[first])]) continue
    const byApex = new Map<number, Stack>()
    for (let edge = first; !seen[edge]; edge = rings[edge]) {
      seen[edge] = 1
      const apex = triangles[previousEdge(edge)]
      // Each stack is met at three edges, and taken at the one across from its highest vertex.
      if (apex < triangles[edge] || apex < triangles[nextEdge(edge)]) continue
      if (!byApex.has(apex)) byApex.set(apex, { fronts: [], backs: [] })
      byApex.get(apex)![triangles[edge] === triangles[first] ? 'fronts' : 'backs'].push(faceOf(edge))
    }
    for (const stack of byApex.values()) if (stack.fronts.length + stack.backs.length > 1) stacks.push(stack)
  }
  return stacks
}

/** Keeps one face of each stack, and notes in `backs` those that faced both ways. */
export function dropDoubles(surface: Surface, backs: Backs): { surface: Surface; doubled: number } {
  const dropped = new Uint8Array(surface.sources.length)
  let doubled = 0
  for (const stack of stacksOf(surface)) {
    const [kept, other] = [stack.fronts, stack.backs].sort((a, b) => b.length - a.length)
    for (const face of [...kept.slice(1), ...other]) dropped[face] = 1
    doubled += kept.length - 1 + Math.max(0, other.length - 1)
    if (other.length > 0) backs.set(surface.sources[kept[0]], surface.sources[other[0]])
  }
  return { surface: filterFaces(surface, (face) => !dropped[face]), doubled }
}

/** Where two copies of a quad are split along different diagonals, splits them alike, so that their faces stack. */
export function alignQuads(surface: Surface): Surface {
  const { positions } = surface
  const triangles = surface.triangles.slice()
  const rings = edgeRings(surface)
  const diagonals = new Map<string, number>()
  const changed = new Uint8Array(surface.sources.length)
  for (let edge = 0; edge < rings.length; edge++) {
    const mate = rings[edge]
    if (mate < edge || !isPlain(rings, edge) || changed[faceOf(edge)] || changed[faceOf(mate)]) continue
    if (triangles[edge] === triangles[mate]) continue
    const [a, c, d] = [triangles[edge], triangles[mate], triangles[previousEdge(edge)]]
    const b = triangles[previousEdge(mate)]
    const side = nextEdge(edge)
    // The copies share every side of the quad.
    if (isPlain(rings, side) ? triangles[previousEdge(rings[side])] !== b : rings[side] === side) continue
    const [pa, pb, pc, pd] = [a, b, c, d].map((vertex) => pointAt(positions, vertex))
    if (dot(normalize(areaNormal(pa, pb, pc)), normalize(areaNormal(pa, pc, pd))) < QUAD_FLATNESS) continue
    const key = [a, b, c, d].sort((x, y) => x - y).join()
    const first = diagonals.get(key) ?? edge
    diagonals.set(key, first)
    // The three faces round a corner lie on four vertices too, but any two pairs of them share a face.
    if (new Set([first, rings[first], edge, mate].map(faceOf)).size < 4) continue
    if (triangles[first] !== b && triangles[first] !== d) continue
    triangles.set([a, b, d], 3 * faceOf(edge))
    triangles.set([b, c, d], 3 * faceOf(mate))
    changed[faceOf(edge)] = changed[faceOf(mate)] = 1
  }
  return { ...surface, triangles }
}

/** Flips a face in place. A two-sided one takes the source that faces its new way. */
export function turnFace(surface: Surface, face: number, backs: Backs): void {
  flipFace(surface, face)
  const front = surface.sources[face]
  const back = backs.get(front)
  if (back === undefined) return
  surface.sources[face] = back
  backs.set(back, front)
}
