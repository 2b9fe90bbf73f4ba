import { Check, CircleCheck, FolderOpen } from 'lucide-react'
import type { ReactNode } from 'react'
import { policyHash, type Policy } from '../../../core/policy/policy.ts'
import { useFracture } from '../../fracture/store.ts'
import { Button, ButtonRow, Hint, IconButton, Readout, Section } from '../../ui/index.ts'
import { policyFile } from '../documents.ts'
import type { Comparison } from '../pictures/use-comparison.ts'
import { adoptPolicy, choosePolicy, saveOnnx } from '../policies.ts'
import { isUnderWay, useTraining } from '../store.ts'
import { twoPlaces } from '../words.ts'
import { BeforeAndAfter } from './before-and-after.tsx'

export function ResultPanel({ comparison }: { comparison: Comparison }): ReactNode {
  const trained = useTraining((training) => training.trained)
  const isTraining = useTraining(isUnderWay)
  const hasMesh = useFracture(({ prop }) => prop !== undefined)
  const isAdopted = comparison.isAdopted && !isTraining
  const open = (
    <IconButton
      icon={FolderOpen}
      label="Open policy…"
      tip="A JSON or ONNX file."
      disabled={isTraining}
      onClick={choosePolicy}
    />
  )
  return (
    <>
      <div className="train-result">
        <Section title="Trained policy" actions={open}>
          {trained ? <Checkpoint policy={trained} /> : <Hint>None yet. Train one, or open a policy file.</Hint>}
        </Section>
        {trained && <BeforeAndAfter {...comparison} />}
      </div>
      <div className="train-actions">
        {isAdopted && (
          <p role="status">
            <CircleCheck aria-hidden />
            The project uses this policy
          </p>
        )}
        <Button
          primary={trained && !isTraining && !isAdopted}
          icon={Check}
          tip="Saves the policy beside the project, and breaks the mesh with it. Undo in Fracture takes it back."
          disabled={!trained || !hasMesh || isTraining || isAdopted}
          onClick={adoptPolicy}
        >
          Use in project
        </Button>
        <ButtonRow>
          <Button tip="Saves the policy in Shardwright's own format." disabled={!trained} onClick={policyFile.saveAs}>
            Save JSON…
          </Button>
          <Button tip="Saves the policy with ML-Agents' names." disabled={!trained} onClick={saveOnnx}>
            Save ONNX…
          </Button>
        </ButtonRow>
      </div>
    </>
  )
}

function Checkpoint({ policy }: { policy: Policy }): ReactNode {
  const { name, unsaved } = policyFile.useState()
  const first = useTraining((training) => training.first)
  const isOver = useTraining(({ phase }) => phase === 'finished' || phase === 'stopped')
  const { training, scores } = policy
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
          {first && `${twoPlaces(first.reward)} → `}
          {twoPlaces(scores.reward)}
        </Readout>
      )}
      <Readout label="Hash" tip="Tells policies apart. Projects and presets record it.">
        {policyHash(policy)}
      </Readout>
      {isOver && training?.updates === 0 && (
        <Hint>No checkpoint beat the policy that the run started from. Train for longer, or change the recipe.</Hint>
      )}
    </>
  )
}
