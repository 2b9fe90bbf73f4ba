import { batch, computed, signal } from '@preact/signals-core'
import type { Example } from '../../../core/likeness/example.ts'
import type { Policy } from '../../../core/policy/policy.ts'
import type { Crop } from '../../../core/tracing/picture.ts'
import { basename } from '../../../shared/paths.ts'
import { Stopped, type Lane } from '../../shell/lane.ts'
import { messageOf } from '../../shell/notices.ts'
import type { Imitation, PictureJobs, Photo } from '../work/picture-jobs.ts'
import type { Training } from './training.ts'

export const PICTURE_EXTENSIONS = ['png', 'jpg', 'jpeg']
export const UNCROPPED: Crop = { left: 0, top: 0, right: 1, bottom: 1 }

/** How a picture is read. */
export interface Reading {
  threshold: number
  crop: Crop
}

/** What was found with a reading, or why nothing was. One that came with a policy has no reading. */
type Finding = { reading?: Reading; example?: Example; trouble?: string }

/** The picture that a look is to be taught from, and how like it the trained policy breaks. */
export class Teaching {
  readonly photo = signal<Photo | undefined>(undefined)
  readonly reading = signal<Reading>({ threshold: 0.5, crop: UNCROPPED })
  readonly finding = signal<Finding | undefined>(undefined)
  readonly isOn = computed(() => this.photo.value !== undefined || this.finding.value !== undefined)
  readonly isTracing = computed(() => !!this.photo.value && this.finding.value?.reading !== this.reading.value)
  /** The trained policy, if it was taught from this very example. */
  readonly pupil = computed(() => {
    const policy = this.training.trained.policy.value
    const [own, taught] = [this.finding.value?.example, policy?.taught?.example]
    return own && JSON.stringify(own.figures) === JSON.stringify(taught?.figures) ? policy : undefined
  })
  private readonly cut = signal<{ policy: Policy; imitation?: Imitation } | undefined>(undefined)
  private readonly isWorking = signal(false)
  private readonly lane: Lane<PictureJobs>

  constructor(private readonly training: Training) {
    const { editor } = training
    this.lane = editor.lane('pictures')
    // One job at a time, and then the latest that is due, so that a dragged slider is followed.
    editor.watch(
      () => !this.isWorking.value && (this.isTracing.value || this.isCutting),
      (isDue) => isDue && this.work().catch((error) => error instanceof Stopped || editor.report(error)),
    )
    editor.watch(
      () => training.trained.policy.value?.taught?.example,
      (example) => {
        // A policy that was opened or recovered brings its example.
        if (example && !this.isOn.value && !training.isUnderWay.value) this.show(example)
      },
    )
  }

  /** A sheet like the example, really cut by the latest checkpoint that there was time for. */
  get imitation(): Imitation | undefined {
    return this.pupil.value && this.cut.value?.imitation
  }

  get isCutting(): boolean {
    const policy = this.pupil.value
    return policy !== undefined && this.training.isShown && policy !== this.cut.value?.policy
  }

  async open(path: string): Promise<void> {
    const bytes = await this.training.editor.host.read(path)
    const photo = await this.lane.run((jobs) => jobs.decode(basename(path), bytes))
    batch(() => {
      this.show(undefined)
      this.photo.value = photo
      this.training.view.value = 'example'
    })
  }

  /** With none, training goes back to the recipe's reward. */
  show(example: Example | undefined): void {
    batch(() => {
      this.photo.value = this.cut.value = undefined
      this.reading.value = { threshold: 0.5, crop: UNCROPPED }
      this.finding.value = example && { example }
      this.training.view.value = example ? 'example' : 'comparison'
    })
  }

  read(change: Partial<Reading>): void {
    this.reading.value = { ...this.reading.value, ...change }
  }

  private async work(): Promise<void> {
    this.isWorking.value = true
    try {
      await (this.isTracing.value ? this.trace(this.photo.value!) : this.imitate(this.pupil.value!))
    } finally {
      this.isWorking.value = false
    }
  }

  private async trace(photo: Photo): Promise<void> {
    const reading = this.reading.value
    const found = await this.lane
      .run((jobs) => jobs.trace(photo, reading.crop, reading.threshold))
      .then(
        (example) => ({ example }),
        (error) => ({ trouble: messageOf(error) }),
      )
    if (photo === this.photo.value) this.finding.value = { reading, ...found }
  }

  private async imitate(policy: Policy): Promise<void> {
    let imitation: Imitation | undefined
    try {
      imitation = await this.lane.run((jobs) => jobs.imitate(policy))
    } finally {
      this.cut.value = { policy, imitation }
    }
  }
}
