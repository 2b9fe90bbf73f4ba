import type { Draft } from '../../shared/host.ts'
import { messageOf } from '../shell/notices.ts'
import type { Shell } from '../shell/shell.ts'
import type { Document } from './document.ts'

/** The most work that a crash can lose. */
const DRAFT_DELAY_MS = 500

/** Keeps a draft of a document for as long as it has unsaved changes. */
export class Drafts {
  private readonly id = crypto.randomUUID()
  private timer?: ReturnType<typeof setTimeout>
  /** Whether the latest write worked. */
  private latest = Promise.resolve(true)
  private isClosed = false

  constructor(
    private readonly shell: Shell,
    private readonly document: Document,
  ) {
    // So that another tab can tell this draft from one that a crash left.
    shell.tab.hold(this.id)
    shell.onDispose(() => clearTimeout(this.timer))
    shell.watch(
      () => document.isUnsaved && [document.value, document.typed, document.place],
      (now, before) => {
        if (now) this.timer ??= setTimeout(() => this.flush(), DRAFT_DELAY_MS)
        else if (before) void this.flush()
      },
    )
  }

  current(): Draft {
    return { ...this.document.toDraft(), id: this.id, time: Date.now() }
  }

  /** Brings the draft up to date now. Gives false if it couldn't be written. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer)
    this.timer = undefined
    return (this.latest = this.latest.then((lastWorked) => this.write(lastWorked)))
  }

  /** Writes again if the last try failed, as it does while the host is down. */
  async retry(): Promise<void> {
    if (!(await this.latest)) await this.flush()
  }

  /** Removes the draft for good, for a close without saving. */
  async discard(): Promise<void> {
    this.isClosed = true
    await this.flush()
  }

  /** Offers the drafts that a crash left of this kind of document, newest first. Gives true if one was recovered. */
  async offer(): Promise<boolean> {
    const { host, tab, dialogs } = this.shell
    const { format, noun } = this.document.kind
    const held = await tab.held()
    for (const draft of await host.drafts()) {
      if (draft.format !== format || held.includes(draft.id)) continue
      const time = new Date(draft.time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
      const choice = await dialogs.ask({
        title: 'Recover unsaved work?',
        message: `The ${noun} "${draft.name}" had unsaved changes when Shardwright last closed, from ${time}.`,
        choices: ['Recover', 'Discard'],
        cancel: 'Not now',
      })
      if (choice === undefined) return false
      if (choice === 'Discard') await host.dropDraft(draft.id)
      else if (await this.recover(draft)) return true
    }
    return false
  }

  /** Makes another page's draft this document. That one goes once this one's own is safe. */
  async recover(draft: Draft): Promise<boolean> {
    if (!(await this.shell.notices.attempt(() => this.document.recover(draft)))) return false
    if (await this.flush()) await this.shell.host.dropDraft(draft.id)
    return true
  }

  private async write(lastWorked: boolean): Promise<boolean> {
    const { id, document } = this
    const { host, notices } = this.shell
    try {
      if (document.isUnsaved && !this.isClosed) await host.keepDraft(this.current())
      else await host.dropDraft(id)
      return true
    } catch (error) {
      if (lastWorked)
        notices.warn(`Unsaved work can't be recovered after a crash. ${messageOf(error)}`, notices.remedyFor(error))
      return false
    }
  }
}
