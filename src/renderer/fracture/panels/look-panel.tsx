import { ToggleGroup } from 'radix-ui'
import type { ReactNode } from 'react'
import { controlsOf, LOOK_NAMES, LOOKS, type LookName } from '../../../core/looks/index.ts'
import { CrackLines, Hint, More, Section, Slider, Tooltip, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { chooseLook, looksInUse, setControl } from '../state/looks.ts'
import { MaterialChoice } from './material-panel.tsx'

/** Drawn by scripts/gallery.ts. */
const PICTURES = import.meta.glob<string>('./looks/*.png', { eager: true, import: 'default' })

export function LookPanel(): ReactNode {
  const bench = useWorkbench()
  const [look, ...others] = useValue(() => looksInUse(bench).join()).split(',') as LookName[]
  const example = useValue(() =>
    bench.settings.method === 'policy' ? bench.breaker.policy.value?.taught?.example : undefined,
  )
  const isFlat = useValue(() => bench.settings.method === 'planes')
  const isTuned = useValue(() => bench.settings.looks?.[look] !== undefined)
  return (
    <Section title="Look">
      <MaterialChoice />
      <ToggleGroup.Root
        type="single"
        className="looks"
        aria-label="Look"
        value={look}
        disabled={isFlat}
        onValueChange={(chosen) => chosen && chooseLook(bench, chosen as LookName)}
      >
        {LOOK_NAMES.map((name) => (
          <Tooltip key={name} label={LOOKS[name].label} tip={LOOKS[name].tip}>
            <ToggleGroup.Item value={name}>
              <img src={PICTURES[`./looks/${name}.png`]} alt="" draggable={false} />
              {LOOKS[name].label}
            </ToggleGroup.Item>
          </Tooltip>
        ))}
        {example && (
          <Tooltip label={example.name} tip={LOOKS.taught.tip}>
            <ToggleGroup.Item value="taught">
              <svg viewBox={`0 0 ${example.width} ${example.height}`} preserveAspectRatio="xMidYMid slice" aria-hidden>
                <CrackLines cracks={example.cracks} />
              </svg>
              <span>{example.name}</span>
            </ToggleGroup.Item>
          </Tooltip>
        )}
      </ToggleGroup.Root>
      {isFlat && <Hint>Random planes always cut flat. Choose another method for a look.</Hint>}
      {!isFlat && [look, ...others].some((each) => Object.keys(LOOKS[each].controls).length > 0) && (
        <More of="look settings" inUse={isTuned}>
          <Controls look={look} />
          {others.map((other) => (
            <div key={other} className="part-look" role="group" aria-label={LOOKS[other].label}>
              <Hint>Parts in the {LOOKS[other].label.toLowerCase()} look</Hint>
              <Controls look={other} />
            </div>
          ))}
        </More>
      )}
    </Section>
  )
}

function Controls({ look }: { look: LookName }): ReactNode {
  const bench = useWorkbench()
  const values = controlsOf(
    look,
    useValue(() => bench.settings.looks),
  )
  return Object.entries(LOOKS[look].controls).map(([key, { label, tip }]) => (
    <Slider
      key={key}
      label={label}
      tip={tip}
      min={0}
      max={1}
      step={0.05}
      value={values[key]}
      onChange={(value) => setControl(bench, look, key, value)}
    />
  ))
}
