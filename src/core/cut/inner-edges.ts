import { bucketsOf } from '../collections/buckets.ts'
import type { PointList } from '../collections/lists.ts'
import { cross, dot, pointAt, subtract } from '../math/vec3.ts'
import type { Outlines } from './outlines.ts'
import type { PowerDiagram } from './power-diagram.ts'
import type { Crossings } from './split-surface.ts'

/** Completes the walls' outlines with the stretches of the diagram's lines that lie inside the solid. */
export function addInnerEdges(
  diagram: PowerDiagram,
  crossings: Crossings,
  points: PointList,
  outlines: Outlines,
): void {
  const { lines, lineEnds, cornerPositions, sites } = diagram
  const { starts, members } = bucketsOf(crossings.lines.view(), lines.size)
  const depths = cornerDepths(diagram, crossings)
  const firstCorner = points.count
  for (let at = 0; at < cornerPositions.length; at += 3) {
    points.add(cornerPositions[at], cornerPositions[at + 1], cornerPositions[at + 2])
  }

  for (let line = 0; line < lines.size; line++) {
    const start = lineEnds[2 * line]
    const end = lineEnds[2 * line + 1]
    if (depths[start] === 0 && starts[line] === starts[line + 1]) continue
    const a = lines.keys[4 * line]
    const b = lines.keys[4 * line + 1]
    const c = lines.keys[4 * line + 2]
    const entries: number[] = []
    const exits: number[] = []
    for (let i = starts[line]; i < starts[line + 1]; i++) {
      const vertex = crossings.vertices.items[members[i]]
      if (vertex < 0) exits.push(~vertex)
      else entries.push(vertex)
    }
    for (let n = Math.abs(depths[start]); n > 0; n--) (depths[start] > 0 ? entries : exits).push(firstCorner + start)
    for (let n = Math.abs(depths[end]); n > 0; n--) (depths[end] > 0 ? exits : entries).push(firstCorner + end)
    if (entries.length > 1) {
      const origin = pointAt(sites.positions, a)
      const way = cross(subtract(pointAt(sites.positions, b), origin), subtract(pointAt(sites.positions, c), origin))
      const along = (u: number, v: number): number =>
        dot(way, subtract(pointAt(points.items, u), pointAt(points.items, v)))
      entries.sort(along)
      exits.sort(along)
    }
    // Pairing the nth entry with the nth exit closes every outline, even where shells touch or overlap.
    for (let n = Math.min(entries.length, exits.length) - 1; n >= 0; n--) {
      outlines.addEdge(a, b, 0, entries[n], exits[n])
      outlines.addEdge(b, c, 0, entries[n], exits[n])
      outlines.addEdge(a, c, 0, exits[n], entries[n])
    }
  }
}

/** Each corner's winding number: 1 inside the solid. Counted along the lines from the box, so no ray is cast. */
function cornerDepths({ lines, lineEnds, corners }: PowerDiagram, crossings: Crossings): Int32Array {
  const gains = new Int32Array(lines.size)
  for (let i = 0; i < crossings.lines.length; i++) {
    gains[crossings.lines.items[i]] += crossings.vertices.items[i] < 0 ? -1 : 1
  }
  const { starts, members } = bucketsOf(lineEnds, corners.size)
  const depths = new Int32Array(corners.size)
  const known = new Uint8Array(corners.size)
  const waiting: number[] = []
  for (let corner = 0; corner < corners.size; corner++) {
    if (corners.keys[4 * corner] >= 0) continue
    known[corner] = 1
    waiting.push(corner)
  }
  while (waiting.length > 0) {
    const corner = waiting.pop()!
    for (let i = starts[corner]; i < starts[corner + 1]; i++) {
      const end = members[i]
      const other = lineEnds[end ^ 1]
      if (known[other]) continue
      known[other] = 1
      depths[other] = depths[corner] + (end & 1 ? -gains[end >> 1] : gains[end >> 1])
      waiting.push(other)
    }
  }
  return depths
}
