import type { Training } from './training.ts'

export const TRAIN_SHORTCUT = 'T'
export const STOP_SHORTCUT = 'Shift+T'

/** Train, Pause or Resume, whichever comes next. */
export function mainActionOf(training: Training): { label: string; tip: string; enabled: boolean; run(): unknown } {
  const { phase } = training.run.value
  if (phase === 'running') {
    return { label: 'Pause', tip: 'Frees the processor until you resume.', enabled: true, run: () => training.pause() }
  }
  if (phase === 'paused') {
    return { label: 'Resume', tip: 'Carries on where it paused.', enabled: true, run: () => training.resume() }
  }
  const tip = 'Starts a run with the settings on the right.'
  return { label: 'Train', tip, enabled: phase !== 'stopping', run: () => training.start() }
}
