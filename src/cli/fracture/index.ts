import type { Command } from 'commander'
import { availableParallelism } from 'node:os'
import { loadPolicy, policyNamed } from '../policies.ts'
import type { Failed, Job, Outcome } from './job.ts'
import { addOptions, type Flags } from './options.ts'
import { isJob, planJobs } from './plan.ts'
import { Report } from './report.ts'

export function define(command: Command): void {
  addOptions(command.argument('<input...>', 'meshes, projects, or folders of them').action(fracture))
}

async function fracture(paths: string[], flags: Flags, command: Command): Promise<void> {
  if (flags.out === '') command.error('--out is empty. Give a folder.')
  if (flags.policy !== undefined) {
    if (flags.method !== undefined && flags.method !== 'policy')
      command.error(`--method ${flags.method} uses no policy. Leave out --policy.`)
    // A bad policy is one fault, not one for each input.
    await loadPolicy(policyNamed(flags.policy))
    flags.method = 'policy'
  }
  const planned = await planJobs(paths, flags)
  const jobs = planned.filter(isJob)
  for (const job of jobs) job.settingsFile = flags.settings
  const homeless = jobs.find(({ folder }) => folder === '')
  if (homeless) command.error(`--out is missing. Give the folder to export ${homeless.input} to.`)

  const report = new Report(planned.length, flags.json ?? false)
  const outcomes = new Map<Job | Failed, Outcome>()
  const record = (entry: Job | Failed, outcome: Outcome): void => {
    outcomes.set(entry, outcome)
    report.add(outcome)
  }
  for (const entry of planned) if (!isJob(entry)) record(entry, entry)
  if (jobs.length > 1) {
    const { runInPool } = await import('./pool.ts')
    await runInPool(jobs, Math.min(jobs.length, flags.jobs ?? availableParallelism()), record)
  } else if (jobs.length === 1) {
    const { runJob } = await import('./run-job.ts')
    record(jobs[0], await runJob(jobs[0], (stage) => report.status(`${stage} ${jobs[0].input}`)))
  }
  const ordered = planned.map((entry) => outcomes.get(entry)!)
  report.finish(ordered)
  if (ordered.some((outcome) => 'error' in outcome)) process.exitCode = 1
}
