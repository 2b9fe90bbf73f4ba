import { basename, dirname } from 'pathe'
import type { ReactNode } from 'react'
import { chooseLinkedFile, MESH_EXTENSIONS, useLinkedFiles, type DocumentFile } from '../document/index.ts'
import { reloadLinkedFile } from '../document/project.ts'
import { useSession } from '../host/session.ts'
import { focusedJsonEditor } from '../ui/text-focus.ts'
import { useCommands, type Command } from './commands.ts'
import { showAbout, showShortcuts } from './help.tsx'
import { chooseAndOpen, OPENABLE_EXTENSIONS, openPath } from './open-files.ts'
import { showWorkspace, useFrame } from './workspace.ts'
import { WORKSPACES } from './workspaces.ts'

/** The commands that every workspace has. */
export function FrameCommands(): ReactNode {
  const { samples, recentFiles } = useSession()
  const { shown, showsPanels } = useFrame()
  const hasMesh = useLinkedFiles(({ source }) => source !== undefined)

  const recent = recentFiles.map((path) => ({
    id: `recent.${path}`,
    label: `${basename(path)} (in ${basename(dirname(path))})`,
    run: () => openPath(path),
  }))
  const noRecent = { id: 'recent', label: 'No recent files', enabled: false, run: () => {} }

  useCommands([
    ...within({ menu: 'File', group: 10 }, [
      {
        id: 'open',
        label: 'Open…',
        shortcut: 'Mod+O',
        run: () => chooseAndOpen('Open', 'Projects, meshes and tables', OPENABLE_EXTENSIONS),
      },
      ...within({ submenu: 'Open recent' }, recent.length > 0 ? recent : [noRecent]),
      ...within(
        { submenu: 'Open sample' },
        samples.map((path) => ({ id: `sample.${path}`, label: titleOf(path), run: () => openPath(path) })),
      ),
    ]),
    ...within({ menu: 'File', group: 20 }, [
      {
        id: 'import',
        label: 'Import mesh…',
        shortcut: 'Mod+I',
        run: () => chooseAndOpen('Import a mesh', 'Meshes', MESH_EXTENSIONS),
      },
      {
        id: 'replace-mesh',
        label: 'Replace mesh, keeping the settings…',
        enabled: hasMesh,
        run: () => chooseLinkedFile('source'),
      },
      { id: 'reload-mesh', label: 'Reload mesh', enabled: hasMesh, run: () => reloadLinkedFile('source') },
    ]),
    ...within(
      { menu: 'View', group: 10 },
      WORKSPACES.map(({ id, title }, index) => ({
        id: `show.${id}`,
        label: title,
        shortcut: `Mod+${index + 1}`,
        checked: id === shown,
        run: () => showWorkspace(id),
      })),
    ),
    {
      id: 'panels',
      label: 'Panels',
      menu: 'View',
      group: 20,
      shortcut: 'Mod+B',
      checked: showsPanels,
      run: () => useFrame.setState({ showsPanels: !showsPanels }),
    },
    { id: 'shortcuts', label: 'Keyboard shortcuts', menu: 'Help', shortcut: 'F1', run: showShortcuts },
    { id: 'about', label: 'About Shardwright', menu: 'Help', run: showAbout },
  ])
  return null
}

/** The commands that work on the shown workspace's document. */
export function DocumentCommands({ file }: { file: DocumentFile }): ReactNode {
  const { document, noun } = file
  const undoes = document.useHistory(({ past }) => past.at(-1)?.label)
  const redoes = document.useHistory(({ future }) => future.at(-1)?.label)
  const showsJson = useFrame((frame) => frame.showsJson)
  const undo = {
    enabled: undoes !== undefined,
    repeats: true,
    run: () => (focusedJsonEditor.current ?? document).undo(),
  }
  const redo = {
    enabled: redoes !== undefined,
    repeats: true,
    run: () => (focusedJsonEditor.current ?? document).redo(),
  }

  useCommands([
    ...within({ menu: 'File', group: 30 }, [
      { id: 'save', label: `Save ${noun}`, shortcut: 'Mod+S', run: file.save },
      { id: 'save-as', label: `Save ${noun} as…`, shortcut: 'Mod+Shift+S', run: file.saveAs },
    ]),
    ...within({ menu: 'Edit', group: 10 }, [
      { id: 'undo', label: undoes ? `Undo ${undoes}` : 'Undo', shortcut: 'Mod+Z', ...undo },
      { id: 'redo', label: redoes ? `Redo ${redoes}` : 'Redo', shortcut: 'Mod+Shift+Z', ...redo },
    ]),
    { id: 'redo-y', label: 'Redo', shortcut: 'Mod+Y', ...redo },
    {
      id: 'json',
      label: 'JSON view',
      menu: 'View',
      group: 20,
      shortcut: 'Mod+J',
      checked: showsJson,
      run: () => useFrame.setState({ showsJson: !showsJson }),
    },
  ])
  return null
}

function within(place: Pick<Command, 'menu' | 'submenu' | 'group'>, commands: Command[]): Command[] {
  return commands.map((command) => ({ ...place, ...command }))
}

/** `brick-wall.glb` is "Brick wall". */
function titleOf(path: string): string {
  const words = basename(path).split('.')[0].replaceAll('-', ' ')
  return words[0].toUpperCase() + words.slice(1)
}
