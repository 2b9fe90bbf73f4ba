import { constants, copyFileSync, linkSync, renameSync, rmSync, type Stats } from 'node:fs'
import { access, mkdir, realpath, rm, rmdir, stat, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { InputError } from '../core/errors.ts'
import { explain } from './file-errors.ts'
import { removeAbandoned, temporaryIn } from './temporary-files.ts'

export interface FileToWrite {
  path: string
  bytes: Uint8Array | string
}

interface Staged {
  path: string
  /** Where the new content waits. Absent if the file is to be removed. */
  fresh?: string
  /** Where the old content, if there is any, is kept until all files are in place. */
  backup?: string
}

const statOf = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined)

/** The same for every name of one file. NTFS numbers its files with more bits than a double holds. */
async function idOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined)
  // Some network disks number no file.
  return stats && (stats.ino === 0n ? realpath(path) : `${stats.dev}:${stats.ino}`)
}

/**
 * Writes all of the files or none, making their folders as needed. A reader sees each file whole, old or new.
 * Removes the `stale` files in the same step, and refuses to replace any of `inputs`.
 * Throws an InputError with the cause and the remedy.
 */
export async function writeFiles(files: FileToWrite[], inputs: string[] = [], stale: string[] = []): Promise<void> {
  const inputIds = await Promise.all(inputs.map(idOf))
  const staged: Staged[] = []
  const madeFolders: string[] = []
  let current = ''
  try {
    for (const file of files) {
      current = file.path
      // Writing through a symbolic link keeps the link.
      const path = await realpath(file.path).catch(() => resolve(file.path))
      const old = await statOf(path)
      if (old && inputIds.includes(await idOf(path))) {
        throw new InputError(`${file.path} is an input, and would be overwritten. Choose another folder or name.`)
      }
      if (old && !old.isFile())
        throw new InputError(`Can't write ${file.path}: a folder or device has that name. Choose another.`)
      if (old) await access(path, constants.W_OK)
      madeFolders.unshift(...(await makeFolder(dirname(path))))
      if (!staged.some((other) => dirname(other.path) === dirname(path))) await removeAbandoned(dirname(path))
      const fresh = temporaryIn(dirname(path))
      staged.push({ path, fresh, backup: old && temporaryIn(dirname(path)) })
      await writeFile(fresh, file.bytes, { flush: true, mode: old?.mode })
    }
    staged.push(...stale.map((path) => ({ path, backup: temporaryIn(dirname(path)) })))
    swapIn(staged, (path) => (current = path))
    madeFolders.length = 0
  } catch (error) {
    throw explain(error, 'write', current)
  } finally {
    const leftovers = staged.flatMap(({ fresh, backup }) => [fresh, backup]).filter((path) => path !== undefined)
    await Promise.allSettled(leftovers.map((path) => rm(path, { force: true })))
    for (const folder of madeFolders) await rmdir(folder).catch(() => {})
  }
}

/** Gives the folders that it had to make, deepest first. */
async function makeFolder(folder: string): Promise<string[]> {
  if (await statOf(folder)) return []
  const above = dirname(folder) === folder ? [] : await makeFolder(dirname(folder))
  await mkdir(folder).catch(async (error: unknown) => {
    if (!(await statOf(folder))?.isDirectory()) throw error
  })
  return [folder, ...above]
}

/** Synchronous, so that nothing else in the process sees a mixture of old and new files. */
function swapIn(staged: Staged[], onFile: (path: string) => void): void {
  const done: Staged[] = []
  try {
    for (const file of staged) {
      onFile(file.path)
      if (file.fresh) {
        if (file.backup && file !== staged.at(-1)) keepCopy(file.path, file.backup)
        renameSync(file.fresh, file.path)
      } else renameSync(file.path, file.backup!)
      done.push(file)
    }
  } catch (error) {
    for (const { path, backup } of done) {
      if (backup) renameSync(backup, path)
      else rmSync(path)
    }
    throw error
  }
}

function keepCopy(path: string, copy: string): void {
  try {
    linkSync(path, copy)
  } catch {
    // FAT and some network disks have no hard links.
    copyFileSync(path, copy)
  }
}
