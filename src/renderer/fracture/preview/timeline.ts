import type { Vec3 } from '../../../core/math/vec3.ts'
import type { PieceEvent } from '../../../three/events.ts'

export const FRAMES_PER_SECOND = 60

/** What a click on the prop does. A ball's mass is in kg, and its speed in m/s. */
export type Deed =
  { kind: 'hit'; strength: number } | { kind: 'ball'; mass: number; speed: number } | { kind: 'knock out' }

export interface Aim {
  point: Vec3
  direction?: Vec3
}

/** It is done just before `frame` is worked out. */
export type TimedDeed = Deed & Aim & { frame: number }

export interface Frame {
  /** Sixteen for each fragment, from about its centre of mass to the world. */
  matrices: Float32Array
  /** Whether the prop is other than whole and in its place. */
  broken: boolean
  /** How many fragments have left their place. */
  displaced: number
  balls: { position: Vec3; radius: number }[]
  /** What broke and landed on the way to this frame. */
  events: PieceEvent[]
  /** Once something has come loose: for each fragment, the worst load on its bonds. */
  loads?: Float32Array
}
