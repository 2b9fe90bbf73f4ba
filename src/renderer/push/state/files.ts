// What the workspace reads and writes besides its documents' own files.
import { massesCsv } from '../../../core/export/tables.ts'
import { formatJson, validate } from '../../../core/formats/parse.ts'
import { scenarioSchema } from '../../../core/formats/scenario.ts'
import { readMassesCsv } from '../../../core/push/masses-csv.ts'
import { basename, join } from '../../../shared/paths.ts'
import { sittingOut } from '../arena/cast.ts'
import type { Arena } from './arena.ts'
import { withLength } from './documents.ts'

export const CSV_EXTENSIONS = ['csv', 'tsv', 'txt']

export function chooseScenario({ editor }: Arena): Promise<void> {
  return editor.chooseAndOpen('Open a scenario', 'Scenarios', ['json'])
}

/** Writes a scenario that goes on from where the bodies are now. The open one stays as it is. */
export function exportMoment(arena: Arena): Promise<void> {
  const { place, kind } = arena.scenario
  const name = `${place.name}-moment`
  const text = formatJson(validate(name, scenarioSchema, withLength(arena.simulation.value.snapshot())))
  return exportCopy(arena, 'Export this moment as a scenario', name, kind.suffix, new TextEncoder().encode(text))
}

export function exportCsv(arena: Arena): Promise<void> {
  const { place, value } = arena.table
  return exportCopy(arena, 'Export the mass table as CSV', `${place.name}.masses`, '.csv', massesCsv(value))
}

export function chooseCsv({ editor }: Arena): Promise<void> {
  return editor.chooseAndOpen('Import a mass table from CSV', 'Spreadsheets', CSV_EXTENSIONS)
}

/** Changes the open table, so it can be undone, and Save writes the file that the game reads. */
export async function importCsv({ editor, table, scenario }: Arena, path: string): Promise<void> {
  const name = basename(path)
  table.replace('Import CSV', readMassesCsv(name, await editor.host.read(path), table.value))
  const absence = sittingOut(scenario.value, table.value)
  if (absence) editor.notices.warn(`${absence} They sit out until you add it.`)
  else editor.notices.info(`Imported ${name}`)
}

async function exportCopy(
  { editor, table }: Arena,
  title: string,
  name: string,
  ending: string,
  bytes: Uint8Array,
): Promise<void> {
  const extension = ending.split('.').at(-1)!
  const path = await editor.chooseSavePath(ending, {
    title,
    defaultPath: join(editor.session.ownFolder(table.place.folder), name + ending),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  })
  if (path === undefined) return
  await editor.host.write([{ path, bytes }])
  editor.notices.info(`Saved ${basename(path)}`)
}
