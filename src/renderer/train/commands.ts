import { within, type Command } from '../editor/commands.ts'
import { adoptPolicy } from './state/adopt.ts'
import { mainActionOf, STOP_SHORTCUT, TRAIN_SHORTCUT } from './state/main-action.ts'
import type { Training } from './state/training.ts'

export function trainCommands(training: Training): Command[] {
  const { editor, trained, comparison } = training
  const { label, enabled, run } = mainActionOf(training)
  const isTraining = training.isUnderWay.value
  const canAdopt = trained.exists && editor.project.exists && !comparison.isAdopted && !isTraining
  return within({ menu: 'Train' }, [
    { group: 10, label: label === 'Train' ? 'Start training' : label, shortcut: TRAIN_SHORTCUT, enabled, run },
    { group: 10, label: 'Stop training', shortcut: STOP_SHORTCUT, enabled: isTraining, run: () => training.stop() },
    { group: 20, label: 'Use the policy in the project', enabled: canAdopt, run: () => adoptPolicy(training) },
    { group: 30, label: 'Teach a look from a picture…', enabled: !isTraining, run: () => training.choosePicture() },
    { group: 30, label: 'Open recipe…', run: () => training.chooseRecipe() },
    { group: 30, label: 'Open policy…', enabled: !isTraining, run: () => training.choosePolicy() },
    ...within({ group: 40, enabled: trained.exists }, [
      { label: 'Save policy as JSON…', run: () => editor.saveEach([trained], 'saveAs') },
      { label: 'Save policy as ONNX…', run: () => training.saveOnnx() },
    ]),
  ])
}
