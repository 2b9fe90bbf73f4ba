import { Hammer } from 'lucide-react'
import { lazy } from 'react'
import type { Workspace } from '../app/index.ts'
import { MESH_EXTENSIONS, openMesh, projectFile } from '../document/index.ts'

export const fractureWorkspace: Workspace = {
  id: 'fracture',
  title: 'Fracture',
  icon: Hammer,
  View: lazy(async () => ({ default: (await import('./fracture-view.tsx')).FractureView })),
  file: projectFile,
  openers: [{ extensions: MESH_EXTENSIONS, open: openMesh }],
}
