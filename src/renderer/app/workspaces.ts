import type { DocumentFile } from '../document/document-file.ts'
import { fractureWorkspace } from '../fracture/workspace.ts'
import { pushWorkspace } from '../push/workspace.ts'
import { trainWorkspace } from '../train/workspace.ts'
import { useFrame, type Workspace } from './workspace.ts'

export const WORKSPACES: Workspace[] = [fractureWorkspace, trainWorkspace, pushWorkspace]

export function filesOf({ file, otherFiles = [] }: Workspace): DocumentFile[] {
  return file ? [file, ...otherFiles] : otherFiles
}

export const DOCUMENT_FILES: DocumentFile[] = [...new Set(WORKSPACES.flatMap(filesOf))]

export function useShownWorkspace(): Workspace {
  return useFrame(({ shown }) => WORKSPACES.find(({ id }) => id === shown)!)
}
