import { DEFAULT_TABLE } from '../../core/push/default-table.ts'
import { toggle, within, type Command } from '../editor/commands.ts'
import { SCENE_OPTIONS } from './arena/scenes.ts'
import { VIEWS } from './arena/views.ts'
import type { Arena } from './state/arena.ts'
import { copySelected, removeSelected, selectedBody, turnBody, turnOf } from './state/bodies.ts'
import { chooseCsv, chooseScenario, exportCsv, exportMoment } from './state/files.ts'

/** In degrees. */
const TURN = 15

export function pushCommands(arena: Arena): Command[] {
  const { play, table, scenario, selected, placing } = arena
  const { collision } = scenario.value
  const body = selectedBody(arena)
  const enabled = body !== undefined
  const turnSelected = (degrees: number): void => turnBody(arena, body!, turnOf(arena, body!) + degrees)
  return [
    ...within({ menu: 'File', group: 40 }, [
      { label: 'New mass table', run: () => table.start(DEFAULT_TABLE) },
      { label: 'Import mass table from CSV…', run: () => chooseCsv(arena) },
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
      ...VIEWS.map(({ value, label }) => ({
        label,
        submenu: 'View',
        checked: arena.view === value,
        run: () => arena.setView(value),
      })),
      { label: 'Show overlaps', shortcut: 'O', ...toggle(arena.showsOverlaps) },
      { label: 'Show pressure', shortcut: 'H', ...toggle(arena.showsPressure) },
      { label: 'Frame the scene', shortcut: 'F', run: () => arena.framings.value++ },
    ]),
    ...within({ menu: 'Push-apart', group: 65 }, [
      { label: 'Copy body', shortcut: 'Mod+D', enabled, run: () => copySelected(arena) },
      { label: 'Turn body left', shortcut: 'Q', enabled, repeats: true, run: () => turnSelected(TURN) },
      { label: 'Turn body right', shortcut: 'E', enabled, repeats: true, run: () => turnSelected(-TURN) },
      { label: 'Remove body', shortcut: 'Delete', enabled, run: () => removeSelected(arena) },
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
