import { BrainCircuit, ImagePlus } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { BRUSH_INFO } from '../../project/brushes.ts'
import { Button, EmptyState, Key, useValue } from '../../ui/index.ts'
import { useTraining } from '../panels/use-training.ts'
import { ExampleView } from './example-view.tsx'
import { Gallery } from './gallery.tsx'

/** The middle of the workspace: the example, the practice breaks, or the open mesh before and after. */
export function Centre(): ReactNode {
  const training = useTraining()
  const { trained, comparison } = training
  const view = useValue(training.view)
  const isPractice = view === 'practice'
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
  if (view === 'example') return <ExampleView />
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
      <EmptyState icon={BrainCircuit} title="Teach a look from a picture">
        <p>Show the policy cracks that you like, and it learns to break any prop that way.</p>
        <ol>
          <li>Drop a photograph or a drawing of cracks here.</li>
          <li>Train. Half a minute is usually enough.</li>
          <li>Use the result. It appears among the looks.</li>
        </ol>
        <Button
          primary
          icon={ImagePlus}
          tip="Your project stays as it is until you choose to use the result."
          onClick={() => training.editor.notices.attempt(() => training.choosePicture())}
        >
          Start from a picture…
        </Button>
        <p>With no picture, Train tunes sizes and proportions to the recipe on the right.</p>
      </EmptyState>
    </div>
  )
}
