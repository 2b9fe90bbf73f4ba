import { MESH_EXTENSIONS } from '../../core/import/mesh-formats.ts'
import { basename, dirname } from '../../shared/paths.ts'
import type { Direction } from '../document/history.ts'
import { toggle, within, type Command } from './commands.ts'
import type { Editor } from './editor.ts'
import { openableExtensions } from './open-files.ts'

/** The commands that every workspace has. */
export function commonCommands(editor: Editor): Command[] {
  return [
    ...within({ menu: 'File', group: 10 }, openCommands(editor)),
    ...within({ menu: 'File', group: 20 }, meshCommands(editor)),
    ...within({ menu: 'File', group: 30 }, saveCommands(editor)),
    { id: 'undo', menu: 'Edit', group: 10, shortcut: 'Mod+Z', ...travelCommand(editor, 'past', 'Undo') },
    { id: 'redo', menu: 'Edit', group: 10, shortcut: 'Mod+Shift+Z', ...travelCommand(editor, 'future', 'Redo') },
    { id: 'redo-y', shortcut: 'Mod+Y', ...travelCommand(editor, 'future', 'Redo') },
    ...within(
      { menu: 'View', group: 10 },
      editor.workspaces.map(({ id, title }, index) => ({
        id: `show.${id}`,
        label: title,
        shortcut: `Mod+${index + 1}`,
        checked: id === editor.shown.value,
        run: () => (editor.shown.value = id),
      })),
    ),
    ...within({ menu: 'View', group: 20 }, [
      { label: 'Panels', shortcut: 'Mod+B', ...toggle(editor.showsPanels) },
      { label: 'JSON view', shortcut: 'Mod+J', ...toggle(editor.showsJson) },
    ]),
  ]
}

function openCommands(editor: Editor): Command[] {
  const opening = (id: string, label: string, path: string): Command => ({ id, label, run: () => editor.open(path) })
  const recent = editor.session.recentFiles.value.map((path) =>
    opening(`recent.${path}`, `${basename(path)} (in ${basename(dirname(path))})`, path),
  )
  const samples = editor.session.info.value.samples.map((path) => opening(`sample.${path}`, titleOf(path), path))
  const noRecent = { label: 'No recent files', enabled: false, run: () => {} }
  return [
    {
      label: 'Open…',
      shortcut: 'Mod+O',
      run: () => editor.chooseAndOpen('Open', 'Projects, meshes and tables', openableExtensions(editor)),
    },
    ...within({ submenu: 'Open recent' }, recent.length > 0 ? recent : [noRecent]),
    ...within({ submenu: 'Open sample' }, samples),
  ]
}

function meshCommands(editor: Editor): Command[] {
  const { project } = editor
  return [
    {
      label: 'Import mesh…',
      shortcut: 'Mod+I',
      run: () => editor.chooseAndOpen('Import a mesh', 'Meshes', MESH_EXTENSIONS),
    },
    { label: 'Replace mesh, keeping the settings…', enabled: project.exists, run: () => project.chooseLink('source') },
    { label: 'Reload mesh', enabled: project.exists, run: () => project.reloadLink('source') },
  ]
}

function saveCommands(editor: Editor): Command[] {
  const { documents } = editor.workspace.state
  const unsaved = documents.filter(({ isUnsaved }) => isUnsaved)
  const nouns = (unsaved.length > 0 ? unsaved : [editor.document]).map(({ kind }) => kind.noun)
  return [
    {
      id: 'save',
      label: `Save ${nouns.join(' and ')}`,
      shortcut: 'Mod+S',
      enabled: editor.document.exists,
      run: () => editor.save(),
    },
    ...documents.map((document) => ({
      ...(document === editor.document && { id: 'save-as', shortcut: 'Mod+Shift+S' }),
      label: `Save ${document.kind.noun} as…`,
      enabled: document.exists,
      run: () => editor.saveEach([document], 'saveAs'),
    })),
  ]
}

/** Typing that the document has not been given yet is undone first. */
function travelCommand(editor: Editor, direction: Direction, verb: string): Command {
  const step = editor.nextToTravel(direction)[0]?.nextStep(direction)
  const text = editor.textHistory.value
  return {
    label: step ? `${verb} ${step.label}` : verb,
    repeats: true,
    enabled: step !== undefined || text !== undefined,
    run: () => text?.[direction]() || editor.dialogs.isOpen || editor.travel(direction),
  }
}

/** `brick-wall.glb` is "Brick wall". */
function titleOf(path: string): string {
  const words = basename(path).split('.')[0].replaceAll('-', ' ')
  return words[0].toUpperCase() + words.slice(1)
}
