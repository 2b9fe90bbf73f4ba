import type { Fitted } from '../formats/taught.ts'
import type { Example } from '../likeness/example.ts'
import { gapBetween, meanOf } from '../likeness/figures.ts'
import { exp } from '../math/portable.ts'
import { seededRandom } from '../math/random.ts'
import { fittedChooser } from './choosers.ts'
import { crackSheet, figuresOfSheets, practiceTask } from './sheet.ts'

const STEPS = [0.4, 0.3, 0.2, 0.15, 0.1, 0.05]
const SHEETS = 6
/** These move in smaller steps, and stay off if they start so. */
const DELICATE = new Set(['net', 'scatter', 'curve', 'roughness'])
/** Below these, a picture's cracks are straight but for its pixels. */
const STRAIGHT = { curve: 0.004, roughness: 0.002 }

/** A net is called for below this share of tees. */
const MOSTLY_TEES = 0.7

/** From 0, where pieces point every way, to 1. */
export const directednessOf = ({ figures }: Example): number => Math.max(0, 1 - meanOf(figures, 'direction') / 40)

/** Their length over their width, as far as they agree on a direction. */
export const slendernessOf = (example: Example): number =>
  1 + directednessOf(example) * (exp(meanOf(example.figures, 'slenderness')) - 1)

/** The gap that some settings leave with no network, over the practice sheets of a seed. */
export function gapOfSettings(example: Example, fitted: Fitted, seed: number, count: number): number {
  const style = { example, fitted, clustering: 1 }
  const sheets = Array.from({ length: count }, (_, i) => {
    const random = seededRandom(seed, i)
    return crackSheet(practiceTask(example, random), style, fittedChooser(style), random)
  })
  return gapBetween(figuresOfSheets(...sheets), example.figures)
}

/** Starts from what the figures suggest, and descends along one setting at a time. */
export function fitTo(example: Example): Fitted {
  const mean = (name: keyof Example['figures']): number => meanOf(example.figures, name)
  const within = (value: number): number => Math.round(1000 * Math.max(0, Math.min(1, value))) / 1000
  let fitted: Fitted = {
    net: mean('tee') < MOSTLY_TEES ? within(1.1 - mean('tee')) : 0,
    scatter: mean('tee') < MOSTLY_TEES ? 0.4 : 0,
    balance: 0.6,
    sorting: 0.3,
    follow: within(directednessOf(example) / 2),
    square: 0.2,
    stretch: within(Math.sqrt((slendernessOf(example) - 1) / 7)),
    slant: 0.3,
    curve: mean('curve') < STRAIGHT.curve ? 0 : within(20 * mean('curve')),
    roughness: mean('roughness') < STRAIGHT.roughness ? 0 : within(10 * mean('roughness')),
  }
  const names = (Object.keys(fitted) as (keyof Fitted)[]).filter((name) => !DELICATE.has(name) || fitted[name] > 0)
  let least = gapOfSettings(example, fitted, 1, SHEETS)
  for (const step of STEPS) {
    for (const name of names) {
      for (const move of [step, -step]) {
        const tried = { ...fitted, [name]: within(fitted[name] + (DELICATE.has(name) ? move / 2 : move)) }
        const gap = tried[name] === fitted[name] ? Infinity : gapOfSettings(example, tried, 1, SHEETS)
        if (gap >= least) continue
        ;[fitted, least] = [tried, gap]
        break
      }
    }
  }
  return fitted
}
