import { Pause, Play, Square } from 'lucide-react'
import type { ReactNode } from 'react'
import { StatusItem } from '../app/index.ts'
import { Button, Progress, Segmented, Spacer } from '../ui/index.ts'
import { STOP_SHORTCUT, TRAIN_SHORTCUT, useMainAction } from './commands.ts'
import { stopRun } from './run/control.ts'
import { isUnderWay, useTraining, type Phase, type Update } from './store.ts'
import { durationInWords } from './words.ts'

export function Toolbar(): ReactNode {
  const { phase, updates, view, trained } = useTraining()
  const { label, tip, enabled, run } = useMainAction()
  const last = updates.at(-1)
  const isTraining = isUnderWay({ phase })
  const views = [
    {
      value: 'practice',
      label: 'Practice',
      tip: 'The latest break of each environment.',
      disabled: !isTraining && !last,
    },
    {
      value: 'comparison',
      label: 'Before and after',
      tip: 'The open mesh, broken by each policy.',
      disabled: !trained,
    },
  ] as const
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
          onClick={stopRun}
        >
          {phase === 'stopping' ? 'Stop now' : 'Stop'}
        </Button>
      </div>
      <div className="run-state" role="timer" aria-label="Training">
        {isTraining && <Progress label="Training progress" value={last?.progress ?? 0} />}
        <span>{stateInWords(phase, last)}</span>
      </div>
      <Spacer />
      {phase !== 'idle' && (
        <Segmented
          bare
          label="View"
          tip=""
          value={view}
          options={views}
          onChange={(next) => useTraining.setState({ view: next })}
        />
      )}
    </>
  )
}

function stateInWords(phase: Phase, last?: Update): string {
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
  const { phase, updates, trained } = useTraining()
  if (active) {
    return (
      <>
        {isUnderWay({ phase }) && (
          <StatusItem>Changes to the recipe or the project count from the next run.</StatusItem>
        )}
        {(trained || isUnderWay({ phase })) && <StatusItem>Drag orbits · Middle drag pans · Wheel zooms</StatusItem>}
      </>
    )
  }
  return (
    isUnderWay({ phase }) && (
      <StatusItem side="right" everywhere>
        Training: {stateInWords(phase, updates.at(-1))}
      </StatusItem>
    )
  )
}
