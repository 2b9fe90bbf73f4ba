import { Lane, Stopped } from '../../fracture/work/lane.ts'
import { notify } from '../../ui/index.ts'
import type { PictureJobs } from './pictures.worker.ts'

export function pictureLane(): Lane<PictureJobs> {
  return new Lane(() => new Worker(new URL('./pictures.worker.ts', import.meta.url), { type: 'module' }))
}

export function reportUnlessStopped(error: unknown): void {
  if (!(error instanceof Stopped)) notify.error(error)
}
