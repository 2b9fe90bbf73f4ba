import { Vector3, type Matrix4, type Vector3Like } from 'three'
import type { Blow } from '../runtime/breaking/structure.ts'

/** A three.js or Rapier vector, or three numbers. */
export type Point = Vector3Like | readonly [x: number, y: number, z: number]

/** In world space. */
export interface Hit {
  point: Point
  /** The way the blow travels, of any length. Without one it bursts outwards from the point. */
  direction?: Point
  /** 1, the default, is the blow that the prop was designed for, and 0.1 knocks a few pieces out. */
  strength?: number
}

export function vectorOf(point: Point = [0, 0, 0]): Vector3 {
  return 'x' in point ? new Vector3().copy(point) : new Vector3().fromArray(point)
}

/** A hit in the space of a model that `placement` puts in the world. */
export function blowOf({ point, direction, strength = 1 }: Hit, placement: Matrix4): Blow {
  const inverse = placement.clone().invert()
  const way = vectorOf(direction)
  return {
    point: vectorOf(point).applyMatrix4(inverse).toArray(),
    ...(way.lengthSq() !== 0 && { direction: way.transformDirection(inverse).toArray() }),
    strength,
  }
}
