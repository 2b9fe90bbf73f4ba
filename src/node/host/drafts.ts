import { readdir, rm } from 'node:fs/promises'
import { uptime } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import type { Draft } from '../../shared/host.ts'
import { dataFolder, readData, writeData } from '../app-data.ts'
import { isRunning } from '../processes.ts'
import { draftSchema } from './calls.ts'

const storedSchema = z.object({ draft: draftSchema, pid: z.int().positive() })

export function keepDraft(draft: Draft): Promise<void> {
  return writeData(`drafts/${draft.id}.json`, { draft, pid: process.pid })
}

export function dropDraft(id: string): Promise<void> {
  return rm(join(dataFolder(), `drafts/${id}.json`), { force: true })
}

/** Every draft, newest first, and whether another running editor is still keeping it. */
export async function storedDrafts(): Promise<{ draft: Draft; inUse: boolean }[]> {
  const names = await readdir(join(dataFolder(), 'drafts')).catch(() => [])
  const stored = await Promise.all(
    names.filter((name) => name.endsWith('.json')).map((name) => readData(`drafts/${name}`, storedSchema)),
  )
  // After a restart of the computer, the same process id is another program's.
  const bootTime = Date.now() - uptime() * 1000
  return stored
    .filter((entry) => entry !== undefined)
    .map(({ draft, pid }) => ({ draft, inUse: pid !== process.pid && draft.time > bootTime && isRunning(pid) }))
    .sort((a, b) => b.draft.time - a.draft.time)
}
