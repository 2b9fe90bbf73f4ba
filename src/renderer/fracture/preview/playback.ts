import { create } from 'zustand'
import { notify } from '../../ui/index.ts'
import { useFracture } from '../store.ts'
import { Lane, Stopped } from '../work/lane.ts'
import type { PreviewApi } from './preview.worker.ts'
import { FRAMES_PER_SECOND, type Frame, type TimedHit } from './timeline.ts'

export interface Playback {
  /** Whether the viewport shows the preview instead of the break being edited. */
  isOn: boolean
  isPlaying: boolean
  /** The moment shown, in frames. In slow motion it lies between two. */
  time: number
  /** How many frames have been worked out. */
  recorded: number
  speed: number
  /** Whether the project's impacts land by themselves, or the prop waits for a click. */
  strikes: boolean
  /** Of a blow by click. */
  hitStrength: number
}

/** The prop stands whole for a moment first. */
const STRIKE_FRAME = 12
const LONGEST = 60 * FRAMES_PER_SECOND
const MOST_BYTES = 256e6
/** Playing waits for the worker rather than get further ahead of it than this many frames. */
const LEAD = 6

export const usePlayback = create<Playback>(() => ({
  isOn: false,
  isPlaying: false,
  time: 0,
  recorded: 0,
  speed: 1,
  strikes: true,
  hitStrength: 0.3,
}))
const { getState, setState } = usePlayback

const lane = new Lane<PreviewApi>(() => new Worker(new URL('./preview.worker.ts', import.meta.url), { type: 'module' }))
/** One run of the simulation. A change of its past makes a new one, and frames that arrive for the old are dropped. */
let take = { frames: [] as Frame[], clicks: [] as TimedHit[] }
let loaded: object | undefined
let isRecording = false

export function lastFrame(): number {
  const count = useFracture.getState().fracture?.fragments.length ?? 1
  return Math.min(LONGEST, Math.floor(MOST_BYTES / (64 * count)))
}

/** The two recorded frames around the moment shown, and how far it is from the first to the second. */
export function moment(): { from: Frame; to: Frame; share: number } | undefined {
  const { frames } = take
  if (!getState().isOn || frames.length === 0) return undefined
  const time = Math.min(getState().time, frames.length - 1)
  return { from: frames[Math.floor(time)], to: frames[Math.ceil(time)], share: time % 1 }
}

/** Whether the viewport is still waiting for the moment that the timeline shows. */
export function isSeeking({ isOn, isPlaying, time, recorded }: Playback): boolean {
  return isOn && !isPlaying && recorded <= Math.ceil(time)
}

/** Whether nothing moved in the frame shown. Such a frame is recorded as the one before it. */
export function isAtRest(): boolean {
  const now = moment()
  return (
    now !== undefined && now.from === take.frames[Math.min(Math.floor(getState().time), take.frames.length - 1) - 1]
  )
}

export function togglePlay(): void {
  const { isPlaying, time } = getState()
  setState({ isOn: true, isPlaying: !isPlaying, time: time >= lastFrame() ? 0 : time })
}

/** Moves on by so many seconds of the designer's time. */
export function advance(seconds: number): void {
  const { time, speed, recorded } = getState()
  if (recorded === 0) return
  const next = Math.min(time + seconds * speed * FRAMES_PER_SECOND, Math.max(time, recorded - 1 + LEAD), lastFrame())
  setState({ time: next, isPlaying: next < lastFrame() })
}

export function seek(frame: number): void {
  setState({ isOn: true, isPlaying: false, time: Math.max(0, Math.min(Math.round(frame), lastFrame())) })
}

export function stepBy(frames: number): void {
  seek(getState().time + frames)
}

/** Forgets every click, and starts again from the whole prop. */
export function restart(): void {
  take = { frames: [], clicks: [] }
  setState({ time: 0, recorded: 0 })
}

/** The same clicks on a prop that has changed: from the start if it is playing, and at the same moment if not. */
function retake(): void {
  take = { frames: [], clicks: take.clicks }
  setState(({ isPlaying, time }) => ({ time: isPlaying ? 0 : time, recorded: 0 }))
}

export function leavePreview(): void {
  setState({ isOn: false, isPlaying: false })
  restart()
}

/** Strikes at the moment shown. Whatever was recorded after it no longer happens. */
export function strike(hit: Pick<TimedHit, 'point' | 'direction'>): void {
  const { time, recorded, isPlaying, hitStrength: strength } = getState()
  const isLive = isPlaying && time >= recorded - 2
  if (isLive) {
    // Frames on their way are kept, because going back means simulating again from the start.
    take.clicks.push({ ...hit, strength, frame: recorded + (isRecording ? LEAD : 0) })
    return
  }
  const frame = Math.min(Math.floor(time) + 1, recorded)
  const clicks = take.clicks.filter((click) => click.frame < frame)
  take = { frames: take.frames.slice(0, frame), clicks: [...clicks, { ...hit, strength, frame }] }
  setState({ time: Math.max(0, frame - 1), recorded: frame, isPlaying: true })
}

async function record(): Promise<void> {
  const { isOn, time, strikes } = getState()
  const { preset, source } = useFracture.getState()
  const current = take
  const first = current.frames.length
  if (isRecording || !isOn || !preset || !source || first > Math.ceil(time)) return
  isRecording = true
  try {
    if (loaded !== preset) await lane.run((api) => api.load({ preset, floor: source.bounds.low[1], size: source.size }))
    loaded = preset
    const impacts = strikes ? preset.impacts.map((impact) => ({ ...impact, frame: STRIKE_FRAME })) : []
    const count = Math.min(LEAD, Math.ceil(time) + 1 - first)
    const frames = await lane.run((api) => api.frames(first, count, [...impacts, ...current.clicks]))
    for (const frame of frames) current.frames.push(frame ?? current.frames.at(-1)!)
  } catch (error) {
    loaded = undefined
    leavePreview()
    if (!(error instanceof Stopped)) notify.error(error)
  }
  isRecording = false
  setState({ recorded: take.frames.length })
}

usePlayback.subscribe((now, before) => {
  if (now.strikes !== before.strikes) retake()
  else void record()
})
useFracture.subscribe((now, before) => {
  if (now.source !== before.source) leavePreview()
  else if (now.preset !== before.preset) retake()
})
