/** The sites of a power diagram: a point belongs to the site with the least squared distance less weight. */
export interface Sites {
  /** A flat x, y, z list. */
  positions: Float64Array
  /** In m². All zero gives a Voronoi diagram. */
  weights: Float64Array
  /** The piece that each site's cell belongs to, from 0 up to the number of sites. Default: each makes its own. */
  labels?: Int32Array
}

export const labelsOf = ({ labels, weights }: Sites): Int32Array => labels ?? Int32Array.from(weights.keys())
