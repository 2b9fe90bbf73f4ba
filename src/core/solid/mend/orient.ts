import { triangleArea } from '../../geometry/mesh.ts'
import type { Report } from '../report.ts'
import { edgeRings, faceOf, isPlain } from '../surface/edges.ts'
import type { Surface } from '../surface/surface.ts'
import { turnFace, type Backs } from './doubles.ts'

/** Turns faces in place so that neighbours agree. In each connected patch the greater area has its way. */
export function orient(surface: Surface, backs: Backs, report: Report): void {
  const { triangles, sources } = surface
  const rings = edgeRings(surface)
  const sides = new Int8Array(sources.length)
  for (let seed = 0; seed < sides.length; seed++) {
    if (sides[seed]) continue
    sides[seed] = 1
    const patch = [seed]
    let vote = 0
    for (const face of patch) {
      if (!backs.has(sources[face])) vote += sides[face] * triangleArea(surface, face)
      for (let edge = 3 * face; edge < 3 * face + 3; edge++) {
        const neighbour = faceOf(rings[edge])
        if (sides[neighbour] || !isPlain(rings, edge)) continue
        sides[neighbour] = triangles[edge] === triangles[rings[edge]] ? -sides[face] : sides[face]
        patch.push(neighbour)
      }
    }
    for (const face of patch) {
      if (sides[face] === (vote < 0 ? -1 : 1)) continue
      if (!backs.has(sources[face])) report.add('flipped-faces')
      turnFace(surface, face, backs)
    }
  }
}
