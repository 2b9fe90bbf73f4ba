import type { Scores } from '../formats/policy.ts'
import type { Example } from '../likeness/example.ts'
import { BINS, byFigure, excessOf, gapsBetween, type Histograms } from '../likeness/figures.ts'
import { seededRandom, type Random } from '../math/random.ts'
import { loadBundledPolicy } from '../policy/bundled.ts'
import { CRACK_OBSERVATIONS, CRACK_OUTPUTS } from '../policy/layout.ts'
import { randomNetwork, type Network } from '../policy/network.ts'
import type { Policy } from '../policy/policy.ts'
import { networkOf, storedNetwork } from '../policy/stored-network.ts'
import { mean } from '../target/figures.ts'
import { fitTo } from '../taught/fit.ts'
import type { Style } from '../taught/proposals.ts'
import { ChoicePpo } from './choice-ppo.ts'
import { seedsFrom, shareAmong, testSeeds, type ActorEndpoint, type Aim, type Learner, type Round } from './learner.ts'
import type { Rehearsed } from './rehearse.ts'

const HIDDEN = [32, 32]
const SHEETS = 16
const TEST_SHEETS = 64
const ENTROPY_BONUS = 0.02
/** How much of the habit is kept from one update to the next, and how much of the update's own miss joins it. */
const HABIT = { kept: 0.88, added: 0.3 }

/** Learns to choose cracks so that breaks have an example's figures. The network that places sites stays as it is. */
export class LookLearner implements Learner {
  readonly network: Network
  readonly forerunner?: Policy
  readonly testInterval = 15
  private readonly style: Style
  private readonly ppo: ChoicePpo
  private habit: Histograms = byFigure(() => Array<number>(BINS).fill(0))

  constructor(
    private readonly actors: ActorEndpoint[],
    private readonly aim: Aim,
    example: Example,
    private readonly base: Policy,
  ) {
    const { taught } = base
    const isSame = taught && JSON.stringify(taught.example.figures) === JSON.stringify(example.figures)
    const sizes = [CRACK_OBSERVATIONS.length, ...HIDDEN, CRACK_OUTPUTS.length]
    this.forerunner = isSame ? base : undefined
    this.style = { example, fitted: isSame ? taught.fitted : fitTo(example), clustering: 1 }
    this.network = isSame ? networkOf(taught) : randomNetwork(sizes, seededRandom(aim.seed))
    this.ppo = new ChoicePpo(this.network)
  }

  static async start(actors: ActorEndpoint[], aim: Aim): Promise<Learner> {
    return new LookLearner(actors, aim, aim.example!, aim.from ?? (await loadBundledPolicy()))
  }

  async learn(_update: number, progress: number, random: Random): Promise<Round> {
    const { learning_rate, learning_rate_schedule, epsilon } = this.aim.recipe.hyperparameters
    const wanted = this.style.example.figures
    const sheets = await this.rehearse(seedsFrom(random, SHEETS), this.habit)
    this.habit = byFigure((name) => {
      const misses = sheets.map(({ figures }) => excessOf(figures[name], wanted[name]))
      return this.habit[name].map((old, bin) => HABIT.kept * old + HABIT.added * mean(misses.map((miss) => miss[bin])))
    })
    const lessons = sheets.flatMap((sheet) => sheet.lessons)
    const learningRate = learning_rate * (learning_rate_schedule === 'linear' ? 1 - progress : 1)
    const diagnostics = this.ppo.update(lessons, { learningRate, epsilon, beta: ENTROPY_BONUS })
    return { ...this.scoresOf(sheets), gathered: lessons.length, diagnostics, pictures: [] }
  }

  async test(): Promise<Scores> {
    return this.scoresOf(await this.rehearse(testSeeds(TEST_SHEETS)))
  }

  policy(): Policy {
    const { example, fitted } = this.style
    const { network, recipe } = this.base
    return {
      // The rest of the recipe is what the sites were trained for.
      recipe: { ...recipe, name: example.name, hyperparameters: this.aim.recipe.hyperparameters },
      network,
      taught: { example, fitted, observations: CRACK_OBSERVATIONS, ...storedNetwork(this.network) },
    }
  }

  private rehearse(seeds: number[], habit?: Histograms): Promise<Rehearsed[]> {
    const { network } = this
    // The drawing is most of an example, and an actor has no use for it.
    const style = { ...this.style, example: { ...this.style.example, cracks: [] } }
    return shareAmong(this.actors, seeds, (actor, seed) => actor.rehearse({ style, network, seed, habit }))
  }

  private scoresOf(sheets: Rehearsed[]): Scores {
    const gaps = sheets.map(({ figures }) => gapsBetween(figures, this.style.example.figures))
    const likeness = byFigure((name) => mean(gaps.map((each) => each[name])))
    return { reward: 1 - mean(Object.values(likeness)), figures: {}, likeness }
  }
}
