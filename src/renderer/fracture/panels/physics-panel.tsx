import { useMemo, type ReactNode } from 'react'
import { defaultImpulse } from '../../../core/colliders/default-impulse.ts'
import { MAX_HULL_VERTICES } from '../../../core/limits.ts'
import { Hint, NumberField, Readout, Section, Slider, Toggle, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { useBound, useSettings } from './bind.ts'

export function PreviewPanel(): ReactNode {
  const { breaker, playback } = useWorkbench()
  const strikes = useBound(playback.strikes)
  const hitStrength = useBound(playback.hitStrength)
  const displaced = useValue(() => playback.moment.value?.from.displaced ?? 0)
  const atRest = useValue(() => playback.isAtRest)
  const count = useValue(breaker.fracture)?.fragments.length
  return (
    <Section title="Preview">
      <Hint>Click the model to hit it. A weak blow breaks only the bonds near it.</Hint>
      <Slider
        label="Click strength"
        tip="Of a blow by click. 1 breaks most of the prop."
        unit="×"
        logarithmic
        min={0.01}
        max={10}
        {...hitStrength}
      />
      <Toggle
        label="Strike impacts"
        tip="Lands your impacts as the preview starts. Without it the prop waits for a click."
        {...strikes}
      />
      <Readout label="Knocked out" tip="The fragments that have left their place.">
        {displaced} of {count}
        {displaced > 0 && (atRest ? ', at rest' : ', moving')}
      </Readout>
    </Section>
  )
}

export function PhysicsPanel({ collapsed }: { collapsed?: boolean }): ReactNode {
  const [, bind] = useSettings(({ physics }) => physics)
  const [, bindSetting] = useSettings()
  const fracture = useValue(useWorkbench().breaker.fracture)
  const impulse = useMemo(() => fracture && defaultImpulse(fracture), [fracture])
  return (
    <Section title="Physics" collapsed={collapsed}>
      <Slider
        {...bind('gravity', 'Gravity')}
        tip="Downwards, in the preview. A game has its own."
        unit="m/s²"
        min={0}
        softMax={30}
        max={1000}
        step={0.1}
      />
      <Slider
        {...bind('explosionForce', 'Explosion force')}
        tip="The speed at which strength 1 throws fragments apart."
        unit="m/s"
        min={0}
        softMax={15}
        max={1000}
        step={0.1}
      />
      <Slider {...bind('friction', 'Friction')} tip="0 is ice, and 1 is rubber." min={0} softMax={1} max={10} />
      <Slider
        {...bind('bounce', 'Bounce')}
        tip="The share of its speed that a fragment keeps in a bounce."
        min={0}
        max={1}
      />
      <NumberField
        {...bind('debrisLifetime', 'Debris lifetime')}
        tip="Until loose fragments fade. 0 keeps them."
        unit="s"
        min={0}
        step={1}
      />
      <NumberField
        {...bind('impulse', 'Impulse', 'optional')}
        tip="What a blow of strength 1 stands for. Leave it empty to have it fitted to the prop."
        unit="N·s"
        min={0.000001}
        step={Number(((impulse ?? 100) / 100).toPrecision(1))}
        placeholder={impulse}
      />
      <Slider
        {...bindSetting('hullVertices', 'Hull vertices')}
        tip="The most vertices in one collider."
        integer
        min={8}
        max={MAX_HULL_VERTICES}
      />
    </Section>
  )
}
