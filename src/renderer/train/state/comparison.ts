import { computed, signal, type ReadonlySignal } from '@preact/signals-core'
import type { Policy } from '../../../core/policy/policy.ts'
import { basename } from '../../../shared/paths.ts'
import { Stopped } from '../../shell/lane.ts'
import type { PictureJobs, Trial } from '../work/picture-jobs.ts'
import type { Setup, Training } from './training.ts'
import { bundledName } from './words.ts'

/** The open mesh, broken by the project's policy and by the trained one. Both are held to the latter's target. */
export class Comparison {
  readonly before: Trials
  readonly after: Trials
  /** Once the project takes up the trained policy, this stays the one that it replaced, until the next run. */
  readonly baseline = signal<{ policy: Policy; name: string; setup?: Setup } | undefined>(undefined)

  constructor(private readonly training: Training) {
    const { editor, trained, setup } = training
    const { breaker, project } = editor
    editor.watch(
      () => [breaker.status.value, breaker.policy.value, setup.value, trained.hash.value],
      () => {
        const [policy, baseline] = [breaker.policy.value, this.baseline.value]
        if (!policy || breaker.status.value.kind !== 'current') return
        const isSameRun = baseline !== undefined && baseline.setup === setup.value
        if (isSameRun && (baseline.policy === policy || this.isTrainedInUse)) return
        const { file, bundled = 'default' } = project.value.policy
        this.baseline.value = { policy, name: file ? basename(file) : bundledName(bundled), setup: setup.value }
      },
    )
    this.before = new Trials(
      training,
      computed(() => this.baseline.value?.policy),
    )
    this.after = new Trials(training, trained.policy)
  }

  /** Whether either is still being cut. Until then, the last one stands. */
  get isBusy(): boolean {
    return this.before.isBusy || this.after.isBusy
  }

  /** Whether the project now breaks by the trained policy. */
  get isAdopted(): boolean {
    return this.isTrainedInUse && this.training.editor.project.value.settings.method === 'policy'
  }

  private get isTrainedInUse(): boolean {
    const { editor, trained } = this.training
    return trained.exists && trained.hash.value === editor.breaker.policyHash.value
  }
}

type Request = Parameters<PictureJobs['trial']>

/** The project's break by one policy, kept up to date while the workspace is shown. */
class Trials {
  private readonly request: ReadonlySignal<Request | undefined>
  private readonly done = signal<{ request: Request; trial?: Trial } | undefined>(undefined)

  constructor(
    private readonly training: Training,
    policy: ReadonlySignal<Policy | undefined>,
  ) {
    const { editor, trained } = training
    const lane = editor.lane<PictureJobs>('pictures')
    const settings = computed(() => editor.project.value.settings)
    // As text, since each checkpoint brings an equal shape in a new object.
    const isWanted = computed(() => training.isShown && training.view.value !== 'example')
    const shape = computed(() => isWanted.value && JSON.stringify(trained.policy.value?.recipe.shape))
    this.request = computed(() => {
      const prop = editor.breaker.prop.value
      return prop && policy.value && shape.value
        ? [prop, settings.value, policy.value, JSON.parse(shape.value)]
        : undefined
    })
    editor.watch(
      () => this.request.value,
      async (request) => {
        lane.stop()
        if (!request) return
        try {
          this.done.value = { request, trial: await lane.run((jobs) => jobs.trial(...request)) }
        } catch (error) {
          editor.report(error)
          if (!(error instanceof Stopped)) this.done.value = { request }
        }
      },
    )
  }

  get trial(): Trial | undefined {
    return this.training.trained.exists ? this.done.value?.trial : undefined
  }

  get isBusy(): boolean {
    return this.request.value !== undefined && this.request.value !== this.done.value?.request
  }
}
