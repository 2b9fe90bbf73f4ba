// The tree of a scene's samples, and the two things the kernel needs from it.
import type { Bounds } from '../geometry/mesh.ts'
import type { Vec3 } from '../math/vec3.ts'
import type { Clump } from './clump.ts'

/** A clump, and the run of samples that it was divided into. With no halves it is one sample, or excluded. */
export interface Span {
  clump: Clump
  start: number
  end: number
  halves: Span[]
}

const BLOCK_SAMPLES = 40

/** Appends the span's box, then those inside it, as `Scene.blocks` describes. Each holds its samples' widths too. */
export function addBlocks(span: Span, points: Float64Array, blocks: number[]): Bounds & { depth: number } {
  const { start, end } = span
  const inside = end - start > BLOCK_SAMPLES ? span.halves : []
  const at = blocks.length
  blocks.push(0, 0, 0, 0, 0, 0, 0, 0, start, end, inside.length, 0)
  const halves = inside.map((half) => addBlocks(half, points, blocks))
  const low: Vec3 = [Infinity, Infinity, Infinity]
  const high: Vec3 = [-Infinity, -Infinity, -Infinity]
  for (let k = 0; k < 3; k++) {
    for (const half of halves) {
      low[k] = Math.min(low[k], half.low[k])
      high[k] = Math.max(high[k], half.high[k])
    }
    for (let i = start; i < end && halves.length === 0; i++) {
      low[k] = Math.min(low[k], points[4 * i + k] - points[4 * i + 3] / 2)
      high[k] = Math.max(high[k], points[4 * i + k] + points[4 * i + 3] / 2)
    }
    blocks[at + k] = (low[k] + high[k]) / 2
    blocks[at + 4 + k] = high[k] - low[k]
  }
  return { low, high, depth: 1 + Math.max(0, ...halves.map(({ depth }) => depth)) }
}

/** A flat list of the pairs of samples that touch. */
export function linksOf(root: Span): Int32Array {
  const links: number[] = []
  function between(a: Span, b: Span): void {
    if (!a.clump.touches(b.clump)) return
    if (a.halves.length === 0 && b.halves.length === 0) links.push(a.start, b.start)
    else if (a.halves.length > 0 && a.end - a.start >= b.end - b.start) for (const half of a.halves) between(half, b)
    else if (b.halves.length > 0) for (const half of b.halves) between(a, half)
    else for (const half of a.halves) between(half, b)
  }
  function within({ halves }: Span): void {
    halves.forEach(within)
    if (halves.length === 2) between(halves[0], halves[1])
  }
  within(root)
  return new Int32Array(links)
}
