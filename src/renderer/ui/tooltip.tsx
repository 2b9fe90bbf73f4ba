import { Tooltip as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import { formatShortcut } from './shortcut.ts'

export interface TooltipProps {
  label?: string
  /** A sentence on what the control does. */
  tip?: string
  unit?: string
  shortcut?: string
}

export function Tooltip({
  label,
  tip,
  unit,
  shortcut,
  children,
}: TooltipProps & { children: ReactElement }): ReactNode {
  if (!label && !tip) return children
  return (
    <Radix.Root disableHoverableContent>
      {/* Only hovering or tabbing opens it: not a click, nor the focus that a closing dialog hands back. */}
      <Radix.Trigger asChild onFocus={(event) => isTabbing || event.preventDefault()}>
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="tooltip" side="bottom" sideOffset={6} collisionPadding={8}>
          {label && (
            <strong>
              {label}
              {unit && ` (${unit})`}
              {shortcut && <kbd>{formatShortcut(shortcut)}</kbd>}
            </strong>
          )}
          {tip}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}

let isTabbing = false
addEventListener('keydown', (event) => (isTabbing = event.key === 'Tab'), true)
addEventListener('pointerdown', () => (isTabbing = false), true)
