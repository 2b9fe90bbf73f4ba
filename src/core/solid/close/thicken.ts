import type { Backs } from '../mend/doubles.ts'
import { PATCH } from '../solid.ts'
import { edgeRings, nextEdge } from '../surface/edges.ts'
import { vertexOffsets } from '../surface/offsets.ts'
import { separate } from '../surface/separate.ts'
import { sizeOf, type Surface, type Tolerances } from '../surface/surface.ts'

/**
 * 2.5 mm for each metre across the sheet, and a little more for a small sheet in a large model. A two-sided sheet grows
 * out in front of its faces, so it is kept thin enough for that not to show.
 */
export function fittedThickness(sheet: Surface, twoSided: boolean, model: Tolerances): number {
  const size = sizeOf(sheet)
  const thickness = Math.max(0.0025 * size, Math.min(0.0005 * model.size, 0.05 * size))
  return twoSided ? Math.min(thickness, 0.001 * model.size) : thickness
}

/** A slab behind the sheet or, if it is seen from both sides, evenly about it. It may pass through itself at a bend. */
export function thicken(sheet: Surface, thickness: number, twoSided: boolean, backs: Backs): Surface {
  const open = separate(sheet)
  const count = open.positions.length / 3
  const offsets = vertexOffsets(open, () => thickness)
  const forward = twoSided ? 0.5 : 0
  const positions = new Float64Array(6 * count)
  offsets.forEach((offset, i) => {
    positions[i] = open.positions[i] + forward * offset
    positions[3 * count + i] = positions[i] - offset
  })
  const triangles = [...open.triangles]
  const sources = [...open.sources]
  open.sources.forEach((source, face) => {
    for (const k of [0, 2, 1]) triangles.push(count + open.triangles[3 * face + k])
    sources.push(backs.get(source) ?? source)
  })
  edgeRings(open).forEach((other, edge) => {
    if (other !== edge) return
    const [a, b] = [open.triangles[edge], open.triangles[nextEdge(edge)]]
    triangles.push(b, a, count + a, b, count + a, count + b)
    sources.push(PATCH, PATCH)
  })
  return { positions, triangles: Uint32Array.from(triangles), sources: Int32Array.from(sources) }
}
