import { InputError } from '../../core/errors.ts'
import { checkInnerImage, INNER_MAPS, type InnerImages } from '../../core/export/inner-maps.ts'
import { innerImagesIn } from '../../core/export/inner-material.ts'
import { parseFile } from '../../core/formats/parse.ts'
import { readInput } from '../../node/read-files.ts'
import type { Preset } from '../../runtime/formats/preset.ts'
import type { Job } from './job.ts'

export async function readInnerImages({ innerPaths, borrowedPreset, project }: Job): Promise<InnerImages> {
  const images: InnerImages = {}
  for (const map of INNER_MAPS) {
    const path = innerPaths[map]
    if (path !== undefined) checkInnerImage(path, (images[map] = await readInput(path)))
  }
  const missing = INNER_MAPS.filter((map) => project.settings.inner[map] && !images[map])
  if (borrowedPreset === undefined || missing.length === 0) return images

  const { presetSchema } = await import('../../core/formats/preset.ts')
  const { readFractured } = await import('../../node/export/read-fractured.ts')
  const preset = parseFile(borrowedPreset, presetSchema, await readInput(borrowedPreset)) as Preset
  const { model, inputs } = await readFractured(borrowedPreset, preset)
  const held = innerImagesIn(model.glb.finish(), preset.material)
  if (missing.some((map) => !held[map]))
    throw new InputError(`${inputs[0]} lacks the inner texture that its preset names. Export it again.`)
  return { ...held, ...images }
}
