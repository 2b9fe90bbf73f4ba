// Ways to come near an example that learn no network. All choose among the same cracks as the policy.
import type { Fitted } from '../../src/core/formats/taught.ts'
import type { Example } from '../../src/core/likeness/example.ts'
import { gapsBetween, Tally, type FigureName } from '../../src/core/likeness/figures.ts'
import { signed } from '../../src/core/looks/noise.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { fittedChooser, PROPOSALS, type Chooser } from '../../src/core/taught/choosers.ts'
import { gapOfSettings } from '../../src/core/taught/fit.ts'
import { proposalsFor, type Style } from '../../src/core/taught/proposals.ts'
import { crackSheet, type Sample } from '../../src/core/taught/sheet.ts'

export const cpuSeconds = (): number => process.cpuUsage().user / 1e6

const SHEETS = 16
const within = (value: number): number => Math.max(0, Math.min(1, value))
/** A setting that the fit turned off for want of curves or forks stays off. */
const namesOf = (fitted: Fitted): (keyof Fitted)[] =>
  (Object.keys(fitted) as (keyof Fitted)[]).filter((name) => fitted[name] > 0 || !/net|scatter|curve|rough/.test(name))

/** Goes on from the fit by finite differences, with fresh sheets at each step and a falling rate. */
export function descend(example: Example, start: Fitted, seconds: number): Fitted {
  const fitted = { ...start }
  const end = cpuSeconds() + seconds
  for (let seed = 2; cpuSeconds() < end; seed++) {
    for (const name of namesOf(start)) {
      const [more, less] = [0.08, -0.08].map((move) =>
        gapOfSettings(example, { ...fitted, [name]: within(fitted[name] + move) }, seed, SHEETS / 2),
      )
      const rate = (12 * Math.max(0, end - cpuSeconds())) / seconds
      fitted[name] = within(fitted[name] + Math.max(-0.08, Math.min(0.08, rate * (less - more))))
    }
  }
  return fitted
}

/** Tries settings at random round the best so far, at every distance. */
export function searchAtRandom(example: Example, start: Fitted, seconds: number): Fitted {
  const random = seededRandom(1)
  let [best, least] = [start, gapOfSettings(example, start, 2, SHEETS)]
  for (const end = cpuSeconds() + seconds; cpuSeconds() < end;) {
    const [tried, reach] = [{ ...best }, 0.6 * random()]
    for (const name of namesOf(start)) if (random() < 0.5) tried[name] = within(best[name] + reach * signed(random))
    const gap = gapOfSettings(example, tried, 2, SHEETS)
    if (gap < least) [best, least] = [tried, gap]
  }
  return best
}

/** Those that one crack has a say in. */
const SEARCHED: FigureName[] = ['neighbours', 'slenderness', 'direction', 'sharpness', 'heading', 'corner']
/** Neither the rim nor any crack of a play-out. */
const EARLIER_CRACK = -3

/** Plays each proposal out to the end, `rounds` times, and takes the one that leaves the break so far nearest the example. */
export function lookAhead(style: Style, rounds: number): Chooser {
  const flat = { ...style, fitted: { ...style.fitted, net: 0, curve: 0, roughness: 0 } }
  const playOn = fittedChooser(flat)
  const settled = new Tally()
  return ({ outline, sizes }, random) => {
    const task = { outline: outline.map((corner) => ({ ...corner, crack: EARLIER_CRACK })), sizes }
    // The last crack through a piece has nothing to play out, so its time goes on more proposals.
    const [count, plays] = sizes.length > 2 ? [PROPOSALS, rounds] : [PROPOSALS * rounds, 1]
    const trials = proposalsFor(task, count, style, random).map((proposal) => {
      const tally = new Tally()
      for (const name of SEARCHED) {
        tally.weights[name].set(settled.weights[name])
        tally.totals[name] = settled.totals[name]
      }
      let samples: Sample[] = []
      for (let play = 0; play < plays; play++) {
        const choose: Chooser = (each) => (each.sizes === sizes ? proposal : playOn(each, random))
        samples = crackSheet(task, flat, choose, random).samples
        for (const { name, value, weight } of samples) tally.add(name, value, weight / plays)
      }
      const gaps = gapsBetween(tally.histograms(), style.example.figures)
      return { proposal, samples, gap: SEARCHED.reduce((sum, name) => sum + gaps[name], 0) }
    })
    const { proposal, samples } = trials.reduce((a, b) => (b.gap < a.gap ? b : a))
    for (const { name, value, weight, crack } of samples) if (crack === 0) settled.add(name, value, weight)
    return proposal
  }
}
