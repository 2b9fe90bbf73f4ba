import { Expand, MoveHorizontal, Pause, Play, RotateCcw, StepForward } from 'lucide-react'
import type { ReactNode } from 'react'
import { DEFAULT_TABLE } from '../../../core/push/default-table.ts'
import { useCommands, type Command } from '../../app/index.ts'
import { IconButton, Segmented, Select, Separator, Spacer, type Option } from '../../ui/index.ts'
import { removeSelected } from '../arena/bodies.ts'
import { jump, stepOnce, togglePlay } from '../arena/play.ts'
import { SCENES, type SceneName } from '../arena/scenes.ts'
import { chooseScene, editScene, putUp, restart, useArena } from '../arena/store.ts'
import { useDrawn } from '../drawing/arena-stage.ts'
import { MAGNIFICATION } from '../drawing/arrows.ts'
import { frameScene } from '../drawing/camera.ts'
import { chooseScenario, exportCsv, saveScenario } from '../files.ts'
import { massTableFile } from '../table/document.ts'

const SCENE_OPTIONS = Object.entries(SCENES).map(([name, { title }]) => ({ value: name as SceneName, label: title }))

const COLLISIONS: Option<'push' | 'solid'>[] = [
  { value: 'push', label: 'Push-apart', shortcut: 'C', tip: 'Bodies may overlap, and are eased apart by the table.' },
  {
    value: 'solid',
    label: 'Solid',
    shortcut: 'C',
    tip: "An engine's ordinary character collision, to show what is being cured.",
  },
]

function setDimensions(dimensions: 2 | 3): void {
  const { scene, start } = useArena.getState()
  if (typeof scene === 'string') chooseScene(scene, dimensions)
  else putUp(scene, { ...start, dimensions })
}

function setCollision(collision: 'push' | 'solid'): void {
  editScene((setup) => ({ ...setup, collision }))
}

function frame(): void {
  const { stage } = useDrawn.getState()
  if (stage) frameScene(stage, useArena.getState().simulation)
}

function toggleOverlaps(): void {
  useArena.setState(({ showsOverlaps }) => ({ showsOverlaps: !showsOverlaps }))
}

export function Toolbar(): ReactNode {
  const scene = useArena((arena) => arena.scene)
  const playing = useArena((arena) => arena.playing)
  const showsOverlaps = useArena((arena) => arena.showsOverlaps)
  const { dimensions, dt, collision } = useArena((arena) => arena.start)
  return (
    <>
      <div className="scene-choice">
        <Select<SceneName | 'file'>
          bare
          label="Scene"
          tip="A ready scene, played by the classes of your table."
          options={typeof scene === 'string' ? SCENE_OPTIONS : [{ value: 'file', label: scene.file }, ...SCENE_OPTIONS]}
          value={typeof scene === 'string' ? scene : 'file'}
          onChange={(name) => name !== 'file' && chooseScene(name)}
        />
      </div>
      <Separator />
      <IconButton
        icon={RotateCcw}
        label="Restart"
        tip="Go back to the start of the scene."
        shortcut="R"
        onClick={restart}
      />
      <IconButton
        primary
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        shortcut="P"
        onClick={togglePlay}
      />
      <IconButton icon={StepForward} label="Step" tip="Pause, and run one step." shortcut="." onClick={stepOnce} />
      <Separator />
      <Segmented
        bare
        label="Steps a second"
        tip="The game's frame rate. The pushes should look the same at each."
        options={[30, 60, 240].map((value) => ({ value, label: `${value} Hz` }))}
        value={Math.round(1 / dt)}
        onChange={(rate) => editScene((setup) => ({ ...setup, dt: 1 / rate }))}
      />
      <Separator />
      <Segmented
        bare
        label="Collision"
        tip="How bodies meet."
        options={COLLISIONS}
        value={collision}
        onChange={setCollision}
      />
      <Spacer />
      <Segmented<2 | 3>
        bare
        label="Dimensions"
        tip="2D is seen from the side or, with no gravity, from above."
        options={[
          { value: 3, label: '3D' },
          { value: 2, label: '2D' },
        ]}
        value={dimensions}
        onChange={setDimensions}
      />
      <Separator />
      <IconButton
        icon={MoveHorizontal}
        label="Show overlaps"
        tip={`A dot at each overlap, and each body's share of the push at ${MAGNIFICATION} times its length.`}
        shortcut="O"
        pressed={showsOverlaps}
        onClick={toggleOverlaps}
      />
      <IconButton icon={Expand} label="Frame the scene" shortcut="F" onClick={frame} />
    </>
  )
}

export function ArenaCommands(): ReactNode {
  const playing = useArena((arena) => arena.playing)
  const showsOverlaps = useArena((arena) => arena.showsOverlaps)
  const hasSelection = useArena((arena) => arena.selected !== undefined)
  const { dimensions, collision } = useArena((arena) => arena.start)
  const within = (menu: Command['menu'], group: number, commands: Omit<Command, 'id'>[]): Command[] =>
    commands.map((command) => ({ id: `push.${command.label}`, menu, group, ...command }))
  useCommands([
    ...within('File', 40, [
      { label: 'New mass table', run: () => massTableFile.start(DEFAULT_TABLE) },
      { label: 'Export mass table as CSV…', run: exportCsv },
      { label: 'Open scenario…', run: chooseScenario },
      { label: 'Save scenario…', run: saveScenario },
    ]),
    ...within('Push-apart', 50, [
      { label: playing ? 'Pause' : 'Play', shortcut: 'P', run: togglePlay },
      { label: 'Step', shortcut: '.', repeats: true, run: stepOnce },
      { label: 'Restart', shortcut: 'R', run: restart },
      ...SCENE_OPTIONS.map(({ value, label }) => ({ label, submenu: 'Scene', run: () => chooseScene(value) })),
    ]),
    ...within('Push-apart', 60, [
      {
        label: 'Solid collision',
        shortcut: 'C',
        checked: collision === 'solid',
        run: () => setCollision(collision === 'solid' ? 'push' : 'solid'),
      },
      { label: '2D', checked: dimensions === 2, run: () => setDimensions(dimensions === 2 ? 3 : 2) },
      { label: 'Show overlaps', shortcut: 'O', checked: showsOverlaps, run: toggleOverlaps },
      { label: 'Frame the scene', shortcut: 'F', run: frame },
      { label: 'Remove body', shortcut: 'Delete', enabled: hasSelection, run: removeSelected },
    ]),
    ...within(undefined, 70, [
      { label: 'Steer the player', shortcut: 'W A S D' },
      { label: 'Jump', shortcut: 'Space', run: jump },
      {
        label: 'Stop placing, and select nothing',
        shortcut: 'Escape',
        run: () => useArena.setState({ placing: undefined, selected: undefined }),
      },
    ]),
  ])
  return null
}
