import { Box3, Vector3 } from 'three'
import type { z } from 'zod'
import { InputError } from '../../../core/errors.ts'
import { INNER_MAPS, type InnerMapName } from '../../../core/export/inner-maps.ts'
import { parseFile } from '../../../core/formats/parse.ts'
import { presetSchema } from '../../../core/formats/preset.ts'
import { inPlainLook } from '../../../core/formats/settings.ts'
import { basename } from '../../../shared/paths.ts'
import { tidy } from '../../work/picker.ts'
import { boxToBox, carryOver } from './carry-over.ts'
import type { Workbench } from './workbench.ts'

/** Colliders fall a little short of the model, so boxes this alike, as a share of its size, are the same model's. */
const SAME_BOX = 0.03

export async function chooseAndApplyPreset(bench: Workbench): Promise<void> {
  const { host, project } = bench.editor
  const filters = [{ name: 'Fracture presets', extensions: ['json'] }]
  const path = await host.chooseOpen({
    title: 'Apply settings from a preset',
    filters,
    defaultPath: project.workFolder,
  })
  if (path !== undefined) await applyPreset(bench, path)
}

/** Gives the open mesh an exported preset's settings, with its impacts and paint stretched to fit. */
export async function applyPreset({ editor }: Workbench, path: string): Promise<void> {
  const { host, project, breaker, notices } = editor
  const name = basename(path)
  const preset = parseFile(name, presetSchema, await host.read(path))
  const source = breaker.source.value
  if (!source) throw new InputError(`${name} is an exported preset. Open a mesh first, to apply its settings to.`)

  const settings = inPlainLook(preset.settings)
  const [from, to] = [boxOf(preset), new Box3(new Vector3(...source.bounds.low), new Vector3(...source.bounds.high))]
  if (!from.isEmpty() && from.min.distanceTo(to.min) + from.max.distanceTo(to.max) > SAME_BOX * source.size) {
    carryOver(settings, boxToBox(from, to), source.size)
    for (const impact of settings.impacts) {
      if (impact.direction) impact.point = tidy(source.picker.nearestTo(impact.point), source.size)
    }
  }
  settings.parts = settings.parts.filter((part) => source.model.partNames.includes(part.name))
  const own = project.value.settings.inner
  const isOwn = (map: InnerMapName): boolean => basename(settings.inner[map] ?? '') === basename(own[map] ?? '')
  const lostMaps = INNER_MAPS.flatMap((map) => (!isOwn(map) && settings.inner[map]) || [])
  // A preset has only their names.
  for (const map of INNER_MAPS) settings.inner[map] = own[map]
  const lostCrackMap = settings.crackMap?.file
  if (lostCrackMap) settings.crackMap!.file = project.value.settings.crackMap?.file
  project.edit('Apply preset', (draft) => (draft.settings = settings))

  notices.info(`Applied the settings of ${name}.`)
  for (const path of lostMaps)
    notices.warn(`${name} used the inner texture ${basename(path)}. Choose it under Broken faces.`)
  if (lostCrackMap && basename(lostCrackMap) !== basename(settings.crackMap?.file ?? ''))
    notices.warn(`${name} used the crack map ${basename(lostCrackMap)}. Choose it under Made of.`)
  if (preset.policyHash && preset.policyHash !== breaker.policyHash.value) {
    notices.warn(`${name} was made with another policy. Choose that one under Break for the same break.`)
  }
}

function boxOf({ fragments, statics }: z.output<typeof presetSchema>): Box3 {
  const box = new Box3()
  for (const { colliders, centerOfMass } of [
    ...fragments,
    ...statics.map((part) => ({ ...part, centerOfMass: [0, 0, 0] })),
  ]) {
    for (const { points } of colliders)
      box.union(new Box3().setFromArray(points).translate(new Vector3().fromArray(centerOfMass)))
  }
  return box
}
