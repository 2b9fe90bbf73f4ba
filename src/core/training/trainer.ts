import { InputError } from '../errors.ts'
import type { Scores } from '../formats/policy.ts'
import { seededRandom } from '../math/random.ts'
import { arraysOf, policyHash, type Policy } from '../policy/policy.ts'
import type { ActorEndpoint, Aim, Learner, Round } from './learner.ts'
import { LookLearner } from './look-learner.ts'
import { SiteLearner } from './site-learner.ts'

export interface TrainingOptions extends Aim {
  /** When to end. With neither, after the recipe's `max_steps`. Only a run by seconds depends on the machine. */
  updates?: number
  seconds?: number
  onReport?: (report: Report) => void
  /**
   * Told of each policy that tests better than all before it, starting with the first, and of the update of this run
   * that gave it. The run waits for it.
   */
  onCheckpoint?: (policy: Policy, update: number) => void | Promise<void>
}

export interface Report extends Omit<Round, 'gathered'> {
  update: number
  /** From 0 to 1. */
  progress: number
  /** Pauses left out. */
  seconds: number
  secondsLeft: number
  experiences: number
  /** Every few updates: the scores on a fixed set of breaks. These choose the best checkpoint. */
  test?: Scores
}

/** One run of training. Episodes are played by the actors, and the result is the same however many there are. */
export class Trainer {
  private best?: Policy
  private update = 0
  private experiences = 0
  private seconds = 0
  private isStopped = false
  private paused?: { ended: Promise<void>; end: () => void }

  constructor(
    private readonly actors: ActorEndpoint[],
    private readonly options: TrainingOptions,
  ) {}

  /** Trains until the end or `stop`, and gives the best checkpoint. */
  async run(): Promise<Policy> {
    const { example, seed, onReport } = this.options
    let clock = performance.now()
    const learner = await (example ? LookLearner : SiteLearner).start(this.actors, this.options)
    const isTestDue = (): boolean => this.update % learner.testInterval === 0
    await this.test(learner)
    while (this.progress() < 1 && !this.isStopped) {
      const random = seededRandom(seed, this.update + 1)
      const { gathered, ...round } = await learner.learn(this.update, this.progress(), random)
      if (!arraysOf(learner.network).every((floats) => floats.every((value) => Math.abs(value) < 1e5))) {
        throw new InputError('Training diverged. The best checkpoint is kept. Lower hyperparameters.learning_rate.')
      }
      this.update++
      this.experiences += gathered
      this.seconds += (performance.now() - clock) / 1000
      clock = performance.now()
      const progress = this.progress()
      const test = isTestDue() || progress === 1 ? await this.test(learner) : undefined
      const { update, experiences, seconds } = this
      onReport?.({ ...round, update, experiences, seconds, progress, secondsLeft: seconds / progress - seconds, test })
      if (this.paused) {
        await this.paused.ended
        clock = performance.now()
      }
    }
    if (this.progress() < 1 && !isTestDue()) await this.test(learner)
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

  private async test(learner: Learner): Promise<Scores> {
    const { seed, onCheckpoint } = this.options
    const scores = await learner.test()
    if (this.best && !(scores.reward > this.best.scores!.reward)) return scores
    const { forerunner } = learner
    const training = {
      seed,
      updates: this.update + (forerunner?.training?.updates ?? 0),
      experiences: this.experiences + (forerunner?.training?.experiences ?? 0),
      ...(forerunner && { from: policyHash(forerunner) }),
    }
    this.best = { ...learner.policy(), training, scores }
    await onCheckpoint?.(this.best, this.update)
    return scores
  }
}
