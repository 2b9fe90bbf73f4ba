import type { Model } from '../../import/model.ts'
import type { Report } from '../report.ts'
import { gatherPoints, type Surface } from '../surface/surface.ts'

/** The faces of the chosen parts, with one vertex for each position. UV and normal seams stay in the model. */
export function weld(model: Model, parts: number[] | undefined, report: Report): Surface {
  const vertexAt = vertexFinder(model.positions)
  const chosen = parts && new Set(parts)
  const triangles = new Uint32Array(model.triangles.length)
  const sources = new Int32Array(triangles.length / 3)
  let [count, empty] = [0, 0]
  for (let face = 0; face < sources.length; face++) {
    if (chosen && !chosen.has(model.triangleParts[face])) continue
    const a = (triangles[3 * count] = vertexAt.find(model.triangles[3 * face]))
    const b = (triangles[3 * count + 1] = vertexAt.find(model.triangles[3 * face + 1]))
    const c = (triangles[3 * count + 2] = vertexAt.find(model.triangles[3 * face + 2]))
    if (a !== b && b !== c && c !== a) sources[count++] = face
    else empty++
  }
  report.add('empty-faces', empty)
  return {
    positions: gatherPoints(model.positions, vertexAt.originals),
    triangles: triangles.subarray(0, 3 * count),
    sources: sources.subarray(0, count),
  }
}

/** Numbers the distinct positions in the order in which they are asked for, with an open-addressed hash table. */
export function vertexFinder(p: Float64Array): { find: (vertex: number) => number; originals: number[] } {
  const shift = Math.clz32(p.length / 3 + 1) - 1
  const slots = new Int32Array(1 << (32 - shift)).fill(-1)
  const known = new Int32Array(p.length / 3).fill(-1)
  const originals: number[] = []
  const point = new Float64Array(3)
  const words = new Int32Array(point.buffer)

  function find(vertex: number): number {
    if (known[vertex] >= 0) return known[vertex]
    // Adding 0 turns -0 into 0.
    for (let k = 0; k < 3; k++) point[k] = p[3 * vertex + k] + 0
    let hash = 0
    for (let k = 0; k < 6; k++) hash = Math.imul(hash ^ (hash >>> 15) ^ words[k], 0x9e3779b1)
    let slot = hash >>> shift
    for (; slots[slot] >= 0; slot = (slot + 1) & (slots.length - 1)) {
      const at = 3 * originals[slots[slot]]
      if (p[at] === point[0] && p[at + 1] === point[1] && p[at + 2] === point[2]) break
    }
    if (slots[slot] < 0) slots[slot] = originals.push(vertex) - 1
    return (known[vertex] = slots[slot])
  }
  return { find, originals }
}
