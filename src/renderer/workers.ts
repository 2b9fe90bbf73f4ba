import type { WorkerName } from './shell/platform.ts'

// Each is spelled out, as that is how the bundler finds it.
export const WORKERS: Record<WorkerName, () => Worker> = {
  jobs: () => new Worker(new URL('./work/jobs.worker.ts', import.meta.url), { type: 'module' }),
  preview: () => new Worker(new URL('./fracture/preview/preview.worker.ts', import.meta.url), { type: 'module' }),
  pictures: () => new Worker(new URL('./train/work/pictures.worker.ts', import.meta.url), { type: 'module' }),
  trainer: () => new Worker(new URL('./train/work/trainer.worker.ts', import.meta.url), { type: 'module' }),
  actor: () => new Worker(new URL('./train/work/actor.worker.ts', import.meta.url), { type: 'module' }),
}
