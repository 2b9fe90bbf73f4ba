import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Ray, Vector2, Vector3 } from 'three'
import type { Impact } from '../../../core/formats/settings.ts'
import { useValue } from '../../ui/index.ts'
import { useEachFrame } from '../../viewport/each-frame.ts'
import { tidy } from '../../work/picker.ts'
import { deleteImpact, editImpact, placeOn } from '../state/impacts.ts'
import { isBrush } from '../state/tools.ts'
import { Handle } from './handle.tsx'
import type { FractureScene, Pointer } from './scene.ts'

// In pixels.
const ARROW_LENGTH = 84
const SHORTEST_ARROW = 30

/** The impacts, as handles over the viewport. */
export function ImpactGizmos({ scene }: { scene: FractureScene }): ReactNode {
  const impacts = useValue(() => scene.bench.settings.impacts)
  const isPainting = isBrush(useValue(scene.bench.editing.tool))
  useEachFrame(scene.stage)
  return (
    <div className="impact-gizmos" inert={isPainting}>
      {impacts.map((impact, index) => (
        <ImpactGizmo key={index} {...{ scene, impact, index }} />
      ))}
    </div>
  )
}

function ImpactGizmo({ scene, impact, index }: { scene: FractureScene; impact: Impact; index: number }): ReactNode {
  const { stage, bench } = scene
  const { editing } = bench
  const isSelected = useValue(() => editing.impact.value === index && !isBrush(editing.tool.value))
  const source = useValue(bench.breaker.source)
  const { camera } = stage
  const point = new Vector3(...impact.point)
  const at = stage.pixelOf(scene.shownAt(point))
  if (!at || !source) return null

  const name = `impact ${index + 1}`
  const back = new Vector3(...(impact.direction ?? [0, 0, 0])).negate().transformDirection(camera.matrixWorldInverse)
  const tail = new Vector2(back.x, -back.y).multiplyScalar(ARROW_LENGTH)
  if (tail.lengthSq() < 1) tail.set(-1, -1)
  tail.clampLength(SHORTEST_ARROW, ARROW_LENGTH)
  const sideways = new Vector3(1, 0, 0).applyQuaternion(camera.quaternion)
  const pixelsPerMetre =
    (stage.pixelOf(scene.shownAt(point.clone().addScaledVector(sideways, source.size / 100)))?.distanceTo(at) ?? 0) /
    (source.size / 100)
  const reach = (impact.radius ?? 0) * pixelsPerMetre
  const towardsCamera = new Ray(point.clone(), camera.position.clone().sub(point).normalize())
  const isHidden = source.picker.cast(towardsCamera.recast(source.size / 200)) !== undefined

  function offsetOf({ clientX, clientY }: Pointer): Vector2 {
    const { left, top } = stage.canvas.getBoundingClientRect()
    return new Vector2(clientX - left, clientY - top).sub(at!)
  }

  function move(pointer: Pointer): void {
    const to = scene.spotAt(pointer)
    if (!to) return
    const place = placeOn(to, source!.size)
    // An impact that came straight into the surface still does; one that was aimed keeps its aim.
    const way = new Vector3(...(impact.direction ?? [0, 0, 0])).normalize()
    const under = source!.picker.cast(new Ray(point.clone(), way).recast(-source!.size / 200))
    editImpact(bench, 'Move impact', index, under && under.normal.dot(way) < -0.999 ? place : { point: place.point })
  }

  /** The tail rolls over a ball around the point. */
  function aim(pointer: Pointer): void {
    const { x, y } = offsetOf(pointer).divideScalar(ARROW_LENGTH).clampLength(0, 1)
    const depth = (back.z < -0.01 ? -1 : 1) * Math.sqrt(Math.max(0, 1 - x * x - y * y))
    editImpact(bench, 'Aim impact', index, {
      direction: tidy(new Vector3(-x, y, -depth).applyQuaternion(camera.quaternion)),
    })
  }

  function resize(pointer: Pointer): void {
    const radius = Math.max(offsetOf(pointer).length(), SHORTEST_ARROW / 2) / pixelsPerMetre
    editImpact(bench, 'Impact radius', index, { radius: Number(radius.toPrecision(3)) })
  }

  const select = (): void => void (editing.impact.value = index)
  const classes = ['impact-gizmo', isSelected && 'selected', isHidden && 'hidden'].filter(Boolean).join(' ')
  return (
    <div className={classes} style={{ translate: `${at.x}px ${at.y}px` }} onFocus={select}>
      <svg aria-hidden>
        {reach > 0 && <circle r={reach} />}
        {impact.direction && (
          <path d={`M${tail.length()} 0H20m2 -4L12 0l10 4z`} transform={`rotate(${(tail.angle() * 180) / Math.PI})`} />
        )}
      </svg>
      <Handle kind="point" label={`Move ${name}`} at={new Vector2()} onDrag={move}>
        {index + 1}
      </Handle>
      {isSelected && (
        <>
          <Handle kind="aim" label={`Aim ${name}`} at={tail} onDrag={aim} />
          {reach > 0 && <Handle kind="reach" label={`Radius of ${name}`} at={new Vector2(reach, 0)} onDrag={resize} />}
          <button
            type="button"
            className="delete"
            aria-label={`Delete ${name}`}
            title={`Delete ${name}`}
            style={{ translate: `${tail.x > 0 ? -19 : 19}px -19px` }}
            onClick={() => deleteImpact(bench, index)}
          >
            <X aria-hidden />
          </button>
        </>
      )}
    </div>
  )
}
