import {
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
  type Material,
} from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { innerColorOf } from '../../../core/export/inner-material.ts'
import type { Settings } from '../../../core/formats/settings.ts'
import type { Model } from '../../../core/import/model.ts'
import { MATERIAL_NAMES, MATERIALS } from '../../../core/materials.ts'
import type { OpenFile } from '../../document/index.ts'
import { messageOf, notify } from '../../ui/index.ts'
import { useFracture } from '../store.ts'
import type { Look } from '../work/batch.ts'

export function decodeImage(bytes: Uint8Array): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), { colorSpaceConversion: 'none' })
}

/** The model's own materials, and those of its broken faces, as the export will have them. */
export class Looks {
  private readonly blank = new MeshStandardMaterial({ color: '#9ea4ad' })
  private palette: Material[] = []
  private readonly inner = new Map<Look, Material>()
  private texture?: Texture<ImageBitmap>
  private followed: { source?: OpenFile; image?: OpenFile; inner?: string } = {}

  /** `onLoad` is called when images have been decoded, and materials have changed. */
  constructor(private readonly onLoad: () => void) {}

  materialOf(look: Look): Material {
    return (typeof look === 'number' ? this.palette[look] : this.inner.get(look)) ?? this.blank
  }

  follow(source: { file: OpenFile; model: Model }, settings: Settings, image: OpenFile | undefined): void {
    const before = this.followed
    const inner = JSON.stringify([settings.material, settings.inner.color, this.texture?.id])
    this.followed = { source: source.file, image, inner }
    if (source.file !== before.source) void this.loadPalette(source.file, source.model)
    if (image !== before.image) void this.loadTexture(image)
    this.texture?.repeat.setScalar(1 / settings.inner.tileSize)
    if (inner === before.inner) return
    for (const name of MATERIAL_NAMES) {
      const textured = name === settings.material && this.texture !== undefined
      const look = {
        ...MATERIALS[name].inner,
        ...(name === settings.material && { color: innerColorOf(settings, textured) }),
      }
      const map = (textured && this.texture) || null
      this.inner.get(name)?.dispose()
      this.inner.set(
        name,
        new MeshStandardMaterial({ ...look, map, transparent: look.opacity < 1, depthWrite: look.opacity === 1 }),
      )
    }
  }

  dispose(): void {
    this.followed = {}
    this.setPalette([])
    this.texture?.dispose()
  }

  private async loadPalette(file: OpenFile, { name, palette }: Model): Promise<void> {
    this.setPalette([])
    useFracture.setState({ isDecoding: true })
    try {
      const { parser } = await new GLTFLoader().parseAsync(palette.slice().buffer, '')
      const materials: Material[] = await parser.getDependencies('material')
      if (file !== this.followed.source) return
      this.setPalette(materials.map(withoutRefraction))
      this.onLoad()
    } catch (error) {
      notify.warn(`The viewport can't show the materials of ${name}, but the export keeps them. ${messageOf(error)}`)
    }
    useFracture.setState({ isDecoding: false })
  }

  private setPalette(materials: Material[]): void {
    for (const material of this.palette) {
      for (const value of Object.values(material)) if (value instanceof Texture) value.dispose()
      material.dispose()
    }
    this.palette = materials
  }

  private async loadTexture(file: OpenFile | undefined): Promise<void> {
    const image = await (file && decodeImage(file.bytes).catch(() => undefined))
    if (file !== this.followed.image) return
    this.texture?.dispose()
    const sampling = { wrapS: RepeatWrapping, wrapT: RepeatWrapping, colorSpace: SRGBColorSpace, flipY: false }
    this.texture = image && Object.assign(new Texture(image), sampling, { needsUpdate: true })
    this.onLoad()
  }
}

/** Refraction draws the scene twice, and hides the cracks inside glass. Blending stands in for it. */
function withoutRefraction(material: Material): Material {
  if (!(material instanceof MeshPhysicalMaterial) || material.transmission === 0) return material
  const opacity = material.opacity * (1 - 0.7 * material.transmission)
  return Object.assign(material, { opacity, transmission: 0, transparent: true, depthWrite: false })
}
