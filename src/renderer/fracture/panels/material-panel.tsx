import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { innerColorOf } from '../../../core/export/inner-material.ts'
import { MATERIAL_NAMES, MATERIALS } from '../../../core/materials.ts'
import { basename } from '../../../shared/paths.ts'
import { Button, ColorField, IconButton, NumberField, Section, Select, Slider, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { useSettings } from './bind.ts'

export function MaterialPanel(): ReactNode {
  const bench = useWorkbench()
  const [{ material, totalMass }, bind] = useSettings()
  const [, bindPhysics] = useSettings(({ physics }) => physics)
  const mass = useValue(() => bench.breaker.fracture.value?.fragments.reduce((sum, fragment) => sum + fragment.mass, 0))
  const { density, bondStrength } = MATERIALS[material]
  return (
    <Section title="Material">
      <Select
        label="Material"
        tip="Sets the density, the bond strength, the look of broken faces and a fitting pattern."
        value={material}
        options={MATERIAL_NAMES}
        onChange={(next) => bench.chooseMaterial(next)}
      />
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

export function InnerPanel(): ReactNode {
  const { project } = useWorkbench()
  const [settings] = useSettings()
  const [{ color, texture }, bind] = useSettings(({ inner }) => inner)
  const boundColor = bind('color', 'Inner colour', 'optional')
  return (
    <Section title="Broken faces">
      <ColorField
        {...boundColor}
        tip="The colour inside. With a texture, it tints that."
        value={innerColorOf(settings, texture !== undefined)}
        onClear={color ? boundColor.onClear : undefined}
      />
      <div className="field">
        <span className="field-label">Texture</span>
        <div className="field-control file-choice">
          <Button tip="A PNG or JPEG for the broken faces." onClick={() => project.chooseLink('innerTexture')}>
            {texture ? basename(texture) : 'Choose an image…'}
          </Button>
          {texture && (
            <IconButton
              icon={X}
              label="Remove the texture"
              onClick={bind('texture', 'Remove texture', 'optional').onClear}
            />
          )}
        </div>
      </div>
      {texture && (
        <NumberField
          {...bind('tileSize', 'Tile size')}
          tip="What one repeat of the texture covers."
          unit="m"
          min={0.001}
          step={0.05}
        />
      )}
      <Slider
        {...bind('relief', 'Roughness')}
        tip="0 is flat and 1 is craggy. Both sides of a crack get the same shape."
        min={0}
        max={1}
        step={0.05}
      />
    </Section>
  )
}
