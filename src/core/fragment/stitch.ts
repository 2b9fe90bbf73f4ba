import type { Piece } from '../cut/piece.ts'
import { vertexOf } from '../geometry/mesh.ts'
import { distance, type Vec3 } from '../math/vec3.ts'

/** An edge between a broken face and the outside. */
interface RimEdge {
  owner: number
  from: number
  to: number
}

/** A point this near an edge's line, as a share of its length, is on it. */
const ON_LINE = 1e-7
/** One this near an end is that end, as far as any picture can tell. */
const AT_END = 1e-4

/**
 * Where one crack ends on another, the piece across it gains a vertex there too. Without it a graphics card, which
 * rounds each vertex to a grid, leaves pinholes along a crack that is still closed.
 */
export function stitched(pieces: Piece[]): Piece[] {
  const rims = new Map<number, RimEdge[]>()
  pieces.forEach((piece, owner) => addRims(piece, owner, rims))
  const result = [...pieces]
  for (const [side, edges] of rims) {
    const opposite = rims.get(side ^ 1) ?? []
    for (const { owner, from, to } of edges) {
      const [start, end] = [vertexOf(pieces[owner], from), vertexOf(pieces[owner], to)]
      const stops: { share: number; point: Vec3 }[] = []
      for (let i = 0; i < 2 * opposite.length; i++) {
        const other = opposite[i >> 1]
        const point = vertexOf(pieces[other.owner], i & 1 ? other.to : other.from)
        const share = shareAlong(start, end, point)
        if (share > AT_END && share < 1 - AT_END) stops.push({ share, point })
      }
      let [last, reached] = [from, 0]
      for (const { share, point } of stops.sort((a, b) => a.share - b.share)) {
        if (share - reached < AT_END) continue
        result[owner] = withEdgeSplit(result[owner], last, to, point)
        ;[last, reached] = [result[owner].positions.length / 3 - 1, share]
      }
    }
  }
  return result
}

/** Files each edge that an outer triangle shares with a broken face under that face's side of its flat. */
function addRims({ positions, triangles, flats }: Piece, owner: number, rims: Map<number, RimEdge[]>): void {
  const count = positions.length / 3
  const isBroken = new Uint8Array(count)
  for (let corner = 0; corner < triangles.length; corner++)
    if (flats[(corner / 3) | 0] >= 0) isBroken[triangles[corner]] = 1
  const isRim = new Uint8Array(count)
  const outer = new Set<number>()
  for (const isOuter of [true, false]) {
    for (let corner = 0; corner < triangles.length; corner++) {
      const side = flats[(corner / 3) | 0]
      if (side < 0 !== isOuter) continue
      const from = triangles[corner]
      const to = triangles[corner % 3 === 2 ? corner - 2 : corner + 1]
      if (isOuter && isBroken[from] && isBroken[to]) {
        isRim[from] = 1
        outer.add(from * count + to)
      } else if (!isOuter && isRim[to] && outer.has(to * count + from)) {
        if (!rims.has(side)) rims.set(side, [])
        rims.get(side)!.push({ owner, from, to })
      }
    }
  }
}

/** How far along an edge a point lies, or -1 if it is off its line. */
function shareAlong(start: Vec3, end: Vec3, point: Vec3): number {
  const length = distance(start, end)
  let share = 0
  for (let k = 0; k < 3; k++) share += ((point[k] - start[k]) * (end[k] - start[k])) / (length * length)
  for (let k = 0; k < 3; k++)
    if (Math.abs(start[k] + share * (end[k] - start[k]) - point[k]) > ON_LINE * length) return -1
  return share
}

/** The point becomes the last vertex, and each triangle on the edge becomes two. */
function withEdgeSplit(piece: Piece, a: number, b: number, point: Vec3): Piece {
  const vertex = piece.positions.length / 3
  const [starts, added]: number[][] = [[], []]
  for (let corner = piece.triangles.indexOf(a); corner >= 0; corner = piece.triangles.indexOf(a, corner + 1)) {
    const first = corner - (corner % 3)
    const corners = [...piece.triangles.subarray(first, first + 3)]
    if (!corners.includes(b)) continue
    starts.push(corner)
    added.push(...corners.map((each) => (each === b ? vertex : each)))
  }
  const triangles = extended(new Uint32Array(piece.triangles.length + added.length), piece.triangles, added)
  for (const corner of starts) triangles[corner] = vertex
  const doubled = (values: Int32Array): Int32Array =>
    extended(
      new Int32Array(triangles.length / 3),
      values,
      starts.map((corner) => values[(corner / 3) | 0]),
    )
  return {
    ...piece,
    positions: extended(new Float64Array(3 * vertex + 3), piece.positions, point),
    triangles,
    sources: doubled(piece.sources),
    walls: doubled(piece.walls),
    flats: doubled(piece.flats),
    facets: piece.facets && doubled(piece.facets),
  }
}

function extended<List extends Int32Array | Uint32Array | Float64Array>(list: List, first: List, rest: number[]): List {
  list.set(first)
  list.set(rest, first.length)
  return list
}
