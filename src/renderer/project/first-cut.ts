import { signal } from '@preact/signals-core'
import type { Settings } from '../../core/formats/settings.ts'
import { withLooks } from '../../core/pipeline/chosen-looks.ts'
import type { Fracture, Prop } from '../../core/pipeline/types.ts'
import type { Policy } from '../../core/policy/policy.ts'
import { latestOnly } from '../shell/latest.ts'
import type { Shell } from '../shell/shell.ts'
import { JobLane } from '../work/job-lane.ts'
import type { Picture } from '../work/pictures.ts'

export interface Asked {
  prop: Prop
  policy: Policy
  settings: Settings
  /** Those of the break that is being replaced. */
  before: Settings
}

/** The settings that decide where the fragments lie, whatever their look. */
function layoutOf(settings: Settings): string {
  const {
    physics: _p,
    animation: _a,
    hullVertices: _h,
    levels: _v,
    inner: _i,
    look: _l,
    looks: _c,
    maxTriangles: _m,
    ...rest
  } = settings
  return JSON.stringify(rest)
}

/** An edit's fragments cut flat, on a worker of its own, to show while their look is being made. */
export class FirstCut {
  readonly broken = signal<{ fracture: Fracture; picture: Picture } | undefined>(undefined)
  readonly request: () => void
  private readonly lane: JobLane
  /** Rises when a finished break makes the cuts under way pointless. */
  private round = 0

  /** `ask` gives what is to be cut now, if anything. */
  constructor(
    shell: Shell,
    private readonly ask: () => Promise<Asked | undefined>,
  ) {
    this.lane = new JobLane(shell.lane('jobs'))
    // Its failures are the finished break's too, which reports them.
    this.request = latestOnly(
      () => this.cut().catch(() => undefined),
      () => this.lane.stop(),
    )
  }

  drop(): void {
    this.round++
    this.broken.value = undefined
  }

  private async cut(): Promise<void> {
    const { round } = this
    const asked = await this.ask()
    if (!asked || round !== this.round) return
    const settings = withLooks(asked.settings, asked.policy)
    const isPlain = [settings, ...settings.parts].every(({ look = 'plain' }) => look === 'plain')
    const shown = this.broken.value?.fracture.settings ?? asked.before
    if (isPlain || settings.method === 'planes' || layoutOf(settings) === layoutOf(shown)) return
    const broken = await this.lane.run('Breaking', asked, (jobs) => jobs.breakFlat(settings))
    if (round === this.round) this.broken.value = { ...broken, fracture: { ...broken.fracture, settings } }
  }
}
