import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { BRUSHES, type Brush } from '../../../core/formats/settings.ts'
import { BRUSH_INFO } from '../../project/brushes.ts'
import { Hint, IconButton, Key, Section, Slider, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { useBound } from './bind.ts'

const FOR_EVERY_METHOD: Brush[] = ['whole', 'anchor', 'crack', 'erase']

export function BrushPanel(): ReactNode {
  const bench = useWorkbench()
  const tool = useValue(bench.editing.tool)
  const radius = useBound(bench.editing.brushRadius)
  const falloff = useBound(bench.editing.brushFalloff)
  const { strokes, method } = useValue(() => bench.settings)
  const size = useValue(bench.breaker.source)?.size ?? 1
  const { label, tip } = BRUSH_INFO[tool as Brush]
  const used = BRUSHES.filter((brush) => brush !== 'erase' && strokes.some((stroke) => stroke.brush === brush))
  return (
    <Section
      title={`Brush: ${label}`}
      actions={
        <IconButton
          icon={Trash2}
          label="Clear paint"
          disabled={strokes.length === 0}
          onClick={() => bench.clearPaint()}
        />
      }
    >
      <Hint>
        {method === 'policy' || FOR_EVERY_METHOD.includes(tool as Brush)
          ? tip
          : 'Only the Policy method follows this paint.'}
      </Hint>
      {tool !== 'crack' && (
        <>
          <Slider
            label="Radius"
            tip="Paint fills a ball, so it reaches this far into the prop. [ and ] change it."
            unit="m"
            logarithmic
            min={size / 200}
            softMax={size / 2}
            max={2 * size}
            step={size / 200}
            {...radius}
          />
          <Slider
            label="Falloff"
            tip="The outer share of the radius over which the paint fades."
            unit="%"
            integer
            min={0}
            max={100}
            value={Math.round(100 * falloff.value)}
            onChange={(percent) => falloff.onChange(percent / 100)}
          />
        </>
      )}
      {used.length > 0 && (
        <div className="keys">
          {used.map((brush) => (
            <Key key={brush} color={BRUSH_INFO[brush].color}>
              {BRUSH_INFO[brush].label}
            </Key>
          ))}
        </div>
      )}
    </Section>
  )
}
