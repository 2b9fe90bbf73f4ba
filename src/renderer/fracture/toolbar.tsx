import { Paintbrush, Scan, Spline } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton, Select, Separator, Slider, Spacer } from '../ui/index.ts'
import { RIVALS, VIEWS } from './choices.ts'
import { useEditing } from './editing.ts'
import { usePlayback } from './preview/playback.ts'

export function Toolbar({ onFrame }: { onFrame(): void }): ReactNode {
  const { view, explode, rival, showsPaint, showsCracks } = useEditing()
  const isPreview = usePlayback(({ isOn }) => isOn)
  const set = useEditing.setState
  return (
    <>
      <Select
        bare
        label="View"
        tip="What the colours show. Keys 1 to 7."
        value={view}
        options={VIEWS}
        onChange={(view) => set({ view })}
      />
      <IconButton
        icon={Paintbrush}
        label="Show paint"
        shortcut="P"
        pressed={showsPaint}
        onClick={() => set({ showsPaint: !showsPaint })}
      />
      <IconButton
        icon={Spline}
        label="Show crack lines"
        shortcut="L"
        pressed={showsCracks}
        onClick={() => set({ showsCracks: !showsCracks })}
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
          value={Math.round(100 * explode)}
          onChange={(percent) => set({ explode: percent / 100 })}
        />
      </div>
      <Spacer />
      <Select
        bare
        label="Compare"
        tip="Shows the same settings cut by another method, side by side."
        disabled={isPreview}
        value={rival}
        options={RIVALS}
        onChange={(rival) => set({ rival })}
      />
      <IconButton
        icon={Scan}
        label="Frame"
        tip="Fills the view with the selected fragment, or the prop."
        shortcut="F"
        onClick={onFrame}
      />
    </>
  )
}
