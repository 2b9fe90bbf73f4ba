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
import { readSolids } from './policy/breaks.ts'
import { printTable } from './support/measure.ts'
import { cpuSeconds, descend, lookAhead, searchAtRandom } from './teaching/rivals.ts'

const UPDATES = 30
const FRAGMENTS = 40
/** The searches that take ten times as long meet each example on this many meshes, which take turns. */
const SAMPLED = 2
const POLICY = 'Trained policy'
const SETTINGS_ALONE = { chooser: fittedChooser, drafts: 1 }
const lookingAhead = (rounds: number): BodyOptions => ({ chooser: (style) => lookAhead(style, rounds), drafts: 1 })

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

function breakOnce(solid: Solid, policy: Policy, fitted: Fitted, options: BodyOptions = {}, seed = 1): Trial {
  const { example } = policy.taught!
  const tried = fitted === policy.taught!.fitted ? policy : { ...policy, taught: { ...policy.taught!, fitted } }
  const settings = settingsSchema.parse({ look: 'taught', fragments: FRAGMENTS, seed })
  const start = cpuSeconds()
  const pieces = stitched(cutBody(solid, settings, tried, options))
  const seconds = cpuSeconds() - start
  const figures = figuresOf(mosaicOf(pieces, beddingOf(example.direction, momentsOf(solid).covariance)))
  return { gap: gapBetween(figures, example.figures), seconds }
}

const pairs: { example: string; trials: Record<string, Trial>; isSampled: boolean }[] = []
for (const [index, { name, bytes }] of pictures.entries()) {
  const example = exampleOf(name, await decodePicture(name, bytes))
  let start = 0
  const onCheckpoint = (): void => void (start ||= cpuSeconds())
  const options = { recipe: recipeSchema.parse({}), seed: 1, example, updates: UPDATES, onCheckpoint }
  const policy = await new Trainer([new Actor()], options).run()
  const training = cpuSeconds() - start
  const { fitted } = policy.taught!
  const [descended, found] = [descend, searchAtRandom].map((tune) => tune(example, fitted, training))

  solids.forEach(({ solid }, turn) => {
    // What is kept about a solid is worked out at its first break, which is not timed.
    if (index === 0) breakOnce(solid, policy, fitted)
    const trials: Record<string, Trial> = {
      'Fitted settings': breakOnce(solid, policy, fitted, SETTINGS_ALONE),
      'Descent on them': breakOnce(solid, policy, descended, SETTINGS_ALONE),
      'Random search on them': breakOnce(solid, policy, found, SETTINGS_ALONE),
      'Look-ahead at each crack': breakOnce(solid, policy, descended, lookingAhead(1)),
      'Network, one draft': breakOnce(solid, policy, fitted, { drafts: 1 }),
      'Descent, with drafts': breakOnce(solid, policy, descended, { chooser: fittedChooser }),
      [POLICY]: breakOnce(solid, policy, fitted),
    }
    const isSampled = (turn + solids.length * pictures.length - SAMPLED * index) % solids.length < SAMPLED
    pairs.push({ example: example.name, trials, isSampled })
    if (!isSampled) return
    const [allowed, plain] = [10 * trials[POLICY].seconds, trials['Descent on them'].seconds]
    const rounds = Math.ceil((1.4 * allowed) / Math.max(plain / 4, trials['Look-ahead at each crack'].seconds - plain))
    trials['Longer look-ahead'] = breakOnce(solid, policy, descended, lookingAhead(rounds))
    const best = (trials['Best of many real breaks'] = { gap: Infinity, seconds: 0 })
    for (let seed = 1; best.seconds < allowed; seed++) {
      const { gap, seconds } = breakOnce(solid, policy, descended, SETTINGS_ALONE, seed)
      best.gap = Math.min(best.gap, gap)
      best.seconds += seconds
    }
  })
  console.error(`${example.name}: trained for ${training.toFixed(1)} s`)
}

const sampled = pairs.filter(({ isSampled }) => isSampled)
const examples = [...new Set(pairs.map(({ example }) => example))]
printTable(
  `Gap to the example × 1,000, on ${solids.length} meshes at ${FRAGMENTS} fragments, after ${UPDATES} updates`,
  Object.keys(sampled[0].trials).map((method) => {
    const gapOver = (some: typeof pairs): string =>
      some.every(({ trials }) => trials[method])
        ? (1000 * mean(some.map(({ trials }) => trials[method].gap))).toFixed(1)
        : ''
    const met = pairs.map(({ trials }) => trials).filter((trials) => trials[method])
    const secondsOf = (name: string): number => mean(met.map((trials) => trials[name].seconds))
    const wins = met.filter((trials) => trials[POLICY].gap < trials[method].gap).length
    return {
      Method: method,
      ...Object.fromEntries(examples.map((name) => [name, gapOver(pairs.filter(({ example }) => example === name))])),
      All: gapOver(pairs),
      [`Sample of ${sampled.length}`]: gapOver(sampled),
      'Policy nearer in': method === POLICY ? '' : `${wins} of ${met.length}`,
      'Time ÷ policy': (secondsOf(method) / secondsOf(POLICY)).toFixed(1),
    }
  }),
)
