import { Matrix4, Quaternion } from 'three'
import { atan2, sin } from '../core/math/portable.ts'
import { add, scale, subtract, type Vec3 } from '../core/math/vec3.ts'

/** A unit quaternion: x, y, z, w. */
export type Turn = number[]

export interface Pose {
  place: Vec3
  turn: Turn
}

export const NO_TURN: Turn = [0, 0, 0, 1]

/** Nothing for a piece that has shrunk away. */
export function poseIn(matrices: ArrayLike<number>, index = 0): Pose | undefined {
  const matrix = new Matrix4().fromArray(matrices, 16 * index)
  if (matrix.determinant() === 0) return undefined
  const [x, y, z] = matrix.elements.slice(12)
  return { place: [x, y, z], turn: new Quaternion().setFromRotationMatrix(matrix).normalize().toArray() }
}

export const areSame = (a: number[], b: number[]): boolean => a.every((value, i) => value === b[i])

const dot = (a: Turn, b: Turn): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]

/** Of the two quaternions of a turn, the one on the short way from `near`. */
export const facing = (turn: Turn, near: Turn): Turn => (dot(turn, near) < 0 ? turn.map((value) => -value) : turn)

/** In radians. */
export function angleBetween(a: Turn, b: Turn): number {
  const cosine = Math.abs(dot(a, b))
  return 2 * atan2(Math.sqrt(Math.max(0, 1 - cosine * cosine)), cosine)
}

export const placeBetween = (a: Vec3, b: Vec3, share: number): Vec3 => add(a, scale(subtract(b, a), share))

/** At an even speed, as glTF plays it. */
export function turnBetween(a: Turn, b: Turn, share: number): Turn {
  const half = angleBetween(a, b) / 2
  const [from, to] = [1 - share, share].map((part) => (half < 1e-6 ? part : sin(part * half) / sin(half)))
  return facing(b, a).map((value, i) => from * a[i] + to * value)
}

export function poseBetween(a: Pose, b: Pose, share: number): Pose {
  if (areSame(a.place, b.place) && areSame(a.turn, b.turn)) return a
  return { place: placeBetween(a.place, b.place, share), turn: turnBetween(a.turn, b.turn, share) }
}
