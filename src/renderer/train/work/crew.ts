import { createEndpoint, proxy, transfer, wrap, type Remote } from 'comlink'
import { failureOf } from '../../shell/lane.ts'
import type { Shell } from '../../shell/shell.ts'
import type { RunListener, RunOptions, TrainerHost } from './trainer-host.ts'

/** The workers of one run: a trainer, and an actor for each core, which it talks to without the main thread. */
export class Crew {
  /** Settles when the run has ended, and its workers with it. */
  readonly ended: Promise<void>
  /** Ends the run in the middle of an update. */
  abandon!: () => void
  private readonly trainer: Remote<TrainerHost>
  private readonly ports: Promise<MessagePort[]>

  constructor(shell: Shell, options: RunOptions, listener: RunListener) {
    const count = Math.min(shell.cores, options.recipe.environment.num_envs)
    const chief = shell.startWorker('trainer')
    const actors = Array.from({ length: count }, () => shell.startWorker('actor'))
    const workers = [chief, ...actors]
    this.trainer = wrap(chief)
    this.ports = Promise.all(actors.map((actor) => wrap(actor)[createEndpoint]()))
    this.ended = new Promise<void>((resolve, reject) => {
      this.abandon = resolve
      for (const worker of workers) worker.addEventListener('error', (event) => reject(failureOf(event)))
      this.ports
        .then((ports) => this.trainer.run(transfer(ports, ports), options, proxy(listener)))
        .then(resolve, reject)
    }).finally(() => workers.forEach((worker) => worker.terminate()))
  }

  /** The order follows the one to run, however soon it is given. */
  tell(order: 'pause' | 'resume' | 'stop'): void {
    void this.ports.then(() => this.trainer[order]())
  }
}
