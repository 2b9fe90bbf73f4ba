import { signal } from '@preact/signals-core'
import { proxy, type Remote } from 'comlink'
import type { Lane } from '../shell/lane.ts'
import type { Held, Jobs } from './jobs.ts'

type Needs = Partial<Omit<Held, 'progress'>>

export interface Task {
  stage: string
  /** From 0 to 1, where it is known. */
  done?: number
}

/** A lane for the pipeline's jobs, which shows its progress as a task. */
export class JobLane {
  readonly task = signal<Task | undefined>(undefined)
  /** What each worker has been sent. One that replaces a stopped worker has nothing. */
  private readonly sent = new WeakMap<object, Needs>()
  private jobsUnderWay = 0

  constructor(private readonly lane: Lane<Jobs>) {}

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
      if (--this.jobsUnderWay === 0) this.task.value = undefined
    }
  }

  stop(): void {
    this.lane.stop()
  }

  /** Progress comes by a channel of its own, so it can arrive after its job has ended. */
  private readonly report = (stage: string, done?: number): void => {
    if (this.jobsUnderWay > 0) this.task.value = { stage, done }
  }
}

/** One each, so that no job waits for another kind, or is stopped with it. */
export type Lanes = Record<'import' | 'break' | 'rival' | 'colliders' | 'cost' | 'export', JobLane>

export function createLanes(newLane: () => Lane<Jobs>): Lanes {
  const lane = (): JobLane => new JobLane(newLane())
  return { import: lane(), break: lane(), rival: lane(), colliders: lane(), cost: lane(), export: lane() }
}
