import type { FileDialogs, Reply } from './host.ts'

export interface MenuItem {
  id: string
  label: string
  /** Such as `Mod+Shift+S`, where Mod is ⌘ on a Mac and Ctrl elsewhere. */
  shortcut?: string
  enabled: boolean
  checked?: boolean
  /** Makes it a submenu. */
  items?: MenuItem[]
}

export interface Menu {
  title: string
  /** A line is drawn between groups. */
  groups: MenuItem[][]
}

/** What only the Electron app does. */
export interface DesktopService extends FileDialogs {
  setMenus(menus: Menu[]): Promise<void>
  /** The names of the documents with unsaved changes. Closing the window asks about them. */
  setUnsaved(names: string[]): Promise<void>
  /** Closes the window without asking. */
  close(): Promise<void>
}

export type DesktopEvent =
  { type: 'command'; id: string } | { type: 'open'; path: string } | { type: 'close'; save: boolean }

/** What the preload script puts at `window.shardwright`. */
export interface Bridge {
  call(method: string, args: unknown[]): Promise<Reply>
  listen(listener: (event: DesktopEvent) => void): void
  pathOf(file: File): string
}

export const CALL_CHANNEL = 'shardwright:call'
export const EVENT_CHANNEL = 'shardwright:event'
