import type { Model } from '../import/model.ts'

/** Reads the artist's normals, UVs and colours anywhere in the plane of one of the model's triangles. */
export class ShadingProbe {
  /** The triangle's vertices, and the weight of each at the point last placed. */
  readonly vertices = new Int32Array(3)
  readonly weights = new Float64Array(3)
  private readonly model: Model

  constructor(model: Model) {
    this.model = model
  }

  place(triangle: number, points: Float64Array, point: number): void {
    const { positions: p, triangles } = this.model
    const { vertices, weights } = this
    for (let k = 0; k < 3; k++) vertices[k] = triangles[3 * triangle + k]
    let uu = 0
    let uv = 0
    let vv = 0
    let uw = 0
    let vw = 0
    for (let axis = 0; axis < 3; axis++) {
      const origin = p[3 * vertices[0] + axis]
      const u = p[3 * vertices[1] + axis] - origin
      const v = p[3 * vertices[2] + axis] - origin
      const w = points[3 * point + axis] - origin
      uu += u * u
      uv += u * v
      vv += v * v
      uw += u * w
      vw += v * w
    }
    const determinant = uu * vv - uv * uv
    const hasArea = determinant > 1e-14 * uu * vv
    weights[1] = hasArea ? (vv * uw - uv * vw) / determinant : 0
    weights[2] = hasArea ? (uu * vw - uv * uw) / determinant : 0
    weights[0] = 1 - weights[1] - weights[2]
  }

  /** The triangle's own vertex at a point, or -1 if the point is none of its corners. */
  cornerAt(triangle: number, points: Float64Array, point: number): number {
    const { positions: p, triangles } = this.model
    const x = points[3 * point]
    for (let k = 0; k < 3; k++) {
      const at = 3 * triangles[3 * triangle + k]
      if (p[at] === x && p[at + 1] === points[3 * point + 1] && p[at + 2] === points[3 * point + 2]) return at / 3
    }
    return -1
  }

  /** Number `k` of an attribute that has `size` numbers a vertex. */
  read(values: Float32Array, size: number, k: number): number {
    const { vertices, weights } = this
    return (
      weights[0] * values[size * vertices[0] + k] +
      weights[1] * values[size * vertices[1] + k] +
      weights[2] * values[size * vertices[2] + k]
    )
  }
}

/** A quarter of a texel in a map of 4,096. */
const UV_TOLERANCE = 6e-5
/** Half a level in eight bits. */
const COLOR_TOLERANCE = 2e-3
/** About a degree. */
const DIRECTION_TOLERANCE = 0.02

/** Gives a test for `withFacets`: whether one triangle's attributes, carried on over another, are that one's own. */
export function shadesAlike(model: Model): (leader: number, source: number) => boolean {
  const probe = new ShadingProbe(model)
  const agrees = (values: Float32Array | undefined, size: number, vertex: number, tolerance: number): boolean => {
    for (let k = 0; values && k < size; k++) {
      if (Math.abs(probe.read(values, size, k) - values[size * vertex + k]) > tolerance) return false
    }
    return true
  }
  return (leader, source) => {
    if (leader === source) return true
    if (leader < 0 || source < 0 || model.triangleMaterials[leader] !== model.triangleMaterials[source]) return false
    return model.triangles.subarray(3 * source, 3 * source + 3).every((vertex) => {
      probe.place(leader, model.positions, vertex)
      return (
        agrees(model.normals, 3, vertex, DIRECTION_TOLERANCE) &&
        agrees(model.colors, 4, vertex, COLOR_TOLERANCE) &&
        agrees(model.tangents, 4, vertex, DIRECTION_TOLERANCE) &&
        model.uvs.every((uvs) => agrees(uvs, 2, vertex, UV_TOLERANCE))
      )
    })
  }
}
