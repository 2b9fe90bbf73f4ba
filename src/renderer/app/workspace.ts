import type { LucideIcon } from 'lucide-react'
import { createContext, type ComponentType } from 'react'
import { create } from 'zustand'
import type { DocumentFile } from '../document/document-file.ts'

export type WorkspaceId = 'fracture' | 'train' | 'push'

export interface WorkspaceProps {
  /** False while another workspace is shown. It stays mounted, but should stop drawing and reading keys. */
  active: boolean
}

/** Takes a file from File > Open, a drop or the command line: JSON by its `format`, others by extension. */
export interface Opener {
  format?: string
  extensions?: string[]
  /** For a JSON file with no `format`. */
  accepts?(json: object): boolean
  /** Gives false if the designer cancelled. */
  open(path: string): Promise<boolean | void>
}

/** Loaded at start, so it should import little: the weight belongs behind `View`. */
export interface Workspace {
  id: WorkspaceId
  title: string
  icon: LucideIcon
  View: ComponentType<WorkspaceProps>
  /** The document that Save, Undo and the JSON view work on. */
  file?: DocumentFile
  /** Further documents, which get only recovery and the question on closing. */
  otherFiles?: DocumentFile[]
  openers?: Opener[]
}

/** The workspace that a component is part of. */
export const WorkspaceContext = createContext<Workspace | undefined>(undefined)

interface Frame {
  shown: WorkspaceId
  /** Those shown so far. */
  mounted: WorkspaceId[]
  showsJson: boolean
  showsPanels: boolean
}

export const useFrame = create<Frame>(() => ({
  shown: 'fracture',
  mounted: ['fracture'],
  showsJson: false,
  showsPanels: true,
}))

export function showWorkspace(id: WorkspaceId): void {
  useFrame.setState(({ mounted }) => ({ shown: id, mounted: [...new Set([...mounted, id])] }))
}
