import type { KeyboardEvent, PointerEvent, ReactNode } from 'react'
import type { Vector2 } from 'three'
import { useShell } from '../../ui/index.ts'
import type { Pointer } from './scene.ts'

/** In pixels. */
const KEY_STEP = 6

interface HandleProps {
  kind: string
  label: string
  at: Vector2
  onDrag(pointer: Pointer): void
  children?: ReactNode
}

const KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

/** A button that is dragged, by the pointer or the arrow keys. */
export function Handle({ kind, label, at, onDrag, children }: HandleProps): ReactNode {
  const { gestures } = useShell()
  function press(event: PointerEvent<HTMLElement>): void {
    event.currentTarget.setPointerCapture(event.pointerId)
    event.currentTarget.focus()
    gestures.begin()
  }
  function nudge(event: KeyboardEvent<HTMLElement>): void {
    if (!KEYS[event.key]) return
    event.preventDefault()
    if (!event.repeat) gestures.begin()
    const { x, y, width, height } = event.currentTarget.getBoundingClientRect()
    const [right, down] = KEYS[event.key]
    onDrag({ clientX: x + width / 2 + KEY_STEP * right, clientY: y + height / 2 + KEY_STEP * down })
  }
  return (
    <button
      type="button"
      className={kind}
      aria-label={label}
      title={`${label}: drag, or use the arrow keys`}
      style={{ translate: `${at.x}px ${at.y}px` }}
      onPointerDown={press}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && onDrag(event)}
      onLostPointerCapture={() => gestures.end()}
      onKeyDown={nudge}
      onKeyUp={() => gestures.end()}
    >
      {children}
    </button>
  )
}
