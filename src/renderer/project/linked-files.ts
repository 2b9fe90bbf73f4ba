import { computed, signal, type ReadonlySignal } from '@preact/signals-core'
import { basename } from '../../shared/paths.ts'
import { openFile, type OpenFile } from '../document/open-file.ts'
import { messageOf, type Notice } from '../shell/notices.ts'
import type { Shell } from '../shell/shell.ts'
import { LINK_NAMES, type LinkName } from './links.ts'

type Outcome = { status: 'ready'; file: OpenFile } | { status: 'failed'; message: string }
export type Linked = { status: 'unused' } | { status: 'loading' } | Outcome
export type Files = Partial<Record<LinkName, OpenFile>>

const [UNUSED, LOADING] = [{ status: 'unused' }, { status: 'loading' }] as const

/** The contents of the files that a project names. A file shows here only while the project names its very path. */
export class LinkedFiles {
  private readonly held = signal<Partial<Record<LinkName, { path: string; outcome: Outcome }>>>({})
  private readonly states = new Map<LinkName, ReadonlySignal<Linked>>()
  private readonly offers = new Map<LinkName, Notice>()

  constructor(
    private readonly shell: Shell,
    private readonly pathOf: (name: LinkName) => string | undefined,
  ) {
    for (const name of LINK_NAMES) {
      const state = computed(() => {
        const [path, held] = [pathOf(name), this.held.value[name]]
        return path === undefined ? UNUSED : held?.path === path ? held.outcome : LOADING
      })
      this.states.set(name, state)
      shell.watch(
        () => state.value === LOADING && pathOf(name),
        (path) => path && this.load(name, path),
      )
      shell.watch(
        () => state.value,
        () => this.offers.get(name)?.dismiss(),
      )
    }
  }

  stateOf(name: LinkName): Linked {
    return this.states.get(name)!.value
  }

  get(name: LinkName): OpenFile | undefined {
    const state = this.stateOf(name)
    return state.status === 'ready' ? state.file : undefined
  }

  /** Those that are ready. */
  get all(): Files {
    return Object.fromEntries(LINK_NAMES.flatMap((name) => (this.get(name) ? [[name, this.get(name)]] : [])))
  }

  /** Takes files that have been read already. Call it in the batch that makes the project name them. */
  take(files: Files): void {
    for (const [name, file] of Object.entries(files)) this.hold(name as LinkName, file.path, { status: 'ready', file })
  }

  /** Reads again those that could not be read. */
  retry(): void {
    this.held.value = Object.fromEntries(
      Object.entries(this.held.value).filter(([, { outcome }]) => outcome.status === 'ready'),
    )
  }

  /** Offers to reload each file that has changed on disk, itself or in one of its side files. */
  async offerReloads(reload: (name: LinkName) => unknown): Promise<void> {
    for (const name of LINK_NAMES) {
      const file = this.get(name)
      const changed = file && (await this.findChange(file))
      if (!changed || file !== this.get(name)) continue
      this.offers.get(name)?.dismiss()
      const action = { label: 'Reload', run: () => reload(name) }
      this.offers.set(name, this.shell.notices.warn(`${basename(changed)} has changed on disk.`, action))
    }
  }

  private hold(name: LinkName, path: string, outcome: Outcome): void {
    this.held.value = { ...this.held.value, [name]: { path, outcome } }
  }

  /** After an undo, or an edit of the JSON. */
  private async load(name: LinkName, path: string): Promise<void> {
    const outcome = await openFile(this.shell.host, path).then(
      (file): Outcome => ({ status: 'ready', file }),
      (error): Outcome => ({ status: 'failed', message: messageOf(error) }),
    )
    if (this.pathOf(name) === path && this.stateOf(name) === LOADING) this.hold(name, path, outcome)
  }

  /** Reports each change once. A file that is missing may be in the middle of being written, so it doesn't count. */
  private async findChange({ stamps }: OpenFile): Promise<string | undefined> {
    let changed: string | undefined
    for (const [path, known] of stamps) {
      const stamp = await this.shell.host.stamp(path)
      if (stamp === undefined || stamp === known) continue
      stamps.set(path, stamp)
      changed ??= path
    }
    return changed
  }
}
