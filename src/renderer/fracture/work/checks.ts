// Each throws if a file can't be used, before it becomes part of the project.
import { InputError } from '../../../core/errors.ts'
import { checkInnerImage } from '../../../core/export/inner-maps.ts'
import type { Project } from '../../../core/formats/project.ts'
import type { OpenFile } from '../../document/index.ts'
import { decodeImage } from '../drawing/looks.ts'
import { LANES } from './job-lane.ts'
import { policyOf, propOf, sourceOf } from './source.ts'

export async function source(file: OpenFile, project: Project): Promise<void> {
  const { model } = await sourceOf(LANES.import, file, project.source)
  // A fault in the choice of parts is the project's, and the designer must be able to open it to mend that.
  if (project.settings.parts.length === 0) await propOf(LANES.import, model, project.settings)
}

export async function policy(file: OpenFile): Promise<void> {
  await policyOf(undefined, file)
}

export async function innerTexture({ name, bytes }: OpenFile): Promise<void> {
  checkInnerImage(name, bytes)
  const image = await decodeImage(bytes).catch(() => undefined)
  if (!image) throw new InputError(`${name} is damaged. Save it again as a PNG or JPEG image.`)
  image.close()
}
