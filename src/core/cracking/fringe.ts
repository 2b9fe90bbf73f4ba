import { PointList } from '../collections/lists.ts'
import { crossingsOf } from '../cut/blade-crossings.ts'
import type { Blade } from '../cut/blade.ts'
import type { Random } from '../math/random.ts'
import { INNER, type Solid } from '../solid/solid.ts'

/** How far outside the surface the points stand, as a share of their spacing. */
const CLEARANCE = 0.25

/**
 * Places along the line where a blade comes out of the prop, just outside it. A crack is seen most there, and each such
 * point adds one corner to that line and only two triangles to a piece.
 */
export function fringeOf(
  piece: Solid,
  blade: Blade,
  spacingAt: (u: number, v: number) => number,
  random: Random,
): number[][] {
  const points = new PointList(piece.positions)
  const mesh = { positions: blade.frame.placesOf(piece.positions), triangles: piece.triangles }
  const segments = crossingsOf(mesh, blade, points, (triangle) => piece.sources[triangle] !== INNER).segments.view()
  const p = blade.frame.placesOf(points.view())
  const next = new Map<number, number>()
  for (let at = 0; at < segments.length; at += 4) next.set(segments[at + 2], segments[at + 3])
  const ends = new Set(next.values())

  const places: number[][] = []
  // Lines that start somewhere come first, and what is then left are loops.
  for (const start of [...[...next.keys()].filter((vertex) => !ends.has(vertex)), ...next.keys()]) {
    let ahead = 0
    for (let from = start, to = next.get(from); to !== undefined; from = to, to = next.get(from)) {
      next.delete(from)
      const du = p[3 * to] - p[3 * from]
      const dv = p[3 * to + 1] - p[3 * from + 1]
      const length = Math.sqrt(du * du + dv * dv)
      while (ahead < length) {
        const u = p[3 * from] + (du * ahead) / length
        const v = p[3 * from + 1] + (dv * ahead) / length
        const spacing = spacingAt(u, v)
        const out = (CLEARANCE * spacing * (0.8 + 0.4 * random())) / length
        if (from !== start || ahead > 0) places.push([u + out * dv, v - out * du])
        ahead += spacing * (0.4 + 1.2 * random())
      }
      ahead -= length
    }
  }
  return places
}
