import { dirname, join } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { fragmentsCsv, massesCsv } from '../../core/export/tables.ts'
import { FORMATS } from '../../core/formats/index.ts'
import { parseJson, validate } from '../../core/formats/parse.ts'
import { isOnnx, readPolicy } from '../../core/policy/policy-file.ts'
import { policyHash } from '../../core/policy/policy.ts'
import { readInput } from '../../node/read-files.ts'
import { readProject } from '../../node/read-project.ts'
import { messageOf } from '../output.ts'
import type { Summary } from './summary.ts'

/** Checks one of Shardwright's own files, whichever its `format` says it is. */
export async function inspectDocument(path: string): Promise<Summary> {
  const bytes = await readInput(path)
  if (isOnnx(path)) return inspectPolicy(path, bytes)
  const json = parseJson(path, bytes)
  const { format, table } = Object(json) as { format?: unknown; table?: unknown }
  if (format === 'shardwright.fracture') return inspectPreset(path, json)
  if (format === 'shardwright.masses') return inspectMasses(path, json)
  if (format === 'shardwright.project') return inspectProject(path)
  if (format === 'shardwright.policy') return inspectPolicy(path, bytes)
  if (table === undefined) {
    throw new InputError(
      `${path} has no "format" that Shardwright knows. Give a mesh, preset, mass table, project or policy.`,
    )
  }
  const { dimensions, steps, bodies } = validate(path, FORMATS.scenario, json)
  return { facts: { kind: 'scenario', dimensions, steps, bodies: bodies.length } }
}

/** A warning for each of the files that can't be read. */
async function unreadable(paths: (string | undefined)[]): Promise<string[]> {
  const checks = paths.map((path) => (path === undefined ? [] : readInput(path).then(() => [], messageOf)))
  return (await Promise.all(checks)).flat()
}

async function inspectPreset(path: string, json: unknown): Promise<Summary> {
  const preset = validate(path, FORMATS.fracture, json)
  const { model, intact, material, density, pattern, impulse, impacts, fragments, bonds, statics, settings } = preset
  const total = (of: (fragment: (typeof fragments)[number]) => number): number =>
    fragments.reduce((sum, each) => sum + of(each), 0)
  return {
    facts: {
      kind: 'preset',
      model,
      intact,
      material,
      density,
      pattern,
      method: settings.method,
      seed: settings.seed,
      policyHash: preset.policyHash,
      fragments: fragments.length,
      anchored: total(({ anchored }) => Number(anchored)),
      colliders: total(({ colliders }) => colliders.length),
      bonds: bonds.length,
      volume: total(({ volume }) => volume),
      mass: total(({ mass }) => mass),
      impulse,
      impacts,
      statics: statics.map(({ node }) => node),
    },
    warnings: await unreadable([model, intact].map((name) => join(dirname(path), name))),
    csv: () => fragmentsCsv(preset as Parameters<typeof fragmentsCsv>[0]),
  }
}

function inspectMasses(path: string, json: unknown): Summary {
  const table = validate(path, FORMATS.masses, json)
  const { lockVertical, rate, classes, pairs = [] } = table
  return { facts: { kind: 'mass table', lockVertical, rate, classes, pairs }, csv: () => massesCsv(table) }
}

async function inspectProject(path: string): Promise<Summary> {
  const { project, innerPaths } = await readProject(path)
  const { source, exportFolder, policy, settings, snapshots } = project
  const { material, pattern, method, fragments, seed, impacts, strokes, parts } = settings
  return {
    facts: {
      kind: 'project',
      source: source.file,
      scale: source.scale,
      up: source.up,
      exportFolder,
      policy: policy.file ?? policy.bundled ?? 'default',
      material,
      pattern,
      method,
      fragments,
      seed,
      impacts,
      strokes: strokes.length,
      parts,
      snapshots: snapshots.map(({ name }) => name),
    },
    warnings: await unreadable([source.file, policy.file, ...Object.values(innerPaths)]),
  }
}

function inspectPolicy(path: string, bytes: Uint8Array): Summary {
  const policy = readPolicy(path, bytes)
  const { recipe, network, training, scores, taught } = policy
  return {
    facts: {
      kind: 'policy',
      recipe: recipe.name,
      hash: policyHash(policy),
      taughtFrom: taught && { picture: taught.example.name, pieces: taught.example.pieces },
      layers: [network.mean.length, ...network.layers.map(({ biases }) => biases.length)],
      training,
      reward: scores?.reward,
      figures: Object.entries(scores?.figures ?? {}).map(([pattern, figures]) => ({ pattern, ...figures })),
    },
  }
}
