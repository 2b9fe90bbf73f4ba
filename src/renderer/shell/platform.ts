import type { Endpoint } from 'comlink'
import type { DesktopService } from '../../shared/desktop.ts'
import type { FileService } from '../../shared/host.ts'

/** What any call to the host rejects with once that has stopped. */
export class Unreachable extends Error {
  override readonly name = 'Unreachable'
}

export type WorkerName = 'jobs' | 'preview' | 'pictures' | 'trainer' | 'actor'

export interface Thread extends Endpoint {
  terminate(): void
}

export interface Workers {
  cores: number
  start(name: WorkerName): Thread
}

/** The browser tab, or the app's window. */
export interface Tab {
  /** Kept through a reload of this tab, and no longer. */
  storage: Pick<Storage, 'getItem' | 'setItem'>
  /** Holds a name for as long as this tab lives. */
  hold(name: string): void
  /** The names that living tabs hold. */
  held(): Promise<string[]>
  /** Hands over a file without the host's help. */
  download(name: string, bytes: Uint8Array): void
  openAnother(address: string): void
  /** What follows the # in its address, which is then forgotten. */
  takeHash(): string
  canDecode(image: Uint8Array): Promise<boolean>
}

/** All that the editor needs from outside itself. The page gives it the real things, and a test gives its own. */
export interface Platform {
  files: FileService
  /** The native window. Absent in a browser. */
  desktop?: DesktopService
  workers: Workers
  tab: Tab
}
