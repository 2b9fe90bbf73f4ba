import { bucketsOf } from '../collections/buckets.ts'
import { IntList } from '../collections/lists.ts'
import { TupleIndex } from '../collections/tuple-index.ts'

/** Gathers the edges of many flat polygons in any order, and then strings each polygon's edges into loops. */
export class Outlines {
  /** A wall is named by the cells behind and in front of it, and a part of the surface by its label, AIR and its facet. */
  readonly polygons: TupleIndex
  /** Vertices in the middle of a straight side, which every loop leaves out. */
  readonly needless = new IntList()
  private readonly owners = new IntList()
  private readonly ends = new IntList()

  constructor(expectedPolygons: number) {
    this.polygons = new TupleIndex(expectedPolygons)
  }

  /** The polygon lies to the left of the edge, seen from the front. */
  addEdge(behind: number, front: number, facet: number, from: number, to: number): void {
    this.owners.push(this.polygons.add(behind, front, facet, 0))
    this.ends.push(from)
    this.ends.push(to)
  }

  forEachPolygon(vertexCount: number, visit: (polygon: number, loops: number[][]) => void): void {
    const { starts, members } = bucketsOf(this.owners.view(), this.polygons.size)
    const ends = this.ends.items
    const skipped = new Uint8Array(vertexCount)
    for (const vertex of this.needless.view()) skipped[vertex] = 1
    // The edges that leave a vertex form a stack, since an outline may pass through one vertex twice.
    const leaving = new Int32Array(vertexCount).fill(-1)
    const beneath = new Int32Array(members.length)

    for (let polygon = 0; polygon < this.polygons.size; polygon++) {
      for (let i = starts[polygon]; i < starts[polygon + 1]; i++) {
        const edge = members[i]
        beneath[edge] = leaving[ends[2 * edge]]
        leaving[ends[2 * edge]] = edge
      }
      const loops: number[][] = []
      for (let i = starts[polygon]; i < starts[polygon + 1]; i++) {
        let vertex = ends[2 * members[i]]
        if (leaving[vertex] < 0) continue
        const loop: number[] = []
        for (let edge = leaving[vertex]; edge >= 0; edge = leaving[vertex]) {
          if (!skipped[vertex]) loop.push(vertex)
          leaving[vertex] = beneath[edge]
          vertex = ends[2 * edge + 1]
        }
        if (loop.length >= 3) loops.push(loop)
      }
      visit(polygon, loops)
    }
  }
}
