import { useEffect, type ReactNode } from 'react'
import { fileSize } from '../../../core/export/cost.ts'
import { trianglesOf } from '../../../core/pipeline/budget.ts'
import { NumberField, Readout, Section, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { useSettings } from './bind.ts'

export function BudgetPanel(): ReactNode {
  return (
    <Section title="Budget" collapsed>
      <Budget />
    </Section>
  )
}

function Budget(): ReactNode {
  const { breaker, costs } = useWorkbench()
  const [, bind] = useSettings()
  const fracture = useValue(breaker.fracture)
  const cost = useValue(costs.cost)
  useEffect(() => {
    costs.isWanted.value = true
    return () => void (costs.isWanted.value = false)
  }, [costs])
  return (
    <>
      <NumberField
        {...bind('maxTriangles', 'Max triangles', 'optional')}
        tip="For all fragments together. The finest detail of the cracks goes first."
        integer
        min={1}
        step={100}
        placeholder="No limit"
      />
      <Readout label="Triangles" tip="Of all fragments together.">
        {fracture ? trianglesOf(fracture) : '…'}
      </Readout>
      <Readout label="Hulls" tip="The convex colliders that a game's physics gets.">
        {cost?.hulls ?? '…'}
      </Readout>
      <Readout label="File size" tip="Of the preset and its two GLBs, with all their textures.">
        {cost ? fileSize(cost.bytes) : '…'}
      </Readout>
    </>
  )
}
