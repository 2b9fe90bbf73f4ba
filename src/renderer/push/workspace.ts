import { Users } from 'lucide-react'
import { lazy } from 'react'
import type { Workspace } from '../app/index.ts'

export const pushWorkspace: Workspace = {
  id: 'push',
  title: 'Push-apart',
  icon: Users,
  View: lazy(async () => ({ default: (await import('./push-view.tsx')).PushView })),
}
