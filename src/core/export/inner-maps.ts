import { fromBase64 } from '../collections/base64.ts'
import { InputError } from '../errors.ts'
import { imageTypeOf, type ImageType } from '../gltf/image.ts'
import type { MaterialName } from '../materials.ts'

/** The maps that broken faces can have, by their names in `settings.inner`. `texture` is the colour map. */
export const INNER_MAPS = ['texture', 'normalMap', 'roughnessMap'] as const
export type InnerMapName = (typeof INNER_MAPS)[number]

/** PNG or JPEG files. */
export type InnerImages = Partial<Record<InnerMapName, Uint8Array>>

/** The metres that one repeat of a generated map covers, on every prop. */
export const GENERATED_SPAN = 0.5

/** A file of resources/inner, as scripts/inner-maps.ts writes it. Its JPEGs are in base 64, so that any bundler takes it. */
export interface StoredMaps {
  /** The colour map's mean, in linear light. */
  mean: number[]
  texture: string
  normalMap: string
}

export interface GeneratedMaps {
  mean: number[]
  images: InnerImages
}

const FILES: Partial<Record<MaterialName, () => Promise<{ default: StoredMaps }>>> = {
  concrete: () => import('../../../resources/inner/concrete.json'),
  brick: () => import('../../../resources/inner/brick.json'),
  stone: () => import('../../../resources/inner/stone.json'),
  ceramic: () => import('../../../resources/inner/ceramic.json'),
  wood: () => import('../../../resources/inner/wood.json'),
  steel: () => import('../../../resources/inner/steel.json'),
}

const loaded = new Map<MaterialName, GeneratedMaps>()

/** Glass and ice are smooth and clear, and have none. */
export async function generatedMaps(material: MaterialName): Promise<GeneratedMaps | undefined> {
  const stored = (await FILES[material]?.())?.default
  if (stored && !loaded.has(material)) {
    const images = { texture: fromBase64(stored.texture), normalMap: fromBase64(stored.normalMap) }
    loaded.set(material, { mean: stored.mean, images })
  }
  return loaded.get(material)
}

/** Refuses all but PNG and JPEG, which every engine reads. */
export function checkInnerImage(name: string, bytes: Uint8Array): ImageType {
  const type = imageTypeOf(bytes)
  if (type && !type.extension) return type
  throw new InputError(`${name} is not a PNG or JPEG image. Save it as one to use it on broken faces.`)
}
