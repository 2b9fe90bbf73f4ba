import { use, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { create } from 'zustand'
import { useFrame, WorkspaceContext } from './workspace.ts'

const useSlots = create<{ left?: HTMLElement | null; right?: HTMLElement | null }>(() => ({}))
const setLeft = (left: HTMLElement | null): void => useSlots.setState({ left })
const setRight = (right: HTMLElement | null): void => useSlots.setState({ right })

export function StatusBar(): ReactNode {
  return (
    <footer className="status-bar">
      <div ref={setLeft} />
      <div ref={setRight} />
    </footer>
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
  const slot = useSlots((slots) => slots[side])
  const workspace = use(WorkspaceContext)
  const hidden = useFrame(({ shown }) => !everywhere && workspace !== undefined && workspace.id !== shown)
  return slot && !hidden && createPortal(<div className="status-item">{children}</div>, slot)
}
