import { transfer } from 'comlink'
import type { Baked } from '../../bake/bake.ts'
import type { Colliders } from '../../core/colliders/colliders.ts'
import { costOf, type Cost } from '../../core/export/cost.ts'
import { brokenFiles, distinct, intactFile, type ExportedFile } from '../../core/export/export-preset.ts'
import type { InnerImages } from '../../core/export/inner-maps.ts'
import { fracturedGlb } from '../../core/export/models.ts'
import { presetOf, propColliders } from '../../core/export/preset.ts'
import { reopen } from '../../core/export/reopen.ts'
import { variantsOf } from '../../core/export/variants.ts'
import type { ExportOptions } from '../../core/formats/export-options.ts'
import type { Settings } from '../../core/formats/settings.ts'
import { importModel, type ImportOptions } from '../../core/import/import-model.ts'
import type { ReadSide } from '../../core/import/links.ts'
import type { Model } from '../../core/import/model.ts'
import { breakProp } from '../../core/pipeline/break-prop.ts'
import { prepareProp } from '../../core/pipeline/prepare-prop.ts'
import type { Fracture, Fragment, Prop } from '../../core/pipeline/types.ts'
import type { Policy } from '../../core/policy/policy.ts'
import { countShells } from '../../core/solid/parts/find-parts.ts'
import type { Preset } from '../../runtime/formats/preset.ts'
import { pickerDataOf, type PickerData } from './picker.ts'
import { buffersOf, type Batch } from './batch.ts'
import { hullsOf, pictureOf, propPictureOf, type Picture, type PropPicture } from './pictures.ts'

/** What is sent once and used by many jobs. The core caches its work on a solid for as long as it is held. */
export interface Held {
  prop: Prop
  policy: Policy
  fragments: Fragment[]
  progress(stage: string, done?: number): void
}

/** The pipeline, as one worker runs it. */
export class Jobs {
  private readonly held = {} as Held
  /** The last colliders, which a change of the physics settings leaves as they are. */
  private fitted?: { fragments: Fragment[]; hullVertices: number; colliders: Colliders }

  hold<Key extends keyof Held>(key: Key, value: Held[Key]): void {
    this.held[key] = value
  }

  async import(
    file: { name: string; bytes: Uint8Array },
    readSide: ReadSide,
    options: ImportOptions,
  ): Promise<{ model: Model; picker: PickerData; shells: number }> {
    const model = await importModel(file, readSide, options)
    return { model, picker: pickerDataOf(model), shells: countShells(model) }
  }

  async prepare(
    model: Model,
    settings: Settings,
    crackPicture?: Uint8Array,
  ): Promise<{ prop: Omit<Prop, 'model'>; picture: PropPicture }> {
    const prop = await prepareProp(model, settings, crackPicture)
    const { model: _, ...rest } = prop
    const picture = propPictureOf(prop)
    return transfer({ prop: rest, picture }, buffersOf(Object.values(picture).flat()))
  }

  break(settings: Settings, prop = this.held.prop): { fracture: Fracture; picture: Picture } {
    const { policy, progress } = this.held
    const fracture = breakProp(prop, settings, policy, (stage, done) => progress(stage, 0.85 * done))
    progress('Drawing', 0.85)
    const picture = pictureOf(prop, fracture, policy.recipe.shape)
    return transfer({ fracture, picture }, buffersOf([...picture.surfaces, ...picture.cracks]))
  }

  /** The same layout in the plain look, which is the quickest. */
  breakFlat(settings: Settings): { fracture: Fracture; picture: Picture } {
    const { prop } = this.held
    const bodies = prop.bodies.map((body) => ({ ...body, look: undefined }))
    return this.break({ ...settings, look: 'plain', inner: { ...settings.inner, relief: 0 } }, { ...prop, bodies })
  }

  preset(name: string, rest: Omit<Fracture, 'fragments'>): { preset: Preset; hulls: Batch[] } {
    const preset = this.presetOf(name, { ...rest, fragments: this.held.fragments })
    const hulls = hullsOf(preset)
    return transfer({ preset, hulls }, buffersOf(hulls))
  }

  async cost(name: string, rest: Omit<Fracture, 'fragments'>, innerImages: InnerImages): Promise<Cost> {
    const { prop, fragments } = this.held
    const fracture = { ...rest, fragments }
    const [intact, preset] = [intactFile(name, prop), this.presetOf(name, fracture)]
    const broken = await brokenFiles(name, intact.name, prop, fracture, { innerImages, preset })
    return costOf(fracture, preset, [intact, ...broken])
  }

  async export(
    name: string,
    settings: Settings,
    options: ExportOptions,
    innerImages: InnerImages,
  ): Promise<ExportedFile[]> {
    const { prop, policy, progress } = this.held
    const intact = intactFile(name, prop)
    const files = [intact]
    const variants = variantsOf(name, settings, options)
    for (const [i, variant] of variants.entries()) {
      progress('Exporting', (i + 0.2) / variants.length)
      const fracture = breakProp(prop, variant.settings, policy)
      files.push(...(await brokenFiles(variant.name, intact.name, prop, fracture, { ...options, innerImages })))
    }
    return distinct(files)
  }

  /** What `shardwright bake` makes of the export of these settings. */
  async bake(name: string, settings: Settings, innerImages: InnerImages): Promise<Baked> {
    const { prop, policy } = this.held
    const fracture = breakProp(prop, settings, policy)
    const preset = presetOf(name, prop, fracture)
    const model = reopen(preset, await fracturedGlb(name, prop, fracture, preset, innerImages))
    return (await import('../../bake/bake.ts')).bake(name, preset, model)
  }

  private presetOf(name: string, fracture: Fracture): Preset {
    const { prop } = this.held
    const { fragments } = fracture
    const { hullVertices } = fracture.settings
    if (this.fitted?.fragments !== fragments || this.fitted.hullVertices !== hullVertices) {
      this.fitted = { fragments, hullVertices, colliders: propColliders(prop, fracture) }
    }
    return presetOf(name, prop, fracture, this.fitted.colliders)
  }
}
