import { host } from '../host/host.ts'
import { ask, attempt, messageOf, notify } from '../ui/index.ts'
import type { DocumentFile } from './document-file.ts'

/** The most work that a crash can lose. */
const DRAFT_DELAY_MS = 500

/** Keeps a draft of a document for as long as it has unsaved changes. */
export interface DraftKeeper {
  /** Brings the draft up to date now. Gives false if it couldn't be written. */
  flush(): Promise<boolean>
  /** Removes the draft, for a close without saving. */
  discard(): Promise<void>
}

export function keepDrafts(file: DocumentFile): DraftKeeper {
  const id = crypto.randomUUID()
  // Held until the page is gone, so that another tab can tell this draft from one that a crash left.
  void navigator.locks.request(id, () => new Promise(() => {}))
  let timer: number | undefined
  let latest = Promise.resolve(true)

  async function write(lastWorked: boolean): Promise<boolean> {
    const { unsaved, ...place } = file.useState.getState()
    const draft = { ...place, id, format: file.format, text: JSON.stringify(file.document.get()), time: Date.now() }
    try {
      await (unsaved ? host.keepDraft(draft) : host.dropDraft(id))
      return true
    } catch (error) {
      if (lastWorked) notify.warn(`Unsaved work can't be recovered after a crash. ${messageOf(error)}`)
      return false
    }
  }

  function flush(): Promise<boolean> {
    clearTimeout(timer)
    timer = undefined
    return (latest = latest.then(write))
  }

  // Every edit passes through the file's state.
  file.useState.subscribe((now, before) => {
    if (now.unsaved) timer ??= window.setTimeout(flush, DRAFT_DELAY_MS)
    else if (before.unsaved) void flush()
  })

  async function discard(): Promise<void> {
    file.useState.setState({ unsaved: false })
    await latest
  }

  return { flush, discard }
}

/** Offers the drafts that a crash left of this kind of document, newest first. Gives true if one was recovered. */
export async function offerRecovery(file: DocumentFile, keeper: DraftKeeper): Promise<boolean> {
  const { held = [] } = await navigator.locks.query()
  for (const draft of await host.drafts()) {
    if (draft.format !== file.format || held.some(({ name }) => name === draft.id)) continue
    const time = new Date(draft.time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
    const choice = await ask({
      title: 'Recover unsaved work?',
      message: `The ${file.noun} "${draft.name}" had unsaved changes when Shardwright last closed, from ${time}.`,
      choices: ['Recover', 'Discard'],
      cancel: 'Not now',
    })
    if (choice === undefined) return false
    if (choice === 'Discard') await host.dropDraft(draft.id)
    else if (await attempt(() => file.recover(draft))) {
      if (await keeper.flush()) await host.dropDraft(draft.id)
      return true
    }
  }
  return false
}
