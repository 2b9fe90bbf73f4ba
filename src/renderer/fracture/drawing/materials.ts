import { computed, signal } from '@preact/signals-core'
import { MeshPhysicalMaterial, MeshStandardMaterial, type Material } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import type { InnerImages } from '../../../core/export/inner-maps.ts'
import type { Settings } from '../../../core/formats/settings.ts'
import type { Model } from '../../../core/import/model.ts'
import type { MaterialName } from '../../../core/materials.ts'
import type { OpenFile } from '../../document/open-file.ts'
import { messageOf, type Notices } from '../../shell/notices.ts'
import type { Shading } from '../../work/batch.ts'
import { free, InnerMaterials } from './inner-materials.ts'

/** The model's own materials, and those of its broken faces, as the export will have them. */
export class Materials {
  /** Rises when images have been decoded, and materials have changed. */
  readonly version = signal(0)
  readonly isDecoding = computed(() => this.awaitsPalette.value || this.inner.underWay.value > 0)
  private readonly awaitsPalette = signal(false)
  private readonly blank = new MeshStandardMaterial({ color: '#9ea4ad' })
  private palette: Material[] = []
  private readonly inner = new InnerMaterials(() => this.version.value++)
  private source?: OpenFile

  constructor(private readonly notices: Notices) {}

  materialOf(shading: Shading): Material {
    return (typeof shading === 'number' ? this.palette[shading] : this.inner.get(shading as MaterialName)) ?? this.blank
  }

  follow({ file, model }: { file: OpenFile; model: Model }, settings: Settings, images: InnerImages): void {
    this.inner.follow(settings, images)
    if (file !== this.source) void this.loadPalette((this.source = file), model)
  }

  dispose(): void {
    this.source = undefined
    this.setPalette([])
    this.inner.dispose()
  }

  private async loadPalette(file: OpenFile, { name, palette }: Model): Promise<void> {
    this.setPalette([])
    this.awaitsPalette.value = true
    try {
      const { parser } = await new GLTFLoader().parseAsync(palette.slice().buffer, '')
      const materials: Material[] = await parser.getDependencies('material')
      if (file !== this.source) return
      this.setPalette(materials.map(withoutRefraction))
      this.version.value++
    } catch (error) {
      this.notices.warn(
        `The viewport can't show the materials of ${name}, but the export keeps them. ${messageOf(error)}`,
      )
    }
    this.awaitsPalette.value = false
  }

  private setPalette(materials: Material[]): void {
    this.palette.forEach(free)
    this.palette = materials
  }
}

/** Refraction draws the scene twice, and hides the cracks inside glass. Blending stands in for it. */
function withoutRefraction(material: Material): Material {
  if (!(material instanceof MeshPhysicalMaterial) || material.transmission === 0) return material
  const opacity = material.opacity * (1 - 0.7 * material.transmission)
  return Object.assign(material, { opacity, transmission: 0, transparent: true, depthWrite: false })
}
