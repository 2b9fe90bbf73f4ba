import type { Signal } from '@preact/signals-core'
import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { Document } from '../document/document.ts'
import type { Command } from './commands.ts'
import type { Editor } from './editor.ts'

/** Takes a file from File > Open, a drop or the command line: JSON by its `format`, others by extension. */
export interface Opener {
  format?: string
  extensions?: string[]
  /** For a JSON file with no `format`. */
  accepts?(json: object): boolean
  /** Gives false if the designer cancelled. */
  open(path: string): Promise<boolean | void>
}

/** All that a workspace knows and does, with no page. Each editor makes its own. */
export interface WorkspaceState {
  /** They get Save, Undo, the JSON view, drafts and the question on closing. Each is restored before the next. */
  readonly documents: Document[]
  readonly openers: Opener[]
}

export interface WorkspaceProps {
  /** False while another workspace is shown. It stays mounted, but should stop drawing and reading keys. */
  active: boolean
}

/** What plugs into the editor. It is loaded at start, so the weight of its page belongs behind a lazy `View`. */
export interface Workspace<State extends WorkspaceState = WorkspaceState> {
  id: string
  title: string
  icon: LucideIcon
  State: new (editor: Editor) => State
  /** In force while it is shown. They are listed again whenever a signal that they read changes. */
  commands(state: State): Command[]
  View: ComponentType<WorkspaceProps>
}

/** A workspace in one editor. */
export interface OpenWorkspace extends Workspace {
  state: WorkspaceState
  /** The document that the JSON view shows, and that Save as works on. */
  current: Signal<Document>
}
