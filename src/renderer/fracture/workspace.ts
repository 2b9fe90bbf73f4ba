import { Hammer } from 'lucide-react'
import { lazy } from 'react'
import type { Workspace } from '../app/index.ts'
import { MESH_EXTENSIONS, openMesh, projectFile, setLinkCheck } from '../document/index.ts'

for (const link of ['source', 'innerTexture', 'policy'] as const) {
  setLinkCheck(link, async (file, project) => (await import('./work/checks.ts'))[link](file, project))
}

export const fractureWorkspace: Workspace = {
  id: 'fracture',
  title: 'Fracture',
  icon: Hammer,
  View: lazy(async () => ({ default: (await import('./fracture-view.tsx')).FractureView })),
  file: projectFile,
  openers: [
    { extensions: MESH_EXTENSIONS, open: openMesh },
    { format: 'shardwright.fracture', open: async (path) => (await import('./apply-preset.ts')).applyPreset(path) },
  ],
}
