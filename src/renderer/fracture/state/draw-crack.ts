import type { Vector3 } from 'three'
import { tidy, type Spot } from '../../work/picker.ts'
import type { Workbench } from './workbench.ts'

/** As shares of the model's size: between the line's points, and how near its start it must come to close. */
const SPACING = 1 / 150
const SNAP = 1 / 40

/** Draws one line. While the pointer is back near its start, having been well away, the line is a closed loop. */
export function drawCrack(bench: Workbench, size: number): (at: Spot) => void {
  const points: Vector3[] = []
  let index: number | undefined
  let hasLeft = false
  return ({ point }) => {
    if (points.length > 0 && points.at(-1)!.distanceTo(point) < SPACING * size) return
    points.push(point)
    const gap = points[0].distanceTo(point) / size
    hasLeft ||= gap > 2 * SNAP
    if (points.length < 2) return
    const line = hasLeft && gap < SNAP ? [...withoutEnd(points, SNAP * size), points[0]] : points
    bench.editSettings('Draw crack', ({ strokes }) => {
      index = Math.min(index ?? Infinity, strokes.length)
      const radius = Number((SPACING * size).toPrecision(2))
      strokes[index] = { brush: 'crack', points: line.flatMap((each) => tidy(each, size)), radius, falloff: 0 }
    })
  }
}

/** Less the last stretch that is within `reach` of the start, which could overshoot and cross the line. */
function withoutEnd(points: Vector3[], reach: number): Vector3[] {
  return points.slice(0, points.findLastIndex((point) => point.distanceTo(points[0]) >= reach) + 1)
}
