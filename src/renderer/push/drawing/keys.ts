import { takesText } from '../../ui/text-focus.ts'
import type { Arena } from '../state/arena.ts'

/** By their place on the keyboard, whatever its layout. */
const KEYS = {
  right: ['KeyD', 'ArrowRight'],
  left: ['KeyA', 'ArrowLeft'],
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
}

/** Controls that keep the arrows even after a click. */
const ADJUSTABLE = '[role=slider], [role=separator], [type=range]'

/** Steers the player until the returned function is called. */
export function listenForSteering(canvas: HTMLElement, { editor, play }: Arena): () => void {
  const down = new Set<string>()
  let wasClicked = false
  const isDown = (codes: string[]): number => Number(codes.some((code) => down.has(code)))
  function update(): void {
    play.steering = [isDown(KEYS.right) - isDown(KEYS.left), isDown(KEYS.forward) - isDown(KEYS.back)]
  }
  function press(event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey } = event
    if (code === 'Tab') wasClicked = false
    const focus = event.target as Element
    if (!Object.values(KEYS).flat().includes(code) || ctrlKey || metaKey || altKey) return
    if (editor.dialogs.isOpen || takesText(focus) || focus.closest('[role=menu], [role=menubar]')) return
    // To one who finds their way by keyboard, the arrows belong to the control that has the focus.
    const isControl = focus !== canvas && focus !== document.body
    if (code.startsWith('Arrow') && isControl && (!wasClicked || focus.matches(ADJUSTABLE))) return
    event.preventDefault()
    event.stopPropagation()
    canvas.focus({ focusVisible: false } as FocusOptions)
    down.add(code)
    update()
    play.wake()
  }
  function releaseAll(): void {
    down.clear()
    update()
  }
  const listening = new AbortController()
  const { signal } = listening
  addEventListener('keydown', press, { signal, capture: true })
  addEventListener('pointerdown', () => (wasClicked = true), { signal, capture: true })
  addEventListener('keyup', ({ code }) => down.delete(code) && update(), { signal })
  addEventListener('blur', releaseAll, { signal })
  return () => {
    listening.abort()
    releaseAll()
  }
}
