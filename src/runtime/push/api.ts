import type { Shape } from '../formats/masses.ts'

type Triple = readonly [x: number, y: number, z: number]
export type Point = Readonly<{ x: number; y: number; z: number }>

export interface PushBodyOptions {
  /** A class of the mass table. */
  class: string
  /** Of the shape's centre, in metres. Default: the origin. */
  position?: Triple | Point
  /** A quaternion. Default: none. */
  rotation?: readonly [x: number, y: number, z: number, w: number]
  /** Default: its class's. */
  shape?: Shape
  /** In kg. Default: its class's. */
  mass?: number
}

/** A number that is not finite is refused with a `RangeError`, and the body stays as it was. */
export interface PushBody {
  readonly class: string
  readonly shape: Shape
  /** Changed in place by moves and steps. */
  readonly position: Point
  /** How far other bodies pushed it in the last step, before immovable ones had their say. */
  readonly push: Point
  /** Whether an immovable body, or one that it could sink no deeper into, held it up in the last step. */
  readonly grounded: boolean
  /** While true, it has its class's charging mass, and throws others to the side of the way it is moved. */
  charging: boolean
  /** The next step stops it at any immovable body on the way, and at its greatest depth in others. */
  moveBy(x: number, y: number, z: number): void
  moveBy(offset: Point): void
  /** The next step stops it at any immovable body on the way, and at its greatest depth in others. */
  moveTo(x: number, y: number, z: number): void
  moveTo(position: Point): void
  /** Puts it there, whatever lies between. */
  teleport(x: number, y: number, z: number): void
  teleport(position: Point): void
  /** Sets its rotation to a quaternion. */
  rotate(x: number, y: number, z: number, w: number): void
}

/** `direction` times `distance` is the shortest move that takes the second body out of the first. */
export interface Penetration {
  direction: [x: number, y: number, z: number]
  distance: number
}

/** `a` is the body that was added first. */
export interface Contact extends Penetration {
  a: PushBody
  b: PushBody
}
