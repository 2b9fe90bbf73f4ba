import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import type { Preset } from '../../runtime/formats/preset.ts'
import type { ExportOptions } from '../formats/export-options.ts'
import { formatJson } from '../formats/parse.ts'
import { imageTypeOf } from '../gltf/image.ts'
import type { Fracture, Prop } from '../pipeline/types.ts'
import type { InnerImages } from './inner-maps.ts'
import type { InnerMap } from './inner-material.ts'
import { fracturedGlb, intactGlb } from './models.ts'
import { presetOf } from './preset.ts'

export interface ExportedFile {
  /** From the folder of the export. */
  name: string
  bytes: Uint8Array<ArrayBuffer>
}

export interface Extras extends Pick<ExportOptions, 'unreal' | 'shareTextures'> {
  /** The maps that `settings.inner` names. */
  innerImages?: InnerImages
  /** The result of `presetOf` for this fracture, under any name, if it is at hand. */
  preset?: Preset
  /** How many folders above the models their shared textures go. */
  depth?: number
}

export function intactFile(name: string, { model }: Prop): ExportedFile {
  return { name: `${name}.intact.glb`, bytes: intactGlb(name, model) }
}

/** The files of one variant of a prop, with its preset last. `intact` names the model that all variants share. */
export async function brokenFiles(
  name: string,
  intact: string,
  prop: Prop,
  fracture: Fracture,
  extras: Extras,
): Promise<ExportedFile[]> {
  const preset = { ...(extras.preset ?? presetOf(name, prop, fracture)), model: `${name}.fractured.glb`, intact }
  const files: ExportedFile[] = []
  /** A map is named by its content, so that props share it exactly when it is the same. */
  function share({ name: kind, bytes }: InnerMap): string {
    const ending = imageTypeOf(bytes)!.mimeType === 'image/png' ? 'png' : 'jpg'
    const path = `${'../'.repeat(extras.depth ?? 0)}${kind}-${bytesToHex(sha256(bytes)).slice(0, 8)}.${ending}`
    files.push({ name: path, bytes: new Uint8Array(bytes) })
    return path
  }
  const model = await fracturedGlb(
    name,
    prop,
    fracture,
    preset,
    extras.innerImages,
    extras.shareTextures ? share : undefined,
  )
  if (extras.unreal) files.push(...(await import('./unreal.ts')).unrealFiles(name, prop.model, preset, model))
  return [
    ...files,
    { name: preset.model, bytes: model },
    { name: `${name}.fracture.json`, bytes: new TextEncoder().encode(formatJson(preset)) },
  ]
}

/** Variants may each give the same shared texture. */
export const distinct = (files: ExportedFile[]): ExportedFile[] => [
  ...new Map(files.map((file) => [file.name, file])).values(),
]
