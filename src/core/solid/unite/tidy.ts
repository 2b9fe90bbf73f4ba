import { DisjointSets } from '../../collections/disjoint-sets.ts'
import { triangleArea } from '../../geometry/mesh.ts'
import { dot, length, pointAt } from '../../math/vec3.ts'
import { stacksOf } from '../mend/doubles.ts'
import { edgeRings, faceOf, nextEdge, previousEdge } from '../surface/edges.ts'
import { foldsOf } from '../surface/flaws.ts'
import { separate } from '../surface/separate.ts'
import { areaNormal, filterFaces, gapBetween, mergeVertices, type Surface } from '../surface/surface.ts'

const ROUNDS = 4
/** For one face in one round, which ends any cycle of flips. */
const MOST_FLIPS = 8
/** The cosine between the normals of faces that lie on each other. */
const FOLDED = -0.9999

/** Clears away the specks, slivers and folds that a union leaves where faces coincided. The surface stays closed. */
export function tidy(surface: Surface, noise: number): Surface {
  for (let round = 0; round < ROUNDS; round++) {
    surface = separate(cancelOpposites(collapseSpecks(surface, noise)))
    if (round === ROUNDS - 1 || flipSlivers(surface, noise) === 0) break
  }
  return surface
}

function collapseSpecks(surface: Surface, noise: number): Surface {
  const { positions, triangles } = surface
  const merged = new DisjointSets(positions.length / 3)
  for (let edge = 0; edge < triangles.length; edge++) {
    const a = merged.rootOf(triangles[edge])
    const b = merged.rootOf(triangles[nextEdge(edge)])
    if (gapBetween(positions, a, b) < noise) merged.join(a, b)
  }
  return mergeVertices(surface, (vertex) => merged.rootOf(vertex))
}

function cancelOpposites(surface: Surface): Surface {
  const dropped = new Set<number>()
  for (const { fronts, backs } of stacksOf(surface)) {
    for (let i = 0; i < Math.min(fronts.length, backs.length); i++) dropped.add(fronts[i]).add(backs[i])
  }
  return filterFaces(surface, (face) => !dropped.has(face))
}

/** Flips, in place, each edge between a face and a sliver or smaller face folded onto it. Gives their number. */
function flipSlivers(surface: Surface, noise: number): number {
  const { positions, triangles, sources } = surface
  const mates = edgeRings(surface)
  const link = (a: number, b: number): void => {
    mates[a] = b
    mates[b] = a
  }
  const queue = foldsOf(surface, mates)
  for (let edge = 0; edge < mates.length; edge++) {
    const span = gapBetween(positions, triangles[edge], triangles[nextEdge(edge)])
    if (2 * triangleArea(surface, faceOf(edge)) < noise * span) queue.push(edge)
  }
  const flipsByFace = new Uint8Array(sources.length)
  let flips = 0
  while (queue.length > 0) {
    const edge = queue.pop()!
    const mate = mates[edge]
    const [a, b, c, d] = [edge, mate, previousEdge(edge), previousEdge(mate)].map((corner) => triangles[corner])
    if (c === d || flipsByFace[faceOf(edge)] === MOST_FLIPS) continue
    const larger = wantsFlip(positions, a, b, c, d, noise)
    if (!larger) continue
    const outer = [nextEdge(edge), previousEdge(edge), nextEdge(mate), previousEdge(mate)].map((side) => mates[side])
    if (outer.some((side) => faceOf(side) === faceOf(edge) || faceOf(side) === faceOf(mate))) continue
    // a b c and b a d become d b c and c a d.
    triangles[edge] = d
    triangles[mate] = c
    link(edge, outer[3])
    link(mate, outer[1])
    link(previousEdge(edge), previousEdge(mate))
    sources[faceOf(edge)] = sources[faceOf(mate)] = sources[faceOf(larger > 0 ? edge : mate)]
    queue.push(edge, mate, nextEdge(edge), nextEdge(mate))
    flipsByFace[faceOf(edge)]++
    flips++
  }
  return flips
}

/** For the faces a b c and b a d: 0 to leave them, else 1 if the first is the larger and -1 if the second is. */
function wantsFlip(positions: Float64Array, a: number, b: number, c: number, d: number, noise: number): number {
  const [pa, pb, pc, pd] = [a, b, c, d].map((vertex) => pointAt(positions, vertex))
  const [first, second] = [areaNormal(pa, pb, pc), areaNormal(pb, pa, pd)]
  const [firstArea, secondArea] = [length(first), length(second)]
  const larger = firstArea > secondArea ? 1 : -1
  const [third, fourth] = [length(areaNormal(pd, pb, pc)), length(areaNormal(pc, pa, pd))]
  const isFolded = dot(first, second) < FOLDED * firstArea * secondArea
  if (isFolded && third + fourth < 0.999999 * (firstArea + secondArea)) return larger

  const longestOf = (p: number, q: number, r: number): number =>
    Math.max(gapBetween(positions, p, q), gapBetween(positions, q, r), gapBetween(positions, r, p))
  const span = gapBetween(positions, a, b)
  const height = Math.min(firstArea, secondArea) / span
  const isSliver = height < noise && longestOf(a, b, larger > 0 ? d : c) === span
  const heightAfter = Math.min(third / longestOf(d, b, c), fourth / longestOf(c, a, d))
  // Among slivers, shortening the edge leads towards a flip that does help.
  const helps =
    Math.max(firstArea, secondArea) < noise * span ? gapBetween(positions, c, d) < span : heightAfter > height
  return isSliver && helps ? larger : 0
}
