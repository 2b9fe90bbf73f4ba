import { IntList, PointList } from '../collections/lists.ts'

/** What lies in front of the solid's own surface. */
export const AIR = -1

/**
 * All triangles of a cut, over one list of vertices. A wall's triangles are stored once and serve both its cells, so
 * neighbours agree exactly. Side `2t` of triangle `t` bounds the cell behind it, and side `2t + 1` the one in front.
 */
export class Faces {
  readonly points: PointList
  readonly corners: IntList
  /** For each side, its cell or AIR. */
  readonly cells: IntList
  /** For each triangle: the solid's triangle that it lies in or, on a wall, the number of its flat part. */
  readonly origins: IntList
  /** Above every flat part's number. */
  flatCount = 0

  constructor(positions: Float64Array, expectedTriangles: number) {
    this.points = new PointList(positions, Math.ceil(expectedTriangles / 4))
    this.corners = new IntList(3 * expectedTriangles)
    this.cells = new IntList(2 * expectedTriangles)
    this.origins = new IntList(expectedTriangles)
  }

  add(a: number, b: number, c: number, behind: number, front: number, origin: number): void {
    this.corners.push(a)
    this.corners.push(b)
    this.corners.push(c)
    this.cells.push(behind)
    this.cells.push(front)
    this.origins.push(origin)
  }
}
