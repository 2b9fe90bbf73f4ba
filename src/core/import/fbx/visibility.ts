import type { Section } from '../source.ts'
import { inputsOf, type FbxObject } from './scene.ts'

const isLodGroup = ({ record }: FbxObject): boolean => record.values.at(-1) === 'LodGroup'

/** Why a model does not show from close by, if it does not. A LOD group's children run from the finest to the coarsest. */
export function whyUnseen(model: FbxObject): Section['unseen'] {
  const { parent, properties } = model
  const above = parent && whyUnseen(parent)
  if (above === 'coarser') return above
  // The group itself switches its levels on and off, so their own visibility tells only where the camera stood.
  if (parent && isLodGroup(parent)) return inputsOf(parent, 'Model')[0] === model ? above : 'coarser'
  if (properties.number('Visibility') === 0 || properties.number('Show') === 0) return 'hidden'
  return properties.number('Visibility Inheritance') === 0 ? undefined : above
}
