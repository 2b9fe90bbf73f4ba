import { proxy, type Remote } from 'comlink'
import { setTask, type TaskName } from '../store.ts'
import type { Held, Jobs } from './jobs.worker.ts'
import { Lane } from './lane.ts'

type Needs = Partial<Omit<Held, 'progress'>>

/** A lane for the pipeline's jobs, which shows its progress as a task. */
export class JobLane {
  private readonly lane = new Lane<Jobs>(
    () => new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' }),
  )
  /** What each worker has been sent. One that replaces a stopped worker has nothing. */
  private readonly sent = new WeakMap<object, Needs>()
  private jobsUnderWay = 0

  constructor(private readonly task: TaskName) {}

  async run<Result>(stage: string, needs: Needs, job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    this.jobsUnderWay++
    this.report(stage)
    try {
      return await this.lane.run(async (jobs) => {
        const sent = this.sent.get(jobs)
        const { prop = sent?.prop, policy = sent?.policy, fragments = sent?.fragments } = needs
        this.sent.set(jobs, { prop, policy, fragments })
        if (!sent) void jobs.hold('progress', proxy(this.report))
        for (const key of ['prop', 'policy', 'fragments'] as const)
          if (needs[key] && needs[key] !== sent?.[key]) void jobs.hold(key, needs[key])
        return job(jobs)
      })
    } finally {
      if (--this.jobsUnderWay === 0) setTask(this.task, undefined)
    }
  }

  stop(): void {
    this.lane.stop()
  }

  /** Progress comes by a channel of its own, so it can arrive after its job has ended. */
  private readonly report = (stage: string, done?: number): void => {
    if (this.jobsUnderWay > 0) setTask(this.task, { stage, done })
  }
}

/** One each, so that no job waits for another kind, or is stopped with it. */
export const LANES: Record<TaskName, JobLane> = {
  import: new JobLane('import'),
  break: new JobLane('break'),
  rival: new JobLane('rival'),
  colliders: new JobLane('colliders'),
  export: new JobLane('export'),
}
