// The project's inputs, each worked out once and kept for as long as its file is open.
import { proxy } from 'comlink'
import type { Project } from '../../core/formats/project.ts'
import type { Settings } from '../../core/formats/settings.ts'
import { boundsOf, diagonalOf, type Bounds } from '../../core/geometry/mesh.ts'
import type { Model } from '../../core/import/model.ts'
import { propSettings } from '../../core/pipeline/prepare-prop.ts'
import type { Prop } from '../../core/pipeline/types.ts'
import { loadBundledPolicy } from '../../core/policy/bundled.ts'
import { readPolicy } from '../../core/policy/policy-file.ts'
import type { Policy } from '../../core/policy/policy.ts'
import type { OpenFile } from '../document/open-file.ts'
import { Picker } from './picker.ts'
import type { JobLane } from './job-lane.ts'
import type { PropPicture } from './pictures.ts'

export interface Source {
  file: OpenFile
  model: Model
  picker: Picker
  bounds: Bounds
  /** The diagonal of its bounds, in metres. */
  size: number
  /** How many separate shells its objects have. */
  shells: number
}

const results = new WeakMap<object, { key: string; value: unknown }>()

/** Keeps the last result for each owner. */
async function once<Value>(owner: object, inputs: unknown, make: () => Promise<Value>): Promise<Value> {
  const key = JSON.stringify(inputs)
  if (results.get(owner)?.key !== key) results.set(owner, { key, value: await make() })
  return results.get(owner)!.value as Value
}

export function sourceOf(
  lane: JobLane,
  file: OpenFile,
  { scale, up, vertexColors }: Project['source'],
): Promise<Source> {
  return once(file, [scale, up, vertexColors], async () => {
    const { name, bytes, readSide } = file
    const { model, picker, shells } = await lane.run('Importing', {}, (jobs) =>
      jobs.import({ name, bytes }, proxy(readSide), { scale, up, vertexColors }),
    )
    const bounds = boundsOf(model.positions)
    return { file, model, picker: new Picker(picker), bounds, size: diagonalOf(bounds), shells }
  })
}

/** Tells a picture that has been read again from what it was. */
const serials = new WeakMap<OpenFile, number>()
let lastSerial = 0

export function propOf(
  lane: JobLane,
  model: Model,
  settings: Settings,
  crackPicture?: OpenFile,
): Promise<{ prop: Prop; propPicture: PropPicture }> {
  if (crackPicture && !serials.has(crackPicture)) serials.set(crackPicture, ++lastSerial)
  return once(model, [propSettings(settings), crackPicture && serials.get(crackPicture)], async () => {
    const stage = settings.crackMap ? 'Finding joints' : 'Repairing'
    const { prop, picture } = await lane.run(stage, {}, (jobs) => jobs.prepare(model, settings, crackPicture?.bytes))
    return { prop: { ...prop, model }, propPicture: picture }
  })
}

export function policyOf(bundled: string | undefined, file: OpenFile | undefined): Promise<Policy> {
  if (file) return once(file, [], async () => readPolicy(file.name, file.bytes))
  return loadBundledPolicy(bundled)
}
