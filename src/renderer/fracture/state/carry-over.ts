import type { Draft } from 'immer'
import { Box3, Matrix4, Vector3 } from 'three'
import type { Project } from '../../../core/formats/project.ts'
import type { Settings } from '../../../core/formats/settings.ts'
import { tidy } from '../../work/picker.ts'
import type { Workbench } from './workbench.ts'

/** Moves the impacts, the paint and the timed hits with a model that has been scaled or turned, and is now `size` metres across. */
export function carryOver({ impacts, strokes, animation }: Draft<Settings>, move: Matrix4, size: number): void {
  const growth = Math.cbrt(Math.abs(move.determinant()))
  const place = (points: number[], at: number): number[] =>
    tidy(new Vector3().fromArray(points, at).applyMatrix4(move), size)
  for (const mark of [...impacts, ...strokes, ...(animation?.hits ?? [])]) {
    const points = 'point' in mark ? mark.point : mark.points
    for (let at = 0; at < points.length; at += 3) points.splice(at, 3, ...place(points, at))
    if ('radius' in mark) mark.radius &&= Number((mark.radius * growth).toPrecision(4))
    mark.direction &&= tidy(new Vector3(...mark.direction).transformDirection(move))
  }
}

/** Stretches one box onto another. */
export function boxToBox(from: Box3, to: Box3): Matrix4 {
  const { x, y, z } = to.getSize(new Vector3()).max(new Vector3().setScalar(1e-9)).divide(from.getSize(new Vector3()))
  return new Matrix4()
    .makeTranslation(to.getCenter(new Vector3()))
    .multiply(new Matrix4().makeScale(x, y, z))
    .multiply(new Matrix4().makeTranslation(from.getCenter(new Vector3()).negate()))
}

type Placement = Pick<Project['source'], 'scale' | 'up'>

function matrixOf({ scale, up }: Placement): Matrix4 {
  return new Matrix4().makeRotationX(up === 'z' ? -Math.PI / 2 : 0).scale(new Vector3().setScalar(scale))
}

/** Changes the scale or the up axis. Impacts, paint and bricks stay where they are on the model, in snapshots too. */
export function placeModel({ project, breaker }: Workbench, label: string, change: Partial<Placement>): void {
  const { source } = project.value
  const next = { ...source, ...change }
  const move = matrixOf(next).multiply(matrixOf(source).invert())
  const size = (breaker.source.value?.size ?? 1) * Math.min(1, next.scale / source.scale)
  project.edit(label, (draft) => {
    draft.source = next
    for (const { settings } of [draft, ...draft.snapshots]) {
      carryOver(settings, move, size)
      const { bricks } = settings
      if (!bricks) continue
      const [length, height, x, y] = [bricks.length, bricks.height, ...(bricks.offset ?? [0, 0])].map((metres) =>
        Number(((metres * next.scale) / source.scale).toPrecision(6)),
      )
      settings.bricks = { length, height, offset: [x, y] }
    }
  })
}
