import envPaths from 'env-paths'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { z } from 'zod'
import { normalize } from '../shared/paths.ts'
import { writeFiles } from './write-files.ts'

/** Where drafts, recent files, dropped copies, the window's size and the sources of exports are kept. */
export function dataFolder(): string {
  return normalize(resolve(process.env.SHARDWRIGHT_DATA || envPaths('Shardwright', { suffix: '' }).data))
}

/** Gives nothing for a file that is missing or damaged: none of these is worth refusing to start over. */
export async function readData<Value>(name: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
  try {
    return schema.parse(JSON.parse(await readFile(join(dataFolder(), name), 'utf8')))
  } catch {
    return undefined
  }
}

export async function writeData(name: string, value: unknown): Promise<void> {
  await writeFiles([{ path: join(dataFolder(), name), bytes: Buffer.from(JSON.stringify(value)) }])
}
