import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals-core'
import { freeze, produce, type Draft as Editable } from 'immer'
import type { z } from 'zod'
import { formatJson, parseFile, validate } from '../../core/formats/parse.ts'
import type { Draft, FileToWrite } from '../../shared/host.ts'
import { basename, dirname, join } from '../../shared/paths.ts'
import type { Shell } from '../shell/shell.ts'
import { checkText, placeFaults, type Fault, type Flaw } from '../../core/formats/check-text.ts'
import { historyOf, mapHistory, record, travel, type Direction, type History, type Step } from './history.ts'
import { isEqual, shareUnchanged } from './share-unchanged.ts'

export interface DocumentKind<Value, Stored = Value> {
  /** The file's `format` field. */
  format: string
  /** As in "Save the mass table". */
  noun: string
  /** Such as `.masses.json`. */
  suffix: string
  /** Its name until it is saved. */
  untitled: string
  initial: Value
  /** Of the value, for the JSON view. */
  schema: z.ZodType<Value>
  /** Of the file, where that holds more than the value. */
  fileSchema?: z.ZodType<Stored>
}

export interface Place {
  /** Without the suffix. */
  name: string
  /** What its paths are relative to. Empty for a document that the editor made up. */
  folder: string
  /** The file that it was opened from or saved to, which may be of another kind, or a sample. */
  origin?: string
  /** Where Save writes, and that file's stamp when it was last read or written. */
  file?: { path: string; stamp?: string }
}

/** `restore` brings back the work of an earlier page, with the documents that belong to it restored already. */
export type Occasion = 'open' | 'restore'

/** A value that is fit to become the document. */
export interface Admitted<Value> {
  value: Value
  /** It is no longer what its file says. */
  isMended?: boolean
  /** Changes whatever must change with it, in the same instant. */
  settle?(): void
}

/** What must change, and what must be written too, for a document to be saved in another folder. */
export interface Departure<Value> {
  rewrite(value: Value): Value
  files: FileToWrite[]
}

/**
 * An immutable value with undo, and its life on disk. Its getters can be followed as signals, and the parts that an
 * edit leaves alone keep their identity. A kind of document with more to do overrides the protected methods.
 */
export class Document<Value = unknown, Stored = Value> {
  /** Rises whenever it starts again with no history. */
  readonly opening = signal(0)
  /** Why the text in the JSON view is not applied. */
  readonly faults = signal<Fault[]>([])
  private readonly history: Signal<History<Value>>
  private readonly current: ReadonlySignal<Value>
  private readonly where: Signal<Place>
  /** The value that there is no need to save, if there is one. */
  private readonly saved: Signal<{ value: Value } | undefined>
  private typing: Promise<void> = Promise.resolve()
  private saving: Promise<unknown> = Promise.resolve()

  constructor(
    protected readonly shell: Shell,
    readonly kind: DocumentKind<Value, Stored>,
  ) {
    this.history = signal(historyOf(kind.initial))
    this.current = computed(() => this.history.value.value)
    this.where = signal({ name: kind.untitled, folder: '' })
    this.saved = signal({ value: kind.initial })
  }

  get value(): Value {
    return this.current.value
  }

  get place(): Place {
    return this.where.value
  }

  /** Text in the JSON view that is not applied. It is work like any other: it has undo, a draft and a question. */
  get typed(): string | undefined {
    return this.history.value.typed
  }

  get isUnsaved(): boolean {
    return !this.saved.value || this.saved.value.value !== this.value || this.typed !== undefined
  }

  /** It holds nothing of the designer's. */
  get isBlank(): boolean {
    return this.place.folder === '' && !this.isUnsaved
  }

  /** Whether there is anything to show or save. */
  get exists(): boolean {
    return true
  }

  /** The step that undo, or redo, would take. */
  nextStep(direction: Direction): Step<Value> | undefined {
    return this.history.value[direction].at(-1)
  }

  /** One undo step, or part of one during a gesture. */
  edit(label: string, change: (draft: Editable<Value>) => unknown): void {
    this.replace(
      label,
      produce(this.value, (draft) => void change(draft)),
    )
  }

  replace(label: string, value: Value): void {
    if (isEqual(this.value, value)) return
    if (this.typed !== undefined) {
      this.shell.notices.warn('This edit replaced text in the JSON view that was not applied. Undo brings it back.')
    }
    this.history.value = record(this.history.value, { label, value, number: this.shell.gestures.step() })
  }

  travel(direction: Direction, number = this.shell.gestures.step()): void {
    this.history.value = travel(this.history.value, direction, number)
    void this.recheck()
  }

  /** Changes the value, its history and what counts as saved alike, as when its paths get a new base. */
  rewrite(change: (value: Value) => Value): void {
    const made = new Map<Value, Value>()
    const once = (value: Value): Value => {
      if (!made.has(value)) made.set(value, freeze(shareUnchanged(value, change(value)), true))
      return made.get(value)!
    }
    batch(() => {
      this.history.value = mapHistory(this.history.value, once)
      this.saved.value &&= { value: once(this.saved.value.value) }
    })
  }

  /** A change that needs saving, but is no step: undo leaves it as it is. */
  amend(change: (draft: Editable<Value>) => unknown): void {
    const amended = (value: Value): Value => produce(value, (draft) => void change(draft))
    if (isEqual(this.value, amended(this.value))) return
    batch(() => {
      this.rewrite(amended)
      this.saved.value = undefined
    })
  }

  /** Starts again with no history, and asks nothing. */
  reset(value: Value, place: Place, { isSaved = true, typed = undefined as string | undefined } = {}): void {
    batch(() => {
      this.history.value = historyOf(value, typed)
      this.where.value = place
      this.saved.value = isSaved ? { value } : undefined
      this.opening.value++
    })
    void this.recheck()
  }

  /** Takes the text of the JSON view. It becomes the value if it stands for one that can be used. */
  type(text: string): Promise<void> {
    return this.take(text, () => true)
  }

  /** This and the methods below give false if the designer cancels. */
  async mayDiscard(): Promise<boolean> {
    await this.typing
    if (!this.isUnsaved) return true
    const message = `The ${this.kind.noun} "${this.place.name}" has changes that are not saved.`
    const choice = await this.shell.dialogs.ask({
      title: 'Save your changes?',
      message,
      choices: ['Save', "Don't save"],
    })
    return choice === 'Save' ? this.save() : choice !== undefined
  }

  /** Starts a new one. */
  async start(value: Value, place: Place = { name: this.kind.untitled, folder: '' }): Promise<boolean> {
    if (!(await this.mayDiscard())) return false
    this.reset(value, place)
    return true
  }

  async open(path: string, occasion: Occasion = 'open'): Promise<boolean> {
    // Saving first would change the very file that is being read.
    const reverts = path === this.place.file?.path && this.isUnsaved
    const message = `${basename(path)} is already open, with changes that are not saved.`
    const question = { title: 'Go back to the saved file?', message, choices: ['Revert'] }
    if (reverts && !(await this.shell.dialogs.ask(question))) return false
    // The stamp comes first, so that a change during the read is noticed.
    const stamp = await this.shell.host.stamp(path)
    const { stored, isOwn } = await this.read(path)
    const file = isOwn && !this.shell.session.isBorrowed(path) ? { path, stamp } : undefined
    const place = { name: this.nameOf(path), folder: dirname(path), origin: path, file }
    const admitted = await this.admit(stored, place, occasion)
    if (!admitted || !(reverts || (await this.mayDiscard()))) return false
    batch(() => {
      this.reset(admitted.value, place, { isSaved: !admitted.isMended })
      admitted.settle?.()
    })
    return true
  }

  async recover({ text, typed, name, folder, path, stamp }: Draft): Promise<boolean> {
    const place = { name, folder, origin: path, file: path === undefined ? undefined : { path, stamp } }
    const admitted = await this.admit(validate(name, this.fileSchema, JSON.parse(text)), place, 'restore')
    if (!admitted || !(await this.mayDiscard())) return false
    batch(() => {
      this.reset(admitted.value, place, { isSaved: false, typed })
      admitted.settle?.()
    })
    return true
  }

  /** What `recover` takes. */
  toDraft(): Omit<Draft, 'id' | 'time'> {
    const { name, folder, file } = this.place
    const text = JSON.stringify(this.toStored(this.value))
    return { format: this.kind.format, name, folder, ...file, text, typed: this.typed }
  }

  save(): Promise<boolean> {
    return this.inTurn(async () => {
      const { file } = this.place
      if (!file) return this.saveElsewhere()
      const message = `${basename(file.path)} was changed by another program.`
      const isChanged = (await this.outsideChange()) !== undefined
      return (!isChanged || (await this.shell.dialogs.mayReplace(message))) && this.write(file.path)
    })
  }

  saveAs(): Promise<boolean> {
    return this.inTurn(() => this.saveElsewhere())
  }

  /** Replaces any file at `path` unasked. */
  saveTo(path: string): Promise<boolean> {
    return this.inTurn(() => this.write(path))
  }

  /** The stamp of its file, if another program has changed that. One that is gone is no change: nothing can be lost. */
  async outsideChange(): Promise<string | undefined> {
    const { place } = this
    const stamp = place.file && (await this.shell.host.stamp(place.file.path))
    return place === this.place && stamp !== place.file?.stamp ? stamp : undefined
  }

  /** Resolves once no save is under way. */
  async whenStill(): Promise<void> {
    await Promise.all([this.typing, this.saving])
  }

  /** The file as Save would write it where it is. */
  toFile(): { name: string; bytes: Uint8Array } {
    const name = this.place.name + this.kind.suffix
    return { name, bytes: this.encode(name, this.value) }
  }

  /** `isOwn` says that Save may write to the same file. */
  protected async read(path: string): Promise<{ stored: Stored; isOwn: boolean }> {
    return { stored: parseFile(basename(path), this.fileSchema, await this.shell.host.read(path)), isOwn: true }
  }

  /** Runs before what was read becomes the document. It may ask, throw, or give nothing to cancel. */
  protected async admit(stored: Stored, _place: Place, _occasion: Occasion): Promise<Admitted<Value> | undefined> {
    return { value: stored as unknown as Value }
  }

  /** What is wrong with a typed value that its schema can't see. */
  protected async flawsOf(_value: Value): Promise<Flaw[]> {
    return []
  }

  /** Gives nothing to cancel the save. */
  protected async depart(_folder: string): Promise<Departure<Value> | undefined> {
    return { rewrite: (value) => value, files: [] }
  }

  protected toStored(value: Value): Stored {
    return value as unknown as Stored
  }

  protected encode(name: string, value: Value): Uint8Array {
    // Validating also puts the fields in the schema's order, which keeps diffs small.
    return new TextEncoder().encode(formatJson(validate(name, this.fileSchema, this.toStored(value))))
  }

  private get fileSchema(): z.ZodType<Stored> {
    return this.kind.fileSchema ?? (this.kind.schema as z.ZodType as z.ZodType<Stored>)
  }

  /** `wood.policy.json` and `wood.policy.onnx` are both "wood". */
  private nameOf(path: string): string {
    const stem = basename(path).replace(/\.\w+$/, '')
    const kind = this.kind.suffix.replace(/\.json$/, '')
    return stem.toLowerCase().endsWith(kind) ? stem.slice(0, -kind.length) : stem
  }

  private async check(text: string): Promise<{ value: Value } | { faults: Fault[] }> {
    const checked = checkText(text, this.kind.schema)
    const flaws = 'value' in checked ? await this.flawsOf(checked.value) : []
    return flaws.length > 0 ? { faults: placeFaults(text, flaws) } : checked
  }

  private take(text: string, isStillWanted: () => boolean): Promise<void> {
    const opening = this.opening.value
    this.typing = this.typing.then(async () => {
      const checked = await this.check(text)
      if (opening !== this.opening.value || !isStillWanted()) return
      const content = 'value' in checked ? { value: checked.value } : { value: this.value, typed: text }
      // Mending faulty text belongs to the step that broke it.
      const number = (this.typed !== undefined && this.nextStep('past')?.number) || this.shell.gestures.step()
      batch(() => {
        this.history.value = record(this.history.value, { label: 'Edit JSON', number, ...content })
        this.faults.value = 'faults' in checked ? checked.faults : []
      })
    })
    return this.typing
  }

  /** For text that undo or a draft has brought back. */
  private async recheck(): Promise<void> {
    const { typed } = this
    if (typed !== undefined) await this.take(typed, () => this.typed === typed)
  }

  /** A second save would take the first one's file for another program's. */
  private inTurn(save: () => Promise<boolean>): Promise<boolean> {
    const turn = this.whenStill().then(async () => (await this.mayLeaveTyped()) && save())
    this.saving = turn.catch(() => undefined)
    return turn
  }

  private async mayLeaveTyped(): Promise<boolean> {
    if (this.typed === undefined) return true
    const [{ line, message }] = this.faults.value
    const choice = await this.shell.dialogs.ask({
      title: 'The JSON text is not applied',
      message: `Line ${line}: ${message}. Saving now writes the ${this.kind.noun} as it last was valid.`,
      choices: ['Save without it'],
      cancel: 'Keep editing',
    })
    return choice !== undefined
  }

  private async saveElsewhere(): Promise<boolean> {
    const { noun, suffix } = this.kind
    const path = await this.shell.chooseSavePath(suffix, {
      title: `Save the ${noun}`,
      defaultPath: join(this.shell.session.ownFolder(this.place.folder), this.place.name + suffix),
      filters: [{ name: `Shardwright ${noun}`, extensions: ['json'] }],
    })
    return path !== undefined && this.write(path)
  }

  private async write(path: string): Promise<boolean> {
    const { host, notices, session, gestures } = this.shell
    const opening = this.opening.value
    const departure = await this.depart(dirname(path))
    if (!departure || opening !== this.opening.value) return false
    const { value, typed } = this
    await host.write([...departure.files, { path, bytes: this.encode(basename(path), departure.rewrite(value)) }])
    const file = { path, stamp: await host.stamp(path) }
    // Another may have taken its place meanwhile, as a run's next checkpoint does.
    if (opening === this.opening.value) {
      batch(() => {
        if (typed !== undefined && typed === this.typed) {
          const step = { label: 'Drop JSON text', value: this.value, number: gestures.step() }
          this.history.value = record(this.history.value, step)
        }
        this.saved.value = { value }
        this.rewrite(departure.rewrite)
        this.where.value = { name: this.nameOf(path), folder: dirname(path), origin: path, file }
      })
    }
    notices.info(`Saved ${basename(path)}`)
    await session.remember(path)
    return true
  }
}
