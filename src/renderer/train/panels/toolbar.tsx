import { Pause, Play, Square } from 'lucide-react'
import type { ReactNode } from 'react'
import { StatusItem } from '../../frame/index.ts'
import { Button, Progress, Segmented, Spacer, useValue } from '../../ui/index.ts'
import { mainActionOf, STOP_SHORTCUT, TRAIN_SHORTCUT } from '../state/main-action.ts'
import type { Run, Update } from '../state/training.ts'
import { durationInWords } from '../state/words.ts'
import { useTraining } from './use-training.ts'

export function Toolbar(): ReactNode {
  const training = useTraining()
  const { phase } = useValue(training.run)
  const view = useValue(training.view)
  const trained = useValue(training.trained.policy)
  const { label, tip, enabled, run } = useValue(() => mainActionOf(training))
  const last = useValue(training.progress).updates.at(-1)
  const isTraining = useValue(training.isUnderWay)
  const isTeaching = useValue(training.teaching.isOn)
  const views = [
    isTeaching
      ? { value: 'example' as const, label: 'Example', tip: 'The picture, beside a pane broken like it.' }
      : {
          value: 'practice' as const,
          label: 'Practice',
          tip: 'The latest break of each environment.',
          disabled: !isTraining && !last,
        },
    {
      value: 'comparison' as const,
      label: 'Before and after',
      tip: 'The open mesh, broken by each policy.',
      disabled: !trained,
    },
  ]
  return (
    <>
      <div className="run-buttons">
        <Button
          primary={phase === 'paused'}
          icon={phase === 'running' ? Pause : Play}
          tip={tip}
          shortcut={TRAIN_SHORTCUT}
          disabled={!enabled}
          onClick={run}
        >
          {label}
        </Button>
        <Button
          icon={Square}
          tip="Ends the run, and keeps its best checkpoint."
          shortcut={STOP_SHORTCUT}
          disabled={!isTraining}
          onClick={() => training.stop()}
        >
          {phase === 'stopping' ? 'Stop now' : 'Stop'}
        </Button>
      </div>
      <div className="run-state" role="timer" aria-label="Training">
        {isTraining && <Progress label="Training progress" value={last?.progress ?? 0} />}
        <span>{stateInWords(phase, last)}</span>
      </div>
      <Spacer />
      {(phase !== 'idle' || isTeaching) && (
        <Segmented
          bare
          label="View"
          tip=""
          value={view}
          options={views}
          onChange={(next) => (training.view.value = next)}
        />
      )}
    </>
  )
}

function stateInWords(phase: Run['phase'], last?: Update): string {
  if (phase === 'idle') return ''
  if (phase === 'stopping') return 'Stopping…'
  if (!last) return { running: 'Starting…', paused: 'Paused', finished: 'Finished', stopped: 'Stopped' }[phase]
  const left = `${durationInWords(last.secondsLeft)} left`
  const done = `${last.update} ${last.update === 1 ? 'update' : 'updates'} in ${durationInWords(last.seconds)}`
  return {
    running: `Update ${last.update} · ${left}`,
    paused: `Paused at update ${last.update} · ${left}`,
    finished: `Finished: ${done}`,
    stopped: `Stopped: ${done}`,
  }[phase]
}

/** A run goes on behind the other workspaces, and says so there. */
export function Status({ active }: { active: boolean }): ReactNode {
  const training = useTraining()
  const { phase } = useValue(training.run)
  const { updates } = useValue(training.progress)
  const trained = useValue(training.trained.policy)
  const isTraining = useValue(training.isUnderWay)
  const showsExample = useValue(training.view) === 'example'
  if (active) {
    return (
      <>
        {isTraining && <StatusItem>Changes to the recipe or the project count from the next run.</StatusItem>}
        {(trained || isTraining) && !showsExample && (
          <StatusItem>Drag orbits · Middle drag pans · Wheel zooms</StatusItem>
        )}
      </>
    )
  }
  return (
    isTraining && (
      <StatusItem side="right" everywhere>
        Training: {stateInWords(phase, updates.at(-1))}
      </StatusItem>
    )
  )
}
