import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, Overlay, Segmented } from '../ui/index.ts'
import { BRUSH_INFO } from './brushes.ts'
import { TOOLS } from './choices.ts'
import { chooseTool } from './commands.ts'
import { BOND_RAMP } from './drawing/bonds.ts'
import { MISFIT_RAMP, SIZE_RAMP, sizeRangeOf } from './drawing/colors.ts'
import { useEditing } from './editing.ts'
import { useFracture } from './store.ts'
import { METHOD_NAMES, volumeInWords } from './words.ts'
import { refracture } from './work/follow.ts'

export function ToolRail(): ReactNode {
  const tool = useEditing((editing) => editing.tool)
  return (
    <Overlay at="top-left">
      <div className="tool-rail">
        <Segmented bare iconsOnly vertical label="Tool" tip="" value={tool} options={TOOLS} onChange={chooseTool} />
      </div>
    </Overlay>
  )
}

/** Names the two halves of a comparison. */
export function PaneLabels(): ReactNode {
  const rival = useEditing((editing) => editing.rival)
  const method = useFracture(({ fracture }) => fracture?.settings.method)
  if (rival === 'none' || !method) return null
  return (
    <div className="pane-labels">
      {[method, rival].map((each, i) => (
        <div key={i}>
          <strong>{METHOD_NAMES[each]}</strong>
        </div>
      ))}
    </div>
  )
}

export function Problem(): ReactNode {
  const problem = useFracture(({ problem, isBehind }) => !isBehind && problem)
  if (!problem) return null
  return (
    <Overlay at="top">
      <div className="problem" role="alert">
        <TriangleAlert aria-hidden />
        <p>{problem}</p>
        <Button onClick={refracture}>Try again</Button>
      </div>
    </Overlay>
  )
}

/** Says what the view's colours mean. */
export function Legend(): ReactNode {
  const view = useEditing((editing) => editing.view)
  const { fracture, rival, propPicture, preset } = useFracture()
  if (!fracture || view === 'textured' || view === 'fragments') return null
  const [low, high] = sizeRangeOf([...fracture.fragments, ...(rival?.fracture.fragments ?? [])]).map(volumeInWords)
  const hasPatches = propPicture?.repairs.some(({ look, indices }) => look === 'patch' && indices.length > 0)
  const hulls = preset?.fragments.reduce((sum, { colliders }) => sum + colliders.length, 0)
  return (
    <Overlay at="bottom-right">
      <div className="legend" role="note" aria-label="Legend">
        {view === 'size' && <Ramp title="Volume" colors={SIZE_RAMP} low={low} high={high} />}
        {view === 'target' && <Ramp title="Size and shape" colors={MISFIT_RAMP} low="On target" high="Far off" />}
        {view === 'bonds' && (
          <Ramp title={`${fracture.bonds.length} bonds`} colors={BOND_RAMP} low="Small area" high="Large" />
        )}
        {view === 'bonds' && fracture.fragments.some(({ anchored }) => anchored) && (
          <Key color={BRUSH_INFO.anchor.color}>Anchored</Key>
        )}
        {view === 'colliders' && (hulls === undefined ? 'Fitting colliders…' : `${hulls} convex hulls`)}
        {view === 'repairs' &&
          (hasPatches ? <Key color="var(--accent)">Added to close the mesh</Key> : 'No holes needed closing')}
      </div>
    </Overlay>
  )
}

function Ramp({ title, colors, low, high }: { title: string; colors: string[]; low: string; high: string }): ReactNode {
  return (
    <>
      <strong>{title}</strong>
      <div className="ramp" style={{ background: `linear-gradient(90deg, ${colors.join()})` }} />
      <div className="ends">
        <span>{low}</span>
        <span>{high}</span>
      </div>
    </>
  )
}

export function Key({ color, children }: { color: string; children: ReactNode }): ReactNode {
  return (
    <span className="key">
      <i style={{ background: color }} />
      {children}
    </span>
  )
}
