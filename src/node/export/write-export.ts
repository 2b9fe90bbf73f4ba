import { join } from 'node:path'
import type { ExportSet } from '../../shared/host.ts'
import { placeOf } from '../read-files.ts'
import { writeFiles } from '../write-files.ts'
import { earlierVariants } from './earlier-set.ts'
import { keepNote } from './notes.ts'

/**
 * Replaces what was exported under the set's name, all or nothing, and gives the paths that it removed.
 * An earlier variant stays whole if it holds an input, or the file that the settings were taken from.
 */
export async function writeExport(set: ExportSet, settingsFile?: string): Promise<string[]> {
  const files = set.files.map(({ name, bytes }) => ({ path: join(set.folder, name), bytes }))
  const inputs = [set.source, ...set.inputs]
  const rewritten = await Promise.all(files.map(({ path }) => placeOf(path)))
  const needed = await Promise.all([...inputs, ...(settingsFile ? [settingsFile] : [])].map(placeOf))
  const stale: string[] = []
  for (const paths of await earlierVariants(set)) {
    const places = await Promise.all(paths.map(placeOf))
    const isNeeded = places.some((place) => place && needed.includes(place) && !rewritten.includes(place))
    if (!isNeeded) stale.push(...paths.filter((_, i) => places[i] && !rewritten.includes(places[i])))
  }
  await writeFiles(files, inputs, stale)
  await keepNote(set)
  return stale
}
