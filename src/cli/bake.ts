import { InvalidArgumentError, type Command } from 'commander'
import { basename, join } from 'node:path'
import { counted } from '../core/counted.ts'
import { InputError } from '../core/errors.ts'
import { DEFAULT_FPS, type Animation } from '../core/formats/animation.ts'
import { parseJson, validate } from '../core/formats/parse.ts'
import { presetSchema } from '../core/formats/preset.ts'
import { MAX_BAKE_FPS, MAX_BAKE_SECONDS } from '../core/limits.ts'
import { readFractured } from '../node/export/read-fractured.ts'
import { readInput } from '../node/read-files.ts'
import { writeFiles } from '../node/write-files.ts'
import type { Preset } from '../runtime/formats/preset.ts'
import { integer, positive } from './flags.ts'
import { figure, fileSize, printJson, printText, printWarning } from './output.ts'

interface Flags extends Pick<Animation, 'seconds' | 'fps' | 'skinned'> {
  out: string
  json?: boolean
}

function length(text: string): number {
  if (positive(text) <= MAX_BAKE_SECONDS) return positive(text)
  throw new InvalidArgumentError(`Give ${MAX_BAKE_SECONDS} seconds or fewer.`)
}

export function define(command: Command): void {
  command
    .argument('<preset>', 'an exported NAME.fracture.json')
    .requiredOption('--out <folder>', 'where to write NAME.baked.glb and NAME.events.json')
    .option('--seconds <number>', 'its length; default: until all is at rest', length)
    .option('--fps <number>', `the most keys in a second; default: ${DEFAULT_FPS}`, integer(1, MAX_BAKE_FPS))
    .option('--skinned', 'one mesh with a bone for each fragment, drawn in one call for each material')
    .action(run)
}

async function run(path: string, { out, json, ...chosen }: Flags, command: Command): Promise<void> {
  if (out === '') command.error('--out is empty. Give a folder.')
  const stored = await readPreset(path)
  const preset = { ...stored, settings: { ...stored.settings, animation: { ...stored.settings.animation, ...chosen } } }
  const { model, inputs } = await readFractured(path, preset)
  const { bake } = await import('../bake/bake.ts')
  const { files, ...baked } = await bake(basename(path).replace(/(\.fracture)?\.json$/i, ''), preset, model)
  const written = files.map(({ name, bytes }) => ({ path: join(out, name), bytes }))
  await writeFiles(written, [path, ...inputs])

  const { seconds, keys, events, warnings } = baked
  const bytes = files[0].bytes.length
  warnings.forEach(printWarning)
  if (json) return printJson({ files: written.map((file) => file.path), bytes, ...baked })
  printText(`${written[0].path}: ${figure(seconds)} s, ${counted(keys, 'key')}, ${fileSize(bytes)}`)
  printText(`${written[1].path}: ${counted(events, 'event')}`)
}

async function readPreset(path: string): Promise<Preset> {
  const json = /\.json$/i.test(path) ? parseJson(path, await readInput(path)) : undefined
  if (json === undefined || Object(json).format === 'shardwright.project')
    throw new InputError(
      `${path} is not a preset. Export one with "shardwright fracture", and bake its .fracture.json.`,
    )
  const preset = validate(path, presetSchema, json) as Preset
  const { fragments, bonds, clusters = [] } = preset
  const named = [0, ...bonds.flatMap(({ a, b }) => [a, b]), ...clusters.flatMap((cluster) => cluster.fragments)]
  const missing = named.find((index) => index >= fragments.length)
  if (missing !== undefined) throw new InputError(`${path} lacks fragment ${missing}. Export it again.`)
  return preset
}
