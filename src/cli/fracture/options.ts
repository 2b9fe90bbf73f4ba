import { InvalidArgumentError, Option, type Command } from 'commander'
import type { ExportOptions } from '../../core/formats/export-options.ts'
import { DEFAULT_STRESS, METHODS, type Impact, type Settings } from '../../core/formats/settings.ts'
import { MAX_CHIPS, MAX_FRAGMENTS, MAX_HULL_VERTICES, MAX_LEVELS, MAX_SEEDS } from '../../core/limits.ts'
import { EVERY_LOOK } from '../../core/looks/index.ts'
import { MATERIAL_NAMES, PATTERNS } from '../../core/materials.ts'
import type { Vec3 } from '../../core/math/vec3.ts'
import { brickSize, integer, positive, seed, share, vector } from '../flags.ts'
import type { Job } from './job.ts'

type SettingFlags =
  | 'pattern'
  | 'look'
  | 'fragments'
  | 'levels'
  | 'chips'
  | 'seed'
  | 'method'
  | 'start'
  | 'material'
  | 'density'
  | 'totalMass'
  | 'thickness'
  | 'maxTriangles'
  | 'hullVertices'
  | 'keepParts'
  | 'bricks'
  | 'hollow'
  | 'anchor'

/** A flag that was not given is absent, and leaves the project's or the default value. */
export interface Flags extends Partial<Pick<Settings, SettingFlags>>, ExportOptions {
  out?: string
  impact?: Impact[]
  /** What --direction, --strength and --radius said with no --impact. */
  everyImpact?: Job['everyImpact']
  relief?: number
  /** A picture's path, or `texture`. */
  crackMap?: string
  crackThreshold?: number
  stress?: number
  innerTexture?: string
  innerNormalMap?: string
  innerRoughnessMap?: string
  tileSize?: number
  static?: string[]
  policy?: string
  settings?: string
  scale?: number
  up?: 'y' | 'z'
  vertexColors?: boolean
  csv?: boolean
  jobs?: number
  json?: boolean
}

function direction(text: string): Vec3 {
  const value = vector(text)
  if (value.every((component) => component === 0)) throw new InvalidArgumentError('A direction cannot be 0,0,0.')
  return value
}

export function addOptions(command: Command): void {
  const choice = (flags: string, help: string, choices: readonly string[]): Option =>
    new Option(flags, help).choices(choices)
  const addImpact = (text: string, impacts: Impact[] = []): Impact[] => {
    if (command.getOptionValue('everyImpact'))
      throw new InvalidArgumentError('Put --direction, --strength and --radius after their --impact.')
    return [...impacts, { point: vector(text), strength: 1 }]
  }
  const ofLastImpact = (field: keyof Job['everyImpact'], parse: (text: string) => unknown) => (text: string) => {
    const { impact, everyImpact = {} } = command.opts<Flags>()
    Object.assign(impact?.at(-1) ?? everyImpact, { [field]: parse(text) })
    if (!impact) command.setOptionValue('everyImpact', everyImpact)
  }
  command
    .optionsGroup('The break:')
    .addOption(
      choice('--pattern <name>', 'where fragments are small; default: normal, or what suits --material', PATTERNS),
    )
    .addOption(
      choice('--look <name>', "how the cracks run; default: the policy's, or the material's, or plain", EVERY_LOOK),
    )
    .option(
      '--fragments <count>',
      'how many to make; default: 50, or one for each part, brick or stone',
      integer(2, MAX_FRAGMENTS),
    )
    .option('--chips <count>', 'small flakes off edges and cracks, on top of --fragments', integer(0, MAX_CHIPS))
    .option('--levels <count>', 'above 1, the default, chunks come loose and break again', integer(1, MAX_LEVELS))
    .option('--seed <number>', 'the same seed gives the same break; default: 1', seed)
    .option('--impact <x,y,z>', "where an impact lands (repeatable); default: the solid's centre", addImpact)
    .option('--direction <x,y,z>', 'the way that the impact before it travels', ofLastImpact('direction', direction))
    .option('--strength <number>', 'of the impact before it; default: 1', ofLastImpact('strength', positive))
    .option(
      '--radius <metres>',
      'how far from the impact before it the fragments gather',
      ofLastImpact('radius', positive),
    )
    .addOption(choice('--method <name>', 'the learned policy (default), random sites or random cuts', METHODS))
    .option('--policy <file>', 'a policy file, or the name of a bundled policy')
    .addOption(choice('--start <layout>', 'the layout that the policy refines; default: shaped', ['shaped', 'random']))
    .option('--settings <file>', 'take the settings of an exported preset or a project')
    .optionsGroup('What it is made of:')
    .option('--keep-parts', "cracks follow the borders between the file's objects and shells")
    .option('--bricks <length,height>', 'cracks follow a running bond; in metres, with the joint', brickSize)
    .option('--crack-map <file|texture>', "cracks follow the joints in a picture, or in the prop's own colour map")
    .option('--crack-threshold <0..1>', '0 takes the faintest joints, 1 only the boldest; default: 0.5', share)
    .option('--hollow <metres>', 'makes it a shell of this thickness', positive)
    .addOption(choice('--anchor <where>', "anchors what touches the prop's lowest plane", ['base']))
    .optionsGroup('The prop:')
    .addOption(choice('--material <name>', 'brings its look, pattern, density and bond strength', MATERIAL_NAMES))
    .option('--density <kg/m3>', "default: the material's", positive)
    .addOption(new Option('--total-mass <kg>', 'of all fragments together').argParser(positive).conflicts('density'))
    .option('--scale <factor>', 'multiplies the size of the mesh', positive)
    .addOption(choice('--up <axis>', 'the axis that points up in the mesh; default: y', ['y', 'z']))
    .option('--no-vertex-colors', "leave out the mesh's vertex colours, as when they are masks")
    .option('--thickness <metres>', 'given to single sheets; default: fitted to their size', positive)
    .option('--static <part>', 'a part that does not break (repeatable)', (name: string, names: string[] = []) => [
      ...names,
      name,
    ])
    .option('--relief <0..1>', 'how rough broken faces are; default: 0', share)
    .option('--stress <0..1>', `how near it is to failing under its weight; default: ${DEFAULT_STRESS}`, share)
    .option('--inner-texture <file>', "a colour map for broken faces; default: the material's")
    .option('--inner-normal-map <file>', "a normal map for them, with green up; default: the material's")
    .option('--inner-roughness-map <file>', 'a roughness map for them')
    .option('--tile-size <metres>', 'what one repeat of those maps covers; default: 1', positive)
    .option('--max-triangles <count>', 'for all fragments together; the finest detail goes first', integer(1))
    .option('--hull-vertices <count>', 'the most vertices in one collider; default: 32', integer(8, MAX_HULL_VERTICES))
    .optionsGroup('Output:')
    .option('--out <folder>', "where to write; default: a project's export folder")
    .option('--per-impact', 'export one variant for each impact')
    .option('--seeds <count>', 'export this many variants, with consecutive seeds', integer(1, MAX_SEEDS))
    .option('--share-textures', 'write the maps of broken faces once, as files that all the props use')
    .option('--unreal', 'also write NAME.unreal.glb, with UCX_ colliders, and NAME.unreal.csv')
    .option('--csv', 'also write the table of fragments as NAME.fragments.csv')
    .option('--jobs <count>', 'how many inputs to work on at once; default: one for each core', integer(1, 1024))
}
