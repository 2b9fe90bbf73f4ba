import { assemble } from '../cut/assemble.ts'
import { surrounding } from '../cut/cut-solid.ts'
import { AIR, type Faces } from '../cut/faces.ts'
import { groupIslands, type Group } from '../cut/group-islands.ts'
import { findIslands, type Archipelago } from '../cut/islands.ts'
import type { Numbering, Piece } from '../cut/piece.ts'
import { BEHIND, FRONT } from '../cut/slice.ts'
import { areNear, boundsOf, type Ball } from '../geometry/mesh.ts'
import { clearance, contains } from '../geometry/nearness.ts'
import { distance, pointAt, type Vec3 } from '../math/vec3.ts'

/** An island of this share of a typical fragment can be a fragment of its own. */
const SIZEABLE = 0.6
/** One under this share of the whole holds too few beads to matter. */
const TINY = 0.001
/** One under this share is what a crack shaved off a corner. */
const CRUMB = 1e-6

export interface Division {
  parts: { piece: Piece; volume: number; isInFront: boolean }[]
  /** The part that a ball reaches, given the side of the blade that it lies on. */
  partAt(ball: Ball, isInFront: boolean): number
}

/**
 * Gathers the two cells of a cut into connected parts. With a count, which is the fragments that the piece is to give,
 * there are two, or more where the cut passes through several limbs. With points, the cut opens only where it passes
 * those. Gives nothing if rounding left a cell open.
 */
export function divide(
  piece: Piece,
  faces: Faces,
  where: number | Vec3[],
  numbering: Numbering,
  isOneWall = true,
): Division | undefined {
  const archipelago = findIslands(faces, 2)
  if (!archipelago) return undefined
  const { islands } = archipelago
  const volume = islands.reduce((sum, island) => sum + island.volume, 0)
  const surrounds = surrounding(piece, faces, archipelago)
  let groups: Group[]
  if (typeof where === 'number') {
    const sizeable = islands.filter((island) => island.volume > (SIZEABLE * volume) / where).length
    groups = groupIslands(islands, Math.min(where, Math.max(2, sizeable)), surrounds, { typical: volume / where })
  } else {
    const cores = islandsAt(where, faces, archipelago).filter((i) => islands[i].volume > CRUMB * volume)
    if (cores.length === 0) return undefined
    groups = groupIslands(islands, cores.length, surrounds, { typical: Infinity, cores })
  }
  const walls = { firstFlat: numbering.take(faces.flatCount), isOneWall, hasFacets: true }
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
    (i) => partOf.get(i) !== partOf.get(mainlands[islands[i].cell]) && islands[i].volume > TINY * volume,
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
    partAt({ center: point, radius: reach }, isInFront) {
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

/** The islands on both sides of the wall that is nearest to each of some points. */
function islandsAt(points: Vec3[], faces: Faces, { islandOfSide }: Archipelago): number[] {
  const walls: { side: number; at: Vec3 }[] = []
  for (let side = 0; side < islandOfSide.length; side += 2) {
    if (islandOfSide[side + 1] !== AIR)
      walls.push({ side, at: pointAt(faces.points.items, faces.corners.items[1.5 * side]) })
  }
  const nearest = (point: Vec3): number =>
    walls.reduce((a, b) => (distance(b.at, point) < distance(a.at, point) ? b : a)).side
  const sides = walls.length > 0 ? points.map(nearest) : []
  return [...new Set(sides.flatMap((side) => [islandOfSide[side], islandOfSide[side + 1]]))]
}
