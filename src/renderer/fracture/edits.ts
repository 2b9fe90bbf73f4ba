import type { Draft } from 'immer'
import { Vector3 } from 'three'
import type { Impact, Settings } from '../../core/formats/settings.ts'
import { project } from '../document/index.ts'
import { useEditing } from './editing.ts'
import { tidy, type SurfacePoint } from './tools/surface.ts'
import { useFracture } from './store.ts'

export function editSettings(label: string, change: (settings: Draft<Settings>) => unknown): void {
  project.edit(label, ({ settings }) => change(settings))
}

export function rollSeed(): void {
  editSettings('Roll seed', (settings) => (settings.seed = (settings.seed + 1) >>> 0))
}

/** A blow straight into the surface. */
export function placeOn({ point, normal }: SurfacePoint): Required<Pick<Impact, 'point' | 'direction'>> {
  return { point: tidy(point, useFracture.getState().source?.size), direction: tidy(new Vector3().sub(normal)) }
}

/** It is as strong and as wide as the selected impact, and becomes the selected one. */
export function addImpact(place: Pick<Impact, 'point' | 'direction'>): void {
  const { impacts } = project.get().settings
  const { strength = 1, radius } = impacts[useEditing.getState().impact ?? -1] ?? {}
  editSettings('Add impact', (settings) => settings.impacts.push({ ...place, strength, ...(radius && { radius }) }))
  useEditing.setState({ impact: impacts.length })
}

export function editImpact(label: string, index: number, change: Partial<Impact>): void {
  editSettings(label, ({ impacts }) => impacts[index] && Object.assign(impacts[index], change))
}

export function deleteImpact(index: number): void {
  useEditing.setState({ impact: undefined })
  editSettings('Delete impact', ({ impacts }) => impacts.splice(index, 1))
}
