import type { FragmentBuffers } from '../../runtime/formats/buffers.ts'
import { collidersOf } from '../colliders/colliders.ts'
import { facingsOf } from '../fragment/facing.ts'
import { skinOf } from '../fragment/skin.ts'
import { momentsOf } from '../geometry/moments.ts'
import type { MaterialName } from '../materials.ts'
import type { Fracture, Fragment, Prop } from '../pipeline/types.ts'
import { INNER } from '../solid/solid.ts'
import type { InnerImages } from './inner-maps.ts'
import { innerMaterialOf, type InnerMaterial } from './inner-material.ts'
import { presetOf } from './preset.ts'

/** What is kept of a fragment, to fracture it again. */
export type Kept = Pick<Fragment, 'solid' | 'material' | 'look' | 'density'>

/** Splitting hulls would take longer than all the rest, so each fragment gets one, of at most this many vertices. */
const QUICK_HULL = 16

/** A fracture made ready to play at once, with no file written or parsed. */
export async function buffersOf(
  name: string,
  prop: Prop,
  fracture: Fracture,
  innerImages: InnerImages,
): Promise<FragmentBuffers> {
  const { fragments, settings, warnings } = fracture
  const { model, statics } = prop
  const inner = new Map<MaterialName, InnerMaterial>()
  for (const material of new Set(fragments.map((fragment) => fragment.material))) {
    inner.set(material, await innerMaterialOf(material, settings, innerImages))
  }
  const quick = { ...fracture, settings: { ...settings, hullVertices: Math.min(settings.hullVertices, QUICK_HULL) } }
  const colliders = collidersOf(
    quick,
    statics.map(({ solid }) => solid),
    { isSplit: false },
  )
  const facings = facingsOf(fragments.map(({ solid }) => solid))
  return {
    preset: presetOf(name, prop, fracture, colliders),
    meshes: fragments.map(({ solid, material, look, grain, centroid: origin }, i) => {
      const { name: inside, tileSize } = inner.get(material)!
      return skinOf(model, solid, { origin, tileSize, look, grain, facing: facings[i] }).map((primitive) => ({
        ...primitive,
        material: primitive.material === INNER ? inside : model.materialNames[primitive.material],
      }))
    }),
    solids: fragments.map(({ solid, material, look, density }): Kept => ({ solid, material, look, density })),
    warnings,
  }
}

/** One fragment as a prop of its own, which nothing holds up. */
export function propOfFragment({ model }: Prop, { solid }: Kept): Prop {
  return { model, bodies: [{ solid, ...momentsOf(solid) }], isJointed: false, statics: [], repairs: [], warnings: [] }
}
