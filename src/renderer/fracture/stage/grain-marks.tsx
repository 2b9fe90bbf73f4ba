import type { ReactNode } from 'react'
import { Vector3 } from 'three'
import { pointAt } from '../../../core/math/vec3.ts'
import { coverage, grainAt } from '../../../core/target/paint.ts'
import { BRUSH_INFO } from '../../project/brushes.ts'
import { useValue } from '../../ui/index.ts'
import { useEachFrame } from '../../viewport/each-frame.ts'
import type { FractureScene } from './scene.ts'

/** A mark for every so many dabs. */
const DABS = 5

/** While the grain brush is held, short lines that show which way the painted grain runs. */
export function GrainMarks({ scene }: { scene: FractureScene }): ReactNode {
  const strokes = useValue(() => scene.bench.settings.strokes)
  const isShown = useValue(scene.bench.editing.tool) === 'grain'
  useEachFrame(scene.stage)
  if (!isShown) return null

  let path = ''
  for (const { points, radius } of strokes.filter(({ brush }) => brush === 'grain')) {
    for (let dab = 0; 3 * dab < points.length; dab += DABS) {
      const point = pointAt(points, dab)
      const grain = coverage(strokes, 'grain', point) > 0.5 && grainAt(strokes, point)
      if (!grain) continue
      const [from, to] = [-0.5, 0.5].map((side) => {
        const end = new Vector3(...grain).setLength(side * radius).add(new Vector3(...point))
        return scene.stage.pixelOf(scene.shownAt(end))
      })
      if (from && to) path += `M${from.x} ${from.y}L${to.x} ${to.y}`
    }
  }
  return (
    <svg className="grain-marks" aria-hidden>
      <path d={path} stroke={BRUSH_INFO.grain.color} />
    </svg>
  )
}
