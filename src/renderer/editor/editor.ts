import { computed, signal, type Signal } from '@preact/signals-core'
import { basename } from '../../shared/paths.ts'
import type { Document } from '../document/document.ts'
import { Drafts } from '../document/drafts.ts'
import type { Direction } from '../document/history.ts'
import { Breaker } from '../project/breaker.ts'
import { ProjectDocument } from '../project/project.ts'
import type { Notice } from '../shell/notices.ts'
import { Unreachable, type Platform } from '../shell/platform.ts'
import { Shell } from '../shell/shell.ts'
import { createLanes } from '../work/job-lane.ts'
import { idOf, type Command } from './commands.ts'
import { commonCommands } from './common-commands.ts'
import { openerOf } from './open-files.ts'
import { download, rescue } from './rescue.ts'
import type { OpenWorkspace, Workspace, WorkspaceState } from './workspace.ts'

/** The undo history of the text field that has the focus. Each gives false if the step is the document's to take. */
export type TextHistory = Record<Direction, () => boolean>

/** Owns the documents, their history and the running work. It needs no page: all that is outside it is passed in. */
export class Editor extends Shell {
  readonly lanes = createLanes(() => this.lane('jobs'))
  readonly project = new ProjectDocument(this, this.lanes.import)
  readonly breaker = new Breaker(this, this.project, this.lanes)

  readonly workspaces: OpenWorkspace[]
  readonly documents: Document[]
  readonly drafts: Map<Document, Drafts>
  /** The id of the workspace that is shown. */
  readonly shown: Signal<string>
  readonly showsJson = signal(false)
  readonly showsPanels = signal(true)
  readonly textHistory = signal<TextHistory | undefined>(undefined)
  /** Commands that only a page can carry out, such as Help's. */
  readonly pageCommands = signal<Command[]>([])

  /** Those in force. */
  readonly commands = computed(() => {
    const { workspace } = this
    return [...commonCommands(this), ...workspace.commands(workspace.state), ...this.pageCommands.value]
  })

  /** For each document, the change on disk that the designer has been told of. */
  private readonly told = new Map<Document, { stamp: string; notice: Notice }>()

  constructor(platform: Platform, workspaces: Workspace[]) {
    super(platform)
    this.notices.remedyFor = (error) =>
      error instanceof Unreachable && this.unsaved.length > 0
        ? { label: 'Rescue my work…', run: () => rescue(this) }
        : undefined
    this.shown = signal(workspaces[0].id)
    this.workspaces = workspaces.map((workspace) => {
      const state = new workspace.State(this)
      return { ...workspace, state, current: signal(state.documents[0]) }
    })
    this.documents = this.workspaces.flatMap(({ state }) => state.documents)
    this.drafts = new Map(this.documents.map((document) => [document, new Drafts(this, document)]))
    for (const document of this.documents) {
      this.watch(
        () => document.place,
        () => this.told.get(document)?.notice.dismiss(),
      )
    }
  }

  /** The state of a workspace, by its class. */
  get<State extends WorkspaceState>(State: new (editor: Editor) => State): State {
    return this.workspaces.find(({ state }) => state instanceof State)!.state as State
  }

  /** The one that is shown. */
  get workspace(): OpenWorkspace {
    return this.workspaces.find(({ id }) => id === this.shown.value)!
  }

  /** The shown workspace's current document. */
  get document(): Document {
    const { current, state } = this.workspace
    return current.value.exists ? current.value : state.documents[0]
  }

  get unsaved(): Document[] {
    return this.documents.filter(({ isUnsaved }) => isUnsaved)
  }

  /** Shows a document in its workspace. */
  reveal(document: Document): void {
    const { id, current } = this.workspaces.find(({ state }) => state.documents.includes(document))!
    current.value = document
    this.shown.value = id
  }

  /** Runs a command if it is in force and enabled. A failure becomes a notice. */
  async run(id: string): Promise<void> {
    const command = this.commands.value.find((candidate) => idOf(candidate) === id)
    if (command?.run && command.enabled !== false) await this.notices.attempt(command.run)
  }

  /** Opens any kind of file in the workspace that takes it. Gives false if the designer cancels. */
  async open(path: string): Promise<boolean> {
    const { opener, workspace } = await openerOf(this, path)
    if ((await opener.open(path)) === false) return false
    this.shown.value = workspace.id
    await this.session.remember(path)
    return true
  }

  async chooseAndOpen(title: string, name: string, extensions: string[]): Promise<void> {
    const filters = [{ name, extensions }]
    const path = await this.host.chooseOpen({ title, filters, defaultPath: this.project.workFolder })
    if (path !== undefined) await this.open(path)
  }

  /** The documents of the shown workspace that the next undo, or redo, changes: those with the latest step. */
  nextToTravel(direction: Direction): Document[] {
    const { documents } = this.workspace.state
    const latest = Math.max(...documents.map((document) => document.nextStep(direction)?.number ?? 0))
    return documents.filter((document) => document.nextStep(direction)?.number === latest)
  }

  travel(direction: Direction): void {
    this.gestures.asOne(() => this.nextToTravel(direction).forEach((document) => document.travel(direction)))
  }

  /** Saves all that is unsaved in the shown workspace or, if nothing is, its current document. */
  async save(): Promise<boolean> {
    const { documents } = this.workspace.state
    await Promise.all(documents.map((document) => document.whenStill()))
    const unsaved = documents.filter(({ isUnsaved }) => isUnsaved)
    return this.saveEach(unsaved.length > 0 ? unsaved : [this.document])
  }

  /** Gives false at the first that is cancelled, or fails. Work that can't be written can still be rescued. */
  async saveEach(documents: Document[], how: 'save' | 'saveAs' = 'save'): Promise<boolean> {
    for (const document of documents) {
      try {
        if (!(await document[how]())) return false
      } catch (error) {
        const elsewhere = { label: 'Save as…', run: () => this.saveEach([document], 'saveAs') }
        this.notices.error(
          error,
          this.desktop ? elsewhere : { label: 'Download a copy', run: () => download(this, document) },
        )
        return false
      }
    }
    return true
  }

  /** Closes the app's window, once the designer has answered its question about unsaved work. */
  async close(save: boolean): Promise<void> {
    if (save && !(await this.saveEach(this.unsaved))) return
    await Promise.all([...this.drafts.values()].map((drafts) => drafts.discard()))
    await this.desktop?.close()
  }

  /** Looks for files that other programs have changed, and offers to read them again. */
  async checkDisk(): Promise<void> {
    await this.project.files.offerReloads((name) => this.project.reloadLink(name))
    for (const [document, drafts] of this.drafts) {
      await Promise.all([document.whenStill(), drafts.retry()])
      const stamp = await document.outsideChange()
      if (stamp === undefined || stamp === this.told.get(document)?.stamp) continue
      const { path } = document.place.file!
      const reload = { label: 'Reload', run: () => document.open(path) }
      this.told.set(document, { stamp, notice: this.notices.warn(`${basename(path)} has changed on disk.`, reload) })
    }
  }
}
