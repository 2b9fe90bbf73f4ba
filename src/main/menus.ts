import { Menu as NativeMenu, type MenuItemConstructorOptions as Entry } from 'electron'
import type { Menu, MenuItem } from '../shared/desktop.ts'

const IS_MAC = process.platform === 'darwin'

/** Only a role can reach the clipboard from a text field. Undo and redo are commands, as they go by the focus. */
const ROLES: Record<string, Entry[]> = {
  File: [{ role: IS_MAC ? 'close' : 'quit' }],
  Edit: [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  View: [{ role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'resetZoom' }, { role: 'togglefullscreen' }],
}

export function showMenus(menus: Menu[], run: (id: string) => void): void {
  function entryOf({ id, label, shortcut, enabled, checked, items }: MenuItem): Entry {
    // A single & would be taken as marking an access key, and vanish from a file's name.
    const common = { id, label: label.replaceAll('&', '&&'), enabled }
    if (items) return { ...common, submenu: items.map(entryOf) }
    return {
      ...common,
      ...(checked !== undefined && { type: 'checkbox', checked }),
      accelerator: acceleratorOf(shortcut),
      // The page handles the keys, since it knows what has the focus. The menu only shows them.
      registerAccelerator: false,
      click(item) {
        // Electron has toggled the tick. Only the page may, by sending new menus.
        if (checked !== undefined) item.checked = checked
        run(id)
      },
    }
  }

  const template = menus.map(({ title, groups }): Entry => {
    const parts = [...groups.map((items) => items.map(entryOf)), ...(ROLES[title] ? [ROLES[title]] : [])]
    const submenu = parts.flatMap((part): Entry[] => [{ type: 'separator' }, ...part]).slice(1)
    return { label: title, submenu }
  })
  if (IS_MAC) {
    template.splice(-1, 0, { role: 'windowMenu' })
    template.unshift({ role: 'appMenu' })
  }
  NativeMenu.setApplicationMenu(NativeMenu.buildFromTemplate(template))
}

function acceleratorOf(shortcut: string | undefined): string | undefined {
  // macOS always registers an accelerator, and a plain letter would then be taken from text fields.
  if (IS_MAC && !shortcut?.startsWith('Mod')) return undefined
  return shortcut?.replace('Mod', 'CommandOrControl').replace('Arrow', '')
}
