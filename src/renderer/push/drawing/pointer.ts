import { Plane, Vector3 } from 'three'
import type { Stage } from '../../viewport/stage.ts'
import type { Arena } from '../state/arena.ts'
import { placeBody } from '../state/bodies.ts'
import type { Figures } from './figures.ts'

/** A press that moves by fewer pixels is a click. */
const CLICK = 4

/** A click selects a body or places one, and a drag on a body moves it. Other drags are the camera's. */
export function listenForPointer(stage: Stage, arena: Arena, figures: Figures, signal: AbortSignal): void {
  const { canvas, controls } = stage
  let press: { event: PointerEvent; grip?: { id: string; point: Vector3; offset: Vector3 } } | undefined
  const isClick = (event: PointerEvent): boolean =>
    Math.hypot(event.clientX - press!.event.clientX, event.clientY - press!.event.clientY) < CLICK

  /** Where the pointer is on the level plane at `height` or, in 2D, on the picture. */
  function pointAt(event: PointerEvent, height: number): Vector3 | null {
    const planar = arena.scenario.value.dimensions === 2
    const plane = planar ? new Plane(new Vector3(0, 0, 1)) : new Plane(new Vector3(0, 1, 0), -height)
    return stage.rayAt(event).caster.ray.intersectPlane(plane, new Vector3())?.clampScalar(-400, 400) ?? null
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0) return
    press = { event }
    const hit = arena.placing.value === undefined && figures.pick(stage.rayAt(event).caster)
    if (!hit) return
    const { actor, point } = hit
    press.grip = { id: actor.start.id, point, offset: new Vector3(...actor.position).sub(point) }
    arena.selected.value = actor.start.id
    controls.enabled = false
    canvas.setPointerCapture(event.pointerId)
  }

  function onMove(event: PointerEvent): void {
    if (!press?.grip || (!arena.play.held && isClick(event))) return
    const { id, point, offset } = press.grip
    const position = pointAt(event, point.y)?.add(offset).toArray()
    if (position) arena.play.hold(id, position)
  }

  function onUp(event: PointerEvent): void {
    const placing = arena.placing.value
    arena.play.release()
    if (press && !press.grip && event.type === 'pointerup' && isClick(event)) {
      const point = pointAt(event, 0)
      if (placing !== undefined && point) placeBody(arena, placing, point.toArray())
      else arena.selected.value = undefined
    }
    controls.enabled = true
    press = undefined
  }

  // In the capture phase, to come before the camera's controls.
  canvas.addEventListener('pointerdown', onDown, { signal, capture: true })
  canvas.addEventListener('pointermove', onMove, { signal })
  canvas.addEventListener('pointerup', onUp, { signal })
  canvas.addEventListener('pointercancel', onUp, { signal })
}
