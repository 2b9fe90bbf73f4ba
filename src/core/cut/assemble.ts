import { bucketsOf, membersOf } from '../collections/buckets.ts'
import { INNER } from '../solid/solid.ts'
import { AIR, type Faces } from './faces.ts'
import { facetsOf } from './facets.ts'
import type { Archipelago } from './islands.ts'
import type { Piece } from './piece.ts'

export interface NewWalls {
  /** The number that the first flat part of the new walls takes. */
  firstFlat: number
  /** Whether the flats make one wall together, and not one each. */
  isOneWall: boolean
  /** Whether to give the pieces facets, for another cut. */
  hasFacets?: boolean
}

/** Makes one solid of each list of islands. Joining islands only drops the walls between them, so it can't fold. */
export function assemble(
  parent: Piece,
  faces: Faces,
  { islands, islandOfSide }: Archipelago,
  lists: number[][],
  { firstFlat, isOneWall, hasFacets }: NewWalls,
): Piece[] {
  const pieceOfIsland = new Int32Array(islands.length).fill(AIR)
  lists.forEach((members, piece) => members.forEach((island) => (pieceOfIsland[island] = piece)))
  const pieceOfSide = new Int32Array(islandOfSide.length)
  for (let side = 0; side < islandOfSide.length; side += 2) {
    const behind = islandOfSide[side] === AIR ? AIR : pieceOfIsland[islandOfSide[side]]
    const front = islandOfSide[side + 1] === AIR ? AIR : pieceOfIsland[islandOfSide[side + 1]]
    pieceOfSide[side] = behind === front ? AIR : behind
    pieceOfSide[side + 1] = behind === front ? AIR : front
  }
  const sidesOfPiece = bucketsOf(pieceOfSide, lists.length)

  const corners = faces.corners.items
  const origins = faces.origins.items
  const points = faces.points.items
  const usedBy = new Int32Array(faces.points.count).fill(-1)
  const renumbered = new Int32Array(faces.points.count)
  const gathered = new Float64Array(3 * faces.points.count)
  // Four buffers serve all pieces: making a typed array costs more than filling a small one.
  const allTriangles = new Uint32Array(3 * sidesOfPiece.members.length)
  const allSources = new Int32Array(sidesOfPiece.members.length)
  const allWalls = new Int32Array(sidesOfPiece.members.length)
  const allFlats = new Int32Array(sidesOfPiece.members.length)
  const polygons = new Int32Array(hasFacets ? sidesOfPiece.members.length : 0)

  return lists.map((_, piece) => {
    const sides = membersOf(sidesOfPiece, piece)
    const first = sidesOfPiece.starts[piece]
    const end = first + sides.length
    const triangles = allTriangles.subarray(3 * first, 3 * end)
    const sources = allSources.subarray(first, end)
    const walls = allWalls.subarray(first, end)
    const flats = allFlats.subarray(first, end)
    let count = 0
    for (let i = 0; i < sides.length; i++) {
      const triangle = sides[i] >> 1
      const isWall = islandOfSide[sides[i] | 1] !== AIR
      const origin = origins[triangle]
      sources[i] = isWall ? INNER : parent.sources[origin]
      walls[i] = isWall ? firstFlat + (isOneWall ? 0 : origin) : parent.walls[origin]
      flats[i] = isWall ? 2 * (firstFlat + origin) + (sides[i] & 1) : parent.flats[origin]
      if (hasFacets) polygons[i] = isWall ? parent.sources.length + flats[i] - 2 * firstFlat : polygonOf(parent, origin)
      for (let k = 0; k < 3; k++) {
        const vertex = corners[3 * triangle + (sides[i] & 1 ? 2 - k : k)]
        if (usedBy[vertex] !== piece) {
          usedBy[vertex] = piece
          gathered[3 * count] = points[3 * vertex]
          gathered[3 * count + 1] = points[3 * vertex + 1]
          gathered[3 * count + 2] = points[3 * vertex + 2]
          renumbered[vertex] = count++
        }
        triangles[3 * i + k] = renumbered[vertex]
      }
    }
    const positions = gathered.slice(0, 3 * count)
    const polygonCount = parent.sources.length + 2 * faces.flatCount
    const facets = hasFacets ? facetsOf({ positions, triangles }, polygons, polygonCount) : undefined
    return { positions, triangles, sources, walls, flats, facets }
  })
}

const polygonOf = ({ facets }: Piece, triangle: number): number =>
  facets && facets[triangle] >= 0 ? facets[triangle] : triangle
