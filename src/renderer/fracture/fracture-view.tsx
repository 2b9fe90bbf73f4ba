import { useCallback, useState, type ReactNode } from 'react'
import type { WorkspaceProps } from '../editor/workspace.ts'
import { WorkspaceLayout } from '../frame/index.ts'
import { Tabs, useValue } from '../ui/index.ts'
import type { Stage } from '../viewport/stage.ts'
import { Viewport } from '../viewport/viewport.tsx'
import './fracture.css'
import './panels/panels.css'
import { AnimationPanel } from './panels/animation-panel.tsx'
import { BreakPanel } from './panels/break-panel.tsx'
import { BrushPanel } from './panels/brush-panel.tsx'
import { BudgetPanel } from './panels/budget-panel.tsx'
import { ExportPanel } from './panels/export-panel.tsx'
import { FragmentTable } from './panels/fragment-table.tsx'
import { ImpactPanel } from './panels/impact-panel.tsx'
import { InnerPanel } from './panels/inner-panel.tsx'
import { JointsPanel } from './panels/joints-panel.tsx'
import { LookPanel } from './panels/look-panel.tsx'
import { MaterialPanel } from './panels/material-panel.tsx'
import { ModelPanel } from './panels/model-panel.tsx'
import { PhysicsPanel, PreviewPanel } from './panels/physics-panel.tsx'
import { ResultPanel } from './panels/result-panel.tsx'
import { Status } from './panels/status.tsx'
import { Toolbar } from './panels/toolbar.tsx'
import { GrainMarks } from './stage/grain-marks.tsx'
import { BondGuides, CrackGuides } from './stage/guides.tsx'
import { ImpactGizmos } from './stage/impact-gizmo.tsx'
import { Legend, PaneLabels, Problem, ToolRail } from './stage/overlays.tsx'
import { listenToPointer } from './stage/pointer.ts'
import { FractureScene } from './stage/scene.ts'
import { Transport } from './stage/transport.tsx'
import { useWorkbench } from './stage/use-workbench.ts'
import { isBrush, TOOLS } from './state/tools.ts'

export function FractureView({ active }: WorkspaceProps): ReactNode {
  const bench = useWorkbench()
  const [scene, setScene] = useState<FractureScene>()
  const onStage = useCallback(
    (stage: Stage) => {
      const created = new FractureScene(stage, bench)
      const stopListening = listenToPointer(created)
      setScene(created)
      return () => {
        stopListening()
        created.dispose()
      }
    },
    [bench],
  )
  const isPreview = useValue(bench.playback.isOn)
  const file = useValue(() => bench.project.value.source.file)
  return (
    <WorkspaceLayout
      toolbar={<Toolbar />}
      left={<Details />}
      right={<Properties scene={scene} />}
      sizes={{ left: 260 }}
    >
      <Activity scene={scene}>
        <Viewport label={`The break of ${file.split('/').at(-1)}`} onStage={onStage}>
          {scene && !isPreview && <ImpactGizmos scene={scene} />}
          {scene && !isPreview && <GrainMarks scene={scene} />}
          {scene && !isPreview && <BondGuides scene={scene} />}
          {scene && !isPreview && <CrackGuides scene={scene} />}
          {!isPreview && <PaneLabels />}
          {!isPreview && <Legend />}
          <ToolRail />
          <Problem />
          {scene && <Transport stage={scene.stage} active={active} />}
        </Viewport>
      </Activity>
      <Status />
    </WorkspaceLayout>
  )
}

/** Holds all that changes with each edit, so that the rest of the workspace is not drawn again for it. */
function Activity({ scene, children }: { scene?: FractureScene; children: ReactNode }): ReactNode {
  const bench = useWorkbench()
  const isBusy = useValue(() => bench.isBusy || !scene || scene.materials.isDecoding.value)
  const aims = useValue(() => TOOLS[bench.editing.tool.value].press !== undefined)
  const isFirstCut = useValue(() => bench.breaker.shown.value !== bench.breaker.broken.value)
  return (
    <section
      className={aims ? 'fracture-stage aiming' : 'fracture-stage'}
      aria-label="Viewport"
      aria-busy={isBusy}
      data-first-cut={isFirstCut}
    >
      {children}
    </section>
  )
}

function Details(): ReactNode {
  const { editing } = useWorkbench()
  const page = useValue(editing.page)
  return (
    <Tabs
      label="Details"
      value={page}
      onChange={(next) => (editing.page.value = next)}
      tabs={[
        { title: 'Result', content: <ResultPanel /> },
        { title: 'Fragments', content: <FragmentTable /> },
        { title: 'Model', content: <ModelPanel /> },
      ]}
    />
  )
}

function Properties({ scene }: { scene?: FractureScene }): ReactNode {
  const bench = useWorkbench()
  const isPainting = isBrush(useValue(bench.editing.tool))
  const isPreview = useValue(bench.playback.isOn)
  return (
    <>
      <div className="properties">
        {isPreview ? (
          <>
            <PreviewPanel />
            <AnimationPanel />
            <PhysicsPanel />
            <LookPanel />
          </>
        ) : (
          <>
            {isPainting && <BrushPanel />}
            <LookPanel />
            <BreakPanel />
            <JointsPanel />
            {!isPainting && <ImpactPanel scene={scene} />}
          </>
        )}
        <MaterialPanel />
        <InnerPanel />
        {!isPreview && <PhysicsPanel collapsed />}
        {!isPreview && <BudgetPanel />}
      </div>
      <ExportPanel />
    </>
  )
}
