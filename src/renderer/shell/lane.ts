import { wrap, type Remote } from 'comlink'
import type { Thread } from './platform.ts'

/** What a job rejects with when it is stopped. */
export class Stopped extends Error {
  override readonly name = 'Stopped'
}

export function failureOf(event: Event): Error {
  return new Error(`A worker failed: ${(event as ErrorEvent).message ?? 'it could not be loaded'}`)
}

/** A worker that starts on first use. Stopping ends the thread, so it works on any job, however long its loops. */
export class Lane<Api> {
  private running?: { worker: Thread; api: Remote<Api>; waiting: Set<(error: Error) => void> }

  constructor(private readonly createWorker: () => Thread) {}

  run<Result>(job: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const { api, waiting } = (this.running ??= this.start())
    return new Promise((resolve, reject) => {
      waiting.add(reject)
      void job(api)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject))
    })
  }

  /** Ends the jobs under way. An idle worker is kept, with all that it has cached and compiled. */
  stop(reason: Error = new Stopped()): void {
    if (!this.running?.waiting.size) return
    this.running.worker.terminate()
    for (const reject of this.running.waiting) reject(reason)
    this.running = undefined
  }

  private start(): NonNullable<typeof this.running> {
    const worker = this.createWorker()
    worker.addEventListener('error', (event) => this.stop(failureOf(event)))
    return { worker, api: wrap<Api>(worker), waiting: new Set() }
  }
}
