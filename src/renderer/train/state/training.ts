import { batch, computed, signal } from '@preact/signals-core'
import { InputError } from '../../../core/errors.ts'
import type { Scores } from '../../../core/formats/policy.ts'
import type { Recipe } from '../../../core/formats/recipe.ts'
import { BUNDLED_POLICIES, loadBundledPolicy } from '../../../core/policy/bundled.ts'
import type { Policy } from '../../../core/policy/policy.ts'
import type { Picture } from '../../../core/training/actor.ts'
import type { Subject } from '../../../core/training/practice.ts'
import { subjectsOf } from '../../../core/training/subjects.ts'
import type { Report } from '../../../core/training/trainer.ts'
import { basename, join } from '../../../shared/paths.ts'
import type { Document } from '../../document/document.ts'
import { isEqual } from '../../document/share-unchanged.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Opener, WorkspaceState } from '../../editor/workspace.ts'
import { LINKS } from '../../project/links.ts'
import { until } from '../../shell/watch.ts'
import { Crew } from '../work/crew.ts'
import type { RunOptions } from '../work/trainer-host.ts'
import { Comparison } from './comparison.ts'
import { DEFAULT_RECIPE, isRecipe, PolicyDocument, RecipeDocument, storedForm } from './documents.ts'
import { Practice } from './practice.ts'
import { PICTURE_EXTENSIONS, Teaching } from './teaching.ts'

/** How the next run is to go. The recipe says what it is to learn. */
export interface Plan {
  from: 'project' | 'trained' | 'scratch'
  on: 'paint' | 'mesh' | 'shapes'
  limit: 'seconds' | 'updates'
  seconds: number
  updates: number
  seed: number
}

export type Update = Omit<Report, 'pictures'>

/** What a run was started with. With no subjects, it practises on generated shapes. */
export type Setup = RunOptions & { subjects: Subject[] }

export interface Progress {
  /** The test scores of the policy that it started from. */
  first?: Scores
  /** The update of this run that gave the best checkpoint. */
  kept?: number
  updates: Update[]
  /** Of the latest update. */
  pictures: Picture[]
}

export type Run =
  | { phase: 'idle' }
  | { phase: 'running' | 'paused' | 'stopping'; setup: Setup; crew: Crew }
  | { phase: 'finished' | 'stopped'; setup: Setup }

const NO_PROGRESS: Progress = { updates: [], pictures: [] }

/** The Train workspace: its two documents, and the one run. */
export class Training implements WorkspaceState {
  readonly recipe: RecipeDocument
  readonly trained: PolicyDocument
  readonly comparison: Comparison
  readonly practice: Practice
  readonly teaching: Teaching
  readonly documents: Document[]
  readonly openers: Opener[]

  readonly plan = signal<Plan>({ from: 'project', on: 'paint', limit: 'seconds', seconds: 60, updates: 200, seed: 1 })
  readonly run = signal<Run>({ phase: 'idle' })
  readonly progress = signal(NO_PROGRESS)
  readonly view = signal<'example' | 'practice' | 'comparison'>('comparison')
  readonly isUnderWay = computed(() => 'crew' in this.run.value)
  readonly setup = computed(() => (this.run.value.phase === 'idle' ? undefined : this.run.value.setup))
  /** Until the designer picks or edits a recipe, it is that of the policy in hand, so that training on keeps its aim. */
  private isRecipePicked = false

  constructor(readonly editor: Editor) {
    this.recipe = new RecipeDocument(editor)
    this.trained = new PolicyDocument(editor)
    this.documents = [this.recipe, this.trained]
    this.openers = [
      { format: this.trained.kind.format, extensions: ['onnx'], open: (path) => this.openPolicy(path) },
      { extensions: ['yaml', 'yml'], accepts: isRecipe, open: (path) => this.recipe.open(path) },
      { extensions: PICTURE_EXTENSIONS, open: (path) => this.openPicture(path) },
    ]
    this.teaching = new Teaching(this)
    this.comparison = new Comparison(this)
    this.practice = new Practice(this)
    editor.watch(
      () => this.trained.policy.value ?? editor.breaker.policy.value,
      (policy) => policy && this.followRecipeOf(policy).catch(editor.report),
    )
  }

  get isShown(): boolean {
    return this.editor.shown.value === 'train'
  }

  changePlan(change: Partial<Plan>): void {
    this.plan.value = { ...this.plan.value, ...change }
  }

  /** Each ready recipe is that of the bundled policy of the same name. */
  async pickRecipe(name: string): Promise<void> {
    const ready = await readyRecipe(name)
    if (await this.recipe.start(ready, { folder: '', name })) this.isRecipePicked = true
  }

  chooseRecipe(): Promise<void> {
    const filters = [{ name: 'Recipes', extensions: ['json', 'yaml', 'yml'] }]
    return this.choose('Open a recipe', filters, (path) => this.recipe.open(path))
  }

  choosePolicy(): Promise<void> {
    return this.choose('Open a policy', LINKS.policy.filters, (path) => this.openPolicy(path))
  }

  choosePicture(): Promise<void> {
    const filters = [{ name: 'Pictures', extensions: PICTURE_EXTENSIONS }]
    return this.choose('Choose a picture of cracks', filters, (path) => this.openPicture(path))
  }

  async openPicture(path: string): Promise<boolean> {
    if (this.isUnderWay.value) throw new InputError(`Stop training before you open ${basename(path)}.`)
    await this.teaching.open(path)
    return true
  }

  /** It brings the recipe that it was trained with, unless the designer keeps one that is not saved. */
  async openPolicy(path: string): Promise<boolean> {
    if (this.isUnderWay.value) throw new InputError(`Stop training before you open ${basename(path)}.`)
    if (!(await this.trained.open(path))) return false
    batch(() => {
      this.run.value = { phase: 'idle' }
      this.progress.value = NO_PROGRESS
      this.teaching.show(this.trained.policy.value!.taught?.example)
    })
    const { recipe } = this.trained.policy.value!
    const name = await nameOf(recipe, this.trained.place.name)
    if (!isEqual(recipe, this.recipe.value)) await this.recipe.start(recipe, { folder: '', name })
    return true
  }

  async saveOnnx(): Promise<void> {
    const path = await this.editor.chooseSavePath('.onnx', {
      title: 'Save the policy as ONNX',
      defaultPath: join(this.editor.project.workFolder, `${this.trained.place.name}.onnx`),
      filters: [{ name: 'ONNX models', extensions: ['onnx'] }],
    })
    if (path !== undefined) await this.trained.saveTo(path)
  }

  /** Resolves when the run has ended. */
  async start(): Promise<void> {
    const { editor, trained, teaching } = this
    if (teaching.isTracing.value) await until(() => !teaching.isTracing.value)
    const setup = this.setupOfPlan()
    // The first checkpoint is the policy that a run starts from, but with the run's recipe.
    const { from, example, recipe, subjects } = setup
    const goesOn = from && from === trained.policy.value && (example || isEqual(from.recipe, recipe))
    if (!(goesOn || (await trained.mayDiscard())) || this.isUnderWay.value) return
    const name = example?.name || (subjects.length > 0 ? `${editor.project.place.name}-trained` : trained.kind.untitled)
    const place = { folder: editor.project.workFolder, name }

    const crew = new Crew(editor, setup, {
      report: ({ pictures, ...update }) => this.note(({ updates }) => ({ updates: [...updates, update], pictures })),
      checkpoint: (policy, kept) => {
        this.note(({ first }) => ({ first: first ?? policy.scores, kept }))
        // A file that an earlier checkpoint was saved to stays as it is.
        trained.reset(storedForm(policy), place, { isSaved: false })
      },
    })
    batch(() => {
      this.isRecipePicked = true
      if (!goesOn) trained.reset(null, place)
      this.run.value = { phase: 'running', setup, crew }
      this.progress.value = NO_PROGRESS
      this.view.value = example ? 'example' : 'practice'
    })
    try {
      await crew.ended
    } finally {
      const isFinished = this.progress.value.updates.at(-1)?.progress === 1
      this.run.value = { phase: isFinished ? 'finished' : 'stopped', setup }
      if (trained.exists && !example) this.view.value = 'comparison'
      if (isFinished && !this.isShown) editor.notices.info('Training has finished.')
    }
  }

  pause(): void {
    this.tell('pause', 'paused')
  }

  resume(): void {
    this.tell('resume', 'running')
  }

  /** The trainer ends its update and tests it first. Asked again, it stops at once. */
  stop(): void {
    const run = this.run.value
    if (run.phase === 'stopping') run.crew.abandon()
    else this.tell('stop', 'stopping')
  }

  private tell(order: 'pause' | 'resume' | 'stop', phase: 'paused' | 'running' | 'stopping'): void {
    const run = this.run.value
    if (!('crew' in run)) return
    this.run.value = { ...run, phase }
    run.crew.tell(order)
  }

  private note(change: (progress: Progress) => Partial<Progress>): void {
    this.progress.value = { ...this.progress.value, ...change(this.progress.value) }
  }

  private setupOfPlan(): Setup {
    const { breaker, project } = this.editor
    const { from, on, limit, seed, [limit]: length } = this.plan.value
    if (this.teaching.isOn.value) {
      const { example, trouble } = this.teaching.finding.value ?? {}
      if (!example) throw new InputError(trouble ?? 'Drop a picture of cracks first.')
      return {
        recipe: this.recipe.value,
        seed,
        [limit]: length,
        from: this.teaching.pupil.value,
        example,
        subjects: [],
      }
    }
    const [prop, policy] = [breaker.prop.value, breaker.policy.value]
    const start = { project: policy, trained: this.trained.policy.value ?? policy, scratch: undefined }[from]
    if ((on !== 'shapes' && !prop) || (from !== 'scratch' && !start)) {
      throw new InputError('The project has not loaded. See the Fracture workspace.')
    }
    const subjects = on === 'shapes' ? [] : subjectsOf(prop!, on === 'paint' ? project.value.settings : undefined)
    return { recipe: this.recipe.value, seed, [limit]: length, from: start, subjects, pictures: true }
  }

  private async followRecipeOf({ recipe }: Policy): Promise<void> {
    const name = await nameOf(recipe, this.trained.exists ? this.trained.place.name : recipe.name)
    if (this.isRecipePicked || !this.recipe.isBlank || isEqual(recipe, this.recipe.value)) return
    this.recipe.reset(recipe, { folder: '', name })
  }

  private async choose(
    title: string,
    filters: (typeof LINKS)['policy']['filters'],
    open: (path: string) => Promise<boolean>,
  ): Promise<void> {
    const { host, project, session } = this.editor
    const path = await host.chooseOpen({ title, filters, defaultPath: project.workFolder })
    if (path !== undefined && (await open(path))) await session.remember(path)
  }
}

async function readyRecipe(name: string): Promise<Recipe> {
  return name === DEFAULT_RECIPE.name ? DEFAULT_RECIPE : (await loadBundledPolicy(name)).recipe
}

/** A policy's recipe is called after the policy, unless it is a ready one. */
async function nameOf(recipe: Recipe, policyName: string): Promise<string> {
  for (const name of BUNDLED_POLICIES) if (isEqual(recipe, await readyRecipe(name))) return name
  return `${policyName}-recipe`
}
