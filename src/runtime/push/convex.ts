import type { Shape } from '../formats/masses.ts'
import { checkShape } from './check.ts'
import { Vector } from './vector.ts'

const STRAIGHT = 1e-12

/** A shape in place. Every shape is the hull of a few points, its core, grown by a radius. */
export class Convex {
  readonly position = new Vector()
  readonly radius: number
  /** The core about the position, rotated, as a flat x, y, z list. In 2D, every z is 0. */
  readonly points: Float64Array
  /** The box round the core: its middle, from the position, and half its size. */
  readonly middle = new Vector()
  readonly half = new Vector()
  /** Whether the core is that very box, as for a sphere, an upright capsule or a box that lies along the axes. */
  aligned = false
  /** Whether it is a sphere, or a capsule that stands exactly along y. */
  upright = false
  /** Set by a rotation, for whoever keeps a copy of the box. */
  turned = false
  /** No part of the shape is further than this from the position. */
  readonly reach: number
  readonly planar: boolean
  readonly shape: Shape
  private readonly unrotated: Float64Array

  constructor(shape: Shape, planar: boolean) {
    checkShape(shape)
    this.shape = shape
    this.planar = planar
    this.radius = shape.type === 'sphere' || shape.type === 'capsule' ? shape.radius : 0
    this.unrotated = Float64Array.from(coreOf(shape))
    this.points = new Float64Array(this.unrotated.length)
    let squared = 0
    for (let i = 0, p = this.unrotated; i < p.length; i += 3) {
      squared = Math.max(squared, p[i] * p[i] + p[i + 1] * p[i + 1] + p[i + 2] * p[i + 2])
    }
    this.reach = Math.sqrt(squared) + this.radius
    this.rotate(0, 0, 0, 1)
  }

  rotate(x: number, y: number, z: number, w: number): void {
    const s = 2 / (x * x + y * y + z * z + w * w)
    if (!(s > 0 && s < Infinity)) throw new RangeError('A rotation needs a finite quaternion that is not all zeros.')
    const xx = 1 - s * (y * y + z * z)
    const xy = s * (x * y - z * w)
    const xz = s * (x * z + y * w)
    const yx = s * (x * y + z * w)
    const yy = 1 - s * (x * x + z * z)
    const yz = s * (y * z - x * w)
    const zx = s * (x * z - y * w)
    const zy = s * (y * z + x * w)
    const zz = 1 - s * (x * x + y * y)
    const { points, unrotated: p } = this
    for (let i = 0; i < p.length; i += 3) {
      points[i] = xx * p[i] + xy * p[i + 1] + xz * p[i + 2]
      points[i + 1] = yx * p[i] + yy * p[i + 1] + yz * p[i + 2]
      points[i + 2] = this.planar ? 0 : zx * p[i] + zy * p[i + 1] + zz * p[i + 2]
    }
    // A unit vector lies along an axis when its parts add up to 1.
    const straightX = Math.abs(xx) + Math.abs(yx) + Math.abs(zx) < 1 + STRAIGHT
    const straightY = Math.abs(xy) + Math.abs(yy) + Math.abs(zy) < 1 + STRAIGHT
    const { type } = this.shape
    this.aligned = points.length === 3 || (straightY && (type === 'capsule' || (type === 'box' && straightX)))
    this.turned = true
    this.measure()
    this.upright = this.aligned && this.half.x === 0 && this.half.z === 0
  }

  private measure(): void {
    const { points } = this
    let minX = Infinity
    let minY = Infinity
    let minZ = Infinity
    let maxX = -Infinity
    let maxY = -Infinity
    let maxZ = -Infinity
    for (let i = 0; i < points.length; i += 3) {
      minX = Math.min(minX, points[i])
      maxX = Math.max(maxX, points[i])
      minY = Math.min(minY, points[i + 1])
      maxY = Math.max(maxY, points[i + 1])
      minZ = Math.min(minZ, points[i + 2])
      maxZ = Math.max(maxZ, points[i + 2])
    }
    this.middle.set((minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2)
    this.half.set((maxX - minX) / 2, (maxY - minY) / 2, (maxZ - minZ) / 2)
  }
}

function coreOf(shape: Shape): number[] {
  switch (shape.type) {
    case 'sphere':
      return [0, 0, 0]
    case 'capsule': {
      const y = shape.height / 2 - shape.radius
      return y <= 0 ? [0, 0, 0] : [0, -y, 0, 0, y, 0]
    }
    case 'box': {
      const [x, y, z] = shape.halfExtents
      return [-x, -y, -z, x, -y, -z, -x, y, -z, x, y, -z, -x, -y, z, x, -y, z, -x, y, z, x, y, z]
    }
    case 'hull':
      return shape.points
  }
}
