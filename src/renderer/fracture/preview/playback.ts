import { batch, computed, signal } from '@preact/signals-core'
import { frameAt, FRAMES_PER_SECOND, hitsOf, timeOf, type Frame } from '../../../bake/timeline.ts'
import type { TimedHit } from '../../../core/formats/animation.ts'
import { boundsOf } from '../../../core/geometry/mesh.ts'
import type { Prop } from '../../../core/pipeline/types.ts'
import type { Preset } from '../../../runtime/formats/preset.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Lane } from '../../shell/lane.ts'
import type { PreviewJobs } from './preview-jobs.ts'
import { Trial, type Aim } from './trial.ts'

const LONGEST = 60 * FRAMES_PER_SECOND
const MOST_BYTES = 256e6
/** Playing waits for the worker rather than get further ahead of it than this many frames. */
const LEAD = 6

/** One run of the simulation. A change of its past makes a new one, and frames that arrive for the old are dropped. */
interface Take {
  frames: Frame[]
  preset?: Preset
}

/** The two recorded frames around the moment shown, and how far it is from the first to the second. */
export interface Moment {
  from: Frame
  to: Frame
  share: number
  /** In frames. */
  time: number
}

/** The physics preview. A worker records frames just ahead of the moment that is shown. */
export class Playback {
  /** While it is `off`, the viewport shows the break being edited. */
  readonly mode = signal<'off' | 'paused' | 'playing'>('off')
  /** The moment shown, in frames. In slow motion it lies between two. */
  readonly time = signal(0)
  /** How many frames have been worked out. */
  readonly recorded = signal(0)
  readonly speed = signal(1)
  /** The hits that the designer has tried, and the project does not hold. */
  readonly clicks = signal<TimedHit[]>([])
  readonly trial = new Trial()
  readonly isOn = computed(() => this.mode.value !== 'off')

  private readonly take = signal<Take>({ frames: [] })
  private readonly isRecording = signal(false)
  private readonly lane: Lane<PreviewJobs>
  private loaded?: Preset

  readonly moment = computed((): Moment | undefined => {
    const [{ frames }, recorded] = [this.take.value, this.usable]
    if (!this.isOn.value || recorded === 0) return undefined
    const time = Math.min(this.time.value, recorded - 1)
    return { from: frames[Math.floor(time)], to: frames[Math.ceil(time)], share: time % 1, time }
  })

  constructor(private readonly editor: Editor) {
    const { breaker } = editor
    this.lane = editor.lane('preview')
    breaker.wantPresetWhile(() => this.isOn.value)
    editor.watch(
      () => breaker.source.value,
      () => this.leave(),
    )
    editor.watch(
      () => breaker.preset.value,
      () => this.retake(),
    )
    editor.watch(
      () => !this.isRecording.value && this.lacksFrames && [this.take.value, breaker.preset.value],
      (isWanted) => isWanted && this.record(),
    )
  }

  /** Those that have been worked out. */
  get frames(): readonly Frame[] {
    return this.take.value.frames
  }

  get lastFrame(): number {
    const count = this.editor.breaker.fracture.value?.fragments.length ?? 1
    return Math.min(LONGEST, Math.floor(MOST_BYTES / (64 * count)))
  }

  /** Whether the viewport is still waiting for the moment that the timeline shows. */
  get isSeeking(): boolean {
    return this.mode.value === 'paused' && this.lacksFrames
  }

  /** Whether nothing moved in the frame shown. Such a frame is recorded as the one before it. */
  get isAtRest(): boolean {
    const before = Math.min(Math.floor(this.time.value), this.recorded.value - 1) - 1
    return this.moment.value !== undefined && this.moment.value.from === this.take.value.frames[before]
  }

  togglePlay(): void {
    if (this.time.value >= this.lastFrame) this.time.value = 0
    this.mode.value = this.mode.value === 'playing' ? 'paused' : 'playing'
  }

  pause(): void {
    if (this.isOn.value) this.mode.value = 'paused'
  }

  /** Moves on by so many seconds of the designer's time. */
  advance(seconds: number): void {
    const [time, recorded] = [this.time.value, this.recorded.value]
    if (recorded === 0 || this.mode.value !== 'playing') return
    const wanted = time + seconds * this.speed.value * FRAMES_PER_SECOND
    this.time.value = Math.min(wanted, Math.max(time, recorded - 1 + LEAD), this.lastFrame)
    if (this.time.value === this.lastFrame) this.pause()
  }

  seek(frame: number): void {
    batch(() => {
      this.mode.value = 'paused'
      this.time.value = Math.max(0, Math.min(Math.round(frame), this.lastFrame))
    })
  }

  stepBy(frames: number): void {
    this.seek(this.time.value + frames)
  }

  /** Forgets every click, and starts again from the whole prop. */
  restart(): void {
    this.begin([], [], 0)
  }

  leave(): void {
    batch(() => {
      this.mode.value = 'off'
      this.restart()
    })
  }

  /** Does what a click does, at the moment shown. Whatever was recorded after it no longer happens. */
  strike(at: Aim): void {
    const [take, time, recorded] = [this.take.value, this.time.value, this.recorded.value]
    const clicks = this.clicks.value
    const clickAt = (frame: number): TimedHit => this.trial.hitAt(timeOf(frame), at)
    if (this.mode.value === 'playing' && time >= recorded - 2) {
      // Frames on their way are kept, because going back means simulating again from the start.
      this.clicks.value = [...clicks, clickAt(recorded + (this.isRecording.value ? LEAD : 0))]
      return
    }
    const frame = Math.min(Math.floor(time) + 1, recorded)
    const earlier = clicks.filter((click) => frameAt(click.time) < frame)
    this.begin(take.frames.slice(0, frame), [...earlier, clickAt(frame)], Math.max(0, frame - 1))
    this.mode.value = 'playing'
  }

  /** How many of the recorded frames are of the prop as it now is. */
  private get usable(): number {
    return this.take.value.preset === this.editor.breaker.preset.value ? this.recorded.value : 0
  }

  private get lacksFrames(): boolean {
    return this.isOn.value && this.usable <= Math.ceil(this.time.value)
  }

  private begin(frames: Frame[], clicks: TimedHit[], time: number): void {
    batch(() => {
      this.take.value = { frames, preset: this.editor.breaker.preset.value }
      this.clicks.value = clicks
      this.recorded.value = frames.length
      this.time.value = time
    })
  }

  /** The same clicks on a prop that has changed: from the start if it is playing, and at the same moment if not. */
  private retake(): void {
    this.begin([], this.clicks.value, this.mode.value === 'playing' ? 0 : this.time.value)
  }

  private async record(): Promise<void> {
    const { breaker, report } = this.editor
    const [take, preset, prop] = [this.take.value, breaker.preset.value, breaker.prop.value]
    if (!preset || !prop || take.preset !== preset) return
    this.isRecording.value = true
    try {
      if (this.loaded !== preset) await this.lane.run((jobs) => jobs.load({ preset, floor: floorOf(prop) }))
      this.loaded = preset
      const first = take.frames.length
      const count = Math.min(LEAD, Math.ceil(this.time.value) + 1 - first)
      const frames = await this.lane.run((jobs) => jobs.frames(first, count, [...hitsOf(preset), ...this.clicks.value]))
      for (const frame of frames) take.frames.push(frame ?? take.frames.at(-1)!)
    } catch (error) {
      this.loaded = undefined
      this.leave()
      report(error)
    }
    batch(() => {
      this.recorded.value = this.take.value.frames.length
      this.isRecording.value = false
    })
  }
}

function floorOf({ bodies, statics }: Prop): number {
  return [...bodies, ...statics].reduce((low, { solid }) => Math.min(low, boundsOf(solid.positions).low[1]), Infinity)
}
