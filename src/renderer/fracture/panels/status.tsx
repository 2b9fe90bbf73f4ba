import { useEffect, useState, type ReactNode } from 'react'
import { counted } from '../../../core/counted.ts'
import { trianglesOf } from '../../../core/pipeline/budget.ts'
import { StatusItem } from '../../frame/index.ts'
import { massInWords } from '../../project/words.ts'
import { Button, Progress, useValue } from '../../ui/index.ts'
import type { JobLane } from '../../work/job-lane.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { TOOLS } from '../state/tools.ts'

/** Work that ends sooner than this, in milliseconds, is not worth a flicker. */
const NOTICEABLE = 250

export function Status(): ReactNode {
  const { editor, breaker, editing, playback } = useWorkbench()
  const fracture = useValue(breaker.fracture)
  const tool = TOOLS[useValue(editing.tool)]
  const isPreview = useValue(playback.isOn)
  return (
    <>
      <StatusItem>
        {isPreview
          ? 'Click the prop to hit it, throw a ball at it or take fragments out.'
          : `${tool.label}: ${tool.tip}`}
      </StatusItem>
      <StatusItem>Right drag orbits · Middle drag pans · Wheel zooms</StatusItem>
      <StatusItem side="right" everywhere>
        {Object.entries(editor.lanes).map(([name, lane]) => (
          <TaskProgress key={name} lane={lane} />
        ))}
      </StatusItem>
      <StatusItem side="right">
        {fracture && (
          <>
            <span> {counted(fracture.fragments.length, 'fragment')}</span> ·{' '}
            <span>{trianglesOf(fracture)} triangles</span> ·{' '}
            <span>{massInWords(fracture.fragments.reduce((sum, { mass }) => sum + mass, 0))}</span>
          </>
        )}
      </StatusItem>
    </>
  )
}

function TaskProgress({ lane }: { lane: JobLane }): ReactNode {
  const task = useValue(lane.task)
  const isBusy = task !== undefined
  const [isLong, setIsLong] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setIsLong(isBusy), isBusy ? NOTICEABLE : 0)
    return () => clearTimeout(timer)
  }, [isBusy])
  if (!task || !isLong) return null
  return (
    <>
      {task.stage}…
      <Progress label={task.stage} value={task.done} />
      <Button onClick={() => lane.stop()}>Cancel</Button>
    </>
  )
}
