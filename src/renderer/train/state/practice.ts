import { computed, signal } from '@preact/signals-core'
import type { Picture } from '../../../core/training/actor.ts'
import type { Lane } from '../../shell/lane.ts'
import type { PictureJobs, PracticeBreak } from '../work/picture-jobs.ts'
import type { Setup, Training } from './training.ts'

const MOST_SHOWN = 9
/** Cutting the pictures takes time from training, so each set is followed by a rest this many times as long. */
const REST = 6
/** In milliseconds. Any faster, and the eye can't follow. */
const LEAST_REST = 1000
const NONE: PracticeBreak[] = []

/** The environments' latest breaks. They are cut only while they are shown. */
export class Practice {
  private readonly cut = signal<{ setup: Setup; pictures: Picture[]; breaks: PracticeBreak[] } | undefined>(undefined)
  private readonly isResting = signal(false)
  private readonly lane: Lane<PictureJobs>

  readonly breaks = computed(() => {
    const cut = this.cut.value
    return cut && cut.setup === this.training.setup.value ? cut.breaks : NONE
  })

  constructor(private readonly training: Training) {
    const { editor, progress, view } = training
    this.lane = editor.lane('pictures')
    editor.watch(
      () => {
        const { pictures } = progress.value
        const isWanted = training.isShown && view.value === 'practice' && !this.isResting.value
        return isWanted && pictures.length > 0 && pictures !== this.cut.value?.pictures && pictures
      },
      (pictures) => pictures && this.refresh(pictures).catch(editor.report),
    )
  }

  private async refresh(pictures: Picture[]): Promise<void> {
    const setup = this.training.setup.value!
    const isFirst = this.cut.value?.setup !== setup
    const start = performance.now()
    this.isResting.value = true
    try {
      const breaks = await this.lane.run(async (jobs) => {
        if (isFirst) void jobs.holdSubjects(setup.subjects, setup.seed)
        return jobs.practice(pictures.slice(0, MOST_SHOWN))
      })
      this.cut.value = { setup, pictures, breaks }
    } finally {
      // The first set also starts the worker, which says nothing of the cost of the next.
      const rest = Math.max(LEAST_REST, isFirst ? 0 : REST * (performance.now() - start))
      setTimeout(() => (this.isResting.value = false), rest)
    }
  }
}
