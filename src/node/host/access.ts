import { lstat, realpath } from 'node:fs/promises'
import { InputError } from '../../core/errors.ts'
import { basename, dirname, isInside, join, normalize } from '../../shared/paths.ts'

/** Decides which paths the editor may use. */
export interface Access {
  allows(path: string, use: 'read' | 'write'): Promise<boolean>
}

/** The desktop app is the user's own program, and reaches whatever they can. */
export const FULL_ACCESS: Access = { allows: async () => true }

/** Only what lies in these folders once every symbolic link is followed. */
export function limitedAccess(folders: { granted: string[]; readOnly: string[] }): Access {
  return {
    async allows(path, use) {
      const real = await realPlace(path)
      const roots = await Promise.all([...folders.granted, ...(use === 'read' ? folders.readOnly : [])].map(realPlace))
      return real !== undefined && roots.some((root) => root !== undefined && isInside(root, real))
    },
  }
}

/** Where a path leads, whether or not its end exists yet. Nothing, if it passes through a broken link. */
async function realPlace(path: string): Promise<string | undefined> {
  const real = await realpath(path).catch(() => undefined)
  if (real !== undefined) return normalize(real)
  if (dirname(path) === path || (await lstat(path).catch(() => undefined))) return undefined
  const parent = await realPlace(dirname(path))
  return parent && join(parent, basename(path))
}

export async function demand(access: Access, path: string, use: 'read' | 'write'): Promise<void> {
  if (await access.allows(path, use)) return
  throw new InputError(`${path} is outside the folders granted to the editor. Start it with --allow FOLDER to add one.`)
}
