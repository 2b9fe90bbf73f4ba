import { beginGesture, endGesture } from '../../ui/index.ts'
import { isBrush, useEditing } from '../editing.ts'
import { strike, usePlayback } from '../preview/playback.ts'
import type { FractureScene, Pointer } from '../scene.ts'
import { useFracture } from '../store.ts'
import { layImpacts, paintStroke, type Drag } from './drags.ts'

/** A press that moves fewer pixels than this is a click. A quick stroke is followed in steps of this length. */
const PIXELS = 4

/** Gives the left button to the current tool where it lands on the model. Anywhere else, the camera keeps it. */
export function listenToPointer(scene: FractureScene): () => void {
  const { canvas } = scene.stage
  let drag: Drag | undefined
  let last: Pointer = { clientX: 0, clientY: 0 }
  const distanceTo = (next: Pointer): number => Math.hypot(next.clientX - last.clientX, next.clientY - last.clientY)

  function press(event: PointerEvent): void {
    last = event
    const { tool } = useEditing.getState()
    const { source } = useFracture.getState()
    if (!source || event.button !== 0 || event.altKey || usePlayback.getState().isOn || tool === 'select') return
    const at = scene.surfaceAt(event)
    if (!at) return
    event.stopPropagation()
    canvas.setPointerCapture(event.pointerId)
    beginGesture()
    drag = tool === 'impact' ? layImpacts(source.size) : paintStroke(tool, source.size)
    drag(at)
  }

  function move(event: PointerEvent): void {
    const hasCursor = isBrush(useEditing.getState().tool) && !usePlayback.getState().isOn
    scene.showCursor(hasCursor && (drag || event.buttons === 0) ? scene.surfaceAt(event)?.point : undefined)
    if (!drag) return
    const steps = Math.ceil(distanceTo(event) / PIXELS)
    for (let step = 1; step <= steps; step++) {
      const between = (axis: keyof Pointer): number => last[axis] + ((event[axis] - last[axis]) * step) / steps
      const at = scene.surfaceAt({ clientX: between('clientX'), clientY: between('clientY') })
      if (at) drag(at)
    }
    last = event
  }

  function release(): void {
    if (drag) endGesture()
    drag = undefined
  }

  function click(event: PointerEvent): void {
    if (event.button !== 0 || distanceTo(event) > PIXELS) return
    if (usePlayback.getState().isOn) {
      const at = scene.fragmentAt(event)
      if (at) strike({ point: at.point.toArray(), direction: at.direction.toArray() })
    } else if (useEditing.getState().tool === 'select') {
      const fragment = scene.fragmentAt(event)?.fragment
      useEditing.setState({ fragment, impact: undefined, ...(fragment !== undefined && { page: 'Fragments' }) })
    }
  }

  const listening = new AbortController()
  const { signal } = listening
  // On the way down to the canvas, so that a tool can keep a press from the camera controls.
  canvas.parentElement!.addEventListener('pointerdown', press, { signal, capture: true })
  canvas.addEventListener('pointermove', move, { signal })
  canvas.addEventListener('pointerup', click, { signal })
  canvas.addEventListener('lostpointercapture', release, { signal })
  canvas.addEventListener('pointerleave', () => scene.showCursor(undefined), { signal })
  return () => listening.abort()
}
