import type { Mesh } from '../geometry/mesh.ts'

/** The source of a triangle that the repair added, such as the lid of a hole. */
export const PATCH = -1
/** The source of a triangle that a cut made. */
export const INNER = -2

/**
 * A closed, outward-facing mesh with no part inside another, cavities aside. Each edge has exactly two triangles:
 * shells that merely touch have vertices of their own. It carries no UVs or normals, only where to find them.
 */
export interface Solid extends Mesh {
  /** For each triangle: the model's triangle in which it lies (on a thickened sheet, parallel to it), PATCH or INNER. */
  sources: Int32Array
  /** From `withFacets`. For each triangle: the largest triangle of the flat polygon it is part of, or -1 if alone. */
  facets?: Int32Array
  /** On a fragment. For each triangle: a number that the triangles of one broken face share, or -1 on the outside. */
  walls?: Int32Array
}

/** One line of the import report. */
export interface Repair {
  kind: string
  count: number
  /** What was found and what was done, in a designer's words. */
  message: string
}
