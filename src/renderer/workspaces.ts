import type { Workspace } from './editor/workspace.ts'
import { fractureWorkspace } from './fracture/workspace.ts'
import { pushWorkspace } from './push/workspace.ts'
import { trainWorkspace } from './train/workspace.ts'

/** In the order of their tabs. */
export const WORKSPACES: Workspace[] = [fractureWorkspace, trainWorkspace, pushWorkspace]
