import { basename, dirname, join, resolve, sep } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { parseJson, validate } from '../../core/formats/parse.ts'
import { projectSchema, type Project } from '../../core/formats/project.ts'
import { inPlainLook, settingsSchema, type Settings } from '../../core/formats/settings.ts'
import { stemOf } from '../../core/import/links.ts'
import { extensionOf } from '../../core/import/mesh-formats.ts'
import { MATERIALS } from '../../core/materials.ts'
import { readInput } from '../../node/read-files.ts'
import { readProject } from '../../node/read-project.ts'
import { messageOf } from '../output.ts'
import { policyNamed } from '../policies.ts'
import { EXPORT_ENDING, inputsAt, PROJECT_ENDING, type Input } from './inputs.ts'
import type { Failed, Job } from './job.ts'
import { separateNames } from './names.ts'
import type { Flags } from './options.ts'

/** Settings with the files that they name. */
type Tuning = Pick<Project, 'settings' | 'policy'> &
  Pick<Job, 'innerPaths' | 'borrowedPreset' | 'crackPicture' | 'isUpgraded'>

/** One job for each input, or the reason why there can be none. A job's `folder` is empty if nothing names one. */
export async function planJobs(paths: string[], flags: Flags): Promise<(Job | Failed)[]> {
  const borrowed = flags.settings === undefined ? undefined : await readTuning(flags.settings)
  const planned: (Job | Failed)[] = []
  const found = new Set<string>()
  const seen = new Set<string>()
  const fail = (input: string, error: unknown): Failed => ({ input, error: messageOf(error) })
  for (const path of paths) {
    for (const input of await inputsAt(path).catch((error) => (planned.push(fail(path, error)), []))) {
      if (seen.has(resolve(input.path))) continue
      seen.add(resolve(input.path))
      if (input.subfolder !== undefined) found.add(input.path)
      planned.push(await jobOf(input, flags, borrowed).catch((error) => fail(input.path, error)))
    }
  }

  // In a folder, a mesh that has a project is broken as the project says, and not a second time.
  const projects = planned.filter(isJob).filter(({ input }) => isProject(input))
  const sources = new Set(projects.map(({ project }) => resolve(project.source.file)))
  const wanted = planned.filter(({ input }) => !(found.has(input) && sources.has(resolve(input))))
  const keep = [...seen, ...sources].filter((path) => EXPORT_ENDING.test(path))
  for (const job of wanted.filter(isJob)) job.keep = keep
  separateNames(wanted.filter(isJob))
  return wanted
}

export const isJob = (entry: Job | Failed): entry is Job => !('error' in entry)
const isProject = (path: string): boolean => extensionOf(path) === 'json'

async function jobOf({ path, subfolder = '' }: Input, flags: Flags, borrowed: Tuning | undefined): Promise<Job> {
  const { project, ...links } = isProject(path)
    ? await readProject(path)
    : { project: bareProject(path, flags), innerPaths: {}, isUpgraded: false }
  const tuning: Tuning = borrowed ?? { ...project, ...links }
  const { scale = project.source.scale, up = project.source.up } = flags
  const { perImpact, seeds, unreal, shareTextures } = { ...project.exportOptions, ...flags }
  return {
    input: path,
    project: {
      ...project,
      source: { ...project.source, scale, up, ...(flags.vertexColors === false && { vertexColors: false }) },
      policy: flags.policy === undefined ? tuning.policy : policyNamed(flags.policy),
      settings: withFlags(tuning.settings, flags),
      exportOptions: { perImpact, seeds, unreal, shareTextures },
    },
    innerPaths: { ...tuning.innerPaths, ...Object.fromEntries(innerFlags(flags)) },
    borrowedPreset: tuning.borrowedPreset,
    crackPicture: flags.crackMap === undefined ? tuning.crackPicture : pictureNamed(flags.crackMap),
    isUpgraded: tuning.isUpgraded,
    hasPattern: flags.pattern !== undefined,
    hasMaterial: isProject(path) || borrowed !== undefined || flags.material !== undefined,
    everyImpact: flags.everyImpact ?? {},
    csv: flags.csv ?? false,
    folder: flags.out === undefined ? (project.exportFolder ?? '') : join(flags.out, subfolder),
    depth: flags.out === undefined || subfolder === '' ? 0 : subfolder.split(sep).length,
    name: PROJECT_ENDING.test(path) ? basename(path).replace(PROJECT_ENDING, '') : stemOf(path),
    keep: [],
    warnings: [],
  }
}

function bareProject(file: string, { material }: Flags): Project {
  const settings = { pattern: material && MATERIALS[material].pattern }
  return projectSchema.parse({ format: 'shardwright.project', version: 2, source: { file }, settings })
}

async function readTuning(path: string): Promise<Tuning> {
  const json = parseJson(path, await readInput(path))
  if (Object(json).format === 'shardwright.project') {
    const { project, ...links } = await readProject(path)
    return { ...project, ...links }
  }
  const { presetSchema } = await import('../../core/formats/preset.ts')
  const { settings, policyHash } = validate(path, presetSchema, json)
  return {
    settings: inPlainLook(settings),
    policy: { hash: policyHash },
    innerPaths: {},
    borrowedPreset: path,
    crackPicture: settings.crackMap?.file && join(dirname(path), basename(settings.crackMap.file)),
    isUpgraded: false,
  }
}

/** Each inner map that a flag gives, with its path. */
function innerFlags({ innerTexture, innerNormalMap, innerRoughnessMap }: Flags): [string, string][] {
  const paths = { texture: innerTexture, normalMap: innerNormalMap, roughnessMap: innerRoughnessMap }
  return Object.entries(paths).filter((entry): entry is [string, string] => entry[1] !== undefined)
}

const pictureNamed = (crackMap: string): string | undefined => (crackMap === 'texture' ? undefined : crackMap)

/** The crack map, and whether each part is one piece: it is when a flag brings parts and none gives a count. */
function jointsFrom({ crackMap: old }: Settings, flags: Flags): Partial<Settings> {
  const { keepParts, bricks, crackMap, crackThreshold: threshold = old?.threshold, fragments } = flags
  const picture = crackMap === undefined ? undefined : pictureNamed(crackMap)
  const file = crackMap === undefined ? old?.file : picture && basename(picture)
  if (threshold !== undefined && crackMap === undefined && !old) {
    throw new InputError('--crack-threshold needs a picture to find joints in. Give --crack-map too.')
  }
  return {
    ...((crackMap ?? old) !== undefined && { crackMap: { file, threshold } }),
    ...((keepParts ?? bricks ?? crackMap) !== undefined && { onePerPart: true }),
    ...(fragments !== undefined && { onePerPart: undefined }),
  }
}

function withFlags(settings: Settings, flags: Flags): Settings {
  const { pattern, fragments, seed, method, start, material, density, totalMass, thickness, hullVertices } = flags
  const given = {
    pattern,
    fragments,
    seed,
    method,
    start,
    material,
    density,
    totalMass,
    thickness,
    hullVertices,
    levels: flags.levels,
    chips: flags.chips,
    maxTriangles: flags.maxTriangles,
    impacts: flags.impact,
    keepParts: flags.keepParts,
    bricks: flags.bricks,
    hollow: flags.hollow,
    anchor: flags.anchor,
  }
  const standing = [...new Set(flags.static)]
  return settingsSchema.parse({
    ...settings,
    ...((flags.look ?? material) && { look: flags.look }),
    ...jointsFrom(settings, flags),
    // A total mass would hide the density that was asked for.
    ...(density !== undefined && { totalMass: undefined }),
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    parts: [
      ...settings.parts
        .filter(({ name }) => !standing.includes(name))
        .map((part) => (flags.look ? { ...part, look: undefined } : part)),
      ...standing.map((name) => ({ name, breaks: false })),
    ],
    physics: { ...settings.physics, ...(flags.stress !== undefined && { stress: flags.stress }) },
    inner: {
      ...settings.inner,
      ...Object.fromEntries(innerFlags(flags).map(([map, path]) => [map, basename(path)])),
      tileSize: flags.tileSize ?? settings.inner.tileSize,
      relief: flags.relief ?? settings.inner.relief,
    },
  })
}
