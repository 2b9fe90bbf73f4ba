import { randomUUID } from 'node:crypto'
import { constants, copyFileSync, linkSync, renameSync, rmSync, type Stats } from 'node:fs'
import { access, mkdir, realpath, rm, rmdir, stat, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { InputError } from '../core/errors.ts'
import { explain } from './file-errors.ts'

export interface FileToWrite {
  path: string
  bytes: Uint8Array | string
}

interface Staged {
  path: string
  /** Where the new content waits. */
  fresh: string
  /** Where the old content, if there is any, is kept until all files are in place. */
  backup?: string
}

const statOf = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined)

/**
 * Writes all of the files or none, making their folders as needed. A reader sees each file whole, old or new.
 * Refuses to replace any of `inputs`. Throws an InputError with the cause and the remedy.
 */
export async function writeFiles(files: FileToWrite[], inputs: string[] = []): Promise<void> {
  const protectedFiles = await Promise.all(inputs.map(statOf))
  const staged: Staged[] = []
  const madeFolders: string[] = []
  let current = ''
  try {
    for (const file of files) {
      current = file.path
      // Writing through a symbolic link keeps the link.
      const path = await realpath(file.path).catch(() => resolve(file.path))
      const old = await statOf(path)
      if (old && protectedFiles.some((input) => input?.ino === old.ino && input.dev === old.dev)) {
        throw new InputError(`${file.path} is an input, and would be overwritten. Choose another folder or name.`)
      }
      if (old && !old.isFile())
        throw new InputError(`Can't write ${file.path}: a folder or device has that name. Choose another.`)
      if (old) await access(path, constants.W_OK)
      madeFolders.unshift(...(await makeFolder(dirname(path))))
      const fresh = join(dirname(path), `.${randomUUID()}.tmp`)
      staged.push({ path, fresh, backup: old && `${fresh}.old` })
      await writeFile(fresh, file.bytes, { flush: true, mode: old?.mode })
    }
    swapIn(staged, (path) => (current = path))
    madeFolders.length = 0
  } catch (error) {
    throw explain(error, 'write', current)
  } finally {
    const leftovers = staged.flatMap(({ fresh, backup }) => (backup ? [fresh, backup] : [fresh]))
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
      if (file.backup && file !== staged.at(-1)) keepCopy(file.path, file.backup)
      renameSync(file.fresh, file.path)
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
