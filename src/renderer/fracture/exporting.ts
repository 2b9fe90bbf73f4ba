import { join } from 'pathe'
import { create } from 'zustand'
import { InputError } from '../../core/errors.ts'
import { variantsOf, type Baking } from '../../core/export/variants.ts'
import type { FileToWrite } from '../../shared/host.ts'
import {
  project,
  projectFile,
  relativeToProject,
  resolveInProject,
  useLinkedFiles,
  workFolder,
} from '../document/index.ts'
import { host } from '../host/host.ts'
import { notify } from '../ui/index.ts'
import { useFracture } from './store.ts'
import { inputsOf } from './work/follow.ts'
import { LANES } from './work/job-lane.ts'
import { Stopped } from './work/lane.ts'

/** All that decides an export's bytes and their place. Files count by identity: reading one again makes it new. */
type Recipe = unknown[]

/** With no recipe, nothing has been exported. An empty one stands for files that the project does not give. */
const useLastExport = create<{ recipe?: Recipe }>(() => ({}))

function currentRecipe(): Recipe {
  const { source, settings, policy, exportFolder } = project.get()
  const files = useLinkedFiles.getState()
  const place = exportFolder && join(resolveInProject(exportFolder), projectFile.useState.getState().name)
  const choices = [place, source.scale, source.up, policy.bundled, settings]
  return [JSON.stringify(choices), files.source, files.innerTexture, files.policy]
}

export function useExportState(): 'none' | 'current' | 'outdated' {
  const { exportFolder } = project.use((whole) => whole)
  const { recipe } = useLastExport()
  useLinkedFiles()
  projectFile.useState()
  if (exportFolder === undefined || !recipe) return 'none'
  return currentRecipe().every((part, i) => part === recipe[i]) ? 'current' : 'outdated'
}

/** The same steps from the same settings as `shardwright fracture`, whatever the viewport has got round to showing. */
async function filesFor(folder: string, baking: Baking): Promise<FileToWrite[]> {
  const { name } = projectFile.useState.getState()
  const { innerTexture } = useLinkedFiles.getState()
  const inputs = await inputsOf(LANES.export, project.get())
  if (!inputs || (inputs.settings.inner.texture && !innerTexture)) {
    throw new InputError('A file that the project names is missing. Choose it again, then export.')
  }
  const variants = variantsOf(name, inputs.settings, baking)
  const files = await LANES.export.run('Exporting', inputs, (jobs) => jobs.export(name, variants, innerTexture?.bytes))
  return files.map((file) => ({ path: join(folder, file.name), bytes: file.bytes }))
}

/** Asks for a folder only the first time, or if `elsewhere`. */
export async function exportProject({
  elsewhere = false,
  baking,
}: { elsewhere?: boolean; baking?: Baking } = {}): Promise<void> {
  const { exportFolder } = project.get()
  const known = exportFolder === undefined ? undefined : resolveInProject(exportFolder)
  const folder =
    known && !elsewhere ? known : await host.chooseFolder({ title: 'Export to', defaultPath: known ?? workFolder() })
  if (folder === undefined) return
  project.edit('Choose export folder', (draft) => (draft.exportFolder = relativeToProject(folder)))
  const recipe = currentRecipe()
  try {
    const files = await filesFor(folder, baking ?? {})
    refuseToOverwriteInputs(files)
    await host.write(files)
    if (!baking) useLastExport.setState({ recipe })
    notify.info(`Exported ${files.length} files to ${folder}.`)
  } catch (error) {
    if (error instanceof Stopped) return
    notify.error(error, { label: 'Export elsewhere…', run: () => exportProject({ elsewhere: true, baking }) })
  }
}

function refuseToOverwriteInputs(files: FileToWrite[]): void {
  const inputs = Object.values(useLinkedFiles.getState()).flatMap((file) => [...(file?.stamps.keys() ?? [])])
  const clash = inputs.find((input) => files.some(({ path }) => path.toLowerCase() === input.toLowerCase()))
  if (clash) throw new InputError(`The export would overwrite ${clash}, which it is made from. Choose another folder.`)
}

/** A project that has just been opened may have been exported before. Only the bytes can tell if that still holds. */
async function checkEarlierExport(): Promise<void> {
  const { exportFolder } = project.get()
  if (exportFolder === undefined) return useLastExport.setState({ recipe: undefined })
  const before = useLastExport.getState()
  const recipe = currentRecipe()
  const folder = resolveInProject(exportFolder)
  const preset = await host
    .read(join(folder, `${projectFile.useState.getState().name}.fracture.json`))
    .catch(() => undefined)
  if (useLastExport.getState() !== before) return
  useLastExport.setState({ recipe: preset && [] })
  if (!preset) return
  for (const { path, bytes } of await filesFor(folder, {})) {
    const saved = await host.read(path)
    if (saved.length !== bytes.length || saved.some((byte, i) => byte !== bytes[i])) return
  }
  if (useLastExport.getState().recipe?.length === 0) useLastExport.setState({ recipe })
}

export function followExports(): void {
  useFracture.subscribe((now, before) => {
    // If the check fails, the export counts as out of date, which is the safe side.
    if (now.source?.file !== before.source?.file) checkEarlierExport().catch(() => undefined)
  })
}
