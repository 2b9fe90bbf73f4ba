import { produce } from 'immer'
import { InputError } from '../../core/errors.ts'
import { checkInnerImage, INNER_MAPS, type InnerImages, type InnerMapName } from '../../core/export/inner-maps.ts'
import type { Project } from '../../core/formats/project.ts'
import { MESH_EXTENSIONS } from '../../core/import/mesh-formats.ts'
import type { ChooseOptions } from '../../shared/host.ts'
import type { OpenFile } from '../document/open-file.ts'
import type { Tab } from '../shell/platform.ts'
import type { JobLane } from '../work/job-lane.ts'
import { policyOf, propOf, sourceOf } from '../work/source.ts'

export interface Link {
  noun: string
  filters: ChooseOptions['filters']
  /** Where a project keeps its path. A snapshot keeps it in the same place, if at all. */
  field: string[]
  /** What the project is like without it. Absent if it can't do without. */
  without?: string
  /** Throws if the file can't be used, before it becomes part of the project. */
  check(file: OpenFile, context: { project: Project; lane: JobLane; tab: Tab }): Promise<unknown>
}

const checkImage: Link['check'] = async ({ name, bytes }, { tab }) => {
  checkInnerImage(name, bytes)
  if (!(await tab.canDecode(bytes))) throw new InputError(`${name} is damaged. Save it again as a PNG or JPEG image.`)
}

const innerLink = (map: InnerMapName, noun: string): Link => ({
  noun,
  filters: [{ name: 'Images', extensions: ['png', 'jpg', 'jpeg'] }],
  field: ['settings', 'inner', map],
  without: "Without it, broken faces have their material's own finish.",
  check: checkImage,
})

const links = {
  source: {
    noun: 'mesh',
    filters: [{ name: 'Meshes', extensions: MESH_EXTENSIONS }],
    field: ['source', 'file'],
    async check(file, { project, lane }) {
      const { model } = await sourceOf(lane, file, project.source)
      // A fault in the choice of parts or joints is the project's, and the designer must be able to open it to mend that.
      const { parts, bricks, crackMap } = project.settings
      if (parts.length === 0 && !bricks && !crackMap) await propOf(lane, model, project.settings)
    },
  },
  innerTexture: innerLink('texture', 'inner texture'),
  innerNormalMap: innerLink('normalMap', 'inner normal map'),
  innerRoughnessMap: innerLink('roughnessMap', 'inner roughness map'),
  crackMap: {
    noun: 'crack map',
    filters: [{ name: 'Images', extensions: ['png', 'jpg', 'jpeg'] }],
    field: ['settings', 'crackMap', 'file'],
    without: "Without it, cracks follow the prop's own colour map.",
    check: checkImage,
  },
  policy: {
    noun: 'policy',
    filters: [{ name: 'Policies', extensions: ['json', 'onnx'] }],
    field: ['policy', 'file'],
    without: 'Without it, the default policy makes the break, and the fragments differ.',
    check: (file) => policyOf(undefined, file),
  },
} satisfies Record<string, Link>

export type LinkName = keyof typeof links

/** The files that a project refers to. An entry here is loaded, checked, watched, located and moved with the project. */
export const LINKS: Record<LinkName, Link> = links
export const LINK_NAMES = Object.keys(LINKS) as LinkName[]

export const INNER_LINKS: Record<InnerMapName, LinkName> = {
  texture: 'innerTexture',
  normalMap: 'innerNormalMap',
  roughnessMap: 'innerRoughnessMap',
}

export function innerImagesOf(files: { get(name: LinkName): OpenFile | undefined }): InnerImages {
  return Object.fromEntries(INNER_MAPS.map((map) => [map, files.get(INNER_LINKS[map])?.bytes]))
}

type Fields = Record<string, unknown>

/** The object that holds a link's path, in a project or a snapshot, and the path's key in it. */
function slotOf(owner: object, name: LinkName): [holder: Fields | undefined, key: string] {
  const { field } = LINKS[name]
  const holder = field.slice(0, -1).reduce((at, key) => at?.[key] as Fields, owner as Fields | undefined)
  return [holder, field.at(-1)!]
}

/** As it is stored: relative to the project. */
export function linkOf(owner: object, name: LinkName): string | undefined {
  const [holder, key] = slotOf(owner, name)
  return (holder?.[key] as string | undefined) || undefined
}

/** With no path, the project does without. */
export function withLink(project: Project, name: LinkName, path: string | undefined): Project {
  return produce(project, (draft) => {
    const [holder, key] = slotOf(draft, name)
    if (path !== undefined) holder![key] = path
    else if (name === 'policy') draft.policy = {}
    else delete holder?.[key]
  })
}

/** The project with every path in it changed. */
export function mapPaths(project: Project, change: (path: string) => string): Project {
  return produce(project, (draft) => {
    for (const owner of [draft, ...draft.snapshots]) {
      for (const name of LINK_NAMES) {
        const [path, [holder, key]] = [linkOf(owner, name), slotOf(owner, name)]
        if (path !== undefined) holder![key] = change(path)
      }
    }
    if (draft.exportFolder !== undefined) draft.exportFolder = change(draft.exportFolder)
  })
}
