import { isHeightMap, type ClassicMap, type ClassicMaterial } from '../classic-material.ts'
import type { Source } from '../source.ts'
import { child, textOf } from './records.ts'
import { inputsOf, type FbxObject } from './scene.ts'

/** The properties that take each kind of map: FBX's own, then those of Maya's and 3ds Max's physical materials. */
const COLOR = /^DiffuseColor$|\|(TEX_color_map|baseColor|base_color_map)$/
const NORMAL = /^(NormalMap|Bump)$|\|(TEX_normal_map|normalCamera|bump_map|norm_map)$/
const EMISSIVE = /^Emissive(Color|Factor)$|\|(TEX_emissive_map|emissionColor|emit_color_map)$/
const TRANSPARENCY = /^Transparen/

export interface MaterialContext {
  /** All of the file's images: an embedded one is stored once, though several may name it. */
  videos: FbxObject[]
  uvNames: string[]
  /** Version 6 connects the colour map to the model instead of the material. */
  modelTexture?: FbxObject
}

export function materialOf(source: Source, material: FbxObject, context: MaterialContext): ClassicMaterial {
  const { properties } = material
  const unused = new Set(
    material.inputs.flatMap(({ object, property = '' }) => {
      const texture = object.kind === 'LayeredTexture' ? inputsOf(object, 'Texture')[0] : object
      return texture?.kind === 'Texture' ? [{ property, map: mapOf(source, texture, context) }] : []
    }),
  )
  const take = (pattern: RegExp, fits = (_link: string): boolean => true): ClassicMap | undefined => {
    const found = [...unused].filter(({ property, map }) => pattern.test(property) && map && fits(map.image.name))
    for (const input of found) unused.delete(input)
    return found[0]?.map
  }
  const scaled = (name: string): number[] | undefined =>
    properties.numbers(`${name}Color`)?.map((channel) => channel * (properties.number(`${name}Factor`) ?? 1))
  const colorMap = take(COLOR) ?? (context.modelTexture && mapOf(source, context.modelTexture, context))
  const transparency = (properties.number('TransparencyFactor') ?? 0) * (properties.number('TransparentColor') ?? 1)
  const shininess = properties.number('Shininess') ?? properties.number('ShininessExponent') ?? NaN
  const result: ClassicMaterial = {
    name: material.name,
    color: properties.numbers('DiffuseColor') ?? properties.numbers('Diffuse'),
    // Exporters disagree on these properties, and an invisible material is never meant.
    opacity: (properties.number('Opacity') ?? 1 - transparency) || 1,
    emissive: scaled('Emissive'),
    roughness: Math.max(0.1, 1 - Math.sqrt(shininess) / 10),
    colorMap,
    normalMap: take(NORMAL, (link) => !isHeightMap(link)),
    emissiveMap: take(EMISSIVE),
    cutOut: take(TRANSPARENCY, (link) => link === colorMap?.image.name) !== undefined,
  }
  const leftOut = [...unused].filter(({ map }) => map).map(({ property }) => property)
  if (leftOut.length > 0)
    source.warn(
      `Maps that glTF has no slot for are left out: ${leftOut.join(', ')}. Export as GLB to keep the full look.`,
    )
  return result
}

function pathsOf({ record }: FbxObject): string[] {
  return ['RelativeFilename', 'FileName', 'Filename'].map((field) => textOf(record, field)).filter(Boolean)
}

function mapOf({ links }: Source, texture: FbxObject, { videos, uvNames }: MaterialContext): ClassicMap | undefined {
  const own = inputsOf(texture, 'Video')
  const paths = [...new Set([texture, ...own].flatMap(pathsOf))]
  if (paths.length === 0 && !own.some(contentOf)) return undefined
  async function read(): Promise<Uint8Array | undefined> {
    const namesakes = videos.filter((video) => pathsOf(video).some((path) => paths.includes(path)))
    let bytes = [...own, ...namesakes].map(contentOf).find(Boolean)
    for (const path of paths) bytes ??= await links.texture(path)
    return bytes
  }
  const { properties } = texture
  return {
    image: { name: paths[0] ?? texture.name, read },
    offset: properties.numbers('Translation'),
    scale: properties.numbers('Scaling'),
    clamp: properties.number('WrapModeU') === 1,
    uvSet: Math.max(0, uvNames.indexOf(properties.text('UVSet'))),
  }
}

/** The text form has it in base 64, over several strings. */
function contentOf({ record }: FbxObject): Uint8Array | undefined {
  const values = child(record, 'Content')?.values ?? []
  const bytes =
    values[0] instanceof Uint8Array
      ? values[0]
      : Uint8Array.from(values.map((piece) => atob(String(piece))).join(''), (letter) => letter.charCodeAt(0))
  return bytes.length > 0 ? bytes : undefined
}
