// Starts, pauses and stops the one run, and keeps the store and the checkpoint up to date with it.
import { InputError } from '../../../core/errors.ts'
import type { Policy } from '../../../core/policy/policy.ts'
import type { Report } from '../../../core/training/trainer.ts'
import { subjectsOf } from '../../../core/training/subjects.ts'
import { useFrame } from '../../app/index.ts'
import { project, projectFile, workFolder } from '../../document/index.ts'
import { useFracture } from '../../fracture/store.ts'
import { notify } from '../../ui/index.ts'
import { policyFile, recipe } from '../documents.ts'
import { storedForm } from '../policies.ts'
import { isUnderWay, usePlan, useTraining } from '../store.ts'
import { Crew } from './crew.ts'
import type { RunOptions } from './trainer.worker.ts'

const { getState, setState } = useTraining
let crew: Crew | undefined

function optionsOfPlan(): Required<Pick<RunOptions, 'subjects'>> & RunOptions {
  const { from, on, limit, seed, [limit]: length } = usePlan.getState()
  const { prop, policy } = useFracture.getState()
  const start = { project: policy, trained: getState().trained ?? policy, scratch: undefined }[from]
  if ((on !== 'shapes' && !prop) || (from !== 'scratch' && !start)) {
    throw new InputError('The project has not loaded. See the Fracture workspace.')
  }
  const subjects = on === 'shapes' ? [] : subjectsOf(prop!, on === 'paint' ? project.get().settings : undefined)
  return { recipe: recipe.get(), seed, [limit]: length, from: start, subjects, pictures: true }
}

/** Makes room for a run's checkpoints. Gives false if the designer cancels, to keep a policy that is not saved. */
async function clearResult({ from, subjects = [] }: RunOptions): Promise<boolean> {
  const name = subjects.length > 0 ? `${projectFile.useState.getState().name}-trained` : policyFile.untitled
  const place = { folder: workFolder(), name }
  if (!from || from !== getState().trained) return policyFile.start(null, place)
  // The run's first checkpoint is this same policy, so nothing is lost.
  policyFile.useState.setState(place)
  return true
}

export async function startRun(): Promise<void> {
  const options = optionsOfPlan()
  if (!(await clearResult(options)) || isUnderWay(getState())) return
  setState({ phase: 'running', setup: options, first: undefined, updates: [], pictures: [], view: 'practice' })
  crew = new Crew(options, { report, checkpoint })
  try {
    await crew.ended
  } finally {
    crew = undefined
    const isFinished = getState().updates.at(-1)?.progress === 1
    setState({ phase: isFinished ? 'finished' : 'stopped', view: getState().trained ? 'comparison' : 'practice' })
    if (isFinished && useFrame.getState().shown !== 'train') notify.info('Training has finished.')
  }
}

function report({ pictures, ...update }: Report): void {
  setState(({ updates }) => ({ updates: [...updates, update], pictures }))
}

function checkpoint(policy: Policy): void {
  setState(({ first }) => ({ first: first ?? policy.scores }))
  // A file that an earlier checkpoint was saved to stays as it is.
  policyFile.useState.setState({ path: undefined })
  policyFile.document.rewrite(() => storedForm(policy))
}

export function pauseRun(): void {
  setState({ phase: 'paused' })
  void crew?.trainer.pause()
}

export function resumeRun(): void {
  setState({ phase: 'running' })
  void crew?.trainer.resume()
}

/** The trainer ends its update and tests it first. Asked again, it stops at once. */
export function stopRun(): void {
  if (getState().phase === 'stopping') return crew?.abandon()
  setState({ phase: 'stopping' })
  void crew?.trainer.stop()
}
