import type { GLTF } from '@gltf-transform/core'
import type { Vec3 } from '../math/vec3.ts'
import { append, type GlbWriter } from '../gltf/glb.ts'

const [BODY, SHAPE] = ['OMI_physics_body', 'OMI_physics_shape']

export interface PhysicsBody {
  name: string
  /** Its centre of mass, about which its geometry is given. */
  origin?: Vec3
  motion: { type: 'static' } | { type: 'dynamic'; mass: number }
  primitives: GLTF.IMeshPrimitive[]
  shapes: { type: 'convex' | 'trimesh'; primitive: GLTF.IMeshPrimitive }[]
}

/** Adds a body's node, with one child that shows it and one for each shape, as Godot imports them. Gives its index. */
export function addBody(glb: GlbWriter, { name, origin, motion, primitives, shapes }: PhysicsBody): number {
  const { json } = glb
  glb.useExtension(BODY)
  const children: number[] = []
  const body = append(json, 'nodes', { name, translation: origin, children, extensions: { [BODY]: { motion } } })
  children.push(
    append(json, 'nodes', {
      name: `${name}_mesh`,
      mesh: append(json, 'meshes', { name: `${name}_surface`, primitives }),
    }),
  )
  shapes.forEach(({ type, primitive }, i) => {
    glb.useExtension(SHAPE)
    const list = ((json.extensions ??= {})[SHAPE] ??= {}) as { shapes?: object[] }
    const mesh = append(json, 'meshes', { name: `${name}_shape_${i}`, primitives: [primitive] })
    const shape = append(list, 'shapes', { type, [type]: { mesh } })
    children.push(
      append(json, 'nodes', { name: `${name}_collider_${i}`, extensions: { [BODY]: { collider: { shape } } } }),
    )
  })
  return body
}
