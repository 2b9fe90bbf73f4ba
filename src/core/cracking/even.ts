// On a branching solid, a crack through the body also takes off limbs, of any volume. So each is cut, weighed and moved.
import type { Blade } from '../cut/blade.ts'
import type { Numbering, Piece } from '../cut/piece.ts'
import { slice } from '../cut/slice.ts'
import type { Mesh } from '../geometry/mesh.ts'
import { momentsOf, varianceAlong } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { across } from '../looks/courses/across.ts'
import type { Cracks } from '../looks/look.ts'
import { divide, type Division } from './divide.ts'

/** A solid is sprawling if it fills less than this share of the ellipsoid with the same moments. */
const SPRAWLING = 0.45
/** How far the smaller side may be off a whole number of fragments, as a share of its volume. */
const TOLERANCE = 0.02
const MOVES = 6

export function isSprawling(solid: Mesh): boolean {
  const { volume, covariance } = momentsOf(solid)
  const ellipsoid = principalAxes(covariance).reduce((size, { variance }) => size * Math.sqrt(5 * variance), 4.19)
  return volume < SPRAWLING * ellipsoid
}

/** For the plain look, where its cells come out uneven. */
export const flatCracks: Cracks<unknown> = {
  course: (chunk, _controls, random) => across(chunk, 0.5, random),
  relief: () => ({ spacing: () => Infinity, height: () => 0 }),
}

/** Moves a blade until it leaves two parts that each hold a whole number of `count` equal fragments, if it can. */
export function divideEvenly(
  piece: Piece,
  blade: Blade,
  count: number,
  numbering: Numbering,
): (Division & { behind: number }) | undefined {
  const { volume, covariance } = momentsOf(piece)
  // In fragments for each metre that the blade moves.
  let rate = count / Math.sqrt(12 * varianceAlong(covariance, blade.frame.axes[2]))
  let last: { held: number; shift: number } | undefined
  for (let move = 0; move < MOVES; move++) {
    const division = divide(piece, slice(piece, blade), 2, numbering)
    const back = division?.parts.length === 2 ? division.parts.find(({ isInFront }) => !isInFront) : undefined
    if (!back) return undefined
    const held = (count * back.volume) / volume
    const behind = Math.max(1, Math.min(count - 1, Math.round(held)))
    if (Math.abs(held - behind) < TOLERANCE * Math.min(behind, count - behind, 3)) return { ...division!, behind }
    // A limb that changes sides makes a jump, which says little of the rate.
    if (last) rate = Math.max(rate / 4, Math.min(4 * rate, (held - last.held) / last.shift))
    last = { held, shift: (behind - held) / rate }
    for (let at = 2; at < blade.positions.length; at += 3) blade.positions[at] += last.shift
  }
  return undefined
}
