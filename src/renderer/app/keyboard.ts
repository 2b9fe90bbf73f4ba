import { isDialogOpen } from '../ui/dialog.tsx'
import { matchesShortcut } from '../ui/shortcut.ts'
import { holdsTyping, takesText } from '../ui/text-focus.ts'
import { allCommands, runCommand } from './commands.ts'

const TEXT_SHORTCUTS = /^Mod\+(Shift\+)?([ACVXYZ]|Arrow\w+|Backspace|Delete|Home|End)$/
const CONTROL_KEYS = /^( |Enter|Arrow\w+|Home|End|Page\w+)$/

/** Runs commands by their shortcuts, except for the keys that belong to whatever has the focus. */
export function listenForShortcuts(): void {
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
    const matches = allCommands().filter(({ shortcut, run }) => run && shortcut && matchesShortcut(shortcut, event))
    const command = matches.find(({ enabled }) => enabled !== false) ?? matches[0]
    if (!command || belongsToFocus(command.shortcut!, event)) return
    if (isDialogOpen() && !command.shortcut!.startsWith('Mod')) return
    event.preventDefault()
    if (isDialogOpen() || (event.repeat && !command.repeats)) return
    if (command.shortcut!.startsWith('Mod')) commitTyping()
    runCommand(command.id)
  })
}

/** A number that has been typed but not yet entered must be part of what is saved or exported. */
export function commitTyping(): void {
  document.querySelector<HTMLElement>('[data-settled=false]')?.blur()
}
