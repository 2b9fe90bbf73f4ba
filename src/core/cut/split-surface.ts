import { IntList } from '../collections/lists.ts'
import { TupleIndex } from '../collections/tuple-index.ts'
import type { Solid } from '../solid/solid.ts'
import { ClippedTriangle } from './clipped-triangle.ts'
import { CrackedFacets } from './cracked-facets.ts'
import { AIR, type Faces } from './faces.ts'
import type { Outlines } from './outlines.ts'
import { cellsOf, type PowerDiagram } from './power-diagram.ts'

/** The places where the diagram's lines pass through the surface. */
export interface Crossings {
  lines: IntList
  /** The vertex where the line enters the solid, or `~vertex` where it leaves. */
  vertices: IntList
}

/**
 * Hands the surface to the cells' labels. A lone triangle's parts go straight to `faces`. A facet's parts, and the cracks that
 * border the walls, go to `outlines`. Each new vertex is named by what makes it, and computed once.
 */
export function splitSurface(
  solid: Solid,
  diagram: PowerDiagram,
  labels: Int32Array,
  faces: Faces,
  outlines: Outlines,
): Crossings {
  const { triangles } = solid
  const cellOfVertex = cellsOf(diagram, solid.positions)
  const cellAt = (corner: number): number => cellOfVertex[triangles[corner]]
  const facets = new CrackedFacets(
    solid,
    (t) => cellAt(3 * t) !== cellAt(3 * t + 1) || cellAt(3 * t) !== cellAt(3 * t + 2),
  )
  const { facetOf } = facets
  const crossings = { lines: new IntList(), vertices: new IntList() }
  const names = new TupleIndex(1024)
  const firstNamed = faces.points.count
  const part = new ClippedTriangle(solid, diagram)
  const vertices = new Int32Array(part.sides.length)
  const reachedBy = new Int32Array(diagram.firstWall.length).fill(-1)
  const waiting: number[] = []

  /** Makes point `k` of the part a vertex, unless a neighbour did. */
  function isNew(name: number, k: number): boolean {
    vertices[k] = firstNamed + name
    if (vertices[k] < faces.points.count) return false
    faces.points.add(part.points[3 * k], part.points[3 * k + 1], part.points[3 * k + 2])
    return true
  }

  function nameVertex(triangle: number, cell: number, k: number): void {
    const before = part.sides[k === 0 ? part.count - 1 : k - 1]
    const after = part.sides[k]
    if (before < 0 && after < 0) {
      vertices[k] = triangles[3 * triangle + ~after]
    } else if (before < 0 || after < 0) {
      const edge = ~Math.min(before, after)
      const other = Math.max(before, after)
      const u = triangles[3 * triangle + edge]
      const v = triangles[3 * triangle + ((edge + 1) % 3)]
      const name = names.add(Math.min(u, v), Math.max(u, v), Math.min(cell, other), Math.max(cell, other))
      if (isNew(name, k) && facets.isInterior(triangle, edge)) outlines.needless.push(vertices[k])
    } else {
      const a = Math.min(cell, before, after)
      const c = Math.max(cell, before, after)
      const b = cell + before + after - a - c
      if (!isNew(names.add(~triangle, a, b, c), k)) return
      // The part turns left here, so the line leaves the solid along (before - cell) × (after - cell).
      const leaves = (before - cell) * (after - before) * (after - cell) > 0
      crossings.lines.push(diagram.lines.find(a, b, c, 0))
      crossings.vertices.push(leaves ? ~vertices[k] : vertices[k])
    }
  }

  function addPart(triangle: number, cell: number): void {
    part.set(triangle, cell)
    const { count, sides } = part
    const facet = facetOf[triangle]
    for (let k = 0; k < count; k++) nameVertex(triangle, cell, k)
    for (let k = 0; k < count; k++) {
      const side = sides[k]
      const from = vertices[k]
      const to = vertices[k + 1 === count ? 0 : k + 1]
      if (side > cell) outlines.addEdge(cell, side, 0, to, from)
      if (facet < 0) {
        if (k >= 2) faces.add(vertices[0], vertices[k - 1], from, labels[cell], AIR, triangle)
      } else if (side >= 0 ? labels[side] !== labels[cell] : !facets.isInterior(triangle, ~side)) {
        outlines.addEdge(labels[cell], AIR, facet, from, to)
      }
      if (side >= 0 && reachedBy[side] !== triangle) {
        reachedBy[side] = triangle
        waiting.push(side)
      }
    }
  }

  for (let triangle = 0; triangle < facetOf.length; triangle++) {
    const a = triangles[3 * triangle]
    const b = triangles[3 * triangle + 1]
    const c = triangles[3 * triangle + 2]
    const cell = cellOfVertex[a]
    if (cellOfVertex[b] === cell && cellOfVertex[c] === cell && facetOf[triangle] < 0) {
      faces.add(a, b, c, labels[cell], AIR, triangle)
      continue
    }
    reachedBy[cell] = triangle
    addPart(triangle, cell)
    while (waiting.length > 0) addPart(triangle, waiting.pop()!)
  }
  return crossings
}
