// As much of Electron as the app uses. Each member is typed by Electron's own declarations, and this file is
// type-checked, so the stand-in can't promise an API that Electron lacks.
import type * as Electron from 'electron'
import { EventEmitter } from 'node:events'
import { readFile } from 'node:fs/promises'
import { extname } from 'node:path'

type Part<Whole> = Partial<Omit<Whole, keyof EventEmitter>>
type Handler = Parameters<Electron.IpcMain['handle']>[1]

export interface Seen {
  schemes: Electron.CustomScheme[]
  protocols: Map<string, (request: Request) => Response | Promise<Response>>
  handlers: Map<string, Handler>
  windows: StandInWindow[]
  menu: Electron.MenuItemConstructorOptions[]
  /** The options of each dialog shown. */
  dialogs: object[]
  /** The test's answers to the next dialogs: a path, a button's index, or undefined to cancel. */
  answers: (string | number | undefined)[]
  lockData?: unknown
  quit: boolean
  exitCode?: number
}

export interface StandInOptions {
  /** Without one, asking for it throws. */
  documents?: string
  /** Makes the window fail to open. */
  fault?: Error
  packaged?: boolean
  hasLock?: boolean
  workArea?: Electron.Rectangle
  evaluate?(script: string): Promise<unknown>
}

export type StandInWindow = InstanceType<ReturnType<typeof windowClass>>

const MIME_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
}

function windowClass(onCreate: (window: never) => void, evaluate: StandInOptions['evaluate']) {
  class Page extends EventEmitter implements Part<Electron.WebContents> {
    reloads = 0
    openHandler?: Parameters<Electron.WebContents['setWindowOpenHandler']>[0]
    session = { setPermissionRequestHandler() {} } satisfies Part<Electron.Session> as unknown as Electron.Session
    setWindowOpenHandler: Electron.WebContents['setWindowOpenHandler'] = (handler) => void (this.openHandler = handler)
    send: Electron.WebContents['send'] = (channel, ...args) => void this.emit('sent', channel, ...args)
    reload: Electron.WebContents['reload'] = () => void this.reloads++
    executeJavaScript: Electron.WebContents['executeJavaScript'] = async (script) => evaluate?.(script)
  }

  return class Window extends EventEmitter implements Part<Omit<Electron.BrowserWindow, 'webContents'>> {
    webContents = new Page()
    options: Electron.BrowserWindowConstructorOptions
    bounds: Electron.Rectangle
    url = ''
    state = { maximized: false, destroyed: false, focused: false, edited: false }

    constructor(options: Electron.BrowserWindowConstructorOptions) {
      super()
      this.options = options
      this.bounds = { x: options.x ?? 0, y: options.y ?? 0, width: options.width!, height: options.height! }
      onCreate(this as never)
    }

    loadURL = async (url: string) => void (this.url = url)
    getNormalBounds = () => this.bounds
    maximize = () => void (this.state.maximized = true)
    isMaximized = () => this.state.maximized
    isDestroyed = () => this.state.destroyed
    isMinimized = () => false
    focus = () => void (this.state.focused = true)
    setDocumentEdited = (edited: boolean) => void (this.state.edited = edited)
    destroy = () => void (this.state.destroyed = true)

    /** As the user's click on the window's close button. */
    close = () => {
      let prevented = false
      this.emit('close', { preventDefault: () => (prevented = true) })
      if (!prevented) this.destroy()
    }
  }
}

export function createStandIn(options: StandInOptions) {
  const seen: Seen = {
    schemes: [],
    protocols: new Map(),
    handlers: new Map(),
    windows: [],
    menu: [],
    dialogs: [],
    answers: [],
    quit: false,
  }
  let isReady = false
  const display = { workArea: options.workArea ?? { x: 0, y: 0, width: 1920, height: 1080 } } as Electron.Display

  function needsReady(ready: boolean): void {
    if (isReady !== ready) throw new Error(`Electron allows this only ${ready ? 'after' : 'before'} the app is ready.`)
  }

  function answer(args: unknown[]): string | number | undefined {
    seen.dialogs.push(args.at(-1) as object)
    return seen.answers.shift()
  }

  const electron = {
    app: Object.assign(new EventEmitter(), {
      isPackaged: options.packaged ?? true,
      getPath(name) {
        if (options.documents === undefined) throw new Error(`Failed to get '${name}' path`)
        return options.documents
      },
      setPath() {},
      disableDomainBlockingFor3DAPIs: () => needsReady(false),
      requestSingleInstanceLock: (data) => ((seen.lockData = data), options.hasLock ?? true),
      whenReady: () => new Promise<void>((resolve) => setTimeout(() => ((isReady = true), resolve()))),
      quit: () => void (seen.quit = true),
      exit: (code) => void (seen.exitCode = code),
    } satisfies Part<Electron.App>),
    BrowserWindow: windowClass((window) => {
      needsReady(true)
      if (options.fault) throw options.fault
      seen.windows.push(window)
    }, options.evaluate),
    Menu: {
      buildFromTemplate: (template) => template as unknown as Electron.Menu,
      setApplicationMenu: (menu) => void (seen.menu = menu as unknown as Seen['menu']),
    } satisfies Part<typeof Electron.Menu>,
    dialog: {
      async showOpenDialog(...args: unknown[]) {
        const path = answer(args)
        return { canceled: path === undefined, filePaths: path === undefined ? [] : [String(path)] }
      },
      async showSaveDialog(...args: unknown[]) {
        const path = answer(args)
        return { canceled: path === undefined, filePath: String(path ?? '') }
      },
      showErrorBox: (title, content) => void seen.dialogs.push({ title, content }),
      showMessageBox: async (...args: unknown[]) => ({ response: Number(answer(args)), checkboxChecked: false }),
    } satisfies Part<Electron.Dialog>,
    ipcMain: {
      handle: (channel, handler) => void seen.handlers.set(channel, handler),
    } satisfies Part<Electron.IpcMain>,
    nativeTheme: { themeSource: 'system' } satisfies Part<Electron.NativeTheme>,
    net: {
      async fetch(url) {
        const headers = { 'Content-Type': MIME_TYPES[extname(String(url))] ?? 'application/octet-stream' }
        return new Response(await readFile(new URL(String(url))), { headers })
      },
    } satisfies Part<Electron.Net>,
    protocol: {
      registerSchemesAsPrivileged: (schemes) => (needsReady(false), void seen.schemes.push(...schemes)),
      handle: (scheme, handler) => (needsReady(true), void seen.protocols.set(scheme, handler)),
    } satisfies Part<Electron.Protocol>,
    screen: {
      getPrimaryDisplay: () => (needsReady(true), display),
      getDisplayMatching: () => (needsReady(true), display),
    } satisfies Part<Electron.Screen>,
  } satisfies Partial<Record<keyof typeof Electron, unknown>>

  return { electron, seen }
}

/** What a sandboxed preload script gets, wired to the stand-in's main process as a frame at `url`. */
export function createPreloadStandIn(seen: Seen, url: string, world: Record<string, unknown>) {
  const page = seen.windows[0].webContents
  const event = { sender: page, senderFrame: { url } } as unknown as Electron.IpcMainInvokeEvent
  return {
    contextBridge: { exposeInMainWorld: (key, api) => void (world[key] = api) } satisfies Part<Electron.ContextBridge>,
    ipcRenderer: {
      invoke: async (channel, ...args) =>
        structuredClone(await seen.handlers.get(channel)!(event, ...structuredClone(args))),
      on(channel, listener) {
        page.on('sent', (sentOn, ...args) => sentOn === channel && listener({} as Electron.IpcRendererEvent, ...args))
        return this as Electron.IpcRenderer
      },
    } satisfies Partial<Electron.IpcRenderer>,
    webUtils: { getPathForFile: (file) => `/dropped/${file.name}` } satisfies Part<Electron.WebUtils>,
  }
}
