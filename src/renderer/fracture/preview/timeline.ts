import type { Vec3 } from '../../../core/math/vec3.ts'

export const FRAMES_PER_SECOND = 60

/** A blow that lands just before `frame` is worked out. */
export interface TimedHit {
  frame: number
  point: Vec3
  direction?: Vec3
  strength: number
}

export interface Frame {
  /** Sixteen for each fragment, from about its centre of mass to the world. */
  matrices: Float32Array
  broken: boolean
  /** How many fragments have left their place. */
  displaced: number
}
