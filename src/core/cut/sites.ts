/** The sites of a power diagram: a point belongs to the site with the least squared distance less weight. */
export interface Sites {
  /** A flat x, y, z list. */
  positions: Float64Array
  /** In m². All zero gives a Voronoi diagram. */
  weights: Float64Array
}
