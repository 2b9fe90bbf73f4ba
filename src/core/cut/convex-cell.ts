import type { Bounds } from '../geometry/mesh.ts'

/** The bounding box's six planes are numbered -6 to -1, and the plane shared with a site has that site's number. */
const BOX_PLANES = 6

/**
 * A convex polyhedron that is whittled down plane by plane. Three planes meet at each corner, listed so that their
 * normals are right-handed. Edge `k` of a corner runs between its planes `k` and `k + 1`, to the corner `links[k]`.
 */
export class ConvexCell {
  count = 0
  readonly positions: Float64Array
  readonly planes: Int32Array
  readonly links: Int32Array
  private readonly heights: Float64Array
  private readonly cornerByPlane: Int32Array

  constructor(siteCount: number) {
    // A polyhedron has under two corners a face, and as many again come and go during a clip.
    const capacity = 4 * (siteCount + BOX_PLANES)
    this.positions = new Float64Array(3 * capacity)
    this.planes = new Int32Array(3 * capacity)
    this.links = new Int32Array(3 * capacity)
    this.heights = new Float64Array(capacity)
    this.cornerByPlane = new Int32Array(siteCount + BOX_PLANES)
  }

  reset({ low, high }: Bounds): void {
    this.count = 8
    for (let corner = 0; corner < 8; corner++) {
      const rightHanded = ((corner ^ (corner >> 1) ^ (corner >> 2)) & 1) === 1
      for (let k = 0; k < 3; k++) {
        this.positions[3 * corner + k] = (corner >> k) & 1 ? high[k] : low[k]
        const axis = rightHanded ? k : 2 - k
        this.planes[3 * corner + k] = 2 * axis + ((corner >> axis) & 1) - BOX_PLANES
        this.links[3 * corner + ((k + 1) % 3)] = corner ^ (1 << axis)
      }
    }
  }

  /** Keeps the part where `normal · point <= offset`. */
  clip(plane: number, nx: number, ny: number, nz: number, offset: number): void {
    const { positions: p, planes, links, heights, cornerByPlane, count } = this
    let outside = 0
    for (let corner = 0, at = 0; corner < count; corner++, at += 3) {
      const height = nx * p[at] + ny * p[at + 1] + nz * p[at + 2] - offset
      heights[corner] = height
      if (height > 0) outside++
    }
    if (outside === 0) return

    let end = count
    for (let lost = 0; lost < count; lost++) {
      if (heights[lost] <= 0) continue
      for (let k = 0; k < 3; k++) {
        const kept = links[3 * lost + k]
        if (heights[kept] > 0) continue
        const t = heights[kept] / (heights[kept] - heights[lost])
        for (let axis = 0; axis < 3; axis++) {
          p[3 * end + axis] = p[3 * kept + axis] + t * (p[3 * lost + axis] - p[3 * kept + axis])
        }
        planes[3 * end] = planes[3 * lost + k]
        planes[3 * end + 1] = planes[3 * lost + (k === 2 ? 0 : k + 1)]
        planes[3 * end + 2] = plane
        links[3 * end] = kept
        this.relink(kept, lost, end)
        cornerByPlane[planes[3 * end] + BOX_PLANES] = end++
      }
    }
    for (let made = count; made < end; made++) {
      const next = cornerByPlane[planes[3 * made + 1] + BOX_PLANES]
      links[3 * made + 1] = next
      links[3 * next + 2] = made
    }
    for (let lost = count - 1; lost >= 0; lost--) if (heights[lost] > 0 && lost < --end) this.move(end, lost)
    this.count = end
  }

  private move(from: number, to: number): void {
    for (let k = 0; k < 3; k++) {
      this.positions[3 * to + k] = this.positions[3 * from + k]
      this.planes[3 * to + k] = this.planes[3 * from + k]
      this.links[3 * to + k] = this.links[3 * from + k]
      this.relink(this.links[3 * from + k], from, to)
    }
  }

  private relink(corner: number, from: number, to: number): void {
    const at = 3 * corner
    this.links[this.links[at] === from ? at : this.links[at + 1] === from ? at + 1 : at + 2] = to
  }
}
