import { useCallback, useState, type ReactNode } from 'react'
import { WorkspaceLayout, type WorkspaceProps } from '../app/index.ts'
import { project } from '../document/index.ts'
import { Tabs } from '../ui/index.ts'
import type { Stage } from '../viewport/stage.ts'
import { Viewport } from '../viewport/viewport.tsx'
import { useFractureCommands } from './commands.ts'
import { isBrush, useEditing } from './editing.ts'
import { followExports } from './exporting.ts'
import './fracture.css'
import './panels/panels.css'
import { Legend, PaneLabels, Problem, ToolRail } from './overlays.tsx'
import { BreakPanel } from './panels/break-panel.tsx'
import { BrushPanel } from './panels/brush-panel.tsx'
import { ExportPanel } from './panels/export-panel.tsx'
import { FragmentTable } from './panels/fragment-table.tsx'
import { ImpactPanel } from './panels/impact-panel.tsx'
import { InnerPanel, MaterialPanel } from './panels/material-panel.tsx'
import { ModelPanel } from './panels/model-panel.tsx'
import { PhysicsPanel, PreviewPanel } from './panels/physics-panel.tsx'
import { ResultPanel } from './panels/result-panel.tsx'
import { isSeeking, usePlayback } from './preview/playback.ts'
import { Transport } from './preview/transport.tsx'
import { FractureScene } from './scene.ts'
import { Status } from './status.tsx'
import { useFracture, usePreset } from './store.ts'
import { Toolbar } from './toolbar.tsx'
import { GrainMarks } from './tools/grain-marks.tsx'
import { ImpactGizmos } from './tools/impact-gizmo.tsx'
import { listenToPointer } from './tools/pointer.ts'
import { followProject } from './work/follow.ts'

followProject()
followExports()

export function FractureView({ active }: WorkspaceProps): ReactNode {
  const [scene, setScene] = useState<FractureScene>()
  const onStage = useCallback((stage: Stage) => {
    const created = new FractureScene(stage)
    const stopListening = listenToPointer(created)
    setScene(created)
    return () => {
      stopListening()
      created.dispose()
    }
  }, [])
  const isPreview = usePlayback(({ isOn }) => isOn)
  const file = project.use(({ source }) => source.file)
  return (
    <WorkspaceLayout
      toolbar={<Toolbar onFrame={() => scene?.frame()} />}
      left={<Details />}
      right={<Properties scene={scene} />}
      sizes={{ left: 260 }}
    >
      <Activity scene={scene}>
        <Viewport label={`The break of ${file.split('/').at(-1)}`} onStage={onStage}>
          {scene && !isPreview && <ImpactGizmos scene={scene} />}
          {scene && !isPreview && <GrainMarks scene={scene} />}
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
  const isBusy = useFracture(
    ({ isBehind, isDecoding, tasks }) => isBehind || isDecoding || Object.values(tasks).some(Boolean),
  )
  const isWaiting = usePlayback(isSeeking)
  const aims = useEditing(({ tool }) => tool !== 'select')
  usePreset(useEditing(({ view }) => view === 'colliders'))
  useFractureCommands(scene)
  return (
    <section
      className={aims ? 'fracture-stage aiming' : 'fracture-stage'}
      aria-label="Viewport"
      aria-busy={isBusy || isWaiting}
    >
      {children}
    </section>
  )
}

function Details(): ReactNode {
  const page = useEditing((editing) => editing.page)
  return (
    <Tabs
      label="Details"
      value={page}
      onChange={(page) => useEditing.setState({ page })}
      tabs={[
        { title: 'Result', content: <ResultPanel /> },
        { title: 'Fragments', content: <FragmentTable /> },
        { title: 'Model', content: <ModelPanel /> },
      ]}
    />
  )
}

function Properties({ scene }: { scene?: FractureScene }): ReactNode {
  const isPainting = useEditing(({ tool }) => isBrush(tool))
  const isPreview = usePlayback(({ isOn }) => isOn)
  return (
    <>
      <div className="properties">
        {isPreview ? (
          <>
            <PreviewPanel />
            <PhysicsPanel />
          </>
        ) : (
          <>
            <BreakPanel />
            {isPainting ? <BrushPanel /> : <ImpactPanel scene={scene} />}
          </>
        )}
        <MaterialPanel />
        <InnerPanel />
        {!isPreview && <PhysicsPanel collapsed />}
      </div>
      <ExportPanel />
    </>
  )
}
