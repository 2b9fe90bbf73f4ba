// What the workspace reads and writes besides the mass table's own file.
import { basename, dirname, join } from 'pathe'
import { massesCsv } from '../../core/export/tables.ts'
import { formatJson, parseFile, validate } from '../../core/formats/parse.ts'
import { scenarioSchema } from '../../core/formats/scenario.ts'
import { massTableSchema } from '../../core/formats/masses.ts'
import { chooseAndOpen } from '../app/open-files.ts'
import { host } from '../host/host.ts'
import { ownFolder } from '../host/session.ts'
import { notify } from '../ui/index.ts'
import { designersTable } from './arena/cast.ts'
import { putUp, useArena } from './arena/store.ts'
import { massTable, massTableFile } from './table/document.ts'

/** How long `shardwright push` plays a saved scene, in seconds. */
const SAVED_LENGTH = 2

export function chooseScenario(): Promise<void> {
  return chooseAndOpen('Open a scenario', 'Scenarios', ['json'])
}

/** A scenario brings its own table, which becomes the document unless it is the same as the open one. */
export async function openScenario(path: string): Promise<boolean> {
  const file = basename(path)
  const { table, ...setup } = parseFile(file, scenarioSchema, await host.read(path))
  const own = designersTable(table)
  const isOpen = JSON.stringify(own) === JSON.stringify(massTableSchema.parse(massTable.get()))
  const place = { folder: dirname(path), name: file.replace(/(\.scenario)?\.json$/i, '') }
  if (!isOpen && !(await massTableFile.start(own, place))) return false
  putUp({ file }, setup)
  useArena.setState({ playing: false })
  return true
}

/** Saves the scene as it is at this moment. */
export function saveScenario(): Promise<void> {
  const { simulation, scene } = useArena.getState()
  const snapshot = simulation.snapshot()
  const name = typeof scene === 'string' ? `${scene}.scenario.json` : scene.file
  const steps = snapshot.steps || Math.ceil(SAVED_LENGTH / snapshot.dt)
  const text = formatJson(validate(name, scenarioSchema, { ...snapshot, steps }))
  return saveCopy('Save the scenario', name, 'json', new TextEncoder().encode(text))
}

export function exportCsv(): Promise<void> {
  const { name } = massTableFile.useState.getState()
  return saveCopy('Export the mass table as CSV', `${name}.masses.csv`, 'csv', massesCsv(massTable.get()))
}

async function saveCopy(title: string, name: string, extension: string, bytes: Uint8Array): Promise<void> {
  const path = await host.chooseSave({
    title,
    defaultPath: join(ownFolder(massTableFile.useState.getState().folder), name),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  })
  if (path === undefined) return
  await host.write([{ path, bytes }])
  notify.info(`Saved ${basename(path)}`)
}
