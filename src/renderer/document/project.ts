import { basename, dirname, extname, relative, resolve } from 'pathe'
import { projectSchema, type Project } from '../../core/formats/project.ts'
import type { FileToWrite } from '../../shared/host.ts'
import { host } from '../host/host.ts'
import { isBorrowed, ownFolder } from '../host/session.ts'
import { planCopy } from './borrowed-files.ts'
import { createDocumentFile } from './document-file.ts'
import { createDocument } from './document.ts'
import { admit, admitLinks, followLinks, useLinkedFiles } from './linked-files.ts'
import { LINKS, mapPaths, withLink, type LinkName } from './links.ts'

function newProject(file: string): Project {
  return projectSchema.parse({ format: 'shardwright.project', version: 2, source: { file } })
}

/** The open project. Until a mesh is opened, its `source.file` is empty. */
export const project = createDocument(withLink(newProject('none'), 'source', ''))

/** Where the project is. The `name` in its state is also the NAME of its exports. */
export const projectFile = createDocumentFile({
  document: project,
  schema: projectSchema,
  format: 'shardwright.project',
  noun: 'project',
  suffix: '.shardwright.json',
  untitled: 'Untitled',
  prepare: admitLinks,
  prepareSave,
})

// An open or a save changes the value and then the folder, or the reverse; the links follow once both are done.
const follow = (): void => queueMicrotask(() => followLinks(project.get(), projectFile.useState.getState().folder))
project.subscribe(follow)
projectFile.useState.subscribe(follow)

/** The absolute path for one that is stored in the project. */
export function resolveInProject(path: string): string {
  return resolve(projectFile.useState.getState().folder, path)
}

/** An absolute path as the project stores it. */
export function relativeToProject(path: string): string {
  return relative(projectFile.useState.getState().folder, path) || '.'
}

/** Where file dialogs should start: beside the project, unless that is a sample. */
export function workFolder(): string {
  return ownFolder(projectFile.useState.getState().folder)
}

/** Starts a new project on a mesh. */
export function openMesh(path: string): Promise<boolean> {
  return projectFile.start(newProject(basename(path)), { folder: dirname(path), name: basename(path, extname(path)) })
}

/** Makes a file the project's mesh, inner texture or policy, in one undo step, if it passes its check. */
export async function linkFile(name: LinkName, path: string): Promise<void> {
  await admit(name, path, withLink(project.get(), name, relativeToProject(path)))
  project.edit(`Choose ${LINKS[name].noun}`, (draft) => {
    if (name === 'policy') draft.policy = {}
    LINKS[name].set(draft, relativeToProject(path))
  })
  follow()
}

/** Asks for a file, and links it. */
export async function chooseLinkedFile(name: LinkName): Promise<void> {
  const { noun, filters } = LINKS[name]
  const path = await host.chooseOpen({ title: `Choose the ${noun}`, filters, defaultPath: workFolder() })
  if (path !== undefined) await linkFile(name, path)
}

/** Reads a linked file again. If the new contents can't be used, the old ones stay. */
export async function reloadLinkedFile(name: LinkName): Promise<void> {
  const link = LINKS[name].get(project.get())
  if (link === undefined) return
  await admit(name, resolveInProject(link), project.get())
  follow()
}

async function prepareSave(folder: string): Promise<{ rewrite(value: Project): Project; files: FileToWrite[] }> {
  const copies = new Map<string, string>()
  const files: FileToWrite[] = []
  for (const file of Object.values(useLinkedFiles.getState())) {
    if (!file || !isBorrowed(file.path)) continue
    const copy = await planCopy(file, folder)
    copies.set(file.path, copy.path)
    files.push(...copy.files)
  }
  const oldFolder = projectFile.useState.getState().folder
  function move(path: string): string {
    const absolute = resolve(oldFolder, path)
    return relative(folder, copies.get(absolute) ?? absolute) || '.'
  }
  const { policyHashRecorder } = await import('./policy-hash.ts')
  const recordHash = await policyHashRecorder(project.get(), useLinkedFiles.getState().policy)
  return { files, rewrite: (value) => mapPaths(recordHash(value), move) }
}
