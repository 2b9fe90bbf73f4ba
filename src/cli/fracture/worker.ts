// A process of its own, which runs each job that it is sent.
import type { Job } from './job.ts'
import { runJob } from './run-job.ts'

process.on('message', (job: Job) => {
  void runJob(job).then((outcome) => process.connected && process.send!(outcome))
})
