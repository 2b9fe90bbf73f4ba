import { DEFAULT_TABLE } from '../../core/push/default-table.ts'
import { toggle, within, type Command } from '../editor/commands.ts'
import { SCENE_OPTIONS } from './arena/scenes.ts'
import type { Arena } from './state/arena.ts'
import { removeSelected } from './state/bodies.ts'
import { chooseScenario, exportCsv, exportMoment } from './state/files.ts'

export function pushCommands(arena: Arena): Command[] {
  const { play, table, scenario, selected, placing } = arena
  const { dimensions, collision } = scenario.value
  return [
    ...within({ menu: 'File', group: 40 }, [
      { label: 'New mass table', run: () => table.start(DEFAULT_TABLE) },
      { label: 'Export mass table as CSV…', run: () => exportCsv(arena) },
      { label: 'Open scenario…', run: () => chooseScenario(arena) },
      { label: 'Export this moment as a scenario…', run: () => exportMoment(arena) },
    ]),
    ...within({ menu: 'Push-apart', group: 50 }, [
      { label: play.isPlaying.value ? 'Pause' : 'Play', shortcut: 'P', run: () => play.toggle() },
      { label: 'Step', shortcut: '.', repeats: true, run: () => play.stepOnce() },
      { label: 'Restart', shortcut: 'R', run: () => arena.restart() },
      ...SCENE_OPTIONS.map(({ value, label }) => ({ label, submenu: 'Scene', run: () => arena.chooseScene(value) })),
    ]),
    ...within({ menu: 'Push-apart', group: 60 }, [
      {
        label: 'Solid collision',
        shortcut: 'C',
        checked: collision === 'solid',
        run: () => arena.setManner('Set collision', { collision: collision === 'solid' ? 'push' : 'solid' }),
      },
      {
        label: '2D',
        checked: dimensions === 2,
        run: () => arena.setManner('Set dimensions', { dimensions: dimensions === 2 ? 3 : 2 }),
      },
      { label: 'Show overlaps', shortcut: 'O', ...toggle(arena.showsOverlaps) },
      { label: 'Frame the scene', shortcut: 'F', run: () => arena.framings.value++ },
      {
        label: 'Remove body',
        shortcut: 'Delete',
        enabled: selected.value !== undefined,
        run: () => removeSelected(arena),
      },
    ]),
    ...within({ group: 70 }, [
      { label: 'Steer the player', shortcut: 'W A S D' },
      { label: 'Jump', shortcut: 'Space', run: () => play.jump() },
      {
        label: 'Stop placing, and select nothing',
        shortcut: 'Escape',
        run: () => (placing.value = selected.value = undefined),
      },
    ]),
  ]
}
