import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { impactTimeOf } from '../../../bake/timeline.ts'
import { DEFAULT_FPS, type TimedHit } from '../../../core/formats/animation.ts'
import { MAX_BAKE_FPS, MAX_BAKE_SECONDS } from '../../../core/limits.ts'
import { Hint, IconButton, NumberField, Section, Toggle, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { editAnimation, HIT_NAMES } from '../state/animation.ts'
import { useAnimation } from './bind.ts'

const TIME = { unit: 's', min: 0, max: MAX_BAKE_SECONDS, step: 0.05 }

export function AnimationPanel(): ReactNode {
  const bench = useWorkbench()
  const [{ hits = [], skinned = false }, bind] = useAnimation()
  const impactTime = useValue(() => impactTimeOf(bench.settings))
  return (
    <Section title="Animation">
      {impactTime !== undefined && (
        <NumberField {...bind('impactTime', 'Impacts at')} {...TIME} tip="When your impacts land." value={impactTime} />
      )}
      {hits.map((hit, i) => (
        <HitRow key={i} hit={hit} index={i} />
      ))}
      {hits.length === 0 && <Hint>Click the prop at any moment, and press Keep hits to save that in the project.</Hint>}
      <NumberField
        {...bind('seconds', 'Length')}
        {...TIME}
        tip="Of the baked animation. Leave it empty to end when all is at rest."
        min={0.1}
        step={0.5}
        placeholder="Until rest"
      />
      <NumberField
        {...bind('fps', 'Frame rate')}
        tip="The most keys in a second. What lies still gets none."
        unit="fps"
        integer
        min={1}
        max={MAX_BAKE_FPS}
        placeholder={DEFAULT_FPS}
      />
      <Toggle
        label="Skinned mesh"
        tip="Bakes one mesh with a bone for each fragment, which draws in one call for each material."
        value={skinned}
        onChange={(on) => bind('skinned', 'Skinned mesh').onChange(on || undefined)}
      />
    </Section>
  )
}

function HitRow({ hit, index }: { hit: TimedHit; index: number }): ReactNode {
  const bench = useWorkbench()
  const name = `${HIT_NAMES[hit.kind]} ${index + 1}`
  const set = (field: string) => (value: number) =>
    editAnimation(bench, `Change ${name}`, ({ hits }) => Object.assign(hits![index], { [field]: value }))
  return (
    <div className="field" role="group" aria-label={name}>
      <span className="field-label">{name}</span>
      <div className="field-control timed-hit">
        <NumberField bare label={`Time of ${name}`} tip="When." {...TIME} value={hit.time} onChange={set('time')} />
        {hit.kind === 'hit' && (
          <NumberField
            bare
            label={`Strength of ${name}`}
            tip="1 breaks most of the prop."
            unit="×"
            min={0.0005}
            step={0.05}
            value={hit.strength}
            onChange={set('strength')}
          />
        )}
        {hit.kind === 'ball' && (
          <NumberField
            bare
            label={`Speed of ${name}`}
            tip={`Of a ball of ${hit.mass} kg.`}
            unit="m/s"
            min={1}
            max={100}
            step={1}
            value={hit.speed}
            onChange={set('speed')}
          />
        )}
        <IconButton
          icon={Trash2}
          label={`Delete ${name}`}
          onClick={() => editAnimation(bench, `Delete ${name}`, ({ hits }) => hits!.splice(index, 1))}
        />
      </div>
    </div>
  )
}
