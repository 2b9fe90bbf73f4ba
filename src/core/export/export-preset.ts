import type { Preset } from '../../runtime/formats/preset.ts'
import { formatJson } from '../formats/parse.ts'
import type { Fracture, Prop } from '../pipeline/types.ts'
import type { InnerImages } from './inner-maps.ts'
import { fracturedGlb, intactGlb } from './models.ts'
import { presetOf } from './preset.ts'

export interface ExportedFile {
  /** Without a folder. */
  name: string
  bytes: Uint8Array<ArrayBuffer>
}

export interface ExportOptions {
  /** The maps that `settings.inner` names. */
  innerImages?: InnerImages
  /** The result of `presetOf` for this fracture, under any name, if it is at hand. */
  preset?: Preset
}

/** The three files of a preset: NAME.intact.glb, NAME.fractured.glb and NAME.fracture.json. */
export async function exportPreset(
  name: string,
  prop: Prop,
  fracture: Fracture,
  options: ExportOptions = {},
): Promise<ExportedFile[]> {
  const intact = intactFile(name, prop)
  return [intact, ...(await brokenFiles(name, intact.name, prop, fracture, options))]
}

export function intactFile(name: string, { model }: Prop): ExportedFile {
  return { name: `${name}.intact.glb`, bytes: intactGlb(name, model) }
}

/** The two files that differ from one variant of a prop to the next. `intact` names the one they share. */
export async function brokenFiles(
  name: string,
  intact: string,
  prop: Prop,
  fracture: Fracture,
  options: ExportOptions,
): Promise<ExportedFile[]> {
  const preset = { ...(options.preset ?? presetOf(name, prop, fracture)), model: `${name}.fractured.glb`, intact }
  return [
    { name: preset.model, bytes: await fracturedGlb(name, prop, fracture, preset, options.innerImages) },
    { name: `${name}.fracture.json`, bytes: new TextEncoder().encode(formatJson(preset)) },
  ]
}
