import type { ReactNode } from 'react'
import { MATERIAL_NAMES, MATERIALS } from '../../../core/materials.ts'
import { NumberField, Section, Select, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { useSettings } from './bind.ts'

export function MaterialChoice(): ReactNode {
  const bench = useWorkbench()
  return (
    <Select
      label="Material"
      tip="Brings its look, its pattern, its inside, its density and its bond strength."
      value={useValue(() => bench.settings.material)}
      options={MATERIAL_NAMES}
      onChange={(next) => bench.chooseMaterial(next)}
    />
  )
}

export function MaterialPanel(): ReactNode {
  const bench = useWorkbench()
  const [{ material, totalMass }, bind] = useSettings()
  const [, bindPhysics] = useSettings(({ physics }) => physics)
  const mass = useValue(() => bench.breaker.fracture.value?.fragments.reduce((sum, fragment) => sum + fragment.mass, 0))
  const { density, bondStrength } = MATERIALS[material]
  return (
    <Section title="Mass and strength" collapsed>
      <NumberField
        {...bind('density', 'Density', 'optional')}
        tip="Leave it empty for the material's own."
        unit="kg/m³"
        min={0.001}
        step={10}
        placeholder={density}
        disabled={totalMass !== undefined}
      />
      <NumberField
        {...bind('totalMass', 'Total mass', 'optional')}
        tip="Of all fragments together. It overrides the density; leave it empty to go by that."
        unit="kg"
        min={0.000001}
        step={Number(((mass ?? 100) / 100).toPrecision(1))}
        placeholder={mass}
      />
      <NumberField
        {...bindPhysics('bondStrength', 'Bond strength', 'optional')}
        tip="The impulse that a square metre of crack holds against. Leave it empty for the material's own."
        unit="N·s/m²"
        min={0.001}
        step={50}
        placeholder={bondStrength}
      />
    </Section>
  )
}
