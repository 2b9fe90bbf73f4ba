import { TriangleAlert } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { METHOD_NAMES } from '../../project/words.ts'
import { Button, Key, Overlay, Segmented, useValue } from '../../ui/index.ts'
import type { LegendEntry } from '../drawing/view-modes.ts'
import { TOOL_OPTIONS } from '../state/tools.ts'
import { useWorkbench } from './use-workbench.ts'

export function ToolRail(): ReactNode {
  const bench = useWorkbench()
  const tool = useValue(bench.editing.tool)
  return (
    <Overlay at="top-left">
      <div className="tool-rail">
        <Segmented
          bare
          iconsOnly
          vertical
          label="Tool"
          tip=""
          value={tool}
          options={TOOL_OPTIONS}
          onChange={(next) => bench.chooseTool(next)}
        />
      </div>
    </Overlay>
  )
}

/** Names the two halves of a comparison. */
export function PaneLabels(): ReactNode {
  const bench = useWorkbench()
  const rival = useValue(bench.rival.method)
  const method = useValue(() => bench.breaker.fracture.value?.settings.method)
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
  const { breaker } = useWorkbench()
  const status = useValue(breaker.status)
  if (status.kind !== 'failed') return null
  return (
    <Overlay at="top">
      <div className="problem" role="alert">
        <TriangleAlert aria-hidden />
        <p>{status.problem}</p>
        <Button onClick={() => breaker.tryAgain()}>Try again</Button>
      </div>
    </Overlay>
  )
}

/** Says what the view's colours mean. */
export function Legend(): ReactNode {
  const bench = useWorkbench()
  const entries = useValue(() => {
    const sight = bench.sight.value
    return sight?.broken && bench.viewMode.value.legend?.({ ...sight, broken: sight.broken })
  })
  if (!entries) return null
  return (
    <Overlay at="bottom-right">
      <div className="legend" role="note" aria-label="Legend">
        {entries.map((entry, i) => entry && <Fragment key={i}>{draw(entry)}</Fragment>)}
      </div>
    </Overlay>
  )
}

function draw(entry: LegendEntry): ReactNode {
  if (entry.kind === 'note') return entry.text
  if (entry.kind === 'key') return <Key color={entry.color}>{entry.text}</Key>
  return (
    <>
      <strong>{entry.title}</strong>
      <div className="ramp" style={{ background: `linear-gradient(90deg, ${entry.colors.join()})` }} />
      <div className="ends">
        <span>{entry.low}</span>
        <span>{entry.high}</span>
      </div>
    </>
  )
}
