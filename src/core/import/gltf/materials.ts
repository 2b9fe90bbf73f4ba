import type { GLTF } from '@gltf-transform/core'
import type { Image } from '../palette.ts'
import type { Source } from '../source.ts'
import { readUri, type OpenGltf } from './open-gltf.ts'
import { asMetallicRoughness } from './specular-glossiness.ts'

const MAX_UV_SETS = 8

/** Copies one of a glTF's materials into the palette, with its extensions and textures, and gives its new index. */
export async function copyMaterial(source: Source, gltf: OpenGltf, index: number): Promise<number> {
  const { palette, warn } = source

  async function copy(value: unknown, key: string): Promise<unknown> {
    if (typeof value !== 'object' || value === null || Array.isArray(value) || key === 'extras') return value
    const result: Record<string, unknown> = {}
    // In glTF and all its material extensions, this is how a reference to a texture is named.
    if (key.endsWith('Texture')) {
      result.index = await copyTexture(source, gltf, value as GLTF.ITextureInfo)
      if (result.index === undefined) return undefined
    }
    for (const [field, inner] of Object.entries(value)) {
      if (key === 'extensions' && !/^(KHR|EXT)_(materials|texture)_/.test(field)) {
        warn(`The material extension ${field} is left out.`)
        continue
      }
      if (key === 'extensions') palette.glb.useExtension(field)
      result[field] ??= await copy(inner, field)
    }
    return result
  }

  return palette.add((await copy(asMetallicRoughness(gltf.json.materials![index], warn), '')) as GLTF.IMaterial)
}

async function copyTexture(source: Source, gltf: OpenGltf, info: GLTF.ITextureInfo): Promise<number | undefined> {
  const { textures = [], images = [], samplers = [] } = gltf.json
  const texture = textures[info.index]
  // The plain image, which every engine reads, comes before one in an extension's format.
  const choices = [texture, ...Object.values(texture?.extensions ?? {})] as ({ source?: number } | undefined)[]
  const image = choices.find((choice) => images[choice?.source ?? -1])?.source
  const transform = info.extensions?.KHR_texture_transform as { texCoord?: number } | undefined
  const uvSet = Math.max(info.texCoord ?? 0, transform?.texCoord ?? 0)
  if (image === undefined || uvSet >= MAX_UV_SETS) {
    source.warn('A material refers to a texture that the file does not have.')
    return undefined
  }
  return source.palette.texture(imageOf(source, gltf, image), samplers[texture.sampler ?? -1], uvSet)
}

function imageOf({ links }: Source, { json, buffers }: OpenGltf, index: number): Image {
  const { uri, name, bufferView } = json.images![index]
  const isShared = json.images!.some((other, i) => i !== index && other.name === name)
  return {
    name: uri && !uri.startsWith('data:') ? uri : name && !isShared ? name : `${name || 'image'}_${index}`,
    read: async () => {
      if (bufferView === undefined) return uri ? readUri(uri, (link) => links.texture(link)) : undefined
      const { buffer, byteOffset = 0, byteLength } = json.bufferViews![bufferView]
      return buffers[buffer].subarray(byteOffset, byteOffset + byteLength)
    },
  }
}
