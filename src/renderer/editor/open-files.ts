import { InputError } from '../../core/errors.ts'
import { parseJson } from '../../core/formats/parse.ts'
import { basename, extname } from '../../shared/paths.ts'
import type { Editor } from './editor.ts'
import type { Opener, OpenWorkspace } from './workspace.ts'

export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase()
}

export function openableExtensions({ workspaces }: Editor): string[] {
  return [...workspaces.flatMap(({ state }) => state.openers.flatMap(({ extensions = [] }) => extensions)), 'json']
}

export async function openerOf(editor: Editor, path: string): Promise<{ opener: Opener; workspace: OpenWorkspace }> {
  const all = editor.workspaces.flatMap((workspace) => workspace.state.openers.map((opener) => ({ opener, workspace })))
  // The first takes meshes, and the importer knows best what to say about any other file, such as a .blend.
  const extension = extensionOf(path)
  if (extension !== 'json') return all.find(({ opener }) => opener.extensions?.includes(extension)) ?? all[0]
  const json: { format?: unknown } = Object(parseJson(basename(path), await editor.host.read(path)))
  const found = all.find(({ opener: { format, accepts } }) => (format && format === json.format) || accepts?.(json))
  if (found) return found
  throw new InputError(
    `${basename(path)} has no "format" that the editor opens. Choose a project, a mass table or a mesh.`,
  )
}
