import { BrainCircuit, Play } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { BRUSH_INFO } from '../../fracture/brushes.ts'
import { Key } from '../../fracture/overlays.tsx'
import { Button, EmptyState } from '../../ui/index.ts'
import { policyFile } from '../documents.ts'
import { startRun } from '../run/control.ts'
import { isUnderWay, useTraining } from '../store.ts'
import { Gallery } from './gallery.tsx'
import type { Comparison } from './use-comparison.ts'
import { usePractice } from './use-practice.ts'

/** The middle of the workspace: the practice breaks, or the open mesh before and after. */
export function Centre({ active, comparison }: { active: boolean; comparison: Comparison }): ReactNode {
  const isPractice = useTraining(({ view }) => view === 'practice')
  const isEmpty = useTraining((training) => !isUnderWay(training) && !training.trained)
  const name = policyFile.useState((state) => state.name)
  const practice = usePractice(active && isPractice)
  const { before, after, beforeName } = comparison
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
          onClick={startRun}
        >
          Start training
        </Button>
      </EmptyState>
    </div>
  )
}
