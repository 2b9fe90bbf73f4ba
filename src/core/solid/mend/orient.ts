import { triangleArea } from '../../geometry/mesh.ts'
import { add, dot, length, normalize, scale, subtract, type Vec3 } from '../../math/vec3.ts'
import type { Report } from '../report.ts'
import { edgeRings, faceOf, isPlain, nextEdge, patchesOf } from '../surface/edges.ts'
import { areaNormal, cornersOf, gapBetween, type Surface } from '../surface/surface.ts'
import { turnFace, type Backs } from './doubles.ts'

/** Volume over the area to the power 3/2, above which a patch is the outside of something. A cube has 0.068. */
const BULGING = 0.003
/** Two such patches are one part if they share more than this much of the edge of either. */
const SHARED_EDGE = 0.6

/** Turns faces in place so that neighbours agree. Among connected faces the greater area has its way. */
export function orient(surface: Surface, backs: Backs, report: Report): void {
  const { triangles, sources } = surface
  const rings = edgeRings(surface)
  const disagrees = (edge: number): boolean => triangles[edge] === triangles[rings[edge]]
  if (!rings.some((_, edge) => isPlain(rings, edge) && disagrees(edge))) return
  const onlyTouches = touchTest(surface, rings, backs)
  const sides = new Int8Array(sources.length)
  for (let seed = 0; seed < sides.length; seed++) {
    if (sides[seed]) continue
    sides[seed] = 1
    const reached = [seed]
    let vote = 0
    for (const face of reached) {
      if (!backs.has(sources[face])) vote += sides[face] * triangleArea(surface, face)
      for (let edge = 3 * face; edge < 3 * face + 3; edge++) {
        const neighbour = faceOf(rings[edge])
        if (sides[neighbour] || !isPlain(rings, edge) || (disagrees(edge) && onlyTouches(edge))) continue
        sides[neighbour] = disagrees(edge) ? -sides[face] : sides[face]
        reached.push(neighbour)
      }
    }
    for (const face of reached) {
      if (sides[face] === (vote < 0 ? -1 : 1)) continue
      if (!backs.has(sources[face])) report.add('flipped-faces')
      turnFace(surface, face, backs)
    }
  }
}

/** Faces that disagree at an edge may both be right: they can belong to two open parts whose rims meet there. */
function touchTest(surface: Surface, rings: Int32Array, backs: Backs): (edge: number) => boolean {
  const { positions, triangles, sources } = surface
  const { labels, count } = patchesOf(surface, rings)
  const pairAt = (edge: number): [number, number] => [labels[faceOf(edge)], labels[faceOf(rings[edge])]]
  const borders = new Float64Array(count)
  const shared = new Map<number, number>()
  for (let edge = 0; edge < rings.length; edge++) {
    const [own, other] = pairAt(edge)
    if (isPlain(rings, edge) && own === other) continue
    const span = gapBetween(positions, triangles[edge], triangles[nextEdge(edge)])
    borders[own] += span
    if (isPlain(rings, edge)) shared.set(own * count + other, (shared.get(own * count + other) ?? 0) + span)
  }
  const bulges = bulgesOf(surface, labels, count)
  const normalOf = (edge: number): Vec3 => normalize(areaNormal(...cornersOf(surface, faceOf(edge))))

  return (edge) => {
    if (backs.has(sources[faceOf(edge)]) || backs.has(sources[faceOf(rings[edge])])) return false
    if (dot(normalOf(edge), normalOf(rings[edge])) > 0.9999) return true
    const [a, b] = pairAt(edge)
    const isGlancing = (shared.get(a * count + b) ?? 0) < SHARED_EDGE * Math.min(borders[a], borders[b])
    return isGlancing && bulges[a] > BULGING && bulges[b] > BULGING
  }
}

/** For each patch, the volume between it and its own centre, over its area to the power 3/2. */
function bulgesOf(surface: Surface, labels: Int32Array, count: number): number[] {
  const sums = Array.from({ length: count }, () => ({
    area: 0,
    flux: 0,
    normal: [0, 0, 0] as Vec3,
    moment: [0, 0, 0] as Vec3,
  }))
  const [origin] = cornersOf(surface, 0)
  labels.forEach((patch, face) => {
    const corners = cornersOf(surface, face)
    const normal = scale(areaNormal(...corners), 0.5)
    const centre = subtract(scale(corners.reduce(add), 1 / 3), origin)
    const sum = sums[patch]
    sum.area += length(normal)
    sum.flux += dot(centre, normal)
    sum.normal = add(sum.normal, normal)
    sum.moment = add(sum.moment, scale(centre, length(normal)))
  })
  return sums.map(
    ({ area, flux, normal, moment }) => (flux - dot(moment, normal) / area) / (3 * area * Math.sqrt(area)),
  )
}
