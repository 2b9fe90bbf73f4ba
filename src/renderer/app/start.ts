import { normalize } from 'pathe'
import type { DesktopEvent } from '../../shared/desktop.ts'
import { projectFile, useLinkedFiles } from '../document/index.ts'
import { keepDrafts, offerRecovery } from '../document/recovery.ts'
import { watchLinkedFiles } from '../document/watch-links.ts'
import { desktop } from '../host/host.ts'
import { loadSession } from '../host/session.ts'
import { bridge } from '../host/transport.ts'
import { isDialogOpen } from '../ui/dialog.tsx'
import { attempt } from '../ui/index.ts'
import { runCommand } from './commands.ts'
import { commitTyping, listenForShortcuts } from './keyboard.ts'
import { openPath } from './open-files.ts'
import { showWorkspace } from './workspace.ts'
import { DOCUMENT_FILES, filesOf, WORKSPACES } from './workspaces.ts'

const documents = DOCUMENT_FILES.map((file) => ({ file, drafts: keepDrafts(file) }))
const unsaved = (): typeof documents => documents.filter(({ file }) => file.useState.getState().unsaved)

export async function start(): Promise<void> {
  listenForShortcuts()
  guardUnsavedWork()
  watchLinkedFiles()
  bridge?.listen((event) => attempt(() => onDesktopEvent(event)))

  const { launchFiles, samples } = await loadSession()
  const recovered: (string | undefined)[] = []
  for (const { file, drafts } of documents) {
    if (!(await offerRecovery(file, drafts))) continue
    recovered.push(file.useState.getState().path, ...Object.values(useLinkedFiles.getState()).map((link) => link?.path))
    showWorkspace(WORKSPACES.find((workspace) => filesOf(workspace).includes(file))!.id)
  }
  for (const path of launchFiles) if (!recovered.includes(path)) await attempt(() => openPath(path))
  if (!useLinkedFiles.getState().source && samples.length > 0) await attempt(() => projectFile.open(samples[0]))
  // Tests, and the app's own smoke test, wait for this.
  document.documentElement.dataset.started = 'true'
}

function guardUnsavedWork(): void {
  if (!desktop) return addEventListener('beforeunload', (event) => unsaved().length > 0 && event.preventDefault())
  const report = (): unknown => desktop?.setUnsaved(unsaved().map(({ file }) => file.useState.getState().name))
  for (const { file } of documents) file.useState.subscribe((now, before) => now.unsaved !== before.unsaved && report())
}

async function onDesktopEvent(event: DesktopEvent): Promise<void> {
  if (event.type === 'open') await openPath(normalize(event.path))
  else if (event.type === 'close') await close(event.save)
  else if (!isDialogOpen()) {
    commitTyping()
    runCommand(event.id)
  }
}

async function close(save: boolean): Promise<void> {
  if (save) for (const { file } of unsaved()) if (!(await file.save())) return
  await Promise.all(documents.map(({ drafts }) => drafts.discard()))
  await desktop?.close()
}
