import { idOf } from '../editor/commands.ts'
import type { Editor } from '../editor/editor.ts'
import { matchesShortcut } from '../ui/shortcut.ts'
import { COMMIT_TYPING, holdsTyping, takesText } from '../ui/text-focus.ts'

const TEXT_SHORTCUTS = /^Mod\+(Shift\+)?([ACVXYZ]|Arrow\w+|Backspace|Delete|Home|End)$/
const CONTROL_KEYS = /^( |Enter|Arrow\w+|Home|End|Page\w+)$/

/** Runs commands by their shortcuts, except for the keys that belong to whatever has the focus. */
export function listenForShortcuts(editor: Editor): void {
  let focusedByPointer = false
  addEventListener('pointerdown', () => (focusedByPointer = true), true)
  addEventListener('keydown', (event) => event.key === 'Tab' && (focusedByPointer = false), true)

  function belongsToFocus(shortcut: string, event: KeyboardEvent): boolean {
    const focus = event.target as Element
    if (focus.closest('[role=menu]')) return true
    if (/^Mod\+(Shift\+)?[YZ]$/.test(shortcut)) return holdsTyping(focus)
    if (takesText(focus)) return !shortcut.startsWith('Mod') || TEXT_SHORTCUTS.test(shortcut)
    // After a click on a button, Space still plays and pauses; after tabbing to it, Space presses it.
    if (event.key === ' ' && focusedByPointer) return false
    return CONTROL_KEYS.test(event.key) && focus.matches('button, select, input, [role=slider]')
  }

  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing) return
    const matches = editor.commands.value.filter(
      ({ shortcut, run }) => run && shortcut && matchesShortcut(shortcut, event),
    )
    const command = matches.find(({ enabled }) => enabled !== false) ?? matches[0]
    if (!command || belongsToFocus(command.shortcut!, event)) return
    if (editor.dialogs.isOpen && !command.shortcut!.startsWith('Mod')) return
    event.preventDefault()
    if (editor.dialogs.isOpen || (event.repeat && !command.repeats)) return
    if (command.shortcut!.startsWith('Mod')) commitTyping()
    void editor.run(idOf(command))
  })
}

/** Lets the Edit menu's Undo and Redo reach the typing in whichever field has the focus. */
export function followTextFocus(editor: Editor): void {
  const step = (action: 'undo' | 'redo') => (): boolean => {
    const focus = document.activeElement
    if (!holdsTyping(focus)) return false
    // Monaco keeps a history of its own. For a plain field, there is no newer call than this one.
    if (focus!.closest('.monaco-editor')) focus!.dispatchEvent(new Event(action, { bubbles: true }))
    else document.execCommand(action)
    return true
  }
  const history = { past: step('undo'), future: step('redo') }
  addEventListener('focusin', ({ target }) => {
    const focus = target as Element
    // The page's own menus take the focus, and give it back before their command runs.
    if (!focus.closest('[role^=menu]')) editor.textHistory.value = takesText(focus) ? history : undefined
  })
}

/** What has been typed but not yet entered must be part of what is saved or exported. */
export function commitTyping(): void {
  document.querySelector<HTMLElement>('[data-settled=false]')?.blur()
  dispatchEvent(new Event(COMMIT_TYPING))
}
