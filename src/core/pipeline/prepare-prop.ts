import { withFacets } from '../cut/facets.ts'
import { InputError } from '../errors.ts'
import type { Settings } from '../formats/settings.ts'
import { shadesAlike } from '../fragment/shading.ts'
import { momentsOf } from '../geometry/moments.ts'
import type { Model } from '../import/model.ts'
import type { MaterialName } from '../materials.ts'
import { solidify } from '../solid/solidify.ts'
import type { Prop } from './types.ts'

/** Repairs a model into solids: one for each material among the parts that break, and one for each part that doesn't. */
export async function prepareProp(
  model: Model,
  { parts, thickness }: Pick<Settings, 'parts' | 'thickness'>,
): Promise<Prop> {
  const listed = new Map(parts.map((part) => [part.name, part]))
  const breaking = new Map<MaterialName | undefined, number[]>()
  const standing: number[] = []
  model.partNames.forEach((name, part) => {
    const { breaks = true, material } = listed.get(name) ?? {}
    if (!breaks) standing.push(part)
    else if (breaking.has(material)) breaking.get(material)!.push(part)
    else breaking.set(material, [part])
  })
  if (breaking.size === 0) throw new InputError(`No part of ${model.name} is set to break. Choose at least one.`)

  const prop: Prop = { model, bodies: [], statics: [], repairs: [] }
  for (const [material, members] of breaking) {
    const { solid, repairs } = await solidify(model, { parts: members, thickness })
    prop.bodies.push({ solid: withFacets(solid, shadesAlike(model)), material, ...momentsOf(solid) })
    prop.repairs.push(...repairs)
  }
  for (const part of standing) {
    const { solid } = await solidify(model, { parts: [part], thickness })
    prop.statics.push({ part, solid })
  }
  return prop
}
