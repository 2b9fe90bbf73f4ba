// The tree of a scene's samples, and the two things the kernel needs from it.
import { IntList } from '../collections/lists.ts'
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
/** A flattened span is its two halves, or NONE, then its first sample and its number of samples. */
const [NONE, START, SIZE] = [-1, 2, 3]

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

const sizeOf = ({ halves }: Span): number =>
  1 + (halves[0] ? sizeOf(halves[0]) : 0) + (halves[1] ? sizeOf(halves[1]) : 0)

/** A flat list of the pairs of samples that touch. */
export function linksOf(root: Span): Int32Array {
  // The search meets each span dozens of times, so it runs on flat copies, which the processor's cache can hold.
  const boxes = new Float64Array(6 * sizeOf(root))
  const nodes = new Int32Array((4 * boxes.length) / 6)
  let count = 0
  function flatten({ clump, start, end, halves }: Span): number {
    const first = halves.length > 0 ? flatten(halves[0]) : NONE
    const second = halves.length > 1 ? flatten(halves[1]) : NONE
    for (let k = 0; k < 3; k++) {
      boxes[6 * count + k] = clump.bounds.low[k]
      boxes[6 * count + 3 + k] = clump.bounds.high[k]
    }
    nodes[4 * count] = first
    nodes[4 * count + 1] = second
    nodes[4 * count + START] = start
    nodes[4 * count + SIZE] = end - start
    return count++
  }
  const top = flatten(root)
  const { gap } = root.clump
  const links = new IntList()

  function between(a: number, b: number): void {
    if (a === NONE || b === NONE) return
    for (let k = 0; k < 3; k++) {
      if (boxes[6 * a + k] - gap > boxes[6 * b + 3 + k] || boxes[6 * b + k] - gap > boxes[6 * a + 3 + k]) return
    }
    if (nodes[4 * a] === NONE && nodes[4 * b] === NONE) {
      links.push(nodes[4 * a + START])
      links.push(nodes[4 * b + START])
    } else if (nodes[4 * a] !== NONE && (nodes[4 * b] === NONE || nodes[4 * a + SIZE] >= nodes[4 * b + SIZE])) {
      between(nodes[4 * a], b)
      between(nodes[4 * a + 1], b)
    } else {
      between(a, nodes[4 * b])
      between(a, nodes[4 * b + 1])
    }
  }
  for (let node = 0; node <= top; node++) between(nodes[4 * node], nodes[4 * node + 1])
  return links.view()
}
