import { app, dialog } from 'electron'
import { mkdtempSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { dataFolder } from '../node/app-data.ts'
import { createFileService } from '../node/host/file-service.ts'
import { normalize } from '../shared/paths.ts'
import { createEditorWindow, type EditorWindow } from './editor-window.ts'
import { declareAppScheme, serveAppScheme } from './protocol.ts'
import { runSmokeTest } from './smoke-test.ts'

const isSmokeTest = process.argv.includes('--smoke-test')
// The smoke test must neither see the user's drafts nor yield to an editor that they have open.
if (isSmokeTest) process.env.SHARDWRIGHT_DATA = mkdtempSync(join(app.getPath('temp'), 'shardwright-'))
app.setPath('userData', join(dataFolder(), 'electron'))

/** The files on a command line. Run from a checkout, the first plain argument is the app's own folder. */
function filesIn(argv: string[]): string[] {
  const plain = argv.slice(1).filter((argument) => !argument.startsWith('-'))
  return plain.slice(app.isPackaged ? 0 : 1).map((file) => normalize(resolve(file)))
}

const launchFiles = filesIn(process.argv)
let editor: EditorWindow | undefined

function open(path: string): void {
  if (editor) editor.open(path)
  else launchFiles.push(path)
}

/** Windows has none to give while the folder is redirected to a share that is out of reach. */
function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}

async function start(): Promise<void> {
  serveAppScheme()
  const folders = [normalize(documentsFolder())]
  editor = await createEditorWindow(createFileService({ launchFiles, folders, confined: false }))
  if (isSmokeTest) await runSmokeTest(editor.window)
}

// The second instance hands over its own list, because Chromium reorders the arguments that it passes on.
if (app.requestSingleInstanceLock({ files: launchFiles })) {
  declareAppScheme()
  // After two resets of the graphics driver, Chromium would leave the viewport blank until the next start.
  app.disableDomainBlockingFor3DAPIs()
  app.on('second-instance', (_event, _argv, _folder, data) => {
    editor?.raise()
    for (const file of (data as { files: string[] }).files) open(file)
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open(normalize(path))
  })
  app.on('window-all-closed', () => app.quit())
  // Awaiting this at the top level of a module would deadlock.
  app
    .whenReady()
    .then(start)
    .catch((error: Error) => {
      console.error(error)
      if (!isSmokeTest) dialog.showErrorBox("Shardwright can't start", error.message)
      app.exit(1)
    })
} else {
  app.quit()
}
