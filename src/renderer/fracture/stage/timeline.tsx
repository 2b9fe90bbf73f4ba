import { Crosshair } from 'lucide-react'
import { useState, type CSSProperties, type PointerEvent, type ReactNode } from 'react'
import { frameAt, FRAMES_PER_SECOND, impactTimeOf, timeOf } from '../../../bake/timeline.ts'
import { Slider, Tooltip, useValue } from '../../ui/index.ts'
import { editAnimation, HIT_NAMES } from '../state/animation.ts'
import { useWorkbench } from './use-workbench.ts'

/** The timeline grows by this many seconds at a time. */
const STRETCH = 5
/** A press that moves no farther than this many pixels is a click. */
const CLICK = 3

/** The track to scrub on, with a mark for each hit above it and the seconds below. */
export function Timeline(): ReactNode {
  const bench = useWorkbench()
  const { playback } = bench
  const settings = useValue(() => bench.settings)
  const clicks = useValue(playback.clicks)
  const time = useValue(playback.time) / FRAMES_PER_SECOND
  const recorded = (useValue(playback.recorded) - 1) / FRAMES_PER_SECOND
  const longest = useValue(() => playback.lastFrame) / FRAMES_PER_SECOND
  const { hits = [], seconds } = settings.animation ?? {}
  const impactTime = impactTimeOf(settings)

  const latest = Math.max(recorded, seconds ?? 0, impactTime ?? 0, ...hits.map((hit) => hit.time))
  const end = Math.min(longest, STRETCH * Math.max(1, Math.ceil(latest / STRETCH)))
  const tick = Math.ceil(end / 10)
  return (
    <div className="timeline" style={{ '--end': end } as CSSProperties}>
      <div className="timeline-lane">
        {impactTime !== undefined && (
          <Mark
            label="Impacts"
            time={impactTime}
            end={end}
            onMove={(to) => editAnimation(bench, 'Move impacts', (animation) => (animation.impactTime = to))}
          >
            <Crosshair aria-hidden />
          </Mark>
        )}
        {hits.map((hit, i) => (
          <Mark
            key={i}
            label={`${HIT_NAMES[hit.kind]} ${i + 1}`}
            time={hit.time}
            end={end}
            onMove={(to) => editAnimation(bench, 'Move hit', (animation) => (animation.hits![i].time = to))}
          >
            {i + 1}
          </Mark>
        ))}
        {clicks.map((click, i) => (
          <Mark key={i} label={HIT_NAMES[click.kind]} time={click.time} end={end} />
        ))}
      </div>
      <Slider
        bare
        trackOnly
        label="Time"
        tip="Drag to scrub."
        unit="s"
        min={0}
        max={end}
        step={0.02}
        value={Number(time.toFixed(2))}
        onChange={(to) => playback.seek(to * FRAMES_PER_SECOND)}
      />
      <div className="timeline-lane" aria-hidden>
        {Array.from({ length: Math.floor(end / tick) + 1 }, (_, i) => (
          <small key={i} style={at(i * tick)}>
            {i * tick}
          </small>
        ))}
        {seconds !== undefined && seconds < end && <i className="timeline-rest" style={at(seconds)} />}
      </div>
    </div>
  )
}

const at = (time: number): CSSProperties => ({ '--time': time }) as CSSProperties

interface MarkProps {
  label: string
  time: number
  end: number
  /** Only for a hit that the project keeps. */
  onMove?(time: number): void
  children?: ReactNode
}

/** A move is made on release, as each one plays the break again from the start. */
function Mark({ label, time, end, onMove, children }: MarkProps): ReactNode {
  const { playback } = useWorkbench()
  const [drag, setDrag] = useState<{ from: number; time?: number }>()
  function move({ clientX, currentTarget }: PointerEvent): void {
    if (!drag || !onMove || (drag.time === undefined && Math.abs(clientX - drag.from) <= CLICK)) return
    const moved = time + (end * (clientX - drag.from)) / currentTarget.parentElement!.clientWidth
    setDrag({ ...drag, time: timeOf(frameAt(Math.min(end, moved))) })
  }
  const shown = drag?.time ?? time
  return (
    <Tooltip
      label={`${label}, at ${shown.toFixed(2)} s`}
      tip={onMove ? 'Drag it to another time.' : 'A trial, until you press Keep hits.'}
    >
      <button
        type="button"
        className={onMove ? 'timeline-mark kept' : 'timeline-mark'}
        style={at(Math.min(shown, end))}
        aria-label={`Go to ${label.toLowerCase()}`}
        onPointerDown={({ clientX, currentTarget, pointerId }) => {
          currentTarget.setPointerCapture(pointerId)
          setDrag({ from: clientX })
        }}
        onPointerMove={move}
        onPointerCancel={() => setDrag(undefined)}
        onClick={() => {
          if (drag?.time === undefined) playback.seek(frameAt(time))
          else onMove?.(drag.time)
          setDrag(undefined)
        }}
      >
        {children}
      </button>
    </Tooltip>
  )
}
