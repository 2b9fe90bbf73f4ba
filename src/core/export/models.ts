import type { Collider, Preset } from '../../runtime/formats/preset.ts'
import { convexHull } from '../colliders/hull.ts'
import { skinOf } from '../fragment/skin.ts'
import { GlbWriter } from '../gltf/glb.ts'
import { addPrimitive, setScene } from '../gltf/meshes.ts'
import type { Model } from '../import/model.ts'
import type { MaterialName } from '../materials.ts'
import type { Fracture, Prop } from '../pipeline/types.ts'
import { INNER } from '../solid/solid.ts'
import { addInnerMaterial } from './inner-material.ts'
import { addBody, type PhysicsBody } from './physics-body.ts'
import { sourceLook } from './source-look.ts'

/** NAME.intact.glb: one static body that collides as it looks. */
export function intactGlb(name: string, model: Model): Uint8Array<ArrayBuffer> {
  const glb = new GlbWriter(model.palette)
  const look = sourceLook(model).map((primitive) => addPrimitive(glb, primitive, primitive.material))
  const shapes = look.map(({ attributes: { POSITION }, indices }) => ({
    type: 'trimesh' as const,
    primitive: { attributes: { POSITION }, indices },
  }))
  setScene(glb, name, [addBody(glb, { name: 'intact', motion: { type: 'static' }, look, shapes })])
  return glb.finish()
}

/** NAME.fractured.glb: a body for each fragment and each static part of the preset. */
export function fracturedGlb(
  name: string,
  { model, statics }: Prop,
  { fragments, settings }: Fracture,
  preset: Preset,
  innerTexture?: Uint8Array,
): Uint8Array<ArrayBuffer> {
  const glb = new GlbWriter(model.palette)
  const inner = new Map<MaterialName, number>()
  for (const { material } of fragments) {
    if (!inner.has(material)) inner.set(material, addInnerMaterial(glb, material, settings, innerTexture))
  }
  const shapesOf = (colliders: Collider[]): PhysicsBody['shapes'] =>
    colliders.flatMap(({ points }) => {
      const hull = convexHull(new Float64Array(points), points.length / 3)
      return hull
        ? { type: 'convex', primitive: addPrimitive(glb, { ...hull, positions: new Float32Array(hull.positions) }) }
        : []
    })

  const pieces = fragments.map(({ solid, material }, i) => {
    const { node, centerOfMass: origin, mass, anchored, colliders } = preset.fragments[i]
    const look = skinOf(model, solid, { origin, tileSize: settings.inner.tileSize }).map((primitive) =>
      addPrimitive(glb, primitive, primitive.material === INNER ? inner.get(material) : primitive.material),
    )
    const motion = anchored ? { type: 'static' as const } : { type: 'dynamic' as const, mass }
    return addBody(glb, { name: node, origin, motion, look, shapes: shapesOf(colliders) })
  })
  const standing = statics.map(({ part }, i) => {
    const { node, colliders } = preset.statics[i]
    const look = sourceLook(model, part).map((primitive) => addPrimitive(glb, primitive, primitive.material))
    return addBody(glb, { name: node, motion: { type: 'static' }, look, shapes: shapesOf(colliders) })
  })
  setScene(glb, name, [...pieces, ...standing])
  return glb.finish()
}
