import { Users } from 'lucide-react'
import { lazy } from 'react'
import type { Workspace } from '../app/index.ts'
import { massTableFile } from './table/document.ts'

export const pushWorkspace: Workspace = {
  id: 'push',
  title: 'Push-apart',
  icon: Users,
  View: lazy(async () => ({ default: (await import('./push-view.tsx')).PushView })),
  file: massTableFile,
  openers: [
    {
      format: 'shardwright.scenario',
      accepts: (json) => 'table' in json && 'bodies' in json,
      open: async (path) => (await import('./files.ts')).openScenario(path),
    },
  ],
}
