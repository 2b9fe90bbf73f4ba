import Delaunator from 'delaunator'
import { dot, scale, type Vec3 } from '../math/vec3.ts'

/** Where a blade stands. Its axes are u and v, which lie in its plane, and w: at right angles, and right-handed. */
export class Frame {
  constructor(
    readonly origin: Vec3,
    readonly axes: [u: Vec3, v: Vec3, w: Vec3],
  ) {}

  /** A flat x, y, z list as a flat u, v, w list. */
  placesOf(points: ArrayLike<number>): Float64Array {
    const places = new Float64Array(points.length)
    const [u, v, w] = this.axes.map((axis) => new Float64Array(scale(axis, 1 / dot(axis, axis))))
    const [ox, oy, oz] = this.origin
    for (let at = 0; at < points.length; at += 3) {
      const x = points[at] - ox
      const y = points[at + 1] - oy
      const z = points[at + 2] - oz
      places[at] = u[0] * x + u[1] * y + u[2] * z
      places[at + 1] = v[0] * x + v[1] * y + v[2] * z
      places[at + 2] = w[0] * x + w[1] * y + w[2] * z
    }
    return places
  }

  pointAt(u: number, v: number, w: number): Vec3 {
    const { origin, axes } = this
    const along = (k: number): number => origin[k] + u * axes[0][k] + v * axes[1][k] + w * axes[2][k]
    return [along(0), along(1), along(2)]
  }
}

/** A sheet of triangles with one height over each place of a plane. However rough it is, it can't cross itself. */
export class Blade {
  /** Anticlockwise seen from the front. Edge `i` runs from corner `i` to the next of its triangle. */
  readonly triangles: Uint32Array
  /** For each edge, the one that runs back, or -1 on the rim. */
  readonly twins: Int32Array
  private latest = 0

  /** `positions` is a flat u, v, w list, whose rim must lie outside whatever is cut. Its heights may still change. */
  constructor(
    readonly frame: Frame,
    readonly positions: Float64Array,
  ) {
    // Delaunator's y points down, so swapping the axes gives our winding.
    const flat = new Float64Array((2 * positions.length) / 3)
    for (let i = 0; 2 * i < flat.length; i++) {
      flat[2 * i] = positions[3 * i + 1]
      flat[2 * i + 1] = positions[3 * i]
    }
    const { triangles, halfedges } = new Delaunator(flat)
    this.triangles = triangles
    this.twins = halfedges
  }

  /** Positive where a place lies to the left of an edge. */
  leftOf(edge: number, u: number, v: number): number {
    const { positions: p, triangles } = this
    const from = 3 * triangles[edge]
    const to = 3 * triangles[nextOf(edge)]
    return (p[to] - p[from]) * (v - p[from + 1]) - (p[to + 1] - p[from + 1]) * (u - p[from])
  }

  /** The height of a triangle's plane over a place. */
  heightIn(triangle: number, u: number, v: number): number {
    const { positions: p, triangles } = this
    const first = 3 * triangle
    const a = this.leftOf(first + 1, u, v)
    const b = this.leftOf(first + 2, u, v)
    const c = this.leftOf(first, u, v)
    return (
      (a * p[3 * triangles[first] + 2] + b * p[3 * triangles[first + 1] + 2] + c * p[3 * triangles[first + 2] + 2]) /
      (a + b + c)
    )
  }

  /** Walks there from the place asked for before, which is quick when the two are near. */
  heightAt(u: number, v: number): number {
    let triangle = this.latest
    for (let k = 0, steps = this.twins.length; k < 3 && steps > 0; k++) {
      const twin = this.twins[3 * triangle + k]
      if (twin < 0 || this.leftOf(3 * triangle + k, u, v) >= 0) continue
      triangle = (twin / 3) | 0
      k = -1
      steps--
    }
    return this.heightIn((this.latest = triangle), u, v)
  }
}

export const nextOf = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1)
