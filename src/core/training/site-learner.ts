import { InputError } from '../errors.ts'
import type { Scores } from '../formats/policy.ts'
import { PATTERNS } from '../materials.ts'
import { seededRandom, type Random } from '../math/random.ts'
import { ACTIONS, OBSERVATIONS } from '../policy/layout.ts'
import { randomNetwork, type Network } from '../policy/network.ts'
import type { Policy } from '../policy/policy.ts'
import { mean, type PatternFigures } from '../target/figures.ts'
import type { Episode } from './actor.ts'
import { seedsFrom, shareAmong, testSeeds, type ActorEndpoint, type Aim, type Learner, type Round } from './learner.ts'
import { absorb } from './normalizer.ts'
import { Ppo, type Experience } from './ppo.ts'

const TEST_BREAKS = 36
/** The log of the noise on each output as a run begins. */
const FIRST_EXPLORATION = -0.3

/** Learns to place sites, for the recipe's reward. */
export class SiteLearner implements Learner {
  readonly network: Network
  readonly forerunner?: Policy
  readonly testInterval = 25
  private readonly ppo: Ppo
  private experiences = 0

  constructor(
    private readonly actors: ActorEndpoint[],
    private readonly aim: Aim,
  ) {
    const { recipe, seed, from } = aim
    if (Object.values(recipe.reward).every((weight) => weight === 0)) {
      throw new InputError("Every one of the recipe's rewards is 0, so there is nothing to learn. Raise at least one.")
    }
    const { hidden_units, num_layers } = recipe.network_settings
    const sizes = [OBSERVATIONS.length, ...Array<number>(num_layers).fill(hidden_units), ACTIONS.length]
    this.forerunner = from
    this.network = from ? structuredClone(from.network) : randomNetwork(sizes, seededRandom(seed))
    this.ppo = new Ppo(this.network, new Float32Array(ACTIONS.length).fill(FIRST_EXPLORATION), recipe.hyperparameters)
  }

  static async start(actors: ActorEndpoint[], aim: Aim): Promise<Learner> {
    const learner = new SiteLearner(actors, aim)
    const { recipe, subjects = [], seed } = aim
    await Promise.all(actors.map((actor) => actor.prepare({ recipe, subjects, seed })))
    return learner
  }

  async learn(update: number, progress: number, random: Random): Promise<Round> {
    const { recipe, from, pictures = false } = this.aim
    const { num_envs } = recipe.environment
    const episodes: Episode[] = []
    let gathered = 0
    while (gathered < recipe.hyperparameters.buffer_size) {
      const first = update * num_envs + episodes.length
      const seeds = seedsFrom(random, num_envs)
      for (const episode of await this.play(seeds, first, this.ppo.exploration, pictures && gathered === 0)) {
        episodes.push(episode)
        gathered += episode.experience!.advantages.length
      }
    }

    const experience = joined(episodes.map((episode) => episode.experience!))
    const diagnostics = this.ppo.update(experience, progress, random)
    if (!from && recipe.network_settings.normalize) absorb(this.network, this.experiences, experience.observations)
    this.experiences += gathered
    return { ...scoresOf(episodes), gathered, diagnostics, pictures: episodes.flatMap(({ picture }) => picture ?? []) }
  }

  async test(): Promise<Scores> {
    return scoresOf(await this.play(testSeeds(TEST_BREAKS), 0))
  }

  policy(): Policy {
    const { recipe, from } = this.aim
    return {
      recipe: from ? { ...recipe, network_settings: from.recipe.network_settings } : recipe,
      network: structuredClone(this.network),
      ...(from?.taught && { taught: from.taught }),
    }
  }

  /** The breaks take the patterns in turn, from `first`. */
  private play(seeds: number[], first: number, exploration?: Float32Array, wantsPicture = false): Promise<Episode[]> {
    const { network } = this
    const { patterns } = this.aim.recipe.environment
    return shareAmong(this.actors, seeds, (actor, seed, i) =>
      actor.play({ seed, pattern: patterns[(first + i) % patterns.length], network, exploration, wantsPicture }),
    )
  }
}

function scoresOf(episodes: Episode[]): Scores {
  const figures: Scores['figures'] = {}
  for (const pattern of PATTERNS) {
    const all = episodes.filter((episode) => episode.pattern === pattern).flatMap((episode) => episode.figures ?? [])
    if (all.length === 0) continue
    const names = Object.keys(all[0]) as (keyof PatternFigures)[]
    const means = (figures[pattern] = { ...all[0] })
    for (const name of names) means[name] = mean(all.map((each) => each[name]))
  }
  return { reward: mean(episodes.map(({ reward }) => reward)), figures }
}

function joined(parts: Experience[]): Experience {
  const join = (key: keyof Experience): Float32Array => {
    const all = new Float32Array(parts.reduce((sum, part) => sum + part[key].length, 0))
    let at = 0
    for (const part of parts) all.set(part[key], (at += part[key].length) - part[key].length)
    return all
  }
  return {
    observations: join('observations'),
    outputs: join('outputs'),
    noises: join('noises'),
    advantages: join('advantages'),
  }
}
