import { Plane, Vector3 } from 'three'
import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import type { Stage } from '../../viewport/stage.ts'
import type { Arena } from '../state/arena.ts'
import { addBody, placeBody, wallBetween } from '../state/bodies.ts'
import type { Figures } from './figures.ts'

/** A press that moves by fewer pixels is a click. */
const CLICK = 4
/** In metres: short of the floor's edge. */
const FURTHEST = 400

/** A click selects a body or places one. A drag moves a body or draws a wall, and is otherwise the camera's. */
export function listenForPointer(stage: Stage, arena: Arena, figures: Figures, signal: AbortSignal): void {
  const { canvas, controls } = stage
  let press: { event: PointerEvent; drawn?: string; grip?: { id: string; point: Vector3; offset: Vector3 } } | undefined
  const isClick = (event: PointerEvent): boolean =>
    Math.hypot(event.clientX - press!.event.clientX, event.clientY - press!.event.clientY) < CLICK

  /** Where the pointer is on the level plane at `height` or, in 2D, on the picture. */
  function pointAt(event: PointerEvent, height: number): Vector3 | null {
    const planar = arena.scenario.value.dimensions === 2
    const plane = planar ? new Plane(new Vector3(0, 0, 1)) : new Plane(new Vector3(0, 1, 0), -height)
    return stage.rayAt(event).caster.ray.intersectPlane(plane, new Vector3())?.clampScalar(-FURTHEST, FURTHEST) ?? null
  }

  /** The wall that the drag has drawn so far. With Shift, it turns in steps of 45°. */
  function wallAt(event: PointerEvent): ScenarioBody | undefined {
    if (press?.drawn === undefined || isClick(event)) return undefined
    const [from, to] = [pointAt(press.event, 0), pointAt(event, 0)]
    if (!from || !to) return undefined
    if (event.shiftKey) {
      const way = to.clone().sub(from)
      const length = way.length()
      // A part of a direction rounds to 0 within 22.5° of an axis.
      to.copy(from).add(
        way
          .setLength(0.5 / Math.sin(Math.PI / 8))
          .round()
          .setLength(length),
      )
    }
    return wallBetween(arena, press.drawn, from.toArray(), to.toArray())
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0) return
    press = { event }
    const placing = arena.table.value.classes.find(({ name }) => name === arena.placing.value)
    const hit = !placing && figures.pick(stage.rayAt(event).caster)
    if (hit) {
      const { actor, point } = hit
      press.grip = { id: actor.start.id, point, offset: new Vector3(...actor.position).sub(point) }
      arena.selected.value = actor.start.id
    } else if (placing?.immovable) press.drawn = placing.name
    else return
    controls.enabled = false
    canvas.setPointerCapture(event.pointerId)
  }

  function onMove(event: PointerEvent): void {
    if (press?.drawn !== undefined) {
      figures.showDraft(wallAt(event))
      stage.invalidate()
    }
    if (!press?.grip || (!arena.play.held && isClick(event))) return
    const { id, point, offset } = press.grip
    const position = pointAt(event, point.y)?.add(offset).toArray()
    if (position) arena.play.hold(id, position)
  }

  function onUp(event: PointerEvent): void {
    const placing = arena.placing.value
    arena.play.release()
    const wall = event.type === 'pointerup' && wallAt(event)
    if (wall) addBody(arena, 'Draw wall', wall)
    else if (press && !press.grip && event.type === 'pointerup' && isClick(event)) {
      const point = pointAt(event, 0)
      if (placing !== undefined && point) placeBody(arena, placing, point.toArray())
      else arena.selected.value = undefined
    }
    figures.showDraft()
    stage.invalidate()
    controls.enabled = true
    press = undefined
  }

  // In the capture phase, to come before the camera's controls.
  canvas.addEventListener('pointerdown', onDown, { signal, capture: true })
  canvas.addEventListener('pointermove', onMove, { signal })
  canvas.addEventListener('pointerup', onUp, { signal })
  canvas.addEventListener('pointercancel', onUp, { signal })
}
