import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useShell } from './signals.ts'
import { Tooltip } from './tooltip.tsx'

interface CommonProps {
  tip?: string
  /** Shown in the tooltip. A command makes it work. */
  shortcut?: string
  disabled?: boolean
  /** Makes it a toggle. */
  pressed?: boolean
  primary?: boolean
  /** A failure, at once or later, becomes a notice. */
  onClick?(): unknown
}

interface ButtonProps extends CommonProps {
  icon?: LucideIcon
  /** Submits the dialog it is in, as Enter does. */
  submit?: boolean
  children: ReactNode
}

export function Button({ icon: Icon, tip, shortcut, submit, children, ...props }: ButtonProps): ReactNode {
  const { notices } = useShell()
  const label = (tip || shortcut) && typeof children === 'string' ? children : undefined
  return (
    <Tooltip label={label || undefined} tip={tip} shortcut={shortcut}>
      <button
        type={submit ? 'submit' : 'button'}
        className={props.primary ? 'button primary' : 'button'}
        disabled={props.disabled}
        aria-pressed={props.pressed}
        onClick={() => props.onClick && notices.attempt(props.onClick)}
      >
        {Icon && <Icon aria-hidden />}
        {children}
      </button>
    </Tooltip>
  )
}

export function IconButton({ icon: Icon, ...props }: CommonProps & { icon: LucideIcon; label: string }): ReactNode {
  const { notices } = useShell()
  return (
    <Tooltip label={props.label} tip={props.tip} shortcut={props.shortcut}>
      <button
        type="button"
        className={props.primary ? 'button icon primary' : 'button icon'}
        aria-label={props.label}
        disabled={props.disabled}
        aria-pressed={props.pressed}
        onClick={() => props.onClick && notices.attempt(props.onClick)}
      >
        <Icon aria-hidden />
      </button>
    </Tooltip>
  )
}
