import type { GLTF } from '@gltf-transform/core'
import type { Image, Palette } from './palette.ts'

export interface ClassicMap {
  image: Image
  /** In the source's UV space, whose origin is at the bottom left. */
  offset?: number[]
  scale?: number[]
  clamp?: boolean
  uvSet?: number
}

/** A material as MTL, FBX and PLY describe one. Colours are linear, as Blender reads and writes them. */
export interface ClassicMaterial {
  name: string
  color?: number[]
  opacity?: number
  emissive?: number[]
  roughness?: number
  metalness?: number
  colorMap?: ClassicMap
  normalMap?: ClassicMap
  emissiveMap?: ClassicMap
  /** Whether the colour map's alpha cuts the surface away. */
  cutOut?: boolean
}

const unit = (value: number | undefined, fallback: number): number =>
  Number.isFinite(value) ? Math.min(1, Math.max(0, value!)) : fallback

const rgb = (color: number[] = [], fallback: number): number[] =>
  [0, 1, 2].map((channel) => unit(color[channel] ?? color[0], fallback))

/** Exporters put both normal maps and height maps in the bump slot, and only the name tells them apart. */
export function isHeightMap(link: string): boolean {
  return /(bump|height|disp)[^\\/]*$/i.test(link) && !/(norm|nrm)[^\\/]*$/i.test(link)
}

/** Gives its index in the palette. */
export async function addClassicMaterial(palette: Palette, material: ClassicMaterial): Promise<number> {
  const baseColorTexture = await textureInfo(palette, material.colorMap)
  const normalTexture = await textureInfo(palette, material.normalMap)
  const emissiveTexture = await textureInfo(palette, material.emissiveMap)
  const opacity = unit(material.opacity, 1)
  // In these formats a map replaces the colour, which some exporters then write as black.
  const color = baseColorTexture || material.colorMap ? rgb([], baseColorTexture ? 1 : 0.6) : rgb(material.color, 0.6)
  const emissive = emissiveTexture ? [1, 1, 1] : rgb(material.emissiveMap ? [] : material.emissive, 0)
  return palette.add({
    name: material.name,
    pbrMetallicRoughness: {
      baseColorFactor: [...color, opacity],
      baseColorTexture,
      metallicFactor: unit(material.metalness, 0),
      roughnessFactor: unit(material.roughness, 0.8),
    },
    normalTexture,
    emissiveTexture,
    emissiveFactor: emissive.some((channel) => channel > 0) ? emissive : undefined,
    alphaMode: opacity < 1 ? 'BLEND' : material.cutOut && baseColorTexture ? 'MASK' : undefined,
  })
}

async function textureInfo(palette: Palette, map: ClassicMap | undefined): Promise<GLTF.ITextureInfo | undefined> {
  if (!map) return undefined
  const CLAMP = 33071
  const index = await palette.texture(map.image, map.clamp ? { wrapS: CLAMP, wrapT: CLAMP } : undefined, map.uvSet)
  if (index === undefined) return undefined
  const info = { index, texCoord: map.uvSet || undefined }
  const [u = 0, v = 0] = map.offset ?? []
  const [width = 1, height = 1] = map.scale ?? []
  if (u === 0 && v === 0 && width === 1 && height === 1) return info
  palette.glb.useExtension('KHR_texture_transform')
  return { ...info, extensions: { KHR_texture_transform: { offset: [u, 1 - height - v], scale: [width, height] } } }
}
