import { randomUUID } from 'node:crypto'
import { readdir, rm, stat } from 'node:fs/promises'
import { z } from 'zod'
import { version } from '../../../package.json'
import { InputError } from '../../core/errors.ts'
import type { FileService, FolderEntry } from '../../shared/host.ts'
import { isInside, join, normalize } from '../../shared/paths.ts'
import { dataFolder, readData, writeData } from '../app-data.ts'
import { otherPropAt } from '../export/other-prop.ts'
import { writeExport } from '../export/write-export.ts'
import { SAMPLES_FOLDER } from '../package-root.ts'
import { findSideFile, readInput } from '../read-files.ts'
import { writeFiles } from '../write-files.ts'
import { demand, FULL_ACCESS, limitedAccess } from './access.ts'
import { dropDraft, keepDraft, storedDrafts } from './drafts.ts'

const MOST_RECENT_FILES = 10
const COPY_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000

export interface FileServiceOptions {
  launchFiles: string[]
  /** Work starts in the first. */
  folders: string[]
  /** Refuses every path outside `folders`. */
  confined: boolean
}

export function createFileService({ launchFiles, folders, confined }: FileServiceOptions): FileService {
  const copiesFolder = join(dataFolder(), 'copies')
  const borrowedFolders = [SAMPLES_FOLDER, copiesFolder]
  const access = confined ? limitedAccess({ granted: folders, readOnly: borrowedFolders }) : FULL_ACCESS
  const storedRecent = async (): Promise<string[]> => (await readData('recent.json', z.array(z.string()))) ?? []

  return {
    keepDraft,
    dropDraft,

    async session() {
      const names = await readdir(SAMPLES_FOLDER).catch(() => [])
      const samples = names
        .filter((name) => name.endsWith('.shardwright.json'))
        .map((name) => join(SAMPLES_FOLDER, name))
      return { version, launchFiles, samples: samples.sort(), folders, borrowedFolders }
    },

    async read(path) {
      await demand(access, path, 'read')
      return readInput(path)
    },

    async findSide(path, link) {
      await demand(access, path, 'read')
      const side = await findSideFile(path, link)
      return side !== undefined && (await access.allows(normalize(side), 'read')) ? normalize(side) : undefined
    },

    async stamp(path) {
      await demand(access, path, 'read')
      return stampOf(path)
    },

    async list(folder) {
      await demand(access, folder, 'read')
      return entriesOf(folder)
    },

    async write(files) {
      for (const { path } of files) await demand(access, path, 'write')
      await writeFiles(files)
    },

    async writeExport(set, replacesOther) {
      for (const name of ['.', ...set.files.map((file) => file.name)])
        await demand(access, join(set.folder, name), 'write')
      const message = replacesOther ? undefined : await otherPropAt(set)
      return message
        ? { kind: 'taken', message }
        : { kind: 'written', removed: (await writeExport(set)).map(normalize) }
    },

    async keepCopies(files) {
      await removeOldCopies(copiesFolder)
      const folder = join(copiesFolder, randomUUID())
      await writeFiles(files.map(({ path, bytes }) => ({ path: join(folder, path), bytes })))
      return folder
    },

    async recentFiles() {
      return filterAsync(
        await storedRecent(),
        async (path) => (await access.allows(path, 'read')) && !!(await stampOf(path)),
      )
    },

    async addRecentFile(path) {
      await demand(access, path, 'read')
      await writeData('recent.json', [...new Set([path, ...(await storedRecent())])].slice(0, MOST_RECENT_FILES))
    },

    async drafts() {
      const left = (await storedDrafts()).filter(({ inUse }) => !inUse).map(({ draft }) => draft)
      return filterAsync(left, async ({ folder }) => folder === '' || access.allows(folder, 'read'))
    },
  }
}

async function stampOf(path: string): Promise<string | undefined> {
  const stats = await stat(path).catch(() => undefined)
  return stats && `${stats.mtimeMs}:${stats.size}`
}

async function entriesOf(folder: string): Promise<FolderEntry[]> {
  const found = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`The folder ${folder} can't be listed (${error.code}).`)
  })
  const entries = found
    .filter(({ name }) => !name.startsWith('.'))
    .map(async (entry) => {
      const target = entry.isSymbolicLink() ? await stat(join(folder, entry.name)).catch(() => entry) : entry
      return { name: entry.name, isFolder: target.isDirectory() }
    })
  const { compare } = new Intl.Collator(undefined, { numeric: true })
  return (await Promise.all(entries)).sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compare(a.name, b.name))
}

/** A saved project has its own copy of a dropped mesh, so only a draft can still need an old one. */
async function removeOldCopies(copiesFolder: string): Promise<void> {
  const drafts = await storedDrafts()
  for (const name of await readdir(copiesFolder).catch(() => [])) {
    const folder = join(copiesFolder, name)
    const isOld = (await stat(folder)).mtimeMs < Date.now() - COPY_LIFETIME_MS
    if (isOld && !drafts.some(({ draft }) => isInside(folder, draft.folder))) await rm(folder, { recursive: true })
  }
}

async function filterAsync<Item>(items: Item[], test: (item: Item) => Promise<boolean>): Promise<Item[]> {
  const passed = await Promise.all(items.map(test))
  return items.filter((_, index) => passed[index])
}
