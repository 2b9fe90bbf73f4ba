import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { BRUSHES, type Brush } from '../../../core/formats/settings.ts'
import { project } from '../../document/index.ts'
import { Hint, IconButton, Section, Slider } from '../../ui/index.ts'
import { BRUSH_INFO } from '../brushes.ts'
import { useEditing } from '../editing.ts'
import { editSettings } from '../edits.ts'
import { Key } from '../overlays.tsx'
import { useFracture } from '../store.ts'

const FOR_EVERY_METHOD: Brush[] = ['whole', 'anchor', 'erase']

export function BrushPanel(): ReactNode {
  const { tool, brushRadius, brushFalloff } = useEditing()
  const { strokes, method } = project.use(({ settings }) => settings)
  const size = useFracture(({ source }) => source?.size ?? 1)
  const { label, tip } = BRUSH_INFO[tool as Brush]
  const used = BRUSHES.filter((brush) => brush !== 'erase' && strokes.some((stroke) => stroke.brush === brush))
  const clear = (): void => editSettings('Clear paint', (settings) => (settings.strokes = []))
  return (
    <Section
      title={`Brush: ${label}`}
      actions={<IconButton icon={Trash2} label="Clear paint" disabled={strokes.length === 0} onClick={clear} />}
    >
      <Hint>
        {method === 'policy' || FOR_EVERY_METHOD.includes(tool as Brush)
          ? tip
          : 'Only the Policy method follows this paint.'}
      </Hint>
      <Slider
        label="Radius"
        tip="Paint fills a ball, so it reaches this far into the model. [ and ] change it."
        unit="m"
        logarithmic
        min={size / 200}
        softMax={size / 2}
        max={2 * size}
        step={size / 200}
        value={brushRadius}
        onChange={(brushRadius) => useEditing.setState({ brushRadius })}
      />
      <Slider
        label="Falloff"
        tip="The outer share of the radius over which the paint fades."
        unit="%"
        integer
        min={0}
        max={100}
        value={Math.round(100 * brushFalloff)}
        onChange={(percent) => useEditing.setState({ brushFalloff: percent / 100 })}
      />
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
