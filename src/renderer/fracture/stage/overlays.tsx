import { ChevronUp, Paintbrush, TriangleAlert } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { METHOD_NAMES } from '../../project/words.ts'
import { Button, IconButton, Key, Overlay, Segmented, useFold, useValue } from '../../ui/index.ts'
import type { LegendEntry } from '../drawing/view-modes.ts'
import { TOOL_OPTIONS, type ToolName } from '../state/tools.ts'
import { useWorkbench } from './use-workbench.ts'

/** Those that show before the designer asks for the brushes. */
const FIRST_TOOLS: ToolName[] = ['select', 'impact', 'crack']

export function ToolRail(): ReactNode {
  const bench = useWorkbench()
  const tool = useValue(bench.editing.tool)
  const hasPaint = useValue(() => bench.settings.strokes.some(({ brush }) => brush !== 'crack'))
  const isFirst = ({ value }: { value: ToolName }): boolean => FIRST_TOOLS.includes(value)
  const [showsAll, setShowsAll] = useFold('Brushes', hasPaint || !isFirst({ value: tool }))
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
          options={showsAll ? TOOL_OPTIONS : TOOL_OPTIONS.filter((option) => isFirst(option) || option.value === tool)}
          onChange={(next) => bench.chooseTool(next)}
        />
        <IconButton
          icon={showsAll ? ChevronUp : Paintbrush}
          label={showsAll ? 'Fewer tools' : 'Brushes'}
          tip="Paint patterns, sizes and anchors, or lay a brick bond."
          onClick={() => setShowsAll(!showsAll)}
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
