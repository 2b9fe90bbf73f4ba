import { useRef, useState, type ReactNode } from 'react'

const MIN_SIZE = 160
const MAX_SIZE = 800

interface PaneProps {
  label: string
  side: 'left' | 'right' | 'bottom'
  /** In pixels, until the designer drags its edge. */
  size: number
  hidden?: boolean
  children: ReactNode
}

/** A panel beside the viewport, with an edge to drag or to move with the arrow keys. */
export function Pane({ label, side, size: initialSize, hidden, children }: PaneProps): ReactNode {
  const [size, setSize] = useState(initialSize)
  const drag = useRef<{ at: number; size: number }>(undefined)
  const resize = (next: number): void => setSize(Math.round(Math.min(MAX_SIZE, Math.max(MIN_SIZE, next))))
  const axis = side === 'bottom' ? 'clientY' : 'clientX'
  const sign = side === 'left' ? 1 : -1

  return (
    <aside className={`pane ${side}`} style={{ flexBasis: size }} aria-label={label} hidden={hidden}>
      <div className="pane-content">{children}</div>
      <div
        className="pane-edge"
        role="separator"
        tabIndex={0}
        aria-label={`Size of ${label}`}
        aria-orientation={side === 'bottom' ? 'horizontal' : 'vertical'}
        aria-valuenow={size}
        aria-valuemin={MIN_SIZE}
        aria-valuemax={MAX_SIZE}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId)
          drag.current = { at: event[axis], size }
        }}
        onPointerMove={(event) => drag.current && resize(drag.current.size + sign * (event[axis] - drag.current.at))}
        onLostPointerCapture={() => (drag.current = undefined)}
        onDoubleClick={() => setSize(initialSize)}
        onKeyDown={(event) => {
          if (!event.key.startsWith('Arrow')) return
          event.preventDefault()
          resize(size + sign * (/Right|Down/.test(event.key) ? 16 : -16))
        }}
      />
    </aside>
  )
}
