import { DEFAULT_IMPACT_TIME, type TimedHit } from '../core/formats/animation.ts'
import type { Vec3 } from '../core/math/vec3.ts'
import type { Preset } from '../runtime/formats/preset.ts'
import type { PieceEvent, PropEvents } from '../three/events.ts'

export const FRAMES_PER_SECOND = 60

export type FrameEvent = PieceEvent & { type: keyof PropEvents }

export interface Frame {
  /** Sixteen for each fragment, from about its centre of mass to the world. */
  matrices: Float32Array
  /** Sixteen for the parts that never break, which move only if the prop is dropped. */
  placement: number[]
  /** Whether the prop is other than whole and in its place. */
  broken: boolean
  /** How many fragments have left their place. */
  displaced: number
  balls: { position: Vec3; radius: number }[]
  /** What broke and landed on the way to this frame. */
  events: FrameEvent[]
  /** Once something has come loose: for each fragment, the worst load on its bonds. */
  loads?: Float32Array
}

/** A hit lands just before this frame is worked out. Frame 0 is always the whole prop. */
export const frameAt = (time: number): number => Math.max(1, Math.round(time * FRAMES_PER_SECOND))

/** A frame's time in seconds, as short as it can be stored. */
export const timeOf = (frame: number): number => Number((frame / FRAMES_PER_SECOND).toFixed(3))

/** When a prop's impacts land, if they do. */
export function impactTimeOf({ animation = {} }: Pick<Preset['settings'], 'animation'>): number | undefined {
  const { strikes = true, drop, impactTime = DEFAULT_IMPACT_TIME } = animation
  return strikes && drop === undefined ? impactTime : undefined
}

/** A preset's impacts and timed hits, in the order that they land. */
export function hitsOf({ impacts, settings }: Preset): TimedHit[] {
  const time = impactTimeOf(settings)
  const struck = time === undefined ? [] : impacts.map((impact): TimedHit => ({ ...impact, kind: 'hit', time }))
  return [...struck, ...(settings.animation?.hits ?? [])].sort((a, b) => frameAt(a.time) - frameAt(b.time))
}
