// An export can't name its source: it would hold a path, and its bytes would depend on where it was made. So each
// computer keeps a note of each export that it makes. One that has no note is judged by its files alone.
import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import type { ExportSet } from '../../shared/host.ts'
import { readData, writeData } from '../app-data.ts'
import { placeOf } from '../read-files.ts'

const noteSchema = z.object({ source: z.string(), files: z.array(z.string()), intactHash: z.string() })

const hashOf = (content: Uint8Array | string): string => createHash('sha256').update(content).digest('hex')
const noteName = async (set: ExportSet): Promise<string> =>
  `exports/${hashOf((await placeOf(intactPath(set))) ?? '')}.json`

export const intactPath = ({ folder, name }: ExportSet): string => join(folder, `${name}.intact.glb`)

export const intactBytes = ({ files, name }: ExportSet): Uint8Array =>
  files.find((file) => file.name === `${name}.intact.glb`)!.bytes

/** For a set that has been written. The export has worked whether or not this does. */
export async function keepNote(set: ExportSet): Promise<void> {
  const source = (await placeOf(set.source)) ?? set.source
  const note = { source, files: set.files.map(({ name }) => name), intactHash: hashOf(intactBytes(set)) }
  await writeData(await noteName(set), note).catch(() => undefined)
}

/** The note of the export that the set would replace, unless someone else has replaced that since. */
export async function earlierNote(set: ExportSet): Promise<z.infer<typeof noteSchema> | undefined> {
  const note = await readData(await noteName(set), noteSchema)
  return note?.intactHash === hashOf(await readFile(intactPath(set)).catch(() => '')) ? note : undefined
}
