import { rescuedDrafts } from '../../shared/rescue.ts'
import { LINK_NAMES } from '../project/links.ts'
import type { Editor } from './editor.ts'

// Polling, unlike file events, works on network drives and survives tools that save by renaming.
const POLL_MS = 1500
const MEMORY_KEY = 'open-files'

/** What a tab had open, so that a reload opens the same. */
interface Memory {
  shown: string
  /** By each document's format. */
  origins: Record<string, string | undefined>
}

/** Opens what the designer expects: work that a crash left, what this tab had open or was started on, or a sample. */
export async function start(editor: Editor): Promise<void> {
  const { notices, project, tab } = editor
  editor.watch(
    () => JSON.stringify(editor.unsaved.map(({ kind, place }) => `the ${kind.noun} “${place.name}”`)),
    (names) => editor.desktop?.setUnsaved(JSON.parse(names)),
  )
  const { launchFiles, samples } = await editor.session.load()
  const memory: Memory | null = JSON.parse(tab.storage.getItem(MEMORY_KEY) ?? 'null')

  const rescued = rescuedDrafts(tab.takeHash())
  const restored: (string | undefined)[] = []
  for (const [document, drafts] of editor.drafts) {
    const origin = memory?.origins[document.kind.format]
    const carried = rescued.find(({ format }) => format === document.kind.format)
    if (await (carried ? drafts.recover(carried) : drafts.offer())) {
      editor.reveal(document)
      restored.push(document.place.origin, ...LINK_NAMES.map((name) => project.files.get(name)?.path))
    } else if (origin) await notices.attempt(() => document.open(origin, 'restore'))
  }
  if (memory) editor.shown.value = memory.shown
  else if (rescued.length === 0 || !project.exists)
    for (const path of launchFiles) if (!restored.includes(path)) await notices.attempt(() => editor.open(path))
  if (!project.exists && samples.length > 0) await notices.attempt(() => project.open(samples[0]))

  editor.watch(
    (): Memory => ({
      shown: editor.shown.value,
      origins: Object.fromEntries(editor.documents.map(({ kind, place }) => [kind.format, place.origin])),
    }),
    (now) => tab.storage.setItem(MEMORY_KEY, JSON.stringify(now)),
  )
  keepCheckingDisk(editor)
}

function keepCheckingDisk(editor: Editor): void {
  let isChecking = false
  const timer = setInterval(async () => {
    if (isChecking) return
    isChecking = true
    // A host that is down is reported by whatever the designer asks of it next.
    await editor.checkDisk().catch(() => undefined)
    isChecking = false
  }, POLL_MS)
  editor.onDispose(() => clearInterval(timer))
}
