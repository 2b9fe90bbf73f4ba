import type { Convex } from './convex.ts'
import { Vector } from './vector.ts'

/** A box along the axes, grown by a radius. */
export class Bounds {
  readonly middle = new Vector()
  readonly half = new Vector()
  radius = 0

  setAround(shape: Convex): void {
    this.middle.x = shape.position.x + shape.middle.x
    this.middle.y = shape.position.y + shape.middle.y
    this.middle.z = shape.position.z + shape.middle.z
    this.half.copy(shape.half)
    this.radius = shape.radius
  }
}
