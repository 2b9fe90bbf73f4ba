import { Clapperboard, Pause, Pin, Play, RotateCcw, Square, StepForward } from 'lucide-react'
import { useEffect, type FocusEvent, type ReactNode } from 'react'
import { FRAMES_PER_SECOND } from '../../../bake/timeline.ts'
import { Button, IconButton, NumberField, Overlay, Select, Spacer, useValue } from '../../ui/index.ts'
import type { Stage } from '../../viewport/stage.ts'
import { bakeAnimation, keepHits } from '../state/animation.ts'
import { showEffects } from './effects.ts'
import { Timeline } from './timeline.tsx'
import { useWorkbench } from './use-workbench.ts'

const SPEEDS = [1, 0.5, 0.25, 0.1].map((value) => ({ value, label: `${value}×` }))

/** The Play button, which opens out into the preview's controls. */
export function Transport({ stage, active }: { stage: Stage; active: boolean }): ReactNode {
  const bench = useWorkbench()
  const { playback, breaker } = bench
  const isOn = useValue(playback.isOn)
  const isPlaying = useValue(playback.mode) === 'playing'
  const time = useValue(playback.time)
  const hasClicks = useValue(playback.clicks).length > 0
  const speed = useValue(playback.speed)
  const lastFrame = useValue(() => playback.lastFrame)
  const hasFracture = useValue(() => breaker.fracture.value !== undefined)
  useEffect(() => {
    if (!isPlaying || !active) return
    const ends = [stage.animate((seconds) => playback.advance(seconds)), stage.hurry()]
    return () => ends.forEach((end) => end())
  }, [stage, playback, isPlaying, active])

  const floor = useValue(() => breaker.source.value?.bounds.low[1] ?? 0)
  useEffect(() => (isOn ? showEffects(stage, playback, floor) : undefined), [stage, playback, isOn, floor])

  /** A running time would change under the selection, and what is typed would be added to it. */
  function pauseForTyping({ target }: FocusEvent): void {
    if (target instanceof HTMLInputElement) playback.pause()
  }

  return (
    <Overlay at="bottom">
      <div className={isOn ? 'transport' : undefined} onFocus={pauseForTyping}>
        {isOn && <Timeline />}
        <Button
          icon={isPlaying ? Pause : Play}
          tip="Plays the break with the same physics as a game."
          shortcut="Space"
          disabled={!hasFracture}
          onClick={() => playback.togglePlay()}
        >
          {isPlaying ? 'Pause' : 'Play'}
        </Button>
        {isOn && (
          <>
            <IconButton
              icon={StepForward}
              label="Step"
              tip="One sixtieth of a second."
              shortcut="."
              onClick={() => playback.stepBy(1)}
            />
            <IconButton
              icon={RotateCcw}
              label="Reset"
              tip="Makes the prop whole, and forgets the hits that you have not kept."
              shortcut="Home"
              onClick={() => playback.restart()}
            />
            <NumberField
              bare
              label="Time"
              tip="The moment shown."
              unit="s"
              min={0}
              max={lastFrame / FRAMES_PER_SECOND}
              step={0.02}
              value={Number((time / FRAMES_PER_SECOND).toFixed(2))}
              onChange={(seconds) => playback.seek(seconds * FRAMES_PER_SECOND)}
            />
            <Select
              bare
              label="Speed"
              tip="Slow motion."
              value={speed}
              options={SPEEDS}
              onChange={(next) => (playback.speed.value = next)}
            />
            <Spacer />
            <Button
              icon={Pin}
              tip="Saves your clicks in the project, as timed hits."
              disabled={!hasClicks}
              onClick={() => keepHits(bench)}
            >
              Keep hits
            </Button>
            <Button
              icon={Clapperboard}
              tip="Writes this break as an animation that any engine plays with no physics."
              onClick={() => bakeAnimation(bench)}
            >
              Bake
            </Button>
            <Button icon={Square} tip="Goes back to editing." shortcut="Escape" onClick={() => playback.leave()}>
              Stop
            </Button>
          </>
        )}
      </div>
    </Overlay>
  )
}
