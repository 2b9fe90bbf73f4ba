import { signal } from '@preact/signals-core'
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
import type { OpenFile } from '../../document/open-file.ts'
import { messageOf, type Notices } from '../../shell/notices.ts'
import type { Shading } from '../../work/batch.ts'

function decodeImage(bytes: Uint8Array): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), { colorSpaceConversion: 'none' })
}

/** The model's own materials, and those of its broken faces, as the export will have them. */
export class Materials {
  /** Rises when images have been decoded, and materials have changed. */
  readonly version = signal(0)
  readonly isDecoding = signal(false)
  private readonly blank = new MeshStandardMaterial({ color: '#9ea4ad' })
  private palette: Material[] = []
  private readonly inner = new Map<Shading, Material>()
  private texture?: Texture<ImageBitmap>
  private followed: { source?: OpenFile; image?: OpenFile; inner?: string } = {}

  constructor(private readonly notices: Notices) {}

  materialOf(shading: Shading): Material {
    return (typeof shading === 'number' ? this.palette[shading] : this.inner.get(shading)) ?? this.blank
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
      const finish = {
        ...MATERIALS[name].inner,
        ...(name === settings.material && { color: innerColorOf(settings, textured) }),
      }
      const map = (textured && this.texture) || null
      this.inner.get(name)?.dispose()
      this.inner.set(
        name,
        new MeshStandardMaterial({ ...finish, map, transparent: finish.opacity < 1, depthWrite: finish.opacity === 1 }),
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
    this.isDecoding.value = true
    try {
      const { parser } = await new GLTFLoader().parseAsync(palette.slice().buffer, '')
      const materials: Material[] = await parser.getDependencies('material')
      if (file !== this.followed.source) return
      this.setPalette(materials.map(withoutRefraction))
      this.version.value++
    } catch (error) {
      this.notices.warn(
        `The viewport can't show the materials of ${name}, but the export keeps them. ${messageOf(error)}`,
      )
    }
    this.isDecoding.value = false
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
    this.version.value++
  }
}

/** Refraction draws the scene twice, and hides the cracks inside glass. Blending stands in for it. */
function withoutRefraction(material: Material): Material {
  if (!(material instanceof MeshPhysicalMaterial) || material.transmission === 0) return material
  const opacity = material.opacity * (1 - 0.7 * material.transmission)
  return Object.assign(material, { opacity, transmission: 0, transparent: true, depthWrite: false })
}
