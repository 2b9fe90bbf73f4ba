import type { Solid } from '../solid/solid.ts'

/** A closed solid out of the cutter. It may be cut again, and its own pieces then inherit its walls. */
export interface Piece extends Solid {
  walls: Int32Array
  /** For each triangle: 2n behind flat part number n of a wall, 2n + 1 in front of it, or -1 on the outside. */
  flats: Int32Array
  /** A small flake off a larger piece. */
  isChip?: boolean
}

/** Numbers walls and their flat parts. All the cuts that lead to one set of pieces share one. */
export class Numbering {
  private next = 0

  /** Starts beyond the walls that some pieces already have. */
  constructor(...pieces: Piece[]) {
    for (const { flats } of pieces) for (const side of flats) this.next = Math.max(this.next, (side >> 1) + 1)
  }

  /** The first of `count` unused numbers. */
  take(count: number): number {
    return (this.next += count) - count
  }
}

const uncut = new WeakMap<Solid, Piece>()

/** Always the same piece for one solid, so that what is kept about it is found again. */
export function asPiece(solid: Solid | Piece): Piece {
  if ('flats' in solid) return solid
  if (!uncut.has(solid)) {
    const outside = new Int32Array(solid.sources.length).fill(-1)
    uncut.set(solid, { ...solid, walls: outside, flats: outside })
  }
  return uncut.get(solid)!
}
