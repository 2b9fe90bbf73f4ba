import type { ReactNode } from 'react'
import { PATTERNS, type Pattern } from '../../../core/materials.ts'
import { BRUSH_INFO } from '../../project/brushes.ts'
import { NumberField, Section, Toggle, useValue } from '../../ui/index.ts'
import { RecipeFields } from './recipe-field.tsx'
import { useTraining } from './use-training.ts'

const PPO = {
  learning_rate: { label: 'Learning rate', step: 0.0001 },
  learning_rate_schedule: { label: 'Rate schedule' },
  buffer_size: { label: 'Buffer size', step: 256 },
  batch_size: { label: 'Batch size', step: 16 },
  num_epoch: { label: 'Epochs' },
  epsilon: { label: 'Epsilon', step: 0.01 },
  beta: { label: 'Beta', step: 0.005 },
  beta_schedule: { label: 'Beta schedule' },
}

const { learning_rate, learning_rate_schedule, epsilon } = PPO
const PPO_OF_A_LOOK = { learning_rate, learning_rate_schedule, epsilon }

const REWARD_SIGNAL = { gamma: { label: 'Gamma', step: 0.01 } }

const NETWORK = {
  num_layers: { label: 'Layers' },
  hidden_units: { label: 'Hidden units' },
  normalize: { label: 'Normalise' },
}

const ENVIRONMENT = {
  num_envs: { label: 'Environments' },
  fragments: { label: 'Fragments' },
  steps: { label: 'Steps' },
  random_starts: { label: 'Random starts', step: 0.05 },
}

export function AdvancedPanel(): ReactNode {
  const training = useTraining()
  const { seed } = useValue(training.plan)
  const disabled = useValue(training.isUnderWay)
  const isTeaching = useValue(training.teaching.isOn)
  return (
    <Section title="Advanced" collapsed>
      <NumberField
        label="Training seed"
        tip="The same seed and number of updates give the same policy, here and on the command line."
        integer
        min={0}
        max={0xffffffff}
        disabled={disabled}
        value={seed}
        onChange={(next) => training.changePlan({ seed: next })}
      />
      <h3 className="subheading">PPO, the learning method</h3>
      <RecipeFields group="hyperparameters" looks={isTeaching ? PPO_OF_A_LOOK : PPO} />
      {!isTeaching && (
        <>
          <RecipeFields group="extrinsic" looks={REWARD_SIGNAL} />
          <h3 className="subheading">Practice breaks</h3>
          <RecipeFields group="environment" looks={ENVIRONMENT} />
          {PATTERNS.map((pattern) => (
            <PatternToggle key={pattern} pattern={pattern} />
          ))}
          <h3 className="subheading">Network, from scratch</h3>
          <RecipeFields group="network_settings" looks={NETWORK} />
        </>
      )}
    </Section>
  )
}

function PatternToggle({ pattern }: { pattern: Pattern }): ReactNode {
  const { recipe } = useTraining()
  const patterns = useValue(() => recipe.value.environment.patterns)
  const others = patterns.filter((other) => other !== pattern)
  return (
    <Toggle
      label={BRUSH_INFO[pattern].label}
      tip="Whether to practise this pattern. A run on the mesh as painted has the project's own."
      disabled={others.length === 0}
      value={patterns.includes(pattern)}
      onChange={(isOn) =>
        recipe.edit('Change patterns', ({ environment }) => {
          environment.patterns = isOn ? PATTERNS.filter((each) => each === pattern || others.includes(each)) : others
        })
      }
    />
  )
}
