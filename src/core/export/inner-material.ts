import type { GLTF } from '@gltf-transform/core'
import { InputError } from '../errors.ts'
import type { Settings } from '../formats/settings.ts'
import { linearOfHex } from '../gltf/color.ts'
import { append, splitGlb, type GlbWriter } from '../gltf/glb.ts'
import { addImage, imageTypeOf, type ImageType } from '../gltf/image.ts'
import { MATERIALS, type Material, type MaterialName } from '../materials.ts'

export type InnerLook = Material['inner'] & {
  name: string
  /** Whether the inner texture is on it. The colour then tints the texture. */
  textured: boolean
}

/**
 * How the broken faces of one material look, in the editor and in the export. The settings' own colour and texture
 * are for the prop's material: a part of another material keeps that material's look.
 */
export function innerLook(
  material: MaterialName,
  settings: Pick<Settings, 'material' | 'inner'>,
  hasTexture: boolean,
): InnerLook {
  const look = MATERIALS[material].inner
  const isProps = material === settings.material
  const textured = isProps && hasTexture
  const color = (isProps ? settings.inner.color : undefined) ?? (textured ? '#ffffff' : look.color)
  return { ...look, name: `inner_${material}`, color, textured }
}

/** Refuses all but PNG and JPEG, which every engine reads. */
export function checkInnerTexture(name: string, bytes: Uint8Array): ImageType {
  const type = imageTypeOf(bytes)
  if (type && !type.extension) return type
  throw new InputError(`${name} is not a PNG or JPEG image. Save it as one to use it on broken faces.`)
}

export function addInnerMaterial(
  glb: GlbWriter,
  material: MaterialName,
  settings: Settings,
  texture?: Uint8Array,
): number {
  const { name, color, opacity, roughness, metalness, textured } = innerLook(material, settings, texture !== undefined)
  let baseColorTexture: GLTF.ITextureInfo | undefined
  if (texture && textured) {
    const type = checkInnerTexture(settings.inner.texture ?? 'The inner texture', texture)
    baseColorTexture = { index: append(glb.json, 'textures', addImage(glb, name, texture, type)) }
  }
  return append(glb.json, 'materials', {
    name,
    pbrMetallicRoughness: {
      baseColorFactor: [...linearOfHex(color), opacity],
      baseColorTexture,
      metallicFactor: metalness,
      roughnessFactor: roughness,
    },
    alphaMode: opacity < 1 ? 'BLEND' : undefined,
  })
}

/** The inner texture that a fractured GLB was exported with, if any. */
export function innerTextureIn(fractured: Uint8Array, material: string): Uint8Array | undefined {
  const { json, binary } = splitGlb(fractured)
  const image = json.images?.findLast(({ name }) => name === `inner_${material}`)
  const view = json.bufferViews?.[image?.bufferView ?? -1]
  return view && binary.subarray(view.byteOffset, (view.byteOffset ?? 0) + view.byteLength)
}
