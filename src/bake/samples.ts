import type { TimedHit } from '../core/formats/animation.ts'
import { NO_TURN, poseBetween, poseIn, type Pose } from './pose.ts'
import type { Replay } from './replay.ts'
import { frameAt, FRAMES_PER_SECOND, timeOf, type Frame, type FrameEvent } from './timeline.ts'

export type BakedEvent = FrameEvent & { time: number }

export interface Sample {
  /** Of each fragment, each static part and each ball thrown so far. Nothing for one that is gone. */
  poses: (Pose | undefined)[]
  /** Since the sample before. */
  events: BakedEvent[]
}

/** A replay as it is seen `fps` times a second, until all is at rest and no hit is still to come. */
export function* samplesOf(replay: Replay, hits: TimedHit[], statics: number, fps: number): Generator<Sample> {
  const lastHit = frameAt(hits.at(-1)?.time ?? 0)
  let before: Sample['poses'] = []
  let now = before
  for (let sample = 0, isOver = false; !isOver; sample++) {
    const at = (sample * FRAMES_PER_SECOND) / fps
    const events: BakedEvent[] = []
    while (replay.next < at + 1) {
      const time = timeOf(replay.next)
      const frame = replay.step(hits)
      before = now
      if (frame) now = posesIn(frame, statics)
      for (const event of frame?.events ?? []) events.push({ time, ...event })
      isOver = !frame && replay.next > lastHit
    }
    const share = at % 1
    const between = (pose: Pose | undefined, i: number): Pose | undefined =>
      pose && before[i] && poseBetween(before[i], pose, share)
    yield { poses: share === 0 ? now : now.map(between), events }
  }
}

function posesIn({ matrices, placement, balls }: Frame, statics: number): Sample['poses'] {
  return [
    ...Array.from({ length: matrices.length / 16 }, (_, i) => poseIn(matrices, i)),
    ...Array.from({ length: statics }, () => poseIn(placement)),
    ...balls.map(({ position }) => ({ place: position, turn: NO_TURN })),
  ]
}
