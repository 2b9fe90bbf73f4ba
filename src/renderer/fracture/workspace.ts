import { Hammer } from 'lucide-react'
import { lazy } from 'react'
import type { Workspace } from '../editor/workspace.ts'
import { fractureCommands } from './commands.ts'
import { Workbench } from './state/workbench.ts'

export const fractureWorkspace: Workspace<Workbench> = {
  id: 'fracture',
  title: 'Fracture',
  icon: Hammer,
  State: Workbench,
  commands: fractureCommands,
  View: lazy(async () => ({ default: (await import('./fracture-view.tsx')).FractureView })),
}
