import type { GLTF } from '@gltf-transform/core'
import { append, GlbWriter } from '../gltf/glb.ts'
import { addImage, imageTypeOf } from '../gltf/image.ts'
import { baseName, isRemote, stemOf } from './links.ts'
import { UniqueNames } from './unique-names.ts'

export interface Image {
  /** The link or name that the model gives it. Images of one name are embedded once. */
  name: string
  read: () => Promise<Uint8Array | undefined>
}

/** Collects a model's materials and textures, whatever its format, as glTF. */
export class Palette {
  readonly glb = new GlbWriter()
  /** How many UV sets the textures read. */
  uvSets = 0
  private readonly names = new UniqueNames('material')
  private readonly images = new Map<string, GLTF.ITexture | undefined>()
  private readonly textures = new Map<string, number>()
  private readonly plains = new Map<boolean, number>()
  private readonly warn: (message: string) => void

  constructor(warn: (message: string) => void) {
    this.warn = warn
  }

  get materials(): GLTF.IMaterial[] {
    return this.glb.json.materials ?? []
  }

  add(material: GLTF.IMaterial): number {
    return append(this.glb.json, 'materials', { ...material, name: this.names.claim(material.name) })
  }

  /** For faces with no material: light grey, or white under vertex colours. */
  plain(hasColors: boolean): number {
    if (!this.plains.has(hasColors)) {
      const grey = hasColors ? 1 : 0.6
      const pbrMetallicRoughness = { baseColorFactor: [grey, grey, grey, 1], metallicFactor: 0, roughnessFactor: 0.8 }
      this.plains.set(hasColors, this.add({ name: 'default', pbrMetallicRoughness }))
    }
    return this.plains.get(hasColors)!
  }

  /** Gives the texture's index or, after a warning, undefined. */
  async texture(image: Image, sampler?: GLTF.ISampler, uvSet = 0): Promise<number | undefined> {
    if (!this.images.has(image.name)) this.images.set(image.name, await this.embed(image))
    const reference = this.images.get(image.name)
    if (!reference) return undefined
    this.uvSets = Math.max(this.uvSets, uvSet + 1)
    const key = JSON.stringify([image.name, sampler])
    if (!this.textures.has(key)) {
      const texture = { ...reference, sampler: sampler && append(this.glb.json, 'samplers', sampler) }
      this.textures.set(key, append(this.glb.json, 'textures', texture))
    }
    return this.textures.get(key)
  }

  private async embed({ name, read }: Image): Promise<GLTF.ITexture | undefined> {
    const bytes = await read()
    if (!bytes) {
      const cause = isRemote(name) ? 'is on the network, and links are never fetched' : 'was not found'
      this.warn(`The texture ${name} ${cause}. Put ${baseName(name)} beside the model to use it.`)
      return undefined
    }
    const image = imageTypeOf(bytes) ? bytes : await (await import('./to-png.ts')).toPng(bytes)
    const type = image && imageTypeOf(image)
    if (type?.extension) {
      const format = type.mimeType.slice('image/'.length).toUpperCase().replace('WEBP', 'WebP')
      this.warn(`The texture ${name} is ${format}, so Unity and Unreal will refuse the export. Save it as PNG or JPEG.`)
    }
    if (type) return addImage(this.glb, stemOf(name), image, type)
    this.warn(`The texture ${name} is not an image that glTF can hold, and is left out. Save it as PNG or JPEG.`)
    return undefined
  }
}
