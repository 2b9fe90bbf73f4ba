import { assemble } from '../cut/assemble.ts'
import type { Blade } from '../cut/blade.ts'
import { surrounding } from '../cut/cut-solid.ts'
import { groupIslands } from '../cut/group-islands.ts'
import { findIslands } from '../cut/islands.ts'
import type { Numbering, Piece } from '../cut/piece.ts'
import { BEHIND, FRONT, slice } from '../cut/slice.ts'
import { areNear, boundsOf } from '../geometry/mesh.ts'
import { clearance, contains } from '../geometry/nearness.ts'
import type { Vec3 } from '../math/vec3.ts'

/** An island of this share of a typical fragment can be a fragment of its own. */
const SIZEABLE = 0.6
/** One under this share holds too few beads to matter. */
const TINY = 0.03

export interface Division {
  parts: { piece: Piece; volume: number; isInFront: boolean }[]
  /** The part that holds a point, to within `reach`, given the side of the blade that it lies on. */
  partAt(point: Vec3, reach: number, isInFront: boolean): number
}

/**
 * Cuts a piece that is to give `count` fragments into connected parts: two, or more where the blade passes through
 * several limbs. Gives nothing if rounding left one open.
 */
export function divide(piece: Piece, blade: Blade, count: number, numbering: Numbering): Division | undefined {
  const faces = slice(piece, blade)
  const archipelago = findIslands(faces, 2)
  if (!archipelago) return undefined
  const { islands } = archipelago
  const typical = islands.reduce((sum, { volume }) => sum + volume, 0) / count
  const sizeable = islands.filter(({ volume }) => volume > SIZEABLE * typical).length
  const groups = groupIslands(
    islands,
    Math.min(count, Math.max(2, sizeable)),
    surrounding(piece, faces, archipelago),
    typical,
  )
  const walls = { firstFlat: numbering.take(faces.flatCount), isOneWall: true, hasFacets: true }
  const pieces = assemble(
    piece,
    faces,
    archipelago,
    groups.map(({ members }) => members),
    walls,
  )
  const partOf = new Map(groups.flatMap(({ members }, part) => members.map((island) => [island, part])))

  // Most points lie in the largest island of their side, so only the others need to be searched.
  const largestFirst = [...islands.keys()].sort((a, b) => islands[b].volume - islands[a].volume)
  const mainlands = [BEHIND, FRONT].map((side) => largestFirst.find((i) => islands[i].cell === side) ?? largestFirst[0])
  const others = largestFirst.filter(
    (i) => partOf.get(i) !== partOf.get(mainlands[islands[i].cell]) && islands[i].volume > TINY * typical,
  )
  const shells =
    others.length > 0
      ? assemble(
          piece,
          faces,
          archipelago,
          others.map((i) => [i]),
          walls,
        )
      : []
  const boxes = shells.map(({ positions }) => boundsOf(positions))
  return {
    parts: groups.map(({ volume, core }, i) => ({ piece: pieces[i], volume, isInFront: core.cell === FRONT })),
    partAt(point, reach, isInFront) {
      const side = isInFront ? FRONT : BEHIND
      const found = others.find(
        (island, i) =>
          islands[island].cell === side &&
          areNear(boxes[i], { low: point, high: point }, reach) &&
          (contains(shells[i], point) || clearance(shells[i], point, reach) < reach),
      )
      return partOf.get(found ?? mainlands[side])!
    },
  }
}
