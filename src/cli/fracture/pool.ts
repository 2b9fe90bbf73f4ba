import { fork, type ChildProcess } from 'node:child_process'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../../node/package-root.ts'
import type { Job, Outcome } from './job.ts'

/** What the build makes of worker.ts. */
const WORKER = join(PACKAGE_ROOT, 'dist/cli/fracture-worker.js')

/** Runs jobs in `size` processes. One that dies, as from lack of memory, fails its own job and no other. */
export async function runInPool(
  jobs: Job[],
  size: number,
  onOutcome: (job: Job, outcome: Outcome) => void,
): Promise<void> {
  const queue = jobs.values()
  async function lane(): Promise<void> {
    let worker: ChildProcess | undefined
    for (const job of queue) {
      if (!worker?.connected) worker = fork(WORKER, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
      onOutcome(job, await send(worker, job))
    }
    if (worker?.connected) worker.disconnect()
  }
  await Promise.all(Array.from({ length: size }, lane))
}

function send(worker: ChildProcess, job: Job): Promise<Outcome> {
  return new Promise((resolve) => {
    const finish = (outcome: Outcome): void => {
      worker.off('message', finish).off('exit', fail).off('error', fail)
      resolve(outcome)
    }
    const fail = (): void =>
      finish({
        input: job.input,
        error: 'Its process was stopped, perhaps for lack of memory. Try again with --jobs 1.',
      })
    worker.on('message', finish).on('exit', fail).on('error', fail).send(job)
  })
}
