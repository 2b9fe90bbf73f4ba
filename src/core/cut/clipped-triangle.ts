import type { Mesh } from '../geometry/mesh.ts'
import type { PowerDiagram } from './power-diagram.ts'

/** The convex part of one triangle that lies in one cell. */
export class ClippedTriangle {
  count = 0
  points: Float64Array
  /** What the side that leaves each point runs along: the wall to a cell, or `~k` for the triangle's own edge `k`. */
  sides: Int32Array
  private sparePoints: Float64Array
  private spareSides: Int32Array
  private readonly heights: Float64Array
  private readonly mesh: Mesh
  private readonly diagram: PowerDiagram

  constructor(mesh: Mesh, diagram: PowerDiagram) {
    const capacity = diagram.firstWall.length + 3
    this.mesh = mesh
    this.diagram = diagram
    this.points = new Float64Array(3 * capacity)
    this.sparePoints = new Float64Array(3 * capacity)
    this.sides = new Int32Array(capacity)
    this.spareSides = new Int32Array(capacity)
    this.heights = new Float64Array(capacity)
  }

  set(triangle: number, cell: number): void {
    const { positions, triangles } = this.mesh
    const { firstWall, planes } = this.diagram
    const { heights } = this
    for (let k = 0; k < 3; k++) {
      const at = 3 * triangles[3 * triangle + k]
      for (let axis = 0; axis < 3; axis++) this.points[3 * k + axis] = positions[at + axis]
      this.sides[k] = ~k
    }
    this.count = 3
    for (let wall = firstWall[cell]; wall < firstWall[cell + 1]; wall++) {
      const { points, count } = this
      const nx = planes[4 * wall]
      const ny = planes[4 * wall + 1]
      const nz = planes[4 * wall + 2]
      const offset = planes[4 * wall + 3]
      let crosses = false
      for (let k = 0; k < count; k++) {
        const height = nx * points[3 * k] + ny * points[3 * k + 1] + nz * points[3 * k + 2] - offset
        heights[k] = height
        if (height > 0) crosses = true
      }
      if (crosses) this.dropHighPoints(this.diagram.neighbours[wall])
    }
  }

  private dropHighPoints(neighbour: number): void {
    const { points, sides, heights, count, sparePoints, spareSides } = this
    let kept = 0
    for (let k = 0; k < count; k++) {
      const next = k + 1 === count ? 0 : k + 1
      const inside = heights[k] <= 0
      if (inside) {
        for (let axis = 0; axis < 3; axis++) sparePoints[3 * kept + axis] = points[3 * k + axis]
        spareSides[kept++] = sides[k]
      }
      if (inside !== heights[next] <= 0) {
        const t = heights[k] / (heights[k] - heights[next])
        for (let axis = 0; axis < 3; axis++) {
          sparePoints[3 * kept + axis] = points[3 * k + axis] + t * (points[3 * next + axis] - points[3 * k + axis])
        }
        spareSides[kept++] = inside ? neighbour : sides[k]
      }
    }
    this.count = kept
    this.points = sparePoints
    this.sides = spareSides
    this.sparePoints = points
    this.spareSides = sides
  }
}
