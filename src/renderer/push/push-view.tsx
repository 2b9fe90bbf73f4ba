import { useEffect, type ReactNode } from 'react'
import { Vector3 } from 'three'
import { StatusItem, WorkspaceLayout, type WorkspaceProps } from '../app/index.ts'
import { useFracture, usePreset } from '../fracture/store.ts'
import { Overlay, Tabs } from '../ui/index.ts'
import { Viewport } from '../viewport/viewport.tsx'
import { listenForSteering } from './arena/keys.ts'
import { input, playFor } from './arena/play.ts'
import { MOST_RUBBLE } from './arena/rubble.ts'
import { SCENES } from './arena/scenes.ts'
import { chooseScene, useArena } from './arena/store.ts'
import { showArena, useDrawn } from './drawing/arena-stage.ts'
import { keepInView } from './drawing/camera.ts'
import { BodySection } from './panels/body-section.tsx'
import { FiguresOverlay } from './panels/figures-overlay.tsx'
import { SceneSection } from './panels/scene-section.tsx'
import { TableSection } from './panels/table-section.tsx'
import { ArenaCommands, Toolbar } from './panels/toolbar.tsx'
import './push.css'
import { ClassSheet } from './table/class-sheet.tsx'
import { ShareMatrix } from './table/share-matrix.tsx'

const SHEETS = [
  { title: 'Classes', content: <ClassSheet /> },
  { title: 'Pair shares', content: <ShareMatrix /> },
]

export function PushView({ active }: WorkspaceProps): ReactNode {
  const dimensions = useArena((arena) => arena.start.dimensions)
  const bodies = useArena((arena) => arena.simulation.actors.length)
  usePlay(active)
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
        <Viewport label="The arena" onStage={showArena} arrowKeys={false}>
          <FiguresOverlay />
          <SceneHint active={active} />
        </Viewport>
      </div>
      <ArenaCommands />
      <StatusItem>WASD or arrows: steer · Space: jump · P: play or pause · Drag a body to move it</StatusItem>
      <StatusItem side="right">{bodies} bodies</StatusItem>
    </WorkspaceLayout>
  )
}

/** Reads the keys while the workspace is shown, and runs the arena while it is also playing. */
function usePlay(active: boolean): void {
  const stage = useDrawn((drawn) => drawn.stage)
  const playing = useArena((arena) => arena.playing)
  useEffect(() => (stage && active ? listenForSteering(stage.canvas) : undefined), [stage, active])
  useEffect(() => {
    if (!stage || !active || !playing) return
    return stage.animate((seconds) => {
      // A frame can come between a pause and this effect's clean-up.
      if (!useArena.getState().playing) return
      input.azimuth = stage.controls.getAzimuthalAngle()
      playFor(seconds)
      const { player } = useArena.getState().simulation
      if (player && !input.held) keepInView(stage, new Vector3(...player.position), seconds)
    })
  }, [stage, active, playing])
}

/** Says what to look for. It also keeps the rubble that of the current fracture. */
function SceneHint({ active }: WorkspaceProps): ReactNode {
  const scene = useArena((arena) => arena.scene)
  const isRubble = scene === 'rubble'
  const preset = usePreset(isRubble && active)
  const hasProp = useFracture(({ fracture, tasks }) => fracture !== undefined || tasks.break !== undefined)
  useEffect(() => {
    if (!isRubble || preset === useArena.getState().preset) return
    useArena.setState({ preset })
    chooseScene('rubble')
  }, [isRubble, preset])

  if (typeof scene !== 'string') return null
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
