import { Paintbrush, Scan, Spline } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton, Select, Separator, Slider, Spacer, useValue } from '../../ui/index.ts'
import { VIEW_OPTIONS } from '../drawing/view-modes.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { useBound } from './bind.ts'

export function Toolbar(): ReactNode {
  const { editing, playback, project } = useWorkbench()
  const view = useBound(editing.view)
  const explode = useBound(editing.explode)
  const showsPaint = useBound(editing.showsPaint)
  const showsCracks = useBound(editing.showsCracks)
  const hasPaint = useValue(() => project.value.settings.strokes.length > 0)
  const isPreview = useValue(playback.isOn)
  return (
    <>
      <Select
        bare
        label="View"
        tip="What the colours show. The number keys choose too."
        options={VIEW_OPTIONS}
        {...view}
      />
      {hasPaint && (
        <IconButton
          icon={Paintbrush}
          label="Show paint"
          shortcut="P"
          pressed={showsPaint.value}
          onClick={() => showsPaint.onChange(!showsPaint.value)}
        />
      )}
      <IconButton
        icon={Spline}
        label="Show crack lines"
        shortcut="L"
        pressed={showsCracks.value}
        onClick={() => showsCracks.onChange(!showsCracks.value)}
      />
      <Separator />
      <div className="explode">
        <Slider
          label="Explode"
          tip="Draws the fragments apart, in the viewport only."
          unit="%"
          integer
          min={0}
          max={300}
          softMax={100}
          disabled={isPreview}
          value={Math.round(100 * explode.value)}
          onChange={(percent) => explode.onChange(percent / 100)}
        />
      </div>
      <Spacer />
      <IconButton
        icon={Scan}
        label="Frame"
        tip="Fills the view with the selected fragment, or the prop."
        shortcut="F"
        onClick={() => editing.framings.value++}
      />
    </>
  )
}
