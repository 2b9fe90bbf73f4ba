import { readdir, readFile, realpath, stat } from 'node:fs/promises'
import { basename, dirname, join, parse, resolve, sep } from 'node:path'
import { InputError } from '../core/errors.ts'
import { importModel, type ImportOptions } from '../core/import/import-model.ts'
import { checkFileSize } from '../core/import/mesh-formats.ts'
import type { Model } from '../core/import/model.ts'
import { explain } from './file-errors.ts'

/** Reads a file that a user named. Throws an InputError with the cause and the remedy. */
export async function readInput(path: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const stats = await stat(path)
    // A device or a pipe may never end.
    if (!stats.isFile())
      throw new InputError(`${path} is ${stats.isDirectory() ? 'a folder' : 'a device or pipe'}. Name a file.`)
    checkFileSize(path, stats.size)
    const bytes = await readFile(path)
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length)
  } catch (error) {
    throw explain(error, 'read', path)
  }
}

/** The real spelling, so that two names are equal exactly where the disk takes them for one file. */
export const placeOf = (path: string): Promise<string | undefined> => realpath(path).catch(() => undefined)

/** As Windows and macOS compare names. */
export const foldName = (name: string): string => name.normalize().toLowerCase()

/** The real spelling of a path that was written on a system that ignores letter case, if there is such a file. */
export async function findInAnyCase(path: string): Promise<string | undefined> {
  if (await stat(path).catch(() => undefined)) return path
  let found = parse(path).root
  for (const wanted of path.slice(found.length).split(sep)) {
    const names = (await readdir(found).catch((): string[] => [])).sort()
    const name = names.includes(wanted) ? wanted : names.find((other) => foldName(other) === foldName(wanted))
    if (name === undefined) return undefined
    found = join(found, name)
  }
  return found
}

/** The path of a file that the model at `modelPath` links to, if it exists. */
export function findSideFile(modelPath: string, link: string): Promise<string | undefined> {
  return findInAnyCase(resolve(dirname(modelPath), link))
}

/** Imports a mesh from disk. `files` lists all that were read for it. */
export async function readModel(path: string, options?: ImportOptions): Promise<{ model: Model; files: string[] }> {
  const files = [path]
  async function readSide(link: string): Promise<Uint8Array | undefined> {
    const found = await findSideFile(path, link)
    const bytes = found === undefined ? undefined : await readInput(found).catch(() => undefined)
    if (bytes) files.push(found!)
    return bytes
  }
  return { model: await importModel({ name: basename(path), bytes: await readInput(path) }, readSide, options), files }
}
