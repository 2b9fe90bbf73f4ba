import { createContext } from 'react'
import type { Editor } from '../editor/editor.ts'
import type { OpenWorkspace } from '../editor/workspace.ts'
import { useShell } from '../ui/index.ts'

export function useEditor(): Editor {
  return useShell() as Editor
}

/** The workspace that a component is part of. */
export const WorkspaceContext = createContext<OpenWorkspace | undefined>(undefined)
