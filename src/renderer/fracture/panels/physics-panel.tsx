import { useMemo, type ReactNode } from 'react'
import { defaultImpulse } from '../../../core/export/default-impulse.ts'
import { DEFAULT_STRESS } from '../../../core/formats/settings.ts'
import { MAX_HULL_VERTICES } from '../../../core/limits.ts'
import { Hint, NumberField, Readout, Section, Segmented, Slider, Toggle, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { useAnimation, useBound, useSettings } from './bind.ts'

const CLICKS = [
  { value: 'hit', label: 'Hit', tip: 'Click the prop to hit it. A weak hit breaks only the bonds near it.' },
  { value: 'ball', label: 'Throw', tip: 'Click the prop to throw a ball at it.' },
  { value: 'remove', label: 'Remove', tip: 'Click the prop to take fragments out, and see what falls.' },
] as const

/** In metres. */
const DROP_HEIGHT = 2

export function PreviewPanel(): ReactNode {
  const { breaker, playback } = useWorkbench()
  const [{ strikes = true, drop }, bind] = useAnimation()
  const { trial } = playback
  const click = useBound(trial.click)
  const hitStrength = useBound(trial.hitStrength)
  const ballMass = useBound(trial.ballMass)
  const ballSpeed = useBound(trial.ballSpeed)
  const displaced = useValue(() => playback.moment.value?.from.displaced ?? 0)
  const atRest = useValue(() => playback.isAtRest)
  const count = useValue(breaker.fracture)?.fragments.length
  return (
    <Section title="Preview">
      <Segmented label="Click to" tip="What a click on the prop does." options={CLICKS} {...click} />
      <Hint>{CLICKS.find(({ value }) => value === click.value)!.tip}</Hint>
      {click.value === 'hit' && (
        <Slider
          label="Click strength"
          tip="1 breaks most of the prop, and the least frees a chip."
          unit="×"
          logarithmic
          min={0.0005}
          max={10}
          step={0.0005}
          {...hitStrength}
        />
      )}
      {click.value === 'ball' && (
        <>
          <Slider label="Ball mass" tip="It is of stone." unit="kg" logarithmic min={0.1} max={5000} {...ballMass} />
          <Slider label="Ball speed" tip="As it arrives." unit="m/s" logarithmic min={1} max={100} {...ballSpeed} />
        </>
      )}
      <Toggle
        label="Strike impacts"
        tip="Lands your impacts as the preview starts. Without it the prop waits for a click."
        disabled={drop !== undefined}
        value={strikes}
        onChange={(on) => bind('strikes', 'Strike impacts').onChange(on ? undefined : false)}
      />
      <Toggle
        label="Drop test"
        tip="Lets the whole prop fall on the floor, as a dynamic prop in a game."
        value={drop !== undefined}
        onChange={(on) => bind('drop', 'Drop test').onChange(on ? DROP_HEIGHT : undefined)}
      />
      {drop !== undefined && (
        <Slider {...bind('drop', 'Drop height')} tip="Of its lowest point." unit="m" min={0} softMax={5} max={100} />
      )}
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
        {...bind('stress', 'Stress')}
        tip="How near the whole prop is to failing under its weight. At 0 weight never breaks it. It needs anchors."
        min={0}
        max={1}
        placeholder={DEFAULT_STRESS}
      />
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
        tip="What a hit of strength 1 stands for. Leave it empty to have it fitted to the prop."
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
