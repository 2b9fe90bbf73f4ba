import { produce } from 'immer'
import type { Project } from '../../core/formats/project.ts'
import { MESH_EXTENSIONS } from '../../core/import/mesh-formats.ts'
import type { ChooseOptions } from '../../shared/host.ts'

interface Link {
  noun: string
  filters: ChooseOptions['filters']
  get(project: Project): string | undefined
  set(project: Project, path: string): void
}

/** The files that a project refers to. */
export const LINKS = {
  source: {
    noun: 'mesh',
    filters: [{ name: 'Meshes', extensions: MESH_EXTENSIONS }],
    get: (project) => project.source.file || undefined,
    set: (project, path) => void (project.source.file = path),
  },
  innerTexture: {
    noun: 'inner texture',
    filters: [{ name: 'Images', extensions: ['png', 'jpg', 'jpeg'] }],
    get: (project) => project.settings.inner.texture,
    set: (project, path) => void (project.settings.inner.texture = path),
  },
  policy: {
    noun: 'policy',
    filters: [{ name: 'Policies', extensions: ['json', 'onnx'] }],
    get: (project) => project.policy.file,
    set: (project, path) => void (project.policy.file = path),
  },
} satisfies Record<string, Link>

export type LinkName = keyof typeof LINKS
export const LINK_NAMES = Object.keys(LINKS) as LinkName[]

export function withLink(project: Project, name: LinkName, path: string): Project {
  return produce(project, (draft) => LINKS[name].set(draft, path))
}

/** The project with every path in it changed. */
export function mapPaths(project: Project, change: (path: string) => string): Project {
  return produce(project, (draft) => {
    for (const link of Object.values<Link>(LINKS)) {
      const path = link.get(draft)
      if (path !== undefined) link.set(draft, change(path))
    }
    for (const { settings } of draft.snapshots) settings.inner.texture &&= change(settings.inner.texture)
    if (draft.exportFolder !== undefined) draft.exportFolder = change(draft.exportFolder)
  })
}
