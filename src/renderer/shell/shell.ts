import { InputError } from '../../core/errors.ts'
import type { DesktopService } from '../../shared/desktop.ts'
import type { ChooseOptions, FileDialogs, Host } from '../../shared/host.ts'
import { basename } from '../../shared/paths.ts'
import { Dialogs } from './dialogs.ts'
import { Gestures } from './gestures.ts'
import { Lane, Stopped } from './lane.ts'
import { Notices } from './notices.ts'
import type { Platform, Tab, Thread, WorkerName } from './platform.ts'
import { Session } from './session.ts'
import { watch } from './watch.ts'

/** The base of the `Editor`, which all its parts use: its ways to the host, the workers and the designer. */
export class Shell {
  readonly notices = new Notices()
  readonly dialogs = new Dialogs()
  readonly gestures = new Gestures()
  readonly session: Session
  /** Files and file dialogs, the same in Electron and in a browser. */
  readonly host: Host
  readonly desktop?: DesktopService
  readonly tab: Tab
  readonly cores: number
  private readonly cleanUps = new Set<() => void>()

  constructor(private readonly platform: Platform) {
    const { files, desktop, workers, tab } = platform
    const inPage: FileDialogs = {
      chooseOpen: (options) => this.dialogs.askFile({ ...options, mode: 'open' }),
      chooseSave: (options) => this.dialogs.askFile({ ...options, mode: 'save' }),
      chooseFolder: (options) => this.dialogs.askFile({ ...options, mode: 'folder' }),
    }
    const { chooseOpen, chooseSave, chooseFolder } = desktop ?? inPage
    this.host = { ...files, chooseOpen, chooseSave, chooseFolder }
    this.session = new Session(files)
    this.desktop = desktop
    this.tab = tab
    this.cores = workers.cores
  }

  /** As `watch`, for as long as the editor lives. */
  watch<Value>(read: () => Value, react: (now: Value, before?: Value) => unknown): void {
    this.onDispose(watch(read, react))
  }

  /** A worker that ends with the editor at the latest. */
  startWorker(name: WorkerName): Thread {
    const thread = this.platform.workers.start(name)
    const end = thread.terminate.bind(thread)
    this.cleanUps.add(end)
    thread.terminate = () => void (this.cleanUps.delete(end) && end())
    return thread
  }

  lane<Api>(name: WorkerName): Lane<Api> {
    return new Lane(() => this.startWorker(name))
  }

  /** Tells of a failure of work in the background. Being stopped is none. */
  readonly report = (error: unknown): void => void (error instanceof Stopped || this.notices.error(error))

  /** Asks where to save a file, and sees to it that its name has `ending`, such as `.masses.json`. */
  async chooseSavePath(ending: string, options: ChooseOptions): Promise<string | undefined> {
    const chosen = await this.host.chooseSave(options)
    if (chosen === undefined) return undefined
    const typed =
      [ending, ending.slice(ending.lastIndexOf('.'))].find((end) => chosen.toLowerCase().endsWith(end)) ?? ''
    const path = typed === ending ? chosen : chosen.slice(0, chosen.length - typed.length) + ending
    if (basename(path).slice(0, -ending.length).trim() === '') {
      throw new InputError(`A file needs a name before ${ending}, or it would be hidden. Nothing was saved.`)
    }
    if (path === chosen) return path
    // The dialog has asked only about the name as it was typed.
    const isFree = (await this.host.stamp(path)) === undefined
    return isFree || (await this.dialogs.mayReplace(`${basename(path)} already exists.`)) ? path : undefined
  }

  onDispose(cleanUp: () => void): void {
    this.cleanUps.add(cleanUp)
  }

  /** Ends all work at once, and writes nothing more. */
  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp()
    this.cleanUps.clear()
  }
}
