import { ChevronRight, type LucideIcon } from 'lucide-react'
import { Tabs as Radix } from 'radix-ui'
import { useEffect, useState, type ReactNode } from 'react'

interface Parent {
  children: ReactNode
}

interface SectionProps extends Parent {
  title: string
  /** Starts folded, and opens when this turns false. */
  collapsed?: boolean
  /** Icon buttons or a count, at the right of the title. */
  actions?: ReactNode
}

/** Panels come and go with the preview, the tool and the tab, and come back as they were left. */
const lastFolds = new Map<string, boolean>()

/** Opens when `isNeeded` turns true. It does not close by itself, which would pull a control from under the pointer. */
export function useFold(name: string, isNeeded: boolean): [isOpen: boolean, setOpen: (isOpen: boolean) => void] {
  const key = `${name} ${isNeeded}`
  const [isOpen, setOpen] = useState(lastFolds.get(key) ?? isNeeded)
  useEffect(() => void lastFolds.set(key, isOpen), [key, isOpen])
  const [wasNeeded, setWasNeeded] = useState(isNeeded)
  if (isNeeded !== wasNeeded) {
    setWasNeeded(isNeeded)
    if (isNeeded) setOpen(true)
  }
  return [isOpen, setOpen]
}

/** A titled group of a panel that folds away. */
export function Section({ title, collapsed = false, actions, children }: SectionProps): ReactNode {
  const [open, setOpen] = useFold(title, !collapsed)
  return (
    <section className="section" aria-label={title}>
      <header>
        <h2>
          <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
            <ChevronRight aria-hidden />
            {title}
          </button>
        </h2>
        {actions}
      </header>
      {open && <div className="section-body">{children}</div>}
    </section>
  )
}

/** The controls of a section that a first use does not need. They show once any is `inUse`. */
export function More({ of, inUse = false, children }: Parent & { of: string; inUse?: boolean }): ReactNode {
  const [open, setOpen] = useFold(`More ${of}`, inUse)
  return (
    <>
      <button
        type="button"
        className="more"
        aria-label={`More ${of}`}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <ChevronRight aria-hidden />
        More
      </button>
      {open && children}
    </>
  )
}

/** Pages of one panel. It remembers the page itself unless it is given `value` and `onChange`. */
export function Tabs(props: {
  label: string
  tabs: { title: string; content: ReactNode }[]
  value?: string
  onChange?(title: string): void
}): ReactNode {
  const { label, tabs, value, onChange } = props
  // Radix makes element ids of the values, and an id can't hold a space.
  const idOf = encodeURIComponent
  return (
    <Radix.Root
      className="tabs"
      defaultValue={idOf(tabs[0].title)}
      value={value && idOf(value)}
      onValueChange={(id) => onChange?.(decodeURIComponent(id))}
    >
      <Radix.List aria-label={label}>
        {tabs.map(({ title }) => (
          <Radix.Trigger key={title} value={idOf(title)}>
            {title}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map(({ title, content }) => (
        <Radix.Content key={title} value={idOf(title)}>
          {content}
        </Radix.Content>
      ))}
    </Radix.Root>
  )
}

export function Hint({ children }: Parent): ReactNode {
  return <p className="hint">{children}</p>
}

/** Buttons that share a row equally. */
export function ButtonRow({ children }: Parent): ReactNode {
  return <div className="button-row">{children}</div>
}

/** A thin line between the groups of a toolbar. */
export function Separator(): ReactNode {
  return <span className="separator" />
}

/** Pushes what follows it in a toolbar to the right. */
export function Spacer(): ReactNode {
  return <span className="spacer" />
}

type Place = 'top-left' | 'top' | 'top-right' | 'bottom-left' | 'bottom' | 'bottom-right'

/** A small floating panel over the viewport. */
export function Overlay({ at, children }: Parent & { at: Place }): ReactNode {
  return <div className={`overlay ${at}`}>{children}</div>
}

/** `value` runs from 0 to 1. Without one, the bar only shows that work is going on. */
export function Progress({ label, value }: { label: string; value?: number }): ReactNode {
  return <progress className="progress" aria-label={label} value={value} />
}

export function EmptyState({
  icon: Icon,
  title,
  children,
}: Partial<Parent> & { icon?: LucideIcon; title: string }): ReactNode {
  return (
    <div className="empty-state">
      {Icon && <Icon aria-hidden />}
      <strong>{title}</strong>
      {children}
    </div>
  )
}

/** Says what a colour stands for. */
export function Key({ color, children }: { color: string; children: ReactNode }): ReactNode {
  return (
    <span className="key">
      <i style={{ background: color }} />
      {children}
    </span>
  )
}
