import { choices, toggle, within, type Command } from '../editor/commands.ts'
import { VIEW_OPTIONS } from './drawing/view-modes.ts'
import { bakeAnimation, keepHits } from './state/animation.ts'
import { chooseAndApplyPreset } from './state/apply-preset.ts'
import { deleteImpact } from './state/impacts.ts'
import { RIVALS } from './state/rival.ts'
import { keepSnapshot } from './state/snapshots.ts'
import { TOOL_OPTIONS } from './state/tools.ts'
import type { Workbench } from './state/workbench.ts'

export function fractureCommands(bench: Workbench): Command[] {
  const { editing, playback, exporter, rival } = bench
  const enabled = bench.breaker.fracture.value !== undefined
  const impact = editing.impact.value ?? -1
  const deleting = { enabled: impact in bench.settings.impacts, run: () => deleteImpact(bench, impact) }
  const isPreview = playback.isOn.value
  return [
    ...within({ menu: 'File', group: 40, enabled }, [
      { label: 'Export', shortcut: 'Mod+E', run: () => exporter.export() },
      { label: 'Export to…', shortcut: 'Mod+Shift+E', run: () => exporter.export({ elsewhere: true }) },
      {
        label: 'Export options…',
        run: async () => (await import('./panels/export-dialog.tsx')).exportWithOptions(bench),
      },
      { label: 'Bake animation', run: () => bakeAnimation(bench) },
      { label: 'Save fragment table as CSV…', run: () => exporter.saveTable() },
    ]),
    ...within({ menu: 'Fracture', group: 10, enabled }, [
      { label: 'Roll another seed', shortcut: 'R', run: () => bench.rollSeed() },
      { label: 'Keep a snapshot…', shortcut: 'S', run: () => keepSnapshot(bench) },
      { label: 'Apply settings from a preset…', run: () => chooseAndApplyPreset(bench) },
    ]),
    ...within(
      { menu: 'Fracture', group: 20, submenu: 'Tool' },
      TOOL_OPTIONS.map(({ value, label, shortcut }) => ({
        label,
        shortcut,
        checked: editing.tool.value === value,
        run: () => bench.chooseTool(value),
      })),
    ),
    ...within({ menu: 'Fracture', group: 20 }, [
      { label: 'Smaller brush', shortcut: '[', repeats: true, run: () => editing.resizeBrush(1 / 1.2) },
      { label: 'Larger brush', shortcut: ']', repeats: true, run: () => editing.resizeBrush(1.2) },
      { label: 'Clear paint', run: () => bench.clearPaint() },
      { label: 'Delete impact', shortcut: 'Delete', ...deleting },
      { label: 'Clear impacts', run: () => bench.editSettings('Clear impacts', (settings) => (settings.impacts = [])) },
    ]),
    ...within({ menu: 'Fracture', group: 30, enabled }, [
      { label: 'Play or pause', shortcut: 'Space', run: () => playback.togglePlay() },
      { label: 'Step back', shortcut: ',', repeats: true, enabled: isPreview, run: () => playback.stepBy(-1) },
      { label: 'Step forward', shortcut: '.', repeats: true, run: () => playback.stepBy(1) },
      { label: 'Keep hits', enabled: playback.clicks.value.length > 0, run: () => keepHits(bench) },
      { label: 'Reset the preview', shortcut: 'Home', enabled: isPreview, run: () => playback.restart() },
      { label: 'Leave the preview', shortcut: 'Escape', enabled: isPreview, run: () => playback.leave() },
    ]),
    ...within({ menu: 'View', group: 60, submenu: 'Show as' }, choices(editing.view, VIEW_OPTIONS)),
    ...within({ menu: 'View', group: 60, submenu: 'Compare' }, choices(rival.method, [...RIVALS])),
    ...within({ menu: 'View', group: 60 }, [
      { label: 'Paint', shortcut: 'P', ...toggle(editing.showsPaint) },
      { label: 'Crack lines', shortcut: 'L', ...toggle(editing.showsCracks) },
      { label: 'Frame', shortcut: 'F', run: () => editing.framings.value++ },
    ]),
    { label: 'Delete impact (Mac)', shortcut: 'Backspace', ...deleting },
    { label: 'Deselect', shortcut: 'Escape', run: () => editing.deselect() },
    { label: 'Orbit', shortcut: 'Right drag' },
    { label: 'Orbit, over the prop', shortcut: 'Alt+Drag' },
    { label: 'Pan', shortcut: 'Middle drag' },
    { label: 'Pan, with a trackpad', shortcut: 'Shift+Right drag' },
    { label: 'Zoom', shortcut: 'Wheel' },
  ]
}
