import { Vector3 } from 'three'
import type { Brush } from '../../../core/formats/settings.ts'
import { useEditing } from '../editing.ts'
import { addImpact, editSettings, placeOn } from '../edits.ts'
import { tidy, type SurfacePoint } from './surface.ts'

/** Told each point of the model that the pointer passes over while it is held down, starting with the first. */
export type Drag = (at: SurfacePoint) => void

/** Between dabs, as a share of the brush's radius. */
const DAB_SPACING = 0.3
/** Between the impacts of one drag, as a share of the model's size. */
const IMPACT_SPACING = 0.12

export function layImpacts(size: number): Drag {
  return spaced(IMPACT_SPACING * size, (at) => addImpact(placeOn(at)))
}

export function paintStroke(brush: Brush, size: number): Drag {
  const { brushRadius: radius, brushFalloff: falloff } = useEditing.getState()
  const points: number[] = []
  const course = new Vector3()
  let index: number | undefined
  return spaced(DAB_SPACING * radius, ({ point }) => {
    // Going back and forth adds up to one grain.
    const step = point.clone().sub(new Vector3().fromArray(points.length > 0 ? points.slice(-3) : point.toArray()))
    course.addScaledVector(step, step.dot(course) < 0 ? -1 : 1)
    const grain = brush === 'grain' && course.lengthSq() > 0 && { direction: tidy(course.clone().normalize()) }
    points.push(...tidy(point, size))
    editSettings(brush === 'erase' ? 'Erase' : 'Paint', ({ strokes }) => {
      if (brush === 'erase' && strokes.length === 0) return
      index = Math.min(index ?? Infinity, strokes.length)
      strokes[index] = { brush, points: [...points], radius, falloff, ...grain }
    })
  })
}

function spaced(gap: number, drag: Drag): Drag {
  let last: Vector3 | undefined
  return (at) => {
    if (last && last.distanceTo(at.point) < gap) return
    last = at.point
    drag(at)
  }
}
