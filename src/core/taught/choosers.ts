import { exp } from '../math/portable.ts'
import type { Random } from '../math/random.ts'
import { CRACK_OUTPUTS } from '../policy/layout.ts'
import type { Runner } from '../policy/runner.ts'
import { Observer } from './observer.ts'
import { proposalsFor, type Proposal, type Style, type Task } from './proposals.ts'

/** Picks the next crack through a piece. One serves one break. */
export type Chooser = (task: Task, random: Random) => Proposal

export const PROPOSALS = 16
/** What a wild proposal starts with against it, so that an untrained network does as the fitted settings do. */
const WILD_HANDICAP = 2.5
/** Makes the network's outputs count for more, so that it gets choosy in few updates. */
export const KEENNESS = 3

/** The fitted settings alone. */
export const fittedChooser =
  (style: Style): Chooser =>
  (task, random) =>
    proposalsFor(task, 1, style, random)[0]

/** One choice, as training needs to know it. */
export interface Choice {
  observations: Float32Array
  chosen: number
  chance: number
  /** The reward that the network expected. */
  value: number
}

/** Draws one of several proposals, with the odds that the network gives them. */
export function networkChooser(style: Style, runner: Runner, onChoice?: (choice: Choice) => void): Chooser {
  const observer = new Observer(style.example)
  return (task, random) => {
    const proposals = proposalsFor(task, PROPOSALS, style, random)
    const observations = observer.observe(proposals)
    const { chances, value } = verdictOf(runner.forward(observations), 0)
    let chosen = 0
    for (let left = random() - chances[0]; left >= 0 && chosen < PROPOSALS - 1;) left -= chances[++chosen]
    observer.note(proposals[chosen])
    onChoice?.({ observations, chosen, chance: chances[chosen], value })
    return proposals[chosen]
  }
}

/** From the network's outputs for the proposals of choice number `index`: a softmax, and the mean of the values. */
export function verdictOf(outputs: Float32Array, index: number): { chances: number[]; value: number } {
  const chances: number[] = []
  let most = -Infinity
  let value = 0
  for (let i = 0; i < PROPOSALS; i++) {
    const at = (index * PROPOSALS + i) * CRACK_OUTPUTS.length
    chances.push(KEENNESS * outputs[at] - (2 * i >= PROPOSALS ? WILD_HANDICAP : 0))
    most = Math.max(most, chances[i])
    value += outputs[at + 1] / PROPOSALS
  }
  let sum = 0
  for (let i = 0; i < PROPOSALS; i++) sum += chances[i] = exp(Math.max(-30, chances[i] - most))
  for (let i = 0; i < PROPOSALS; i++) chances[i] /= sum
  return { chances, value }
}
