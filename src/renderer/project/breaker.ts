import { batch, computed, signal } from '@preact/signals-core'
import { InputError } from '../../core/errors.ts'
import type { Project } from '../../core/formats/project.ts'
import { settingsSchema, type Settings } from '../../core/formats/settings.ts'
import { withLooks } from '../../core/pipeline/chosen-looks.ts'
import type { Fracture, Prop } from '../../core/pipeline/types.ts'
import { policyHash, type Policy } from '../../core/policy/policy.ts'
import type { Preset } from '../../runtime/formats/preset.ts'
import { Stopped } from '../shell/lane.ts'
import { latestOnly } from '../shell/latest.ts'
import { messageOf } from '../shell/notices.ts'
import type { Shell } from '../shell/shell.ts'
import type { Batch } from '../work/batch.ts'
import type { JobLane, Lanes } from '../work/job-lane.ts'
import type { Picture, PropPicture } from '../work/pictures.ts'
import { policyOf, propOf, sourceOf, type Source } from '../work/source.ts'
import { FirstCut, type Asked } from './first-cut.ts'
import type { Files } from './linked-files.ts'
import { LINK_NAMES } from './links.ts'
import type { ProjectDocument } from './project.ts'

/** A model that is ready to break. */
export interface Loaded {
  source: Source
  prop: Prop
  propPicture: PropPicture
  policy: Policy
}

export interface Broken {
  fracture: Fracture
  picture: Picture
}

export interface Fitted {
  preset: Preset
  hulls: Batch[]
}

export type Status = { kind: 'current' } | { kind: 'behind' } | { kind: 'failed'; problem: string }

/** The project and its files at one moment. */
export type Inputs =
  | { kind: 'none' }
  | { kind: 'loading' }
  | { kind: 'failed'; problem: string }
  | { kind: 'ready'; project: Project; files: Files }

const CURRENT: Status = { kind: 'current' }
const BEHIND: Status = { kind: 'behind' }

/** All that a break of a project needs. Each part is worked out once, whoever asks. */
export async function load(lane: JobLane, inputs: Inputs): Promise<Loaded & { settings: Settings }> {
  if (inputs.kind !== 'ready')
    throw new InputError('problem' in inputs ? inputs.problem : 'The project has not loaded.')
  const { project, files } = inputs
  // Parsing puts the fields in the order that a saved project gives them, and the export lists them in that order.
  const settings = settingsSchema.parse(project.settings)
  const source = await sourceOf(lane, files.source!, project.source)
  const policy = await policyOf(project.policy.bundled, files.policy)
  return { source, ...(await propOf(lane, source.model, settings, files.crackMap)), policy, settings }
}

/** The settings that decide the fragments. */
function cutBy({ physics: _p, animation: _a, hullVertices: _h, levels: _l, inner, ...rest }: Settings): string {
  return JSON.stringify([rest, inner.relief])
}

/** What the workers have made of the project: its break always, and its colliders while they are wanted. */
export class Breaker {
  private readonly made = signal<{ loaded: Loaded; broken?: Broken } | undefined>(undefined)
  private readonly fitted = signal<(Fitted & { fracture: Fracture }) | undefined>(undefined)
  private readonly answer = signal<{ inputs: Inputs; status: Status } | undefined>(undefined)
  private readonly demands = signal<(() => boolean)[]>([])
  private readonly tries = signal(0)
  private readonly firstCut: FirstCut

  readonly inputs = computed((): Inputs => {
    const { project } = this
    void this.tries.value
    if (!project.exists) return { kind: 'none' }
    for (const name of LINK_NAMES) {
      const state = project.files.stateOf(name)
      if (state.status === 'loading') return { kind: 'loading' }
      if (state.status === 'failed') return { kind: 'failed', problem: state.message }
    }
    return { kind: 'ready', project: project.value, files: project.files.all }
  })

  /** Whether what is made follows the project as it now is. */
  readonly status = computed((): Status => {
    const [inputs, answer] = [this.inputs.value, this.answer.value]
    if (inputs.kind === 'none') return CURRENT
    if (inputs.kind === 'failed') return inputs
    return answer?.inputs === inputs ? answer.status : BEHIND
  })

  readonly source = computed(() => this.made.value?.loaded.source)
  readonly prop = computed(() => this.made.value?.loaded.prop)
  readonly propPicture = computed(() => this.made.value?.loaded.propPicture)
  readonly policy = computed(() => this.made.value?.loaded.policy)
  readonly policyHash = computed(() => this.policy.value && policyHash(this.policy.value))
  readonly broken = computed(() => this.made.value?.broken)
  /** What to draw: the break or, while the next one's look is being made, that one cut flat. */
  readonly shown = computed(() => this.firstCut.broken.value ?? this.broken.value)
  readonly fracture = computed(() => this.broken.value?.fracture)

  /** Of the present fracture, and only while `wantPresetWhile` asks for it. */
  readonly preset = computed(() => {
    const fitted = this.fitted.value
    return fitted && fitted.fracture === this.fracture.value ? fitted.preset : undefined
  })

  /** The colliders to draw. They outlast a change of the physics settings. */
  readonly hulls = computed(() => {
    const fitted = this.fitted.value
    return fitted && fitted.fracture.fragments === this.fracture.value?.fragments ? fitted.hulls : undefined
  })

  /** Whether the project was saved with another policy than its file, or its name, now gives. */
  readonly hasOtherPolicy = computed(() => {
    const { policy, settings } = this.project.value
    if (this.status.value.kind !== 'current' || settings.method !== 'policy') return false
    return policy.hash !== undefined && policy.hash !== this.policyHash.value
  })

  constructor(
    shell: Shell,
    private readonly project: ProjectDocument,
    private readonly lanes: Lanes,
  ) {
    const rebreak = latestOnly(
      () => this.rebreak(),
      () => lanes.break.stop(),
    )
    const fit = latestOnly(
      () => this.fitColliders().catch(shell.report),
      () => lanes.colliders.stop(),
    )
    this.firstCut = new FirstCut(shell, () => this.toCutFirst())
    // On one core, it would only hold the look up.
    if (shell.cores > 1) shell.watch(() => this.inputs.value, this.firstCut.request)
    shell.watch(() => this.inputs.value, rebreak)
    shell.watch(
      () => this.status.value.kind,
      (kind) => kind !== 'behind' && this.firstCut.drop(),
    )
    shell.watch(
      () => this.unfitted,
      (fracture) => fracture && fit(),
    )
  }

  /** Keeps `preset` and `hulls` up to date whenever `isWanted`, which reads signals, is true. */
  wantPresetWhile(isWanted: () => boolean): void {
    this.demands.value = [...this.demands.value, isWanted]
  }

  tryAgain(): void {
    batch(() => {
      this.project.files.retry()
      this.tries.value++
    })
  }

  presetOf(lane: JobLane, prop: Prop, { fragments, ...rest }: Fracture): Promise<Fitted> {
    return lane.run('Fitting colliders', { prop, fragments }, (jobs) => jobs.preset(this.project.place.name, rest))
  }

  /** The fracture whose colliders are wanted, and not there. */
  private get unfitted(): Fracture | undefined {
    return !this.preset.value && this.demands.value.some((isWanted) => isWanted()) ? this.fracture.value : undefined
  }

  /** Colliders and the preview wait for the finished break, and a new prop is shown with it. */
  private async toCutFirst(): Promise<Asked | undefined> {
    const before = this.fracture.value?.settings
    if (!before || this.status.value.kind !== 'behind' || this.demands.value.some((isWanted) => isWanted())) return
    const { prop, policy, settings } = await load(this.lanes.break, this.inputs.value)
    return prop === this.prop.value ? { prop, policy, settings, before } : undefined
  }

  private async rebreak(): Promise<void> {
    const inputs = this.inputs.value
    if (inputs.kind !== 'ready') return
    const lane = this.lanes.break
    try {
      const { settings: chosen, ...loaded } = await load(lane, inputs)
      const settings = withLooks(chosen, loaded.policy)
      let broken = this.broken.value
      const isSameProp = loaded.prop === this.prop.value && loaded.policy === this.policy.value
      if (!broken || !isSameProp || cutBy(broken.fracture.settings) !== cutBy(settings)) {
        // A new model is shown whole at once, however long it takes to break.
        if (loaded.source.file !== this.source.value?.file) this.made.value = { loaded }
        broken = await lane.run('Breaking', loaded, (jobs) => jobs.break(chosen))
      } else if (JSON.stringify(broken.fracture.settings) !== JSON.stringify(settings)) {
        broken = { ...broken, fracture: { ...broken.fracture, settings } }
      }
      batch(() => {
        this.made.value = { loaded, broken }
        this.answer.value = { inputs, status: CURRENT }
      })
    } catch (error) {
      const problem = error instanceof Stopped ? 'Stopped. The fragments do not follow the settings.' : messageOf(error)
      this.answer.value = { inputs, status: { kind: 'failed', problem } }
    }
  }

  private async fitColliders(): Promise<void> {
    const fracture = this.unfitted
    if (fracture)
      this.fitted.value = { fracture, ...(await this.presetOf(this.lanes.colliders, this.prop.value!, fracture)) }
  }
}
