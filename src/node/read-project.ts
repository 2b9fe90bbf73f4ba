import { dirname, isAbsolute, join, resolve } from 'node:path'
import { InputError } from '../core/errors.ts'
import { INNER_MAPS, type InnerMapName } from '../core/export/inner-maps.ts'
import { parseJson, validate } from '../core/formats/parse.ts'
import { projectSchema, type Project } from '../core/formats/project.ts'
import { localPath } from '../core/import/links.ts'
import { findInAnyCase, readInput } from './read-files.ts'

export interface ProjectOnDisk {
  /** With paths that open from the current folder. The settings are as they were written. */
  project: Project
  /** Where the maps of `settings.inner` lead. */
  innerPaths: Partial<Record<InnerMapName, string>>
  /** Where `settings.crackMap.file` leads. */
  crackPicture?: string
  /** Whether the file is of an earlier version. */
  isUpgraded: boolean
}

export async function readProject(path: string): Promise<ProjectOnDisk> {
  const stored = parseJson(path, await readInput(path))
  const project = validate(path, projectSchema, stored)
  async function follow(link: string | undefined): Promise<string | undefined> {
    if (link === undefined) return undefined
    const local = localPath(link)
    if (local === '' && link !== '')
      throw new InputError(`${path} links to ${link}, and links are never fetched. Use a relative path.`)
    const plain = isAbsolute(local) ? local : join(dirname(path), local)
    const found = await findInAnyCase(resolve(plain))
    return found === undefined || found === resolve(plain) ? plain : found
  }
  const { source, policy, exportFolder, settings } = project
  const innerPaths: ProjectOnDisk['innerPaths'] = {}
  for (const map of INNER_MAPS) innerPaths[map] = await follow(settings.inner[map])
  return {
    project: {
      ...project,
      source: { ...source, file: (await follow(source.file))! },
      policy: { ...policy, file: await follow(policy.file) },
      exportFolder: await follow(exportFolder),
    },
    innerPaths,
    crackPicture: await follow(settings.crackMap?.file),
    isUpgraded: Object(stored).version !== project.version,
  }
}
