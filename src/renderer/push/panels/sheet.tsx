import type { KeyboardEvent, ReactNode } from 'react'

/** Makes Enter go down a column of the table within, and Shift+Enter up, as in a spreadsheet. */
export function Sheet({ minWidth, children }: { minWidth: number; children: ReactNode }): ReactNode {
  function onKeyDown({ key, shiftKey, target, nativeEvent }: KeyboardEvent): void {
    const cell = target instanceof HTMLInputElement && target.closest('td')
    if (key !== 'Enter' || nativeEvent.isComposing || !cell) return
    const row = cell.parentElement![shiftKey ? 'previousElementSibling' : 'nextElementSibling']
    const next = row?.children[cell.cellIndex]?.querySelector('input')
    // After the cell has taken in what was typed, so that leaving it does not enter that twice.
    setTimeout(() => document.activeElement === target && next?.focus())
  }
  return (
    <div className="sheet" style={{ minWidth }} onKeyDown={onKeyDown}>
      {children}
    </div>
  )
}
