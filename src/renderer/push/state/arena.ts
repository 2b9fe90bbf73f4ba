import { batch, computed, signal, type Signal } from '@preact/signals-core'
import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import { Simulation } from '../../../core/push/simulation.ts'
import type { MassTable } from '../../../runtime/formats/masses.ts'
import type { Document } from '../../document/document.ts'
import { isEqual } from '../../document/share-unchanged.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Opener, WorkspaceState } from '../../editor/workspace.ts'
import { castOf, recast, refitted, renamedIn, scenarioOf, sittingOut, withClasses, type Setup } from '../arena/cast.ts'
import { surveyOf } from '../arena/overlaps.ts'
import { bodiesOf, SCENES, type SceneName } from '../arena/scenes.ts'
import { inView, viewOf, type View } from '../arena/views.ts'
import { createTableDocument, ScenarioDocument } from './documents.ts'
import { CSV_EXTENSIONS, importCsv } from './files.ts'
import { Play } from './play.ts'

/** How a scene is played, which carries over from one ready scene to the next. */
type Manner = Pick<Setup, 'dimensions' | 'topDown' | 'dt' | 'collision'>

/** Twice the earth's, as is usual for game characters. */
const GRAVITY = 20

/** The Push-apart workspace: a mass table, a scenario, and the simulation that follows both. */
export class Arena implements WorkspaceState {
  readonly table: Document<MassTable>
  readonly scenario: ScenarioDocument
  readonly documents: Document[]
  readonly openers: Opener[]
  /** The scene as it is now. An edit of either document makes a new one, which goes on from where the last was. */
  readonly simulation: Signal<Simulation>
  readonly play = new Play(this)

  readonly showsOverlaps = signal(true)
  readonly showsPressure = signal(true)
  /** A body's id. */
  readonly selected = signal<string | undefined>(undefined)
  /** The class that a click places. */
  readonly placing = signal<string | undefined>(undefined)
  /** Rises each time that the view should show the whole scene. */
  readonly framings = signal(0)

  /** Of the overlaps, as the bodies now stand. */
  readonly survey = computed(() => {
    void this.play.frame.value
    return surveyOf(this.simulation.value)
  })
  /** The scenario as a change of the table left it. Its new starting places move nobody in a scene under way. */
  private fitted?: Setup

  constructor(readonly editor: Editor) {
    const table = (this.table = createTableDocument(editor))
    const setup = this.readySetup('swarm', { dimensions: 3, dt: 1 / 60, collision: 'push' })
    const scenario = (this.scenario = new ScenarioDocument(editor, table, { name: 'swarm', setup }))
    this.simulation = signal(this.simulate(setup))
    this.documents = [table, scenario]
    this.openers = [
      { format: table.kind.format, open: (path) => table.open(path) },
      {
        format: scenario.kind.format,
        accepts: (json) => 'table' in json && 'bodies' in json,
        open: (path) => scenario.open(path).finally(() => (this.play.isPlaying.value = false)),
      },
      { extensions: CSV_EXTENSIONS, open: (path) => importCsv(this, path) },
    ]
    this.followDocuments()
    this.followRubble()
  }

  get view(): View {
    return viewOf(this.scenario.value)
  }

  /** The ready scene that the scenario began as, until it is saved. */
  get scene(): SceneName | undefined {
    const { name, folder } = this.scenario.place
    return folder === '' && name in SCENES ? (name as SceneName) : undefined
  }

  /** The same, for as long as the designer has done nothing to it, so that it may be put up anew unasked. */
  get untouchedScene(): SceneName | undefined {
    return this.scenario.isUnsaved || this.scenario.nextStep('future') ? undefined : this.scene
  }

  /** Asks about unsaved work. */
  chooseScene(name: SceneName): Promise<boolean> {
    return this.scenario.start(this.readySetup(name, this.scenario.value), { name, folder: '' })
  }

  /** Trying a ready scene in another manner is no edit of it. */
  setManner(label: string, change: Partial<Pick<Setup, 'dt' | 'collision'>>): void {
    if (this.untouchedScene) this.scenario.rewrite((setup) => ({ ...setup, ...change }))
    else this.scenario.edit(label, (setup) => Object.assign(setup, change))
  }

  setView(view: View): void {
    const scene = this.untouchedScene
    const setup = inView(this.scenario.value, view, this.table.value)
    if (scene) this.putUp(scene, setup)
    else this.scenario.replace('Set view', setup)
  }

  restart(): void {
    batch(() => {
      this.simulation.value = this.simulate(this.scenario.value)
      this.play.resetClock()
    })
  }

  editBodies(label: string, change: (bodies: ScenarioBody[]) => ScenarioBody[]): void {
    const setup = this.scenario.value
    this.scenario.replace(label, { ...setup, bodies: change(setup.bodies) })
  }

  /** Changes a body both at the start and as it is now, which may differ where the start does not. */
  editBody(label: string, id: string, changes: Partial<ScenarioBody>): void {
    const change = (body: ScenarioBody): ScenarioBody => (body.id === id ? { ...body, ...changes } : body)
    this.editBodies(label, (bodies) => bodies.map(change))
    const setup = this.scenario.value
    this.simulation.value = this.simulate({ ...setup, bodies: this.liveBodies(setup, setup).map(change) })
  }

  private simulate(setup: Setup): Simulation {
    return new Simulation(scenarioOf(setup, this.table.value))
  }

  private readySetup(name: SceneName, manner: Manner): Setup {
    const { dimensions, topDown, dt, collision } = manner
    return {
      format: 'shardwright.scenario',
      version: 1,
      dimensions,
      ...(topDown && { topDown }),
      dt,
      steps: 0,
      gravity: GRAVITY,
      collision,
      bodies: bodiesOf(name, castOf(this.table.value), viewOf(manner), this.editor.breaker.preset.value),
    }
  }

  private putUp(name: SceneName, manner: Manner = this.scenario.value): void {
    this.scenario.reset(this.readySetup(name, manner), { name, folder: '' })
  }

  /** The bodies of `setup` as they are now, but for the fields that have been edited since `before`. */
  private liveBodies(setup: Setup, before: Setup): ScenarioBody[] {
    const byId = (bodies: ScenarioBody[]): Map<string, ScenarioBody> => new Map(bodies.map((body) => [body.id, body]))
    const [live, old] = [byId(this.simulation.value.snapshot().bodies), byId(before.bodies)]
    const keepsPlaces = setup === this.fitted && this.play.clock.value.steps > 0
    this.fitted = undefined
    return setup.bodies.map((body) => {
      const [now, was] = [live.get(body.id), old.get(body.id)]
      if (!now || !was) return body
      const keys = Object.keys({ ...was, ...body }) as (keyof ScenarioBody)[]
      const edits = keys.filter((key) => !isEqual(was[key], body[key])).map((key) => [key, body[key]])
      const stays = keepsPlaces && !body.shape
      // A shape that only stood in for the class's must not outlast its need.
      return { ...now, ...Object.fromEntries(edits), ...(stays && { position: now.position }), shape: body.shape }
    })
  }

  private followDocuments(): void {
    const { editor, table, scenario } = this
    editor.watch(
      () => ({ file: scenario.place.file, opening: scenario.opening.value }),
      (now, before) => {
        const wasSaved = now.opening === before?.opening && now.file !== before.file
        if (wasSaved) scenario.storedTable.value = table.value
      },
    )
    editor.watch(
      () => ({
        table: table.value,
        tables: table.opening.value,
        setup: scenario.value,
        scenes: scenario.opening.value,
      }),
      (now, before) => {
        if (!before) return
        if (now.scenes !== before.scenes || viewOf(now.setup) !== viewOf(before.setup)) {
          this.selected.value = undefined
          this.restart()
          this.framings.value++
          return
        }
        this.simulation.value = this.simulate({ ...now.setup, bodies: this.liveBodies(now.setup, before.setup) })
        if (now.tables !== before.tables) this.recast(before.table)
        else if (now.table !== before.table) this.fit(before.table)
      },
    )
  }

  /** The table has been edited, so the scene takes its new names and sizes. That is no edit of the scene. */
  private fit(before: MassTable): void {
    const { scenario, untouchedScene } = this
    const table = this.table.value
    const old = scenario.value
    scenario.rewrite((setup) =>
      untouchedScene
        ? this.readySetup(untouchedScene, setup)
        : refitted(withClasses(setup, renamedIn(before, table)), before, table),
    )
    if (scenario.value !== old) this.fitted = scenario.value
  }

  /** Another table has been opened, so the parts are cast again. */
  private recast(before: MassTable): void {
    const { editor, table, scenario, untouchedScene } = this
    if (untouchedScene) return this.putUp(untouchedScene)
    scenario.replace('Recast bodies', withClasses(scenario.value, recast(before, table.value)))
    const absence = sittingOut(scenario.value, table.value)
    if (absence) editor.notices.warn(`${absence} They sit out until you add it.`)
  }

  /** The rubble is that of the current fracture. */
  private followRubble(): void {
    const { breaker, shown } = this.editor
    const isRubble = (): boolean => this.untouchedScene === 'rubble'
    breaker.wantPresetWhile(() => shown.value === 'push' && isRubble())
    this.editor.watch(
      () => breaker.preset.value,
      () => isRubble() && this.putUp('rubble'),
    )
  }
}
