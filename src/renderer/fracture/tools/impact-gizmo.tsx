import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Ray, Vector2, Vector3 } from 'three'
import type { Impact } from '../../../core/formats/settings.ts'
import { project } from '../../document/index.ts'
import { useEachFrame } from '../../viewport/each-frame.ts'
import { isBrush, useEditing } from '../editing.ts'
import { deleteImpact, editImpact, placeOn } from '../edits.ts'
import type { FractureScene, Pointer } from '../scene.ts'
import { useFracture } from '../store.ts'
import { Handle } from './handle.tsx'
import { tidy } from './surface.ts'

// In pixels.
const ARROW_LENGTH = 84
const SHORTEST_ARROW = 30

/** The impacts, as handles over the viewport. */
export function ImpactGizmos({ scene }: { scene: FractureScene }): ReactNode {
  const impacts = project.use(({ settings }) => settings.impacts)
  const isPainting = useEditing(({ tool }) => isBrush(tool))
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
  const isSelected = useEditing((editing) => editing.impact === index && !isBrush(editing.tool))
  const source = useFracture((state) => state.source)
  const { stage } = scene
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
  const isHidden = source.surface.cast(towardsCamera.recast(source.size / 200)) !== undefined

  function offsetOf({ clientX, clientY }: Pointer): Vector2 {
    const { left, top } = stage.canvas.getBoundingClientRect()
    return new Vector2(clientX - left, clientY - top).sub(at!)
  }

  function move(pointer: Pointer): void {
    const to = scene.surfaceAt(pointer)
    if (!to) return
    const place = placeOn(to)
    // A blow that came straight into the surface still does; one that was aimed keeps its aim.
    const way = new Vector3(...(impact.direction ?? [0, 0, 0])).normalize()
    const under = source!.surface.cast(new Ray(point.clone(), way).recast(-source!.size / 200))
    editImpact('Move impact', index, under && under.normal.dot(way) < -0.999 ? place : { point: place.point })
  }

  /** The tail rolls over a ball around the point. */
  function aim(pointer: Pointer): void {
    const { x, y } = offsetOf(pointer).divideScalar(ARROW_LENGTH).clampLength(0, 1)
    const depth = (back.z < -0.01 ? -1 : 1) * Math.sqrt(Math.max(0, 1 - x * x - y * y))
    editImpact('Aim impact', index, { direction: tidy(new Vector3(-x, y, -depth).applyQuaternion(camera.quaternion)) })
  }

  function resize(pointer: Pointer): void {
    const radius = Math.max(offsetOf(pointer).length(), SHORTEST_ARROW / 2) / pixelsPerMetre
    editImpact('Impact radius', index, { radius: Number(radius.toPrecision(3)) })
  }

  const select = (): void => useEditing.setState({ impact: index })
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
            onClick={() => deleteImpact(index)}
          >
            <X aria-hidden />
          </button>
        </>
      )}
    </div>
  )
}
