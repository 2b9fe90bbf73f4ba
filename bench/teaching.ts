// What a taught look's network adds, on real cuts of meshes that it never saw. All times are the processor's.
// Usage: teaching.ts [MESH]... [PICTURE]...   Three made-up pictures are always among the examples.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { MOTIFS, pictureOf } from '../scripts/examples/pictures.ts'
import { recipeSchema } from '../src/core/formats/recipe.ts'
import { settingsSchema } from '../src/core/formats/settings.ts'
import type { Fitted } from '../src/core/formats/taught.ts'
import { stitched } from '../src/core/fragment/stitch.ts'
import { momentsOf } from '../src/core/geometry/moments.ts'
import { beddingOf } from '../src/core/likeness/bedding.ts'
import { exampleOf } from '../src/core/likeness/example.ts'
import { gapBetween } from '../src/core/likeness/figures.ts'
import { figuresOf } from '../src/core/likeness/mosaic.ts'
import { cutBody, type BodyOptions } from '../src/core/pipeline/cut-body.ts'
import type { Policy } from '../src/core/policy/policy.ts'
import type { Solid } from '../src/core/solid/solid.ts'
import { mean } from '../src/core/target/figures.ts'
import { fittedChooser } from '../src/core/taught/choosers.ts'
import { mosaicOf } from '../src/core/taught/surface.ts'
import { decodePicture } from '../src/core/tracing/picture.ts'
import { Actor } from '../src/core/training/actor.ts'
import { Trainer } from '../src/core/training/trainer.ts'
import { PANE, readSolids, seedsUpTo } from './policy/breaks.ts'
import { printTable } from './support/measure.ts'
import { cpuSeconds, descend, lookAhead, searchAtRandom } from './teaching/rivals.ts'

const UPDATES = 45
const FRAGMENTS = 50
const POLICY = 'Trained policy'

const isPicture = (path: string): boolean => /\.(png|jpe?g)$/i.test(path)
const paths = process.argv.slice(2)
const solids = await readSolids(paths.filter((path) => !isPicture(path)))
const pictures = [
  ...paths.filter(isPicture).map((path) => ({ name: basename(path), bytes: readFileSync(path) })),
  ...(['mud', 'charcoal', 'basalt'] as const).map((name) => ({ name, bytes: pictureOf(MOTIFS[name]).png })),
]

interface Trial {
  gap: number
  seconds: number
}

function breakOnce(solid: Solid, policy: Policy, fitted: Fitted, chooser?: BodyOptions['chooser'], seed = 1): Trial {
  const { example } = policy.taught!
  const tried = fitted === policy.taught!.fitted ? policy : { ...policy, taught: { ...policy.taught!, fitted } }
  const settings = settingsSchema.parse({ look: 'taught', fragments: FRAGMENTS, seed })
  const start = cpuSeconds()
  const pieces = stitched(cutBody(solid, settings, tried, { chooser }))
  const seconds = cpuSeconds() - start
  const figures = figuresOf(mosaicOf(pieces, beddingOf(example.direction, momentsOf(solid).covariance)))
  return { gap: gapBetween(figures, example.figures), seconds }
}

/** For each method, its trials by example: on the meshes, and on a flat pane. */
const results = new Map<string, { meshes: Trial[]; pane: Trial }[]>()
const names: string[] = []
for (const { name, bytes } of pictures) {
  const example = exampleOf(name, await decodePicture(name, bytes))
  let start = 0
  const onCheckpoint = (): void => void (start ||= cpuSeconds())
  const options = { recipe: recipeSchema.parse({}), seed: 1, example, updates: UPDATES, onCheckpoint }
  const policy = await new Trainer([new Actor()], options).run()
  const training = cpuSeconds() - start
  const { fitted } = policy.taught!
  const [descended, found] = [descend, searchAtRandom].map((tune) => tune(example, fitted, training))
  names.push(example.name)

  for (const solid of [PANE, ...solids.map((each) => each.solid)]) {
    const tries = seedsUpTo(10).map((seed) => breakOnce(solid, policy, descended, fittedChooser, seed))
    const own = breakOnce(solid, policy, fitted)
    const quick = breakOnce(solid, policy, descended, (style) => lookAhead(style, 1))
    const round = Math.max(0.05, quick.seconds - own.seconds)
    const rounds = Math.ceil((9 * own.seconds) / round)
    const trials = {
      'Fitted settings': breakOnce(solid, policy, fitted, fittedChooser),
      'Descent on them': { gap: mean(tries.map(({ gap }) => gap)), seconds: tries[9].seconds },
      'Random search on them': breakOnce(solid, policy, found, fittedChooser),
      'Look-ahead at each crack': quick,
      'Longer look-ahead': breakOnce(solid, policy, descended, (style) => lookAhead(style, rounds)),
      'Best of ten real breaks': {
        gap: Math.min(...tries.map(({ gap }) => gap)),
        seconds: 10 * mean(tries.slice(1).map(({ seconds }) => seconds)),
      },
      [POLICY]: own,
    }
    for (const [method, trial] of Object.entries(trials)) {
      if (solid === PANE) results.set(method, [...(results.get(method) ?? []), { pane: trial, meshes: [] }])
      else results.get(method)!.at(-1)!.meshes.push(trial)
    }
  }
  console.error(`${example.name}: trained for ${training.toFixed(1)} s`)
}

const gapOf = (trials: Trial[]): string => (1000 * mean(trials.map(({ gap }) => gap))).toFixed(0)
const secondsOf = (trials: Trial[]): number => mean(trials.map(({ seconds }) => seconds))
const own = results.get(POLICY)!.flatMap(({ meshes }) => meshes)
printTable(
  `Gap to the example × 1,000, on ${solids.length} meshes at ${FRAGMENTS} fragments, after ${UPDATES} updates`,
  [...results].map(([method, byExample]) => {
    const all = byExample.flatMap(({ meshes }) => meshes)
    const wins = all.filter(({ gap }, i) => own[i].gap < gap).length
    return {
      Method: method,
      ...Object.fromEntries(byExample.map(({ meshes }, i) => [names[i], gapOf(meshes)])),
      All: gapOf(all),
      'Policy nearer in': method === POLICY ? '' : `${wins} of ${all.length}`,
      'Time ÷ policy': (secondsOf(all) / secondsOf(own)).toFixed(1),
      'Flat pane': gapOf(byExample.map(({ pane }) => pane)),
    }
  }),
)
