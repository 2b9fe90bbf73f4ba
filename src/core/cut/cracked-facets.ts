import { TupleIndex } from '../collections/tuple-index.ts'
import type { Solid } from '../solid/solid.ts'

/** The facets that a cut runs through, which are triangulated anew. The others keep the artist's triangles. */
export class CrackedFacets {
  /** For each triangle: its facet if that is cracked, or else -1. */
  readonly facetOf: Int32Array
  private readonly edges = new TupleIndex(256)
  private readonly triangles: Uint32Array

  constructor({ triangles, facets }: Solid, isCut: (triangle: number) => boolean) {
    this.triangles = triangles
    this.facetOf = new Int32Array(triangles.length / 3).fill(-1)
    if (!facets) return
    const cracked = new Uint8Array(facets.length)
    for (let t = 0; t < facets.length; t++) if (facets[t] >= 0 && isCut(t)) cracked[facets[t]] = 1
    for (let t = 0; t < facets.length; t++) {
      if (facets[t] < 0 || !cracked[facets[t]]) continue
      this.facetOf[t] = facets[t]
      for (let k = 0; k < 3; k++) this.edges.add(triangles[3 * t + k], triangles[3 * t + ((k + 1) % 3)], facets[t], 0)
    }
  }

  /** Whether a triangle's edge, 0, 1 or 2, lies between two triangles of one cracked facet. */
  isInterior(triangle: number, edge: number): boolean {
    const { facetOf, triangles } = this
    if (facetOf[triangle] < 0) return false
    const from = triangles[3 * triangle + edge]
    const to = triangles[3 * triangle + ((edge + 1) % 3)]
    return this.edges.find(to, from, facetOf[triangle], 0) >= 0
  }
}
