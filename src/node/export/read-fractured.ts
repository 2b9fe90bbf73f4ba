import { basename, dirname, join } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { reopen, type Reopened } from '../../core/export/reopen.ts'
import { imageTypeOf } from '../../core/gltf/image.ts'
import type { Preset } from '../../runtime/formats/preset.ts'
import { readInput } from '../read-files.ts'

/** The fractured model beside a preset, with any textures that it shares taken in. `inputs` are the files read. */
export async function readFractured(path: string, preset: Preset): Promise<{ model: Reopened; inputs: string[] }> {
  const inputs = [join(dirname(path), basename(preset.model))]
  const model = reopen(preset, await readInput(inputs[0]))
  const { images = [] } = model.glb.json
  for (const [i, { name, uri }] of images.entries()) {
    if (uri === undefined) continue
    inputs.push(join(dirname(path), uri))
    const bytes = await readInput(inputs.at(-1)!)
    const type = imageTypeOf(bytes)
    if (!type) throw new InputError(`${inputs.at(-1)} is not an image. Export ${preset.model} again.`)
    images[i] = { name, mimeType: type.mimeType, bufferView: model.glb.addView(bytes) }
  }
  return { model, inputs }
}
