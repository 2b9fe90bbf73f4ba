import type { DesktopEvent } from '../../shared/desktop.ts'
import { normalize } from '../../shared/paths.ts'
import type { Editor } from '../editor/editor.ts'
import { menusOf } from '../editor/menus.ts'
import { bridge } from '../host/transport.ts'
import { helpCommands } from './help.tsx'
import { commitTyping, followTextFocus, listenForShortcuts } from './keyboard.ts'

/** Joins the editor to the window around it: its keys, its title, its native menus and its closing. */
export function connectWindow(editor: Editor): void {
  const { desktop } = editor
  editor.pageCommands.value = helpCommands(editor)
  listenForShortcuts(editor)
  followTextFocus(editor)
  editor.watch(
    () => `${editor.unsaved.length > 0 ? '• ' : ''}${editor.document.place.name} - Shardwright`,
    (title) => (document.title = title),
  )

  if (!desktop) {
    return addEventListener('beforeunload', (event) => {
      commitTyping()
      if (editor.unsaved.length === 0) return
      for (const drafts of editor.drafts.values()) void drafts.flush()
      event.preventDefault()
    })
  }

  editor.watch(
    () => JSON.stringify(menusOf(editor.commands.value)),
    (menus) => desktop.setMenus(JSON.parse(menus)),
  )

  async function onEvent(event: DesktopEvent): Promise<unknown> {
    if (event.type === 'open') return editor.open(normalize(event.path))
    if (event.type === 'close') {
      commitTyping()
      return editor.close(event.save)
    }
    // On a Mac the menu takes ⌘Z before the page sees it, even while the designer types in a dialog.
    if (event.id === 'undo' || event.id === 'redo') return editor.run(event.id)
    if (editor.dialogs.isOpen) return
    commitTyping()
    return editor.run(event.id)
  }
  bridge!.listen((event) => editor.notices.attempt(() => onEvent(event)))
}
