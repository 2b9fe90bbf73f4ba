import { basename, relative, resolve } from 'pathe'
import { create } from 'zustand'
import type { Project } from '../../core/formats/project.ts'
import { host } from '../host/host.ts'
import { ask, messageOf, notify } from '../ui/index.ts'
import { LINK_NAMES, LINKS, withLink, type LinkName } from './links.ts'
import { openFile, type OpenFile } from './open-file.ts'

/** The contents of the files that the project names. One that it names is absent while it loads, or if it can't. */
export const useLinkedFiles = create<Partial<Record<LinkName, OpenFile>>>(() => ({}))

type Check = (file: OpenFile, project: Project) => Promise<unknown>
const checks: Partial<Record<LinkName, Check>> = {}

/** `check` throws if a file can't be used, and the document then stays as it was. The same object is linked after. */
export function setLinkCheck(name: LinkName, check: Check): void {
  checks[name] = check
}

/** Files that have passed their check and wait for the project to name them. */
const admitted = new Map<LinkName, OpenFile>()

/** Reads and checks a file that `project` is about to use. */
export async function admit(name: LinkName, path: string, project: Project): Promise<void> {
  const file = await openFile(path)
  await checks[name]?.(file, project)
  admitted.set(name, file)
}

/** Admits all of a project's files, asking where any missing one went. Gives nothing if the designer cancels. */
export async function admitLinks(project: Project, folder: string): Promise<Project | undefined> {
  for (const name of LINK_NAMES) {
    const link = LINKS[name].get(project)
    if (link === undefined) continue
    const stated = resolve(folder, link)
    const path = await locate(name, stated, folder)
    if (path === undefined) return undefined
    if (path !== stated) project = withLink(project, name, relative(folder, path))
    await admit(name, path, project)
  }
  return project
}

/** The stated path if the file is there, or else the one that the designer points to. */
async function locate(name: LinkName, stated: string, folder: string): Promise<string | undefined> {
  const { noun, filters } = LINKS[name]
  let message = `The project's ${noun} is no longer at ${stated}.`
  try {
    // Looked up as a side file is, so that a path written on Windows is found in any letter case.
    const found = await host.findSide(stated, basename(stated))
    if (found) return found
  } catch (error) {
    message = messageOf(error)
  }
  const title = `Where is ${basename(stated)}?`
  const goOn = await ask({ title, message, choices: ['Locate…'] })
  return goOn && host.chooseOpen({ title, filters, defaultPath: folder })
}

/** The path that each link was last asked to hold. */
const wanted = new Map<LinkName, string | undefined>()

/** Makes the linked files those that `project` names: after an open, an undo, or an edit of its JSON. */
export function followLinks(project: Project, folder: string): void {
  const changes: Partial<Record<LinkName, OpenFile>> = {}
  for (const name of LINK_NAMES) {
    const link = LINKS[name].get(project)
    const path = link && resolve(folder, link)
    const ready = admitted.get(name)
    if (ready && ready.path === path) {
      changes[name] = ready
      admitted.delete(name)
    } else if (path !== wanted.get(name)) {
      changes[name] = undefined
      if (path) void load(name, path)
    }
    wanted.set(name, path)
  }
  if (Object.keys(changes).length > 0) useLinkedFiles.setState(changes)
}

let dismissFailure: (() => void) | undefined

async function load(name: LinkName, path: string): Promise<void> {
  dismissFailure?.()
  try {
    const file = await openFile(path)
    if (wanted.get(name) === path) useLinkedFiles.setState({ [name]: file })
  } catch (error) {
    if (wanted.get(name) === path) dismissFailure = notify.error(error)
  }
}
