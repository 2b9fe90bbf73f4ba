import { basename, extname } from 'pathe'
import { InputError } from '../../core/errors.ts'
import { parseJson } from '../../core/formats/parse.ts'
import { openMesh, workFolder } from '../document/index.ts'
import { host } from '../host/host.ts'
import { rememberFile } from '../host/session.ts'
import { showWorkspace, type Opener, type WorkspaceId } from './workspace.ts'
import { WORKSPACES } from './workspaces.ts'

const OPENERS: (Opener & { workspace: WorkspaceId })[] = WORKSPACES.flatMap(({ id, file, openers = [] }) =>
  [...(file ? [file] : []), ...openers].map((opener) => ({ ...opener, workspace: id })),
)

export const OPENABLE_EXTENSIONS = [...OPENERS.flatMap(({ extensions = [] }) => extensions), 'json']

export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase()
}

/** Opens any kind of file in the workspace that takes it. Gives false if the designer cancels. */
export async function openPath(path: string): Promise<boolean> {
  const { open, workspace } = await openerOf(path)
  if ((await open(path)) === false) return false
  showWorkspace(workspace)
  await rememberFile(path)
  return true
}

async function openerOf(path: string): Promise<(typeof OPENERS)[number]> {
  if (extensionOf(path) !== 'json') {
    const opener = OPENERS.find(({ extensions }) => extensions?.includes(extensionOf(path)))
    // The importer knows best what to say about any other file, such as a .blend.
    return opener ?? { open: openMesh, workspace: 'fracture' }
  }
  const json: { format?: unknown } = Object(parseJson(basename(path), await host.read(path)))
  const opener = OPENERS.find(({ format, accepts }) => (format && format === json.format) || accepts?.(json))
  if (opener) return opener
  throw new InputError(
    `${basename(path)} has no "format" that the editor opens. Choose a project, a mass table or a mesh.`,
  )
}

export async function chooseAndOpen(title: string, name: string, extensions: string[]): Promise<void> {
  const path = await host.chooseOpen({ title, defaultPath: workFolder(), filters: [{ name, extensions }] })
  if (path !== undefined) await openPath(path)
}
