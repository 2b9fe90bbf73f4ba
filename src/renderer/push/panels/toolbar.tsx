import { Expand, Flame, MoveHorizontal, Pause, Play, RotateCcw, StepForward } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton, Segmented, Select, Separator, Spacer, useValue, type Option } from '../../ui/index.ts'
import { MOST_ARROWS } from '../arena/overlaps.ts'
import { SCENE_OPTIONS, SCENES, type SceneName } from '../arena/scenes.ts'
import { viewOf, VIEWS } from '../arena/views.ts'
import { MAGNIFICATION } from '../drawing/arrows.ts'
import { useArena } from './use-arena.ts'

const COLLISIONS: Option<'push' | 'solid'>[] = [
  { value: 'push', label: 'Push-apart', shortcut: 'C', tip: 'Bodies may overlap, and are eased apart by the table.' },
  {
    value: 'solid',
    label: 'Solid',
    shortcut: 'C',
    tip: "An engine's ordinary character collision, to show what is being cured.",
  },
]

export function Toolbar(): ReactNode {
  const arena = useArena()
  const { editor, scenario, play } = arena
  const untouched = useValue(() => arena.untouchedScene)
  const ownName = useValue(() => (arena.scene ? `${SCENES[arena.scene].title} (edited)` : scenario.place.name))
  const playing = useValue(play.isPlaying)
  const showsOverlaps = useValue(arena.showsOverlaps)
  const showsPressure = useValue(arena.showsPressure)
  const setup = useValue(() => scenario.value)
  const { dt, collision } = setup
  return (
    <>
      <div className="scene-choice">
        <Select<SceneName | 'own'>
          bare
          label="Scene"
          tip="A ready scene, played by the classes of your table."
          options={untouched ? SCENE_OPTIONS : [{ value: 'own', label: ownName }, ...SCENE_OPTIONS]}
          value={untouched ?? 'own'}
          onChange={(name) => name !== 'own' && editor.notices.attempt(() => arena.chooseScene(name))}
        />
      </div>
      <Separator />
      <IconButton
        icon={RotateCcw}
        label="Restart"
        tip="Go back to the start of the scene."
        shortcut="R"
        onClick={() => arena.restart()}
      />
      <IconButton
        primary
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        shortcut="P"
        onClick={() => play.toggle()}
      />
      <IconButton
        icon={StepForward}
        label="Step"
        tip="Pause, and run one step."
        shortcut="."
        onClick={() => play.stepOnce()}
      />
      <Separator />
      <Segmented
        bare
        label="Steps a second"
        tip="The game's frame rate. The pushes should look the same at each."
        options={[30, 60, 240].map((value) => ({ value, label: `${value} Hz` }))}
        value={Math.round(1 / dt)}
        onChange={(rate) => arena.setManner('Set step rate', { dt: 1 / rate })}
      />
      <Separator />
      <Segmented
        bare
        label="Collision"
        tip="How bodies meet."
        options={COLLISIONS}
        value={collision}
        onChange={(next) => arena.setManner('Set collision', { collision: next })}
      />
      <Spacer />
      <Segmented
        bare
        label="View"
        tip="The kind of game."
        options={VIEWS}
        value={viewOf(setup)}
        onChange={(view) => arena.setView(view)}
      />
      <Separator />
      <IconButton
        icon={MoveHorizontal}
        label="Show overlaps"
        tip={`A dot at each overlap, and each body's share of the push at ${MAGNIFICATION} times its length. Past ${MOST_ARROWS} overlaps, none are drawn.`}
        shortcut="O"
        pressed={showsOverlaps}
        onClick={() => editor.run('Show overlaps')}
      />
      <IconButton
        icon={Flame}
        label="Show pressure"
        tip="Colour each body by its deepest overlap."
        shortcut="H"
        pressed={showsPressure}
        onClick={() => editor.run('Show pressure')}
      />
      <IconButton icon={Expand} label="Frame the scene" shortcut="F" onClick={() => editor.run('Frame the scene')} />
    </>
  )
}
