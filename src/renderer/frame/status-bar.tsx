import { createContext, use, useState, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { useValue } from '../ui/index.ts'
import { useEditor, WorkspaceContext } from './context.ts'

const Slots = createContext<Record<'left' | 'right', HTMLElement | null>>({ left: null, right: null })

/** Puts a status bar under its children, for the `StatusItem`s among them. */
export function WithStatusBar({ children }: { children: ReactNode }): ReactNode {
  const [left, setLeft] = useState<HTMLElement | null>(null)
  const [right, setRight] = useState<HTMLElement | null>(null)
  return (
    <Slots value={{ left, right }}>
      {children}
      <footer className="status-bar">
        <div ref={setLeft} />
        <div ref={setRight} />
      </footer>
    </Slots>
  )
}

interface StatusItemProps {
  /** Hints go on the left; figures and progress go on the right. */
  side?: 'left' | 'right'
  /** Shows it in every workspace, for work that goes on in the background. */
  everywhere?: boolean
  children: ReactNode
}

/** Shows its children in the status bar, from anywhere in a workspace. */
export function StatusItem({ side = 'left', everywhere, children }: StatusItemProps): ReactNode {
  const slot = use(Slots)[side]
  const workspace = use(WorkspaceContext)
  const shown = useValue(useEditor().shown)
  const isShown = everywhere || workspace?.id === shown
  return slot && isShown && createPortal(<div className="status-item">{children}</div>, slot)
}
