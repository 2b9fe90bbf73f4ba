import { Pause, Play, RotateCcw, Square, StepForward } from 'lucide-react'
import { useEffect, type FocusEvent, type ReactNode } from 'react'
import { Button, IconButton, Overlay, Select, Separator, Slider } from '../../ui/index.ts'
import type { Stage } from '../../viewport/stage.ts'
import { useFracture, usePreset } from '../store.ts'
import { advance, lastFrame, leavePreview, restart, seek, stepBy, togglePlay, usePlayback } from './playback.ts'
import { FRAMES_PER_SECOND } from './timeline.ts'

const SPEEDS = [1, 0.5, 0.25, 0.1].map((value) => ({ value, label: `${value}×` }))
/** The timeline grows by this many frames at a time. */
const STRETCH = 5 * FRAMES_PER_SECOND

/** A running time would change under the selection, and what is typed would be added to it. */
function pauseForTyping({ target }: FocusEvent): void {
  if (target instanceof HTMLInputElement) usePlayback.setState({ isPlaying: false })
}

/** The Play button, which opens out into the preview's controls. */
export function Transport({ stage, active }: { stage: Stage; active: boolean }): ReactNode {
  const { isOn, isPlaying, time, recorded, speed } = usePlayback()
  const hasFracture = useFracture(({ fracture }) => fracture !== undefined)
  usePreset(isOn)
  useEffect(() => {
    if (!isPlaying || !active) return
    const ends = [stage.animate(advance), stage.hurry()]
    return () => ends.forEach((end) => end())
  }, [stage, isPlaying, active])

  const end = Math.min(lastFrame(), STRETCH * Math.max(1, Math.ceil((recorded - 1) / STRETCH)))
  return (
    <Overlay at="bottom">
      <Button
        icon={isPlaying ? Pause : Play}
        tip="Plays the break with the same physics as a game."
        shortcut="Space"
        disabled={!hasFracture}
        onClick={togglePlay}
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
            onClick={() => stepBy(1)}
          />
          <IconButton
            icon={RotateCcw}
            label="Reset"
            tip="Makes the prop whole, and forgets your hits."
            shortcut="Home"
            onClick={restart}
          />
          <Slider
            bare
            label="Time"
            tip="Drag to scrub."
            unit="s"
            min={0}
            max={lastFrame() / FRAMES_PER_SECOND}
            softMax={end / FRAMES_PER_SECOND}
            step={0.02}
            value={Number((time / FRAMES_PER_SECOND).toFixed(2))}
            onChange={(seconds) => seek(seconds * FRAMES_PER_SECOND)}
          />
          <Select
            bare
            label="Speed"
            tip="Slow motion."
            value={speed}
            options={SPEEDS}
            onChange={(speed) => usePlayback.setState({ speed })}
          />
          <Separator />
          <Button icon={Square} tip="Goes back to editing." shortcut="Escape" onClick={leavePreview}>
            Stop
          </Button>
        </div>
      )}
    </Overlay>
  )
}
