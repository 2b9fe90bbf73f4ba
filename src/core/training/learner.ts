import type { Scores } from '../formats/policy.ts'
import type { Recipe } from '../formats/recipe.ts'
import type { Example } from '../likeness/example.ts'
import { scramble, type Random } from '../math/random.ts'
import type { Network } from '../policy/network.ts'
import type { Policy } from '../policy/policy.ts'
import type { ActorSetup, Assignment, Episode, Picture } from './actor.ts'
import type { Diagnostics } from './ppo.ts'
import type { Subject } from './practice.ts'
import type { Rehearsal, Rehearsed } from './rehearse.ts'

/** An Actor, here or in a worker: `Comlink.wrap` of an exposed one fits. */
export interface ActorEndpoint {
  prepare(setup: ActorSetup): void | Promise<void>
  play(assignment: Assignment): Episode | Promise<Episode>
  rehearse(rehearsal: Rehearsal): Rehearsed | Promise<Rehearsed>
}

/** What a run is to learn. */
export interface Aim {
  recipe: Recipe
  seed: number
  /** A policy to train further. Default: a new network, or for an example, the default policy. */
  from?: Policy
  /** A look to learn. Without one, the run learns to place sites. */
  example?: Example
  /** The solids on which to place them. Default: generated shapes. */
  subjects?: Subject[]
  /** Whether reports carry a picture of each environment. Default false. */
  pictures?: boolean
}

/** What one update did. Its scores are those of its own practice breaks, so they are noisy. */
export interface Round extends Scores {
  gathered: number
  diagnostics: Diagnostics
  /** One for each environment, if asked for. */
  pictures: Picture[]
}

/** One of a policy's two networks, and the way that it is improved. */
export interface Learner {
  readonly network: Network
  /** The policy whose training this carries on. */
  readonly forerunner?: Policy
  /** In updates. */
  readonly testInterval: number
  learn(update: number, progress: number, random: Random): Promise<Round>
  /** On a fixed set of breaks. */
  test(): Promise<Scores>
  /** A copy of the policy as it stands. */
  policy(): Omit<Policy, 'training' | 'scores'>
}

/** Hands each actor the next job as soon as it is free. The results are in the order of the jobs. */
export async function shareAmong<Job, Result>(
  actors: ActorEndpoint[],
  jobs: Job[],
  run: (actor: ActorEndpoint, job: Job, index: number) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  let next = 0
  const work = async (actor: ActorEndpoint): Promise<void> => {
    for (let i = next++; i < jobs.length; i = next++) results[i] = await run(actor, jobs[i], i)
  }
  await Promise.all(actors.map(work))
  return results
}

export const seedsFrom = (random: Random, count: number): number[] =>
  Array.from({ length: count }, () => Math.floor(random() * 0x100000000))

export const testSeeds = (count: number): number[] => Array.from({ length: count }, (_, i) => scramble(i + 1))
