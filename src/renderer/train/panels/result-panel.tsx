import { Check, CircleCheck, FolderOpen, Save } from 'lucide-react'
import type { ReactNode } from 'react'
import { policyHash, type Policy } from '../../../core/policy/policy.ts'
import { Button, ButtonRow, Hint, IconButton, Readout, Section, useValue } from '../../ui/index.ts'
import { adoptPolicy } from '../state/adopt.ts'
import { twoPlaces } from '../state/words.ts'
import { BeforeAndAfter } from './before-and-after.tsx'
import { Likeness } from './likeness.tsx'
import { useTraining } from './use-training.ts'

export function ResultPanel(): ReactNode {
  const training = useTraining()
  const { editor, comparison } = training
  const trained = useValue(training.trained.policy)
  const isTraining = useValue(training.isUnderWay)
  const isTeaching = useValue(training.teaching.isOn)
  const hasMesh = useValue(editor.breaker.prop) !== undefined
  const isAdopted = useValue(() => comparison.isAdopted) && !isTraining
  const isProjectUnsaved = useValue(() => editor.project.isUnsaved)
  const open = (
    <IconButton
      icon={FolderOpen}
      label="Open policy…"
      tip="A JSON or ONNX file."
      disabled={isTraining}
      onClick={() => training.choosePolicy()}
    />
  )
  return (
    <>
      <div className="train-result">
        <Section title="Trained policy" actions={open}>
          {trained ? <Checkpoint policy={trained} /> : <Hint>None yet. Train one, or open a policy file.</Hint>}
        </Section>
        {isTeaching ? <Likeness /> : trained && <BeforeAndAfter />}
      </div>
      <div className="train-actions">
        {isAdopted && (
          <p role="status">
            <CircleCheck aria-hidden />
            The project uses this policy{isProjectUnsaved && ', and is not saved'}
          </p>
        )}
        {isAdopted && isProjectUnsaved && (
          <Button primary icon={Save} onClick={() => editor.saveEach([editor.project])}>
            Save project
          </Button>
        )}
        <Button
          primary={trained && !isTraining && !isAdopted}
          icon={Check}
          tip="Saves the policy beside the project, and breaks the mesh with it. Undo in Fracture takes it back."
          disabled={!trained || !hasMesh || isTraining || isAdopted}
          onClick={() => adoptPolicy(training)}
        >
          Use in project
        </Button>
        <ButtonRow>
          <Button
            tip="Saves the policy in Shardwright's own format."
            disabled={!trained}
            onClick={() => editor.saveEach([training.trained], 'saveAs')}
          >
            Save JSON…
          </Button>
          <Button tip="Saves the policy with ML-Agents' names." disabled={!trained} onClick={() => training.saveOnnx()}>
            Save ONNX…
          </Button>
        </ButtonRow>
      </div>
    </>
  )
}

function Checkpoint({ policy }: { policy: Policy }): ReactNode {
  const { trained, progress, run } = useTraining()
  const { name } = useValue(() => trained.place)
  const unsaved = useValue(() => trained.isUnsaved)
  const first = useValue(() => progress.value.first)
  const kept = useValue(() => progress.value.kept)
  const isOver = ['finished', 'stopped'].includes(useValue(run).phase)
  const { training, scores, taught } = policy
  const inWords = taught ? (reward: number): string => reward.toFixed(3) : twoPlaces
  return (
    <>
      <p className="policy-name">
        <strong>{name}</strong>
        {unsaved && <span className="hint">not saved</span>}
      </p>
      {training && (
        <Readout
          label="Best at"
          tip="The policy is tested as it trains, and the best checkpoint so far is the one kept."
        >
          Update {training.updates}
        </Readout>
      )}
      {scores && (
        <Readout
          label="Test reward"
          tip="On a fixed set of breaks, at the start and at the checkpoint. Higher is better."
        >
          {first && `${inWords(first.reward)} → `}
          {inWords(scores.reward)}
        </Readout>
      )}
      <Readout label="Hash" tip="Tells policies apart. Projects and presets record it.">
        {policyHash(policy)}
      </Readout>
      {isOver && kept === 0 && (
        <Hint>No checkpoint beat the policy that the run started from. Train for longer, or change the recipe.</Hint>
      )}
    </>
  )
}
