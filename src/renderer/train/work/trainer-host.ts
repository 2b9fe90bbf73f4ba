import { wrap } from 'comlink'
import type { Policy } from '../../../core/policy/policy.ts'
import type { Actor } from '../../../core/training/actor.ts'
import { Trainer, type Report, type TrainingOptions } from '../../../core/training/trainer.ts'

export type RunOptions = Omit<TrainingOptions, 'onReport' | 'onCheckpoint'>

export interface RunListener {
  report(report: Report): void | Promise<void>
  checkpoint(policy: Policy, update: number): void | Promise<void>
}

export class TrainerHost {
  private trainer?: Trainer

  /** Ends only once the listener has heard everything. */
  async run(actors: MessagePort[], options: RunOptions, listener: RunListener): Promise<void> {
    let heard: unknown
    this.trainer = new Trainer(
      actors.map((port) => wrap<Actor>(port)),
      {
        ...options,
        onReport: (report) => (heard = listener.report(report)),
        onCheckpoint: (policy, update) => listener.checkpoint(policy, update),
      },
    )
    await this.trainer.run()
    await heard
  }

  pause(): void {
    this.trainer?.pause()
  }

  resume(): void {
    this.trainer?.resume()
  }

  stop(): void {
    this.trainer?.stop()
  }
}
