import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { extensionOf, MESH_EXTENSIONS } from '../../core/import/mesh-formats.ts'
import { explain } from '../../node/file-errors.ts'

export interface Input {
  path: string
  /** For a file that was found in a folder: its own folder within that one, which the output repeats. */
  subfolder?: string
}

export const PROJECT_ENDING = /\.shardwright\.json$/i
export const EXPORT_ENDING = /\.((intact|fractured|baked|unreal)\.glb|fracture\.json|(fragments|unreal)\.csv)$/i

/** A file stands for itself, and a folder for the meshes and projects under it, less earlier exports. */
export async function inputsAt(path: string): Promise<Input[]> {
  try {
    if (!(await stat(path)).isDirectory()) return [{ path }]
    const found = await inputsIn(path, '')
    if (found.length > 0) return found
  } catch (error) {
    throw explain(error, 'read', (error as NodeJS.ErrnoException).path ?? path)
  }
  throw new InputError(`${path} holds no mesh or project. Shardwright reads ${MESH_EXTENSIONS.join(', ')}.`)
}

async function inputsIn(top: string, subfolder: string): Promise<Input[]> {
  const found: Input[][] = []
  const entries = await readdir(join(top, subfolder), { withFileTypes: true })
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry
    if (name.startsWith('.') || name === 'node_modules' || EXPORT_ENDING.test(name)) continue
    if (entry.isDirectory()) found.push(await inputsIn(top, join(subfolder, name)))
    else if (PROJECT_ENDING.test(name) || MESH_EXTENSIONS.includes(extensionOf(name))) {
      found.push([{ path: join(top, subfolder, name), subfolder }])
    }
  }
  return found.flat()
}
