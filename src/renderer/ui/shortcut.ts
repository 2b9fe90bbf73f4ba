// A shortcut is written like `Mod+Shift+S`, `Space` or `[`. Mod is ⌘ on a Mac and Ctrl elsewhere.

const IS_MAC = navigator.userAgent.includes('Mac')
const MAC_SYMBOLS: Record<string, string> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' }

export function formatShortcut(shortcut: string): string {
  const keys = shortcut.replace('Arrow', '').split('+')
  return IS_MAC ? keys.map((key) => MAC_SYMBOLS[key] ?? key).join('') : keys.join('+').replace('Mod', 'Ctrl')
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

export function matchesShortcut(shortcut: string, event: KeyPress): boolean {
  const parts = shortcut.split('+')
  const key = parts.at(-1)!
  // Some layouts need Shift, Option or AltGr (which Windows reports as Ctrl+Alt) to type a symbol.
  if (/^\W$/.test(shortcut)) return event.key === key && !event.metaKey && (event.altKey || !event.ctrlKey)
  return (
    keyOf(event).toLowerCase() === key.toLowerCase() &&
    parts.includes('Mod') === (event.ctrlKey || event.metaKey) &&
    parts.includes('Alt') === event.altKey &&
    parts.includes('Shift') === event.shiftKey
  )
}

/** The key's meaning or, on layouts such as Korean and Russian that type no Latin letters, its place. */
function keyOf({ key, code }: KeyPress): string {
  if (key === ' ') return 'Space'
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1]
  return place && (code.startsWith('Digit') || !/^[!-~]$/.test(key)) ? place : key
}
