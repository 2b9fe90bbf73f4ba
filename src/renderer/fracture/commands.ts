import { useCommands, type Command } from '../app/index.ts'
import { project } from '../document/index.ts'
import { chooseAndApplyPreset } from './apply-preset.ts'
import { RIVALS, TOOLS, VIEWS } from './choices.ts'
import { useEditing, type Tool } from './editing.ts'
import { deleteImpact, editSettings, rollSeed } from './edits.ts'
import { exportProject } from './exporting.ts'
import { bakeVariants } from './panels/export-panel.tsx'
import { saveTable } from './panels/fragment-table.tsx'
import { keepSnapshot } from './panels/snapshots.tsx'
import { leavePreview, restart, stepBy, togglePlay, usePlayback } from './preview/playback.ts'
import type { FractureScene } from './scene.ts'
import { useFracture } from './store.ts'

export function chooseTool(tool: Tool): void {
  leavePreview()
  useEditing.setState({ tool })
}

function resizeBrush(factor: number): void {
  useEditing.setState(({ brushRadius }) => ({ brushRadius: Number((brushRadius * factor).toPrecision(3)) }))
}

export function useFractureCommands(scene: FractureScene | undefined): void {
  const { tool, view, rival, impact, showsPaint, showsCracks } = useEditing()
  const set = useEditing.setState
  const enabled = useFracture(({ fracture }) => fracture !== undefined)
  const hasImpact = project.use(({ settings }) => settings.impacts[impact ?? -1] !== undefined)
  const isPreview = usePlayback(({ isOn }) => isOn)

  const groups: [Partial<Command>, Omit<Command, 'id'>[]][] = [
    [
      { menu: 'File', group: 40, enabled },
      [
        { label: 'Export', shortcut: 'Mod+E', run: () => exportProject() },
        { label: 'Export to…', shortcut: 'Mod+Shift+E', run: () => exportProject({ elsewhere: true }) },
        { label: 'Bake variants…', run: bakeVariants },
        { label: 'Save fragment table as CSV…', run: saveTable },
      ],
    ],
    [
      { menu: 'Fracture', group: 10, enabled },
      [
        { label: 'Roll another seed', shortcut: 'R', run: rollSeed },
        { label: 'Keep a snapshot…', shortcut: 'S', run: keepSnapshot },
        { label: 'Apply settings from a preset…', run: chooseAndApplyPreset },
      ],
    ],
    [
      { menu: 'Fracture', group: 20, submenu: 'Tool' },
      TOOLS.map(({ value, label, shortcut }) => ({
        label,
        shortcut,
        checked: tool === value,
        run: () => chooseTool(value),
      })),
    ],
    [
      { menu: 'Fracture', group: 20 },
      [
        { label: 'Smaller brush', shortcut: '[', repeats: true, run: () => resizeBrush(1 / 1.2) },
        { label: 'Larger brush', shortcut: ']', repeats: true, run: () => resizeBrush(1.2) },
        { label: 'Clear paint', run: () => editSettings('Clear paint', (settings) => (settings.strokes = [])) },
        { label: 'Delete impact', shortcut: 'Delete', enabled: hasImpact, run: () => deleteImpact(impact!) },
        { label: 'Clear impacts', run: () => editSettings('Clear impacts', (settings) => (settings.impacts = [])) },
      ],
    ],
    [
      { menu: 'Fracture', group: 30, enabled },
      [
        { label: 'Play or pause', shortcut: 'Space', run: togglePlay },
        { label: 'Step back', shortcut: ',', repeats: true, enabled: isPreview, run: () => stepBy(-1) },
        { label: 'Step forward', shortcut: '.', repeats: true, run: () => stepBy(1) },
        { label: 'Reset the preview', shortcut: 'Home', enabled: isPreview, run: restart },
        { label: 'Leave the preview', shortcut: 'Escape', enabled: isPreview, run: leavePreview },
      ],
    ],
    [
      { menu: 'View', group: 50 },
      VIEWS.map(({ value, label }, i) => ({
        label,
        shortcut: String(i + 1),
        checked: view === value,
        run: () => set({ view: value }),
      })),
    ],
    [
      { menu: 'View', group: 60, submenu: 'Compare' },
      RIVALS.map(({ value, label }) => ({ label, checked: rival === value, run: () => set({ rival: value }) })),
    ],
    [
      { menu: 'View', group: 60 },
      [
        { label: 'Paint', shortcut: 'P', checked: showsPaint, run: () => set({ showsPaint: !showsPaint }) },
        { label: 'Crack lines', shortcut: 'L', checked: showsCracks, run: () => set({ showsCracks: !showsCracks }) },
        { label: 'Frame', shortcut: 'F', run: () => scene?.frame() },
      ],
    ],
    [
      {},
      [
        { label: 'Delete impact (Mac)', shortcut: 'Backspace', enabled: hasImpact, run: () => deleteImpact(impact!) },
        { label: 'Deselect', shortcut: 'Escape', run: () => set({ impact: undefined, fragment: undefined }) },
        { label: 'Orbit', shortcut: 'Right drag' },
        { label: 'Orbit, over the model', shortcut: 'Alt+Drag' },
        { label: 'Pan', shortcut: 'Middle drag' },
        { label: 'Pan, with a trackpad', shortcut: 'Shift+Right drag' },
        { label: 'Zoom', shortcut: 'Wheel' },
      ],
    ],
  ]
  useCommands(
    groups.flatMap(([shared, commands]) =>
      commands.map((each) => ({ id: `fracture.${each.label}`, ...shared, ...each })),
    ),
  )
}
