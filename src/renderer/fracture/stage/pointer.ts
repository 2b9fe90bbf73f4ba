import { tidy } from '../../work/picker.ts'
import { TOOLS, type Drag } from '../state/tools.ts'
import type { FractureScene, Pointer } from './scene.ts'

/** A press that moves fewer pixels than this is a click. A quick stroke is followed in steps of this length. */
const PIXELS = 4

/** Gives the left button to the current tool where it lands on the model. Anywhere else, the camera keeps it. */
export function listenToPointer(scene: FractureScene): () => void {
  const { canvas } = scene.stage
  const { bench } = scene
  const { editor, breaker, editing, playback } = bench
  let drag: Drag | undefined
  let last: Pointer = { clientX: 0, clientY: 0 }
  const distanceTo = (next: Pointer): number => Math.hypot(next.clientX - last.clientX, next.clientY - last.clientY)

  function press(event: PointerEvent): void {
    last = event
    const [tool, source] = [TOOLS[editing.tool.value], breaker.source.value]
    if (!source || !tool.press || event.button !== 0 || event.altKey || playback.isOn.value) return
    const at = scene.spotAt(event)
    if (!at && !tool.startsAnywhere) return
    event.stopPropagation()
    canvas.setPointerCapture(event.pointerId)
    editor.gestures.begin()
    drag = tool.press(bench, source.size)
    if (at) drag(at)
  }

  function move(event: PointerEvent): void {
    const hasCursor = TOOLS[editing.tool.value].ring && !playback.isOn.value
    scene.showCursor(hasCursor && (drag || event.buttons === 0) ? scene.spotAt(event)?.point : undefined)
    if (!drag) return
    const steps = Math.ceil(distanceTo(event) / PIXELS)
    for (let step = 1; step <= steps; step++) {
      const between = (axis: keyof Pointer): number => last[axis] + ((event[axis] - last[axis]) * step) / steps
      const at = scene.spotAt({ clientX: between('clientX'), clientY: between('clientY') })
      if (at) drag(at)
    }
    last = event
  }

  function release(): void {
    if (drag) editor.gestures.end()
    drag = undefined
  }

  function click(event: PointerEvent): void {
    if (event.button !== 0 || distanceTo(event) > PIXELS) return
    if (playback.isOn.value) {
      const at = scene.fragmentAt(event)
      if (at) playback.strike({ point: tidy(at.point, breaker.source.value!.size), direction: tidy(at.direction) })
    } else TOOLS[editing.tool.value].click?.(bench, scene.fragmentAt(event)?.fragment)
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
