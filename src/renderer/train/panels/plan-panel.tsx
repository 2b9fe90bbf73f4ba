import type { ReactNode } from 'react'
import { NumberField, Section, Segmented, Select } from '../../ui/index.ts'
import { isUnderWay, usePlan, useTraining } from '../store.ts'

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
  const plan = usePlan()
  const disabled = useTraining(isUnderWay)
  const hasTrained = useTraining(({ trained }) => trained !== undefined)
  return (
    <Section title="How to train">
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
        onChange={(from) => usePlan.setState({ from })}
      />
      <Select
        label="Practise on"
        tip="Your pattern, impacts and paint make a specialist in this break. Assorted shapes make a policy for any mesh."
        disabled={disabled}
        value={plan.on}
        options={SUBJECTS}
        onChange={(on) => usePlan.setState({ on })}
      />
      <Segmented
        label="Stop by"
        tip="What ends the run."
        disabled={disabled}
        value={plan.limit}
        options={LIMITS}
        onChange={(limit) => usePlan.setState({ limit })}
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
        onChange={(length) => usePlan.setState({ [plan.limit]: length })}
      />
    </Section>
  )
}
