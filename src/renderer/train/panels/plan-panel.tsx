import type { ReactNode } from 'react'
import { NumberField, Section, Segmented, Select, useValue } from '../../ui/index.ts'
import { useTraining } from './use-training.ts'

const SUBJECTS = [
  { value: 'paint', label: 'This mesh, as painted' },
  { value: 'mesh', label: 'This mesh, any pattern' },
  { value: 'shapes', label: 'Assorted shapes' },
] as const

const LIMITS = [
  { value: 'seconds', label: 'Time', tip: 'Trains for a set time.' },
  { value: 'updates', label: 'Updates', tip: 'Trains for a set number of rounds, which repeats exactly for a seed.' },
] as const

export function PlanPanel(): ReactNode {
  const training = useTraining()
  const plan = useValue(training.plan)
  const disabled = useValue(training.isUnderWay)
  const hasTrained = useValue(() => training.trained.exists)
  const isTeaching = useValue(training.teaching.isOn)
  return (
    <Section title="How to train">
      {!isTeaching && (
        <>
          <Select
            label="Start from"
            tip="Fine-tuning a policy is quick. From scratch, it has everything to learn: allow two minutes or more."
            disabled={disabled}
            value={plan.from}
            options={[
              { value: 'project', label: "The project's policy" },
              { value: 'trained', label: 'The trained policy', disabled: !hasTrained },
              { value: 'scratch', label: 'Scratch' },
            ]}
            onChange={(from) => training.changePlan({ from })}
          />
          <Select
            label="Practise on"
            tip="Your pattern, impacts and paint make a specialist in this break. Assorted shapes make a policy for any mesh."
            disabled={disabled}
            value={plan.on}
            options={SUBJECTS}
            onChange={(on) => training.changePlan({ on })}
          />
        </>
      )}
      <Segmented
        label="Stop by"
        tip="What ends the run."
        disabled={disabled}
        value={plan.limit}
        options={LIMITS}
        onChange={(limit) => training.changePlan({ limit })}
      />
      <NumberField
        label="Length"
        tip="You can stop sooner, and keep the best so far."
        unit={plan.limit === 'seconds' ? 's' : 'updates'}
        integer
        min={1}
        max={100_000}
        disabled={disabled}
        value={plan[plan.limit]}
        onChange={(length) => training.changePlan({ [plan.limit]: length })}
      />
    </Section>
  )
}
