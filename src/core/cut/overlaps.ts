import type { Bond } from '../../runtime/formats/preset.ts'
import { signedArea, type Ring } from './ring.ts'

/** A triangle of a piece, laid flat in the plane of a cut. Those on the far side run clockwise. */
export interface Patch {
  owner: number
  ring: Ring
}

/** Overlaps under this share of a plane's area are rounding along shared edges. */
const NEGLIGIBLE = 1e-9

/** The area in which each piece on one side of a plane faces each piece on the other. */
export function overlapsAcross(patches: Patch[]): Bond[] {
  const spans = patches.map(({ owner, ring }) => {
    const xs = [ring.flat[0], ring.flat[2], ring.flat[4]]
    return { owner, ring, left: Math.min(...xs), right: Math.max(...xs) }
  })
  spans.sort((a, b) => a.left - b.left)
  const bonds = new Map<string, Bond>()
  let total = 0
  spans.forEach((one, i) => {
    total += Math.abs(one.ring.area)
    for (let j = i + 1; j < spans.length && spans[j].left < one.right; j++) {
      const other = spans[j]
      if (one.ring.area * other.ring.area >= 0 || one.owner === other.owner) continue
      const area = one.ring.area > 0 ? sharedArea(other.ring, one.ring) : sharedArea(one.ring, other.ring)
      if (area <= 0) continue
      const [a, b] = [Math.min(one.owner, other.owner), Math.max(one.owner, other.owner)]
      bonds.set(`${a} ${b}`, { a, b, area: area + (bonds.get(`${a} ${b}`)?.area ?? 0) })
    }
  })
  return [...bonds.values()].filter(({ area }) => area > NEGLIGIBLE * total)
}

function sharedArea(clockwise: Ring, { flat: window }: Ring): number {
  let shape = clockwise.flat
  for (let from = 4, to = 0; to < 6 && shape.length > 0; from = to, to += 2) {
    const depth = (at: number): number =>
      (window[to] - window[from]) * (shape[at + 1] - window[from + 1]) -
      (window[to + 1] - window[from + 1]) * (shape[at] - window[from])
    const kept: number[] = []
    for (let a = shape.length - 2, b = 0; b < shape.length; a = b, b += 2) {
      const t = depth(a) / (depth(a) - depth(b))
      if (depth(a) > 0 !== depth(b) > 0) {
        kept.push(shape[a] + t * (shape[b] - shape[a]), shape[a + 1] + t * (shape[b + 1] - shape[a + 1]))
      }
      if (depth(b) > 0) kept.push(shape[b], shape[b + 1])
    }
    shape = kept
  }
  return -signedArea(shape)
}
