import { useEffect, useState, type ReactNode } from 'react'
import { StatusItem } from '../app/index.ts'
import { Button, Progress } from '../ui/index.ts'
import { TOOLS } from './choices.ts'
import { useEditing } from './editing.ts'
import { usePlayback } from './preview/playback.ts'
import { useFracture, type TaskName } from './store.ts'
import { massInWords } from './words.ts'
import { LANES } from './work/job-lane.ts'

/** Work that ends sooner than this, in milliseconds, is not worth a flicker. */
const NOTICEABLE = 250

export function Status(): ReactNode {
  const fracture = useFracture((state) => state.fracture)
  const tool = useEditing((editing) => TOOLS.find(({ value }) => value === editing.tool)!)
  const isPreview = usePlayback(({ isOn }) => isOn)
  return (
    <>
      <StatusItem>{isPreview ? 'Click the model to hit it.' : `${tool.label}: ${tool.tip}`}</StatusItem>
      <StatusItem>Right drag orbits · Middle drag pans · Wheel zooms</StatusItem>
      <StatusItem side="right" everywhere>
        {(Object.keys(LANES) as TaskName[]).map((name) => (
          <TaskProgress key={name} name={name} />
        ))}
      </StatusItem>
      <StatusItem side="right">
        {fracture && (
          <>
            <span> {fracture.fragments.length} fragments</span> ·{' '}
            <span>{massInWords(fracture.fragments.reduce((sum, { mass }) => sum + mass, 0))}</span>
          </>
        )}
      </StatusItem>
    </>
  )
}

function TaskProgress({ name }: { name: TaskName }): ReactNode {
  const task = useFracture(({ tasks }) => tasks[name])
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
      <Button onClick={() => LANES[name].stop()}>Cancel</Button>
    </>
  )
}
