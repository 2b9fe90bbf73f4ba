// An actor's part in teaching a look: it cracks practice sheets, and credits each crack with what came of it.
import { byFigure, excessOf, rootMeanSquare, type Histograms } from '../likeness/figures.ts'
import { seededRandom } from '../math/random.ts'
import type { Network } from '../policy/network.ts'
import type { Runner } from '../policy/runner.ts'
import { networkChooser, type Choice } from '../taught/choosers.ts'
import { priceAt, pricesOf } from '../taught/prices.ts'
import type { Style } from '../taught/proposals.ts'
import { crackSheet, practiceTask, tallyOf } from '../taught/sheet.ts'

export interface Rehearsal {
  style: Style
  network: Network
  seed: number
  /** For each figure, how recent sheets have missed it, as `excessOf` has it. Without this, no choices are kept. */
  habit?: Histograms
}

export interface Lesson extends Choice {
  reward: number
}

export interface Rehearsed {
  figures: Histograms
  lessons: Lesson[]
}

/** How much of what comes of a piece's later cracks is credited to the crack before. */
const DISCOUNT = 0.85
/** How much the habit counts beside a sheet's own luck. */
const HABIT = 2
/** A figure with a smaller gap than this is as good as met, and counts for less. */
const MET = 0.02
const REWARD_SCALE = 3

/** `runner` has the rehearsal's network. */
export function rehearse({ style, seed, habit }: Rehearsal, runner: Runner): Rehearsed {
  const wanted = style.example.figures
  const random = seededRandom(seed)
  const choices: Choice[] = []
  const choose = networkChooser(style, runner, (choice) => choices.push(choice))
  const sheet = crackSheet(practiceTask(style.example, random), style, choose, random)
  const tally = tallyOf(sheet)
  const figures = tally.histograms()
  if (!habit) return { figures, lessons: [] }

  // The slope of the gap says what each piece, crack and junction added to it.
  const prices = byFigure((name) => {
    const excess = excessOf(figures[name], wanted[name]).map((own, bin) => own + HABIT * habit[name][bin])
    const scale = (REWARD_SCALE * tally.totals.size) / tally.totals[name] / (rootMeanSquare(excess) + MET)
    return pricesOf(excess, wanted[name]).map((price) => scale * price)
  })
  const rewards = sheet.cracks.map(() => 0)
  for (const { name, value, weight, crack } of sheet.samples)
    if (crack >= 0) rewards[crack] -= weight * priceAt(prices[name], name, value)
  for (let crack = rewards.length - 1; crack >= 0; crack--) {
    const { parent } = sheet.cracks[crack]
    if (parent >= 0) rewards[parent] += DISCOUNT * rewards[crack]
  }
  const walls = rewards.length - choices.length
  return { figures, lessons: choices.map((choice, i) => ({ ...choice, reward: rewards[walls + i] })) }
}
