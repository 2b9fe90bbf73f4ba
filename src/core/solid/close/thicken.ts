import type { Backs } from '../mend/doubles.ts'
import { PATCH } from '../solid.ts'
import { edgeRings, nextEdge } from '../surface/edges.ts'
import { vertexOffsets } from '../surface/offsets.ts'
import { separate } from '../surface/separate.ts'
import type { Surface } from '../surface/surface.ts'

/** How far a slab reaches on each side of its sheet. */
export interface Growth {
  before: number
  behind: number
}

export const evenly = (thickness: number): Growth => ({ before: thickness / 2, behind: thickness / 2 })

/** A slab about the sheet. It may pass through itself at a bend. */
export function thicken(sheet: Surface, { before, behind }: Growth, backs: Backs): Surface {
  const open = separate(sheet)
  const count = open.positions.length / 3
  const offsets = vertexOffsets(open, () => 1)
  const positions = new Float64Array(6 * count)
  offsets.forEach((offset, i) => {
    positions[i] = open.positions[i] + before * offset
    positions[3 * count + i] = open.positions[i] - behind * offset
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
