import { append, type GlbWriter } from './glb.ts'
import type { GLTF } from '@gltf-transform/core'

/** The images that glTF can hold, each with its first bytes and the extension that a texture of it needs. */
const IMAGE_TYPES = [
  { mimeType: 'image/png', start: /^\x89PNG\r\n/ },
  { mimeType: 'image/jpeg', start: /^\xff\xd8\xff/ },
  { mimeType: 'image/webp', start: /^RIFF.{4}WEBP/s, extension: 'EXT_texture_webp' },
  { mimeType: 'image/avif', start: /^.{4}ftypavif/s, extension: 'EXT_texture_avif' },
  { mimeType: 'image/ktx2', start: /^\xabKTX 20\xbb/, extension: 'KHR_texture_basisu' },
]

export type ImageType = (typeof IMAGE_TYPES)[number]

/** The first bytes of a file, one character each, for matching against a signature. */
export function headOf(bytes: Uint8Array, length = 32): string {
  return String.fromCharCode(...bytes.subarray(0, length))
}

/** Goes by the content, because names and stated types are often wrong. */
export function imageTypeOf(bytes: Uint8Array): ImageType | undefined {
  const head = headOf(bytes)
  return IMAGE_TYPES.find(({ start }) => start.test(head))
}

/** Embeds an image, and gives a texture's reference to it. */
export function addImage(glb: GlbWriter, name: string | undefined, bytes: Uint8Array, type: ImageType): GLTF.ITexture {
  const source = append(glb.json, 'images', { name, mimeType: type.mimeType, bufferView: glb.addView(bytes) })
  if (!type.extension) return { source } as GLTF.ITexture
  glb.useExtension(type.extension)
  glb.useExtension(type.extension, 'extensionsRequired')
  return { extensions: { [type.extension]: { source } } } as GLTF.ITexture
}
