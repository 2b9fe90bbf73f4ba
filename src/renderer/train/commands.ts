import { useCommands, type Command } from '../app/index.ts'
import { policyFile } from './documents.ts'
import { adoptPolicy, choosePolicy, saveOnnx } from './policies.ts'
import { chooseRecipe } from './recipes.ts'
import { pauseRun, resumeRun, startRun, stopRun } from './run/control.ts'
import { isUnderWay, useTraining } from './store.ts'

export const TRAIN_SHORTCUT = 'T'
export const STOP_SHORTCUT = 'Shift+T'

/** Train, Pause or Resume, whichever comes next. */
export function useMainAction(): { label: string; tip: string; enabled: boolean; run(): unknown } {
  const phase = useTraining((training) => training.phase)
  if (phase === 'running')
    return { label: 'Pause', tip: 'Frees the processor until you resume.', enabled: true, run: pauseRun }
  if (phase === 'paused') return { label: 'Resume', tip: 'Carries on where it paused.', enabled: true, run: resumeRun }
  return {
    label: 'Train',
    tip: 'Starts a run with the settings on the right.',
    enabled: phase !== 'stopping',
    run: startRun,
  }
}

export function useTrainCommands(canAdopt: boolean): void {
  const { label, enabled, run } = useMainAction()
  const isTraining = useTraining(isUnderWay)
  const hasPolicy = useTraining(({ trained }) => trained !== undefined)
  const commands: Command[] = [
    {
      id: 'run',
      group: 10,
      label: label === 'Train' ? 'Start training' : label,
      shortcut: TRAIN_SHORTCUT,
      enabled,
      run,
    },
    { id: 'stop', group: 10, label: 'Stop training', shortcut: STOP_SHORTCUT, enabled: isTraining, run: stopRun },
    {
      id: 'adopt',
      group: 20,
      label: 'Use the policy in the project',
      enabled: hasPolicy && canAdopt && !isTraining,
      run: adoptPolicy,
    },
    { id: 'open-recipe', group: 30, label: 'Open recipe…', run: chooseRecipe },
    { id: 'open-policy', group: 30, label: 'Open policy…', enabled: !isTraining, run: choosePolicy },
    { id: 'save-json', group: 40, label: 'Save policy as JSON…', enabled: hasPolicy, run: policyFile.saveAs },
    { id: 'save-onnx', group: 40, label: 'Save policy as ONNX…', enabled: hasPolicy, run: saveOnnx },
  ]
  useCommands(commands.map((command) => ({ ...command, id: `train.${command.id}`, menu: 'Train' })))
}
