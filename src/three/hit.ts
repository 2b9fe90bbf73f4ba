import { Vector3, type Matrix4, type Vector3Like } from 'three'
import { checkAmount, checkVector, isList } from '../runtime/breaking/checks.ts'
import type { LocalHit } from '../runtime/breaking/hit.ts'

/** A three.js or Rapier vector, or three numbers. */
export type Point = Vector3Like | readonly [x: number, y: number, z: number]

/** In world space. */
export interface Hit {
  point: Point
  /** The way it travels, of any length. Without one it bursts outwards from the point. */
  direction?: Point
  /** 1, the default, is the hit that the prop was designed for, and 0.1 knocks a few pieces out. */
  strength?: number
}

export function vectorOf(point: Point = [0, 0, 0]): Vector3 {
  return 'x' in point ? new Vector3().copy(point) : new Vector3().fromArray(point)
}

export function checkPoint(name: string, point: Point): void {
  const { x, y, z } = Object(point) as Partial<Vector3Like>
  checkVector(name, x === undefined ? point : [x, y, z])
}

export function checkHit({ point, direction = [0, 0, 0], strength = 1 }: Hit): void {
  checkPoint("A hit's point", point)
  checkPoint("A hit's direction", direction)
  checkAmount("A hit's strength", strength)
}

export function checkPlacement(placement: Matrix4): void {
  if (!isList(placement.elements, 16)) throw new RangeError("A prop's position, rotation and scale must be finite.")
  if (placement.determinant() === 0) throw new RangeError('A prop cannot have a scale of zero.')
}

/** A hit in the space of a model that `placement` puts in the world. */
export function localHit({ point, direction, strength = 1 }: Hit, placement: Matrix4): LocalHit {
  const inverse = placement.clone().invert()
  const way = vectorOf(direction)
  return {
    point: vectorOf(point).applyMatrix4(inverse).toArray(),
    ...(way.lengthSq() !== 0 && { direction: way.transformDirection(inverse).toArray() }),
    strength,
  }
}
