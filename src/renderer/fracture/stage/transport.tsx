import { Pause, Play, RotateCcw, Square, StepForward } from 'lucide-react'
import { useEffect, type FocusEvent, type ReactNode } from 'react'
import { Button, IconButton, Overlay, Select, Separator, Slider, useValue } from '../../ui/index.ts'
import type { Stage } from '../../viewport/stage.ts'
import { FRAMES_PER_SECOND } from '../preview/timeline.ts'
import { showEffects } from './effects.ts'
import { useWorkbench } from './use-workbench.ts'

const SPEEDS = [1, 0.5, 0.25, 0.1].map((value) => ({ value, label: `${value}×` }))
/** The timeline grows by this many frames at a time. */
const STRETCH = 5 * FRAMES_PER_SECOND

/** The Play button, which opens out into the preview's controls. */
export function Transport({ stage, active }: { stage: Stage; active: boolean }): ReactNode {
  const { playback, breaker } = useWorkbench()
  const isOn = useValue(playback.isOn)
  const isPlaying = useValue(playback.mode) === 'playing'
  const time = useValue(playback.time)
  const recorded = useValue(playback.recorded)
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

  const end = Math.min(lastFrame, STRETCH * Math.max(1, Math.ceil((recorded - 1) / STRETCH)))
  return (
    <Overlay at="bottom">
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
        <div className="transport" onFocus={pauseForTyping}>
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
            tip="Makes the prop whole, and forgets your hits."
            shortcut="Home"
            onClick={() => playback.restart()}
          />
          <Slider
            bare
            label="Time"
            tip="Drag to scrub."
            unit="s"
            min={0}
            max={lastFrame / FRAMES_PER_SECOND}
            softMax={end / FRAMES_PER_SECOND}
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
          <Separator />
          <Button icon={Square} tip="Goes back to editing." shortcut="Escape" onClick={() => playback.leave()}>
            Stop
          </Button>
        </div>
      )}
    </Overlay>
  )
}
