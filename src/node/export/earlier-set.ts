import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseJson } from '../../core/formats/parse.ts'
import type { ExportSet } from '../../shared/host.ts'
import { foldName, placeOf } from '../read-files.ts'
import { earlierNote, intactPath } from './notes.ts'

const PRESET_ENDING = '.fracture.json'
/** What `variantsOf` adds to a name. */
const VARIANT = /^(\.impact-\d+)?(\.seed-\d+)?$/
const CSV_HEADER = /^\uFEFF?Name,Material,Volume,Mass,/

const textOf = (path: string): Promise<string> => readFile(path, 'utf8').catch(() => '')

/**
 * The files of each variant that was exported under the set's name, with its preset last. A fitting name is not enough: a
 * prop may be called wall.seed-3 itself, and a designer may keep a renamed copy. The preset must say that it belongs.
 */
export async function earlierVariants(set: ExportSet): Promise<string[][]> {
  const { folder, name } = set
  const intact = await placeOf(intactPath(set))
  const note = await earlierNote(set)
  const variants: string[][] = []
  for (const file of (await readdir(folder).catch(() => [])).sort()) {
    if (!file.endsWith(PRESET_ENDING)) continue
    const stem = file.slice(0, -PRESET_ENDING.length)
    const folded = foldName(stem)
    if (!folded.startsWith(foldName(name)) || !VARIANT.test(folded.slice(foldName(name).length))) continue
    const preset = await linksOf(join(folder, file))
    if (!preset || foldName(preset.model) !== `${folded}.fractured.glb`) continue
    const isOurs =
      preset.intact === `${name}.intact.glb` || (intact && intact === (await placeOf(join(folder, preset.intact))))
    if (!isOurs) continue
    const csv = `${stem}.fragments.csv`
    // A table that the designer saved on its own has the same name and header.
    const tables = (!note || note.files.includes(csv)) && CSV_HEADER.test(await textOf(join(folder, csv))) ? [csv] : []
    const unreal = ['glb', 'csv'].map((ending) => `${stem}.unreal.${ending}`)
    variants.push([preset.model, ...tables, ...unreal, file].map((each) => join(folder, each)))
  }
  return variants
}

async function linksOf(path: string): Promise<{ model: string; intact: string } | undefined> {
  try {
    const { format, model, intact } = parseJson(path, await readFile(path)) as Record<string, unknown>
    return format === 'shardwright.fracture' ? { model: String(model), intact: String(intact) } : undefined
  } catch {
    return undefined
  }
}
