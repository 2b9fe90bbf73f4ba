import { signal } from '@preact/signals-core'
import { Color, MeshStandardMaterial, RepeatWrapping, SRGBColorSpace, Texture, type Material } from 'three'
import { INNER_MAPS, type InnerImages } from '../../../core/export/inner-maps.ts'
import { innerMaterialOf, type InnerMap } from '../../../core/export/inner-material.ts'
import type { Settings } from '../../../core/formats/settings.ts'
import type { MaterialName } from '../../../core/materials.ts'

/** The materials of broken faces, as the export will have them. Each is made when it is first asked for. */
export class InnerMaterials {
  readonly underWay = signal(0)
  private readonly made = new Map<MaterialName, { material?: MeshStandardMaterial; for: unknown[] }>()
  private readonly bitmaps = new WeakMap<Uint8Array, Promise<Texture | undefined>>()
  private settings!: Settings
  private images: InnerImages = {}

  constructor(private readonly onLoad: () => void) {}

  follow(settings: Settings, images: InnerImages): void {
    this.settings = settings
    this.images = images
  }

  /** Until it has been made anew, the one that it replaces, if any. */
  get(name: MaterialName): Material | undefined {
    const { material, inner } = this.settings
    const makings = name === material ? [inner.color, inner.tileSize, ...INNER_MAPS.map((map) => this.images[map])] : []
    const before = this.made.get(name)
    if (before?.for.length !== makings.length || makings.some((each, i) => each !== before.for[i])) {
      this.made.set(name, { material: before?.material, for: makings })
      void this.make(name)
    }
    return before?.material
  }

  dispose(): void {
    for (const { material } of this.made.values()) free(material)
    this.made.clear()
  }

  private async make(name: MaterialName): Promise<void> {
    const entry = this.made.get(name)!
    this.underWay.value = this.underWay.peek() + 1
    try {
      const { tint, opacity, roughness, metalness, maps } = await innerMaterialOf(name, this.settings, this.images)
      const [map, normalMap, roughnessMap] = await Promise.all(INNER_MAPS.map((each) => this.textureOf(maps[each])))
      if (this.made.get(name) !== entry) return
      if (map) map.colorSpace = SRGBColorSpace
      const before = entry.material
      entry.material = new MeshStandardMaterial({
        color: new Color().fromArray(tint),
        opacity,
        roughness,
        metalness,
        map,
        normalMap,
        roughnessMap,
        metalnessMap: roughnessMap,
        transparent: opacity < 1,
        depthWrite: opacity === 1,
      })
      this.onLoad()
      free(before)
    } catch {
      // A file that is no image: the export says so, by name.
    } finally {
      this.underWay.value--
    }
  }

  /** Copies of one texture share its image on the GPU. The viewport's inner UVs are in metres. */
  private async textureOf(map: InnerMap | undefined): Promise<Texture | null> {
    if (!map) return null
    if (!this.bitmaps.has(map.bytes)) this.bitmaps.set(map.bytes, decode(map.bytes))
    const texture = (await this.bitmaps.get(map.bytes))?.clone()
    texture?.repeat.setScalar(1 / map.span)
    return texture ?? null
  }
}

async function decode(bytes: Uint8Array): Promise<Texture | undefined> {
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>])
  const image = await createImageBitmap(blob, { colorSpaceConversion: 'none' }).catch(() => undefined)
  const sampling = { wrapS: RepeatWrapping, wrapT: RepeatWrapping, flipY: false, anisotropy: 4, needsUpdate: true }
  return image && Object.assign(new Texture(image), sampling)
}

export function free(material: Material | undefined): void {
  for (const value of Object.values(material ?? {})) if (value instanceof Texture) value.dispose()
  material?.dispose()
}
