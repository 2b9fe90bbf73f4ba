import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Impact } from '../../../core/formats/settings.ts'
import type { Vec3 } from '../../../core/math/vec3.ts'
import { Hint, IconButton, NumberField, Section, Select, Slider, useValue } from '../../ui/index.ts'
import { tidy } from '../../work/picker.ts'
import type { FractureScene } from '../stage/scene.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { addImpact, deleteImpact, editImpact, placeOn } from '../state/impacts.ts'

export function ImpactPanel({ scene }: { scene?: FractureScene }): ReactNode {
  const bench = useWorkbench()
  const impacts = useValue(() => bench.settings.impacts)
  const selected = useValue(bench.editing.impact)
  const index = Math.min(selected ?? 0, impacts.length - 1)
  const source = useValue(bench.breaker.source)

  function addInView(): void {
    const { x, y, width, height } = scene!.stage.canvas.getBoundingClientRect()
    const middle = scene!.spotAt({ clientX: x + width / 2, clientY: y + height / 2 })
    const nearest = source!.picker.nearestTo(scene!.stage.controls.target.toArray())
    addImpact(bench, middle ? placeOn(middle, source!.size) : { point: tidy(nearest, source!.size) })
  }

  const actions = (
    <>
      <IconButton
        icon={Plus}
        label="Add an impact"
        tip="In the middle of the view."
        disabled={!source}
        onClick={addInView}
      />
      <IconButton
        icon={Trash2}
        label="Delete this impact"
        disabled={index < 0}
        onClick={() => deleteImpact(bench, index)}
      />
    </>
  )
  return (
    <Section title="Impacts" collapsed={selected === undefined} actions={actions}>
      {index < 0 && (
        <Hint>Click the prop to add an impact, or drag to lay several. With none, it is struck at its centre.</Hint>
      )}
      {impacts.length > 1 && (
        <Select
          label="Editing"
          tip="The impact that the fields below belong to."
          value={index}
          options={impacts.map((_, value) => ({ value, label: `Impact ${value + 1} of ${impacts.length}` }))}
          onChange={(impact) => (bench.editing.impact.value = impact)}
        />
      )}
      {index >= 0 && <ImpactFields impact={impacts[index]} index={index} size={source?.size ?? 1} />}
    </Section>
  )
}

function ImpactFields({ impact, index, size }: { impact: Impact; index: number; size: number }): ReactNode {
  const bench = useWorkbench()
  return (
    <>
      <Slider
        label="Strength"
        tip="1 is ordinary. A stronger one crushes finer, and breaks more bonds."
        unit="×"
        logarithmic
        min={0.01}
        softMax={10}
        max={1000}
        step={0.05}
        value={impact.strength}
        onChange={(strength) => editImpact(bench, 'Impact strength', index, { strength })}
      />
      <Slider
        label="Radius"
        tip="The distance from the impact at which fragments gather. At 0 they gather at the point itself."
        unit="m"
        min={0}
        softMax={Number((size / 2).toPrecision(2))}
        max={2 * size}
        step={Number((size / 300).toPrecision(1))}
        value={impact.radius ?? 0}
        onChange={(radius) => editImpact(bench, 'Impact radius', index, { radius: radius || undefined })}
      />
      <VectorField
        label="Point"
        tip="Where it lands, in metres."
        step={Number((size / 300).toPrecision(1))}
        value={impact.point}
        onChange={(point) => editImpact(bench, 'Move impact', index, { point })}
      />
      <VectorField
        label="Direction"
        tip="The way it travels. With 0, 0, 0 it bursts outwards from the point."
        step={0.02}
        value={impact.direction ?? [0, 0, 0]}
        onChange={(way) => editImpact(bench, 'Aim impact', index, { direction: way.some(Boolean) ? way : undefined })}
      />
    </>
  )
}

function VectorField(props: {
  label: string
  tip: string
  step: number
  value: Vec3
  onChange(value: Vec3): void
}): ReactNode {
  return (
    <div className="field">
      <span className="field-label">{props.label}</span>
      <div className="vector">
        {props.value.map((value, axis) => (
          <NumberField
            key={axis}
            bare
            label={`${props.label} ${'XYZ'[axis]}`}
            tip={props.tip}
            step={props.step}
            value={Number(value.toPrecision(3))}
            onChange={(next) => props.onChange(props.value.with(axis, next + 0) as Vec3)}
          />
        ))}
      </div>
    </div>
  )
}
