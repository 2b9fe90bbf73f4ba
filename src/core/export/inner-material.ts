import type { GLTF } from '@gltf-transform/core'
import type { Settings } from '../formats/settings.ts'
import { linearOfHex } from '../gltf/color.ts'
import { append, splitGlb, type GlbWriter } from '../gltf/glb.ts'
import { addImage, imageTypeOf } from '../gltf/image.ts'
import { MATERIALS, type MaterialName } from '../materials.ts'
import {
  checkInnerImage,
  GENERATED_SPAN,
  generatedMaps,
  INNER_MAPS,
  type InnerImages,
  type InnerMapName,
} from './inner-maps.ts'

export interface InnerMap {
  name: string
  bytes: Uint8Array
  /** The metres that one repeat covers. */
  span: number
}

/** How the broken faces of one material appear, in the editor and in the export. */
export interface InnerMaterial {
  name: string
  /** In linear light. It multiplies the colour map. */
  tint: number[]
  opacity: number
  roughness: number
  metalness: number
  maps: Partial<Record<InnerMapName, InnerMap>>
  /** The metres in one unit of the UVs. */
  tileSize: number
}

type InnerSettings = Pick<Settings, 'material' | 'inner'>

/** The colour of the prop's broken faces or, under the designer's own texture, its tint. */
export function innerColorOf({ material, inner }: InnerSettings, hasTexture: boolean): string {
  return inner.color ?? (hasTexture ? '#ffffff' : MATERIALS[material].inner.color)
}

/** The designer's colour and maps are for the prop's material: a part of another keeps that material's own. */
export async function innerMaterialOf(
  material: MaterialName,
  settings: InnerSettings,
  images: InnerImages,
): Promise<InnerMaterial> {
  const name = `inner_${material}`
  const { color, roughness, ...rest } = MATERIALS[material].inner
  const isProps = material === settings.material
  const own = isProps ? images : {}
  const wanted = linearOfHex(isProps ? innerColorOf(settings, own.texture !== undefined) : color)
  const generated = await generatedMaps(material)
  // A generated map averages to the colour wanted. It can only be darkened, so a lighter colour goes without it.
  const tint = generated && !own.texture && wanted.map((channel, k) => channel / generated.mean[k])
  const isTinted = tint && tint.every((channel) => channel <= 1)
  const standIns = { ...generated?.images, ...(!isTinted && { texture: undefined }) }

  const maps: InnerMaterial['maps'] = {}
  for (const map of INNER_MAPS) {
    const [given, standIn] = [own[map], standIns[map]]
    if (given) {
      checkInnerImage(settings.inner[map] ?? `The inner ${map}`, given)
      maps[map] = { name: imageName(material, map), bytes: given, span: settings.inner.tileSize }
    } else if (standIn) maps[map] = { name: `${name}_generated_${map}`, bytes: standIn, span: GENERATED_SPAN }
  }
  const hasOnlyGenerated = generated && INNER_MAPS.every((map) => !own[map])
  return {
    ...rest,
    name,
    tint: isTinted ? tint : wanted,
    roughness: own.roughnessMap ? 1 : roughness,
    maps,
    tileSize: hasOnlyGenerated ? GENERATED_SPAN : settings.inner.tileSize,
  }
}

/** Keeps a map outside the model, and gives its path from there. */
export type Share = (map: InnerMap) => string

export function addInnerMaterial(glb: GlbWriter, material: InnerMaterial, share?: Share): number {
  const { name, tint, opacity, roughness, metalness, maps, tileSize } = material
  const add = (map: InnerMap | undefined): GLTF.ITextureInfo | undefined => {
    if (!map) return undefined
    const type = imageTypeOf(map.bytes)!
    const texture = share
      ? { source: append(glb.json, 'images', { name: map.name, mimeType: type.mimeType, uri: share(map) }) }
      : addImage(glb, map.name, map.bytes, type)
    const index = append(glb.json, 'textures', texture)
    if (map.span === tileSize) return { index }
    glb.useExtension('KHR_texture_transform')
    return { index, extensions: { KHR_texture_transform: { scale: [tileSize / map.span, tileSize / map.span] } } }
  }
  return append(glb.json, 'materials', {
    name,
    pbrMetallicRoughness: {
      baseColorFactor: [...tint, opacity],
      baseColorTexture: add(maps.texture),
      metallicFactor: metalness,
      roughnessFactor: roughness,
      metallicRoughnessTexture: add(maps.roughnessMap),
    },
    normalTexture: add(maps.normalMap),
    alphaMode: opacity < 1 ? 'BLEND' : undefined,
  })
}

/** The designer's own maps that a fractured GLB was exported with. */
export function innerImagesIn(fractured: Uint8Array, material: string): InnerImages {
  const { json, binary } = splitGlb(fractured)
  const images: InnerImages = {}
  for (const map of INNER_MAPS) {
    const image = json.images?.findLast(({ name }) => name === imageName(material, map))
    const view = json.bufferViews?.[image?.bufferView ?? -1]
    if (view) images[map] = binary.subarray(view.byteOffset, (view.byteOffset ?? 0) + view.byteLength)
  }
  return images
}

const imageName = (material: string, map: InnerMapName): string =>
  map === 'texture' ? `inner_${material}` : `inner_${material}_${map}`
