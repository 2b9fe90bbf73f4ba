import { BrainCircuit, Play } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { BRUSH_INFO } from '../../project/brushes.ts'
import { Button, EmptyState, Key, useValue } from '../../ui/index.ts'
import { useTraining } from '../panels/use-training.ts'
import { Gallery } from './gallery.tsx'

/** The middle of the workspace: the practice breaks, or the open mesh before and after. */
export function Centre(): ReactNode {
  const training = useTraining()
  const { trained, comparison } = training
  const isPractice = useValue(training.view) === 'practice'
  const isEmpty = useValue(() => !training.isUnderWay.value && !trained.exists)
  const { name } = useValue(() => trained.place)
  const practice = useValue(training.practice.breaks)
  const before = useValue(() => comparison.before.trial)
  const after = useValue(() => comparison.after.trial)
  const beforeName = useValue(comparison.baseline)?.name
  const breaks = useMemo(
    () => (isPractice ? practice : before && after ? [before, after] : []).map(({ shards }) => shards),
    [isPractice, practice, before, after],
  )
  if (isEmpty) return <Welcome />

  const captions = isPractice
    ? practice.map(({ name: solid, pattern }, index) => (
        <>
          <Key color={BRUSH_INFO[pattern].color}>{BRUSH_INFO[pattern].label}</Key>
          {(index === 0 || practice.some((other) => other.name !== solid)) && <span>{solid}</span>}
        </>
      ))
    : Object.entries({ Before: beforeName, After: name }).map(([title, policy]) => (
        <>
          <strong>{title}</strong>
          <span>{policy}</span>
        </>
      ))
  return (
    <div className="gallery">
      <Gallery
        label={isPractice ? 'Practice breaks' : 'Breaks before and after'}
        breaks={breaks}
        captions={breaks.length > 0 ? captions : []}
      />
      {breaks.length === 0 && (
        <EmptyState title={isPractice ? 'Setting up the practice breaks…' : 'Breaking the mesh…'} />
      )}
    </div>
  )
}

function Welcome(): ReactNode {
  const training = useTraining()
  return (
    <div className="train-welcome">
      <EmptyState icon={BrainCircuit} title="Teach the policy your break">
        <p>
          The policy decides where the cracks go. In training it breaks a shape again and again, and learns from a
          reward for each fragment that comes out as you asked.
        </p>
        <ol>
          <li>Pick a recipe, or set what the reward cares about.</li>
          <li>Train. A minute is usually enough.</li>
          <li>Compare before and after, and use the result if you like it.</li>
        </ol>
        <Button
          primary
          icon={Play}
          tip="Your project stays as it is until you choose to use the result."
          onClick={() => training.start()}
        >
          Start training
        </Button>
      </EmptyState>
    </div>
  )
}
