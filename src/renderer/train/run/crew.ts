import { proxy, transfer, wrap, type Remote } from 'comlink'
import type { RunListener, RunOptions, TrainerHost } from './trainer.worker.ts'

/** The workers of one run: a trainer, and an actor for each core, which it talks to without the main thread. */
export class Crew {
  readonly trainer: Remote<TrainerHost>
  /** Settles when the run has ended, and its workers with it. */
  readonly ended: Promise<void>
  /** Ends the run in the middle of an update. */
  abandon!: () => void

  constructor(options: RunOptions, listener: RunListener) {
    const count = Math.min(navigator.hardwareConcurrency, options.recipe.environment.num_envs)
    const chief = new Worker(new URL('./trainer.worker.ts', import.meta.url), { type: 'module' })
    const actors = Array.from(
      { length: count },
      () => new Worker(new URL('./actor.worker.ts', import.meta.url), { type: 'module' }),
    )
    const ports = actors.map((actor) => {
      const { port1, port2 } = new MessageChannel()
      actor.postMessage(port1, [port1])
      return port2
    })
    const workers = [chief, ...actors]
    this.trainer = wrap(chief)
    this.ended = new Promise<void>((resolve, reject) => {
      this.abandon = resolve
      for (const worker of workers) {
        worker.addEventListener('error', ({ message }) => reject(new Error(`A training worker failed: ${message}`)))
      }
      this.trainer.run(transfer(ports, ports), options, proxy(listener)).then(resolve, reject)
    }).finally(() => workers.forEach((worker) => worker.terminate()))
  }
}
