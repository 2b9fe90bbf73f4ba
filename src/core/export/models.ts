import type { Collider, Preset } from '../../runtime/formats/preset.ts'
import { convexHull } from '../colliders/hull.ts'
import { facingsOf } from '../fragment/facing.ts'
import { skinOf } from '../fragment/skin.ts'
import { GlbWriter } from '../gltf/glb.ts'
import { addPrimitive, setScene, type Geometry } from '../gltf/meshes.ts'
import type { Model } from '../import/model.ts'
import type { MaterialName } from '../materials.ts'
import type { Fracture, Prop } from '../pipeline/types.ts'
import { INNER } from '../solid/solid.ts'
import type { InnerImages } from './inner-maps.ts'
import { addInnerMaterial, innerMaterialOf, type Share } from './inner-material.ts'
import { addBody, type PhysicsBody } from './physics-body.ts'
import { sourcePrimitives } from './source-primitives.ts'

/** NAME.intact.glb: one static body that collides as it looks. */
export function intactGlb(name: string, model: Model): Uint8Array<ArrayBuffer> {
  const glb = new GlbWriter(model.palette)
  const primitives = sourcePrimitives(model).map((primitive) => addPrimitive(glb, primitive, primitive.material))
  const shapes = primitives.map(({ attributes: { POSITION }, indices }) => ({
    type: 'trimesh' as const,
    primitive: { attributes: { POSITION }, indices },
  }))
  setScene(glb, name, [addBody(glb, { name: 'intact', motion: { type: 'static' }, primitives, shapes })])
  return glb.finish()
}

/** NAME.fractured.glb: a body for each fragment and each static part of the preset. */
export async function fracturedGlb(
  name: string,
  { model, statics }: Prop,
  { fragments, settings }: Fracture,
  preset: Preset,
  innerImages: InnerImages = {},
  share?: Share,
): Promise<Uint8Array<ArrayBuffer>> {
  const glb = new GlbWriter(model.palette)
  const inner = new Map<MaterialName, { index: number; tileSize: number }>()
  for (const { material } of fragments) {
    if (inner.has(material)) continue
    const inside = await innerMaterialOf(material, settings, innerImages)
    inner.set(material, { index: addInnerMaterial(glb, inside, share), tileSize: inside.tileSize })
  }
  const shapesOf = (colliders: Collider[]): PhysicsBody['shapes'] =>
    colliders
      .flatMap((collider) => hullGeometry(collider) ?? [])
      .map((hull) => ({ type: 'convex', primitive: addPrimitive(glb, hull) }))

  const facings = facingsOf(fragments.map(({ solid }) => solid))
  const broken = fragments.map(({ solid, material, look, grain }, i) => {
    const { index, tileSize } = inner.get(material)!
    const { node, centerOfMass: origin, mass, anchored, colliders } = preset.fragments[i]
    const primitives = skinOf(model, solid, { origin, tileSize, look, grain, facing: facings[i] }).map((primitive) =>
      addPrimitive(glb, primitive, primitive.material === INNER ? index : primitive.material),
    )
    const motion = anchored ? { type: 'static' as const } : { type: 'dynamic' as const, mass }
    return addBody(glb, { name: node, origin, motion, primitives, shapes: shapesOf(colliders) })
  })
  const standing = statics.map(({ part }, i) => {
    const { node, colliders } = preset.statics[i]
    const primitives = sourcePrimitives(model, part).map((primitive) =>
      addPrimitive(glb, primitive, primitive.material),
    )
    return addBody(glb, { name: node, motion: { type: 'static' }, primitives, shapes: shapesOf(colliders) })
  })
  setScene(glb, name, [...broken, ...standing])
  return glb.finish()
}

export function hullGeometry({ points }: Collider): Geometry | undefined {
  const hull = convexHull(new Float64Array(points), points.length / 3)
  return hull && { triangles: hull.triangles, positions: new Float32Array(hull.positions) }
}
