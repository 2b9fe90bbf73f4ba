import { Vector3 } from 'three'
import type { Impact } from '../../../core/formats/settings.ts'
import { tidy, type Spot } from '../../work/picker.ts'
import type { Workbench } from './workbench.ts'

/** An impact straight into the surface of a model that is `size` metres across. */
export function placeOn({ point, normal }: Spot, size: number): Required<Pick<Impact, 'point' | 'direction'>> {
  return { point: tidy(point, size), direction: tidy(new Vector3().sub(normal)) }
}

/** It is as strong and as wide as the selected impact, and becomes the selected one. */
export function addImpact(bench: Workbench, place: Pick<Impact, 'point' | 'direction'>): void {
  const { impacts } = bench.settings
  const { strength = 1, radius } = impacts[bench.editing.impact.value ?? -1] ?? {}
  bench.editSettings('Add impact', (settings) =>
    settings.impacts.push({ ...place, strength, ...(radius && { radius }) }),
  )
  bench.editing.impact.value = impacts.length
}

export function editImpact(bench: Workbench, label: string, index: number, change: Partial<Impact>): void {
  bench.editSettings(label, ({ impacts }) => impacts[index] && Object.assign(impacts[index], change))
}

export function deleteImpact(bench: Workbench, index: number): void {
  bench.editing.impact.value = undefined
  bench.editSettings('Delete impact', ({ impacts }) => impacts.splice(index, 1))
}
