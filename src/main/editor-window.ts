import { BrowserWindow, dialog, ipcMain, nativeTheme } from 'electron'
import { join } from 'node:path'
import { answer, FILE_SIGNATURES } from '../node/host/calls.ts'
import { PACKAGE_ROOT } from '../node/package-root.ts'
import { CALL_CHANNEL, EVENT_CHANNEL, type DesktopEvent, type DesktopService } from '../shared/desktop.ts'
import type { FileService, Reply } from '../shared/host.ts'
import { nativeDialogs } from './dialogs.ts'
import { showMenus } from './menus.ts'
import { APP_URL } from './protocol.ts'
import { DESKTOP_SIGNATURES } from './signatures.ts'
import { recallPlacement, rememberPlacement } from './window-placement.ts'

/** How long the page gets to remove its drafts. One that has hung must not keep the window open. */
const DISCARD_LIMIT_MS = 3000

export interface EditorWindow {
  window: BrowserWindow
  open(path: string): void
  raise(): void
}

export async function createEditorWindow(files: FileService): Promise<EditorWindow> {
  nativeTheme.themeSource = 'dark'
  const { bounds, maximized } = await recallPlacement()
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 960,
    minHeight: 600,
    title: 'Shardwright',
    backgroundColor: '#141619',
    icon: join(PACKAGE_ROOT, 'resources/icons/icon.png'),
    webPreferences: {
      preload: join(PACKAGE_ROOT, 'dist/preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      // Training goes on while the window is hidden.
      backgroundThrottling: false,
    },
  })
  if (maximized) window.maximize()
  const page = window.webContents
  page.on('will-navigate', (event) => event.preventDefault())
  page.setWindowOpenHandler(() => ({ action: 'deny' }))
  page.session.setPermissionRequestHandler((_page, permission, grant) => grant(permission.startsWith('clipboard')))

  const send = (event: DesktopEvent): void => page.send(EVENT_CHANNEL, event)
  /** Files wait here until the page has asked for its session, by when it is listening. */
  let waiting: string[] | undefined = []
  let unsaved: string[] = []

  async function close(): Promise<void> {
    await rememberPlacement(window).catch(console.error)
    window.destroy()
  }

  const service: FileService & DesktopService = {
    ...files,
    ...nativeDialogs(window),
    close,
    setMenus: async (menus) => showMenus(menus, (id) => send({ type: 'command', id })),
    async setUnsaved(names) {
      unsaved = names
      window.setDocumentEdited(names.length > 0)
    },
    async session() {
      const session = await files.session()
      const launchFiles = waiting ? [...session.launchFiles, ...waiting] : []
      waiting = undefined
      return { ...session, launchFiles }
    },
  }

  ipcMain.handle(CALL_CHANNEL, async ({ sender, senderFrame }, method, args): Promise<Reply> => {
    if (sender !== page || !senderFrame?.url.startsWith(APP_URL))
      return { error: 'Foreign sender.', isInputError: false }
    return answer(service, { ...FILE_SIGNATURES, ...DESKTOP_SIGNATURES }, method, args)
  })

  window.on('close', async (event) => {
    event.preventDefault()
    if (unsaved.length === 0) return close()
    const choice = await askAboutUnsaved(window, unsaved)
    if (choice !== 'cancel') send({ type: 'close', save: choice === 'save' })
    if (choice === 'discard') setTimeout(() => window.isDestroyed() || close(), DISCARD_LIMIT_MS).unref()
  })

  // The drafts hold the work, and the fresh page offers them.
  page.on('render-process-gone', (_event, { reason }) => {
    unsaved = []
    if (reason !== 'clean-exit' && reason !== 'launch-failed') page.reload()
  })

  showMenus([], () => {})
  void window.loadURL(APP_URL)

  return {
    window,
    open: (path) => (waiting ? waiting.push(path) : send({ type: 'open', path })),
    raise() {
      if (window.isMinimized()) window.restore()
      window.focus()
    },
  }
}

async function askAboutUnsaved(window: BrowserWindow, names: string[]): Promise<'save' | 'discard' | 'cancel'> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Save your changes to ${names.join(' and ')}?`,
    detail: "They will be lost if you don't.",
    buttons: ['Save', "Don't save", 'Cancel'],
    defaultId: 0,
    cancelId: 2,
    noLink: true,
  })
  return (['save', 'discard', 'cancel'] as const)[response]
}
