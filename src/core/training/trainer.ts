import { InputError } from '../errors.ts'
import type { Scores } from '../formats/policy.ts'
import type { Recipe } from '../formats/recipe.ts'
import { PATTERNS } from '../materials.ts'
import { scramble, seededRandom } from '../math/random.ts'
import { ACTIONS, OBSERVATIONS } from '../policy/layout.ts'
import { randomNetwork } from '../policy/network.ts'
import { arraysOf, policyHash, type Policy } from '../policy/policy.ts'
import { mean, type PatternFigures } from '../target/figures.ts'
import type { ActorSetup, Assignment, Episode, Picture } from './actor.ts'
import { absorb } from './normalizer.ts'
import { Ppo, type Diagnostics, type Experience } from './ppo.ts'
import type { Subject } from './practice.ts'

/** An Actor, here or in a worker: `Comlink.wrap` of an exposed one fits. */
export interface ActorEndpoint {
  prepare(setup: ActorSetup): void | Promise<void>
  play(assignment: Assignment): Episode | Promise<Episode>
}

export interface TrainingOptions {
  recipe: Recipe
  seed: number
  /** When to end. With neither, after the recipe's `max_steps`. Only a run by seconds depends on the machine. */
  updates?: number
  seconds?: number
  /** A policy to fine-tune. Default: a new network. */
  from?: Policy
  /** The solids to train on. Default: generated shapes. */
  subjects?: Subject[]
  /** Whether reports carry a picture of each environment. Default false. */
  pictures?: boolean
  onReport?: (report: Report) => void
  /** Told of each policy that tests better than all before it, starting with the first. The run waits for it. */
  onCheckpoint?: (policy: Policy) => void | Promise<void>
}

/** What one update did. Its reward and figures are those of its own practice breaks, so they are noisy. */
export interface Report extends Scores {
  update: number
  /** From 0 to 1. */
  progress: number
  /** Pauses left out. */
  seconds: number
  secondsLeft: number
  experiences: number
  diagnostics: Diagnostics
  /** Every few updates: the scores on a fixed set of breaks, without noise. These choose the best checkpoint. */
  test?: Scores
  /** One for each environment, if asked for. */
  pictures: Picture[]
}

const TEST_INTERVAL = 25
const TEST_BREAKS = 36
/** The log of the noise on each output as a run begins. */
const FIRST_EXPLORATION = -0.3

/** One run of training. Episodes are played by the actors, and the result is the same however many there are. */
export class Trainer {
  private readonly ppo: Ppo
  private best?: Policy
  private update = 0
  private experiences = 0
  private seconds = 0
  private isStopped = false
  private paused?: { ended: Promise<void>; end: () => void }

  constructor(
    private readonly actors: ActorEndpoint[],
    private readonly options: TrainingOptions,
  ) {
    const { recipe, seed, from } = options
    const { hidden_units, num_layers } = recipe.network_settings
    const sizes = [OBSERVATIONS.length, ...Array<number>(num_layers).fill(hidden_units), ACTIONS.length]
    const network = from ? structuredClone(from.network) : randomNetwork(sizes, seededRandom(seed))
    const exploration = new Float32Array(ACTIONS.length).fill(FIRST_EXPLORATION)
    this.ppo = new Ppo(network, exploration, recipe.hyperparameters)
  }

  /** Trains until the end or `stop`, and gives the best checkpoint. */
  async run(): Promise<Policy> {
    const { recipe, subjects = [], seed, onReport } = this.options
    let clock = performance.now()
    await Promise.all(this.actors.map((actor) => actor.prepare({ recipe, subjects, seed })))
    await this.test()
    while (this.progress() < 1 && !this.isStopped) {
      const report = await this.learn()
      this.seconds += (performance.now() - clock) / 1000
      clock = performance.now()
      const progress = this.progress()
      const test = this.update % TEST_INTERVAL === 0 || progress === 1 ? await this.test() : undefined
      const { update, experiences, seconds } = this
      onReport?.({ ...report, update, experiences, seconds, progress, secondsLeft: seconds / progress - seconds, test })
      if (this.paused) {
        await this.paused.ended
        clock = performance.now()
      }
    }
    if (this.progress() < 1 && this.update % TEST_INTERVAL !== 0) await this.test()
    return this.best!
  }

  /** Takes effect after the current update, as `stop` does. */
  pause(): void {
    let end = (): void => {}
    this.paused ??= { ended: new Promise((resolve) => (end = resolve)), end }
  }

  resume(): void {
    this.paused?.end()
    this.paused = undefined
  }

  stop(): void {
    this.isStopped = true
    this.resume()
  }

  private progress(): number {
    const { updates, seconds, recipe } = this.options
    const [done, all] =
      updates !== undefined
        ? [this.update, updates]
        : seconds !== undefined
          ? [this.seconds, seconds]
          : [this.experiences, recipe.max_steps]
    return done >= all ? 1 : done / all
  }

  private async learn(): Promise<Pick<Report, 'reward' | 'figures' | 'diagnostics' | 'pictures'>> {
    const { recipe, seed, from, pictures = false } = this.options
    const { buffer_size } = recipe.hyperparameters
    const { num_envs } = recipe.environment
    const random = seededRandom(seed, this.update + 1)
    const episodes: Episode[] = []
    let gathered = 0
    while (gathered < buffer_size) {
      const first = this.update * num_envs + episodes.length
      const seeds = Array.from({ length: num_envs }, () => Math.floor(random() * 0x100000000))
      for (const episode of await this.play(seeds, first, this.ppo.exploration, pictures && gathered === 0)) {
        episodes.push(episode)
        gathered += episode.experience!.advantages.length
      }
    }

    const experience = joined(episodes.map((episode) => episode.experience!))
    const diagnostics = this.ppo.update(experience, this.progress(), random)
    if (!from && recipe.network_settings.normalize) absorb(this.ppo.network, this.experiences, experience.observations)
    if (!arraysOf(this.ppo.network).every((floats) => floats.every(Number.isFinite))) {
      throw new InputError('Training diverged. The best checkpoint is kept. Lower hyperparameters.learning_rate.')
    }
    this.update++
    this.experiences += gathered
    return { ...scoresOf(episodes), diagnostics, pictures: episodes.flatMap(({ picture }) => picture ?? []) }
  }

  private async test(): Promise<Scores> {
    const { recipe, seed, from, onCheckpoint } = this.options
    const scores = scoresOf(
      await this.play(
        Array.from({ length: TEST_BREAKS }, (_, i) => scramble(i + 1)),
        0,
      ),
    )
    if (this.best && !(scores.reward > this.best.scores!.reward)) return scores
    const experiences = this.experiences + (from?.training?.experiences ?? 0)
    this.best = {
      recipe: from ? { ...recipe, network_settings: from.recipe.network_settings } : recipe,
      training: { seed, updates: this.update, experiences, ...(from && { from: policyHash(from) }) },
      scores,
      network: structuredClone(this.ppo.network),
    }
    await onCheckpoint?.(this.best)
    return scores
  }

  /** Hands each actor the next break as soon as it is free. The breaks take the patterns in turn, from `first`. */
  private async play(
    seeds: number[],
    first: number,
    exploration?: Float32Array,
    wantsPicture = false,
  ): Promise<Episode[]> {
    const { network } = this.ppo
    const { patterns } = this.options.recipe.environment
    const episodes: Episode[] = []
    let next = 0
    const work = async (actor: ActorEndpoint): Promise<void> => {
      for (let i = next++; i < seeds.length; i = next++) {
        const pattern = patterns[(first + i) % patterns.length]
        episodes[i] = await actor.play({ seed: seeds[i], pattern, network, exploration, wantsPicture })
      }
    }
    await Promise.all(this.actors.map(work))
    return episodes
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
