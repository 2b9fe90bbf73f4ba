import { Users } from 'lucide-react'
import { lazy } from 'react'
import type { Workspace } from '../editor/workspace.ts'
import { pushCommands } from './commands.ts'
import { Arena } from './state/arena.ts'

export const pushWorkspace: Workspace<Arena> = {
  id: 'push',
  title: 'Push-apart',
  icon: Users,
  State: Arena,
  commands: pushCommands,
  View: lazy(async () => ({ default: (await import('./push-view.tsx')).PushView })),
}
