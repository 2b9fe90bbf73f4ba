import type { VertexAttributes } from '../geometry/mesh.ts'
import type { Model } from '../import/model.ts'
import type { Vec3 } from '../math/vec3.ts'
import { INNER, type Solid } from '../solid/solid.ts'
import { runsOf, type Facing } from './facing.ts'
import { innerSkin, type InnerShading } from './inner-skin.ts'
import { outerSkin } from './outer-skin.ts'

/** Triangles of one material, ready to draw or to write. */
export interface Primitive extends VertexAttributes {
  /** An index in the model's palette, or INNER for broken faces and the repair's patches. */
  material: number
  positions: Float32Array
  triangles: Uint32Array
  /** On broken faces: runs of triangles, each as its length and then the fragments that lie against it. */
  against?: number[][]
}

export interface SkinOptions extends InnerShading {
  /** The point of the scene that becomes 0, 0, 0. */
  origin: Vec3
  facing?: Facing
}

/** Dresses a solid or a fragment: the artist's materials on the outside, and evenly mapped faces where it broke. */
export function skinOf(model: Model, solid: Solid, options: SkinOptions): Primitive[] {
  const byMaterial = new Map<number, number[]>()
  for (let t = 0; t < solid.sources.length; t++) {
    const material = solid.sources[t] < 0 ? INNER : model.triangleMaterials[solid.sources[t]]
    const members = byMaterial.get(material)
    if (members) members.push(t)
    else byMaterial.set(material, [t])
  }
  return [...byMaterial]
    .sort(([a], [b]) => (a >>> 0) - (b >>> 0)) // Unsigned, so that INNER comes last.
    .map(([material, members]) => {
      const runs = material === INNER && options.facing ? runsOf(members, options.facing) : undefined
      const { vertices, ...skin } =
        material === INNER ? innerSkin(solid, runs?.sorted ?? members, options) : outerSkin(model, solid, members)
      const positions = positionsOf(vertices, solid.positions, options.origin)
      return { material, positions, against: runs?.runs, ...skin }
    })
}

function positionsOf(vertices: number[], points: Float64Array, origin: Vec3): Float32Array {
  const positions = new Float32Array(3 * vertices.length)
  for (let i = 0; i < vertices.length; i++) {
    for (let axis = 0; axis < 3; axis++) positions[3 * i + axis] = points[3 * vertices[i] + axis] - origin[axis]
  }
  return positions
}

/** A primitive whose vertices are still the solid's, each repeated for every seam that it lies on. */
export interface Skin extends VertexAttributes {
  vertices: number[]
  triangles: Uint32Array
}
