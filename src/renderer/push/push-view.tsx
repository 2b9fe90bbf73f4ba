import { useCallback, useEffect, useState, type ReactNode } from 'react'
import { Vector3 } from 'three'
import type { WorkspaceProps } from '../editor/workspace.ts'
import { StatusItem, WorkspaceLayout } from '../frame/index.ts'
import { Overlay, Tabs, useValue } from '../ui/index.ts'
import type { Stage } from '../viewport/stage.ts'
import { Viewport } from '../viewport/viewport.tsx'
import { isFloor } from './arena/cast.ts'
import { MOST_RUBBLE } from './arena/rubble.ts'
import { SCENES } from './arena/scenes.ts'
import { showArena } from './drawing/arena-stage.ts'
import { keepInView } from './drawing/camera.ts'
import { listenForSteering } from './drawing/keys.ts'
import { BodySection } from './panels/body-section.tsx'
import { ClassSheet, WalkingSheet } from './panels/class-sheet.tsx'
import { FiguresOverlay } from './panels/figures-overlay.tsx'
import { SceneSection } from './panels/scene-section.tsx'
import { ShareMatrix } from './panels/share-matrix.tsx'
import { TableSection } from './panels/table-section.tsx'
import { Toolbar } from './panels/toolbar.tsx'
import { useArena } from './panels/use-arena.ts'
import './push.css'
import type { Arena } from './state/arena.ts'

const SHEETS = [
  { title: 'Classes', content: <ClassSheet /> },
  { title: 'Walking', content: <WalkingSheet /> },
  { title: 'Pair shares', content: <ShareMatrix /> },
]

export function PushView({ active }: WorkspaceProps): ReactNode {
  const arena = useArena()
  const dimensions = useValue(() => arena.scenario.value.dimensions)
  const bodies = useValue(() => arena.simulation.value.actors.filter(({ start }) => !isFloor(start)).length)
  const [stage, setStage] = useState<Stage>()
  const onStage = useCallback(
    (created: Stage) => {
      setStage(created)
      return showArena(created, arena)
    },
    [arena],
  )
  usePlay(active ? stage : undefined)
  return (
    <WorkspaceLayout
      toolbar={<Toolbar />}
      bottom={<Tabs label="Mass table" tabs={SHEETS} />}
      sizes={{ bottom: 226, right: 312 }}
      right={
        <>
          <TableSection />
          <SceneSection />
          <BodySection />
        </>
      }
    >
      <div className="arena" data-dimensions={dimensions}>
        <Viewport label="The arena" onStage={onStage} arrowKeys={false}>
          <FiguresOverlay />
          <SceneHint />
        </Viewport>
      </div>
      <StatusItem>WASD or arrows: steer · Space: jump · P: play or pause · Drag a body to move it</StatusItem>
      <StatusItem side="right">{bodies === 1 ? '1 body' : `${bodies} bodies`}</StatusItem>
    </WorkspaceLayout>
  )
}

/** Reads the keys while the workspace is shown, and runs the arena while it is also playing. */
function usePlay(stage: Stage | undefined): void {
  const arena = useArena()
  const isPlaying = useValue(arena.play.isPlaying)
  useEffect(() => stage && listenForSteering(stage.canvas, arena), [stage, arena])
  useEffect(
    () => (stage && isPlaying ? stage.animate((seconds) => playFrame(stage, arena, seconds)) : undefined),
    [stage, arena, isPlaying],
  )
}

function playFrame(stage: Stage, { play, simulation }: Arena, seconds: number): void {
  // A frame can come between a pause and the end of the animation.
  if (!play.isPlaying.value) return
  play.azimuth = stage.controls.getAzimuthalAngle()
  play.playFor(seconds)
  const { player } = simulation.value
  if (player && !play.held) keepInView(stage, new Vector3(...player.position), seconds)
}

/** Says what to look for. */
function SceneHint(): ReactNode {
  const arena = useArena()
  const scene = useValue(() => arena.untouchedScene)
  const preset = useValue(arena.editor.breaker.preset)
  const hasProp = useValue(() => arena.editor.project.exists)
  if (!scene) return null
  const isRubble = scene === 'rubble'
  let { hint } = SCENES[scene]
  if (isRubble && !preset)
    hint = hasProp ? 'Making the hulls…' : 'Break a mesh in the Fracture workspace, and its rubble appears here.'
  if (isRubble && preset && preset.fragments.length > MOST_RUBBLE) hint += ` These are the heaviest ${MOST_RUBBLE}.`
  return (
    <Overlay at="bottom">
      <p className="scene-hint">{hint}</p>
    </Overlay>
  )
}
