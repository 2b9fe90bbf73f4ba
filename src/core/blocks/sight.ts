import { cornersOf, triangleArea } from '../geometry/mesh.ts'
import { RayCaster } from '../geometry/rays.ts'
import type { Model } from '../import/model.ts'
import { cross, dot, scale, subtract, type Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import type { TextureJoints } from './texture-joints.ts'
import type { View } from './views.ts'

/** Where a ray lands. On a patch, which is none of the model's triangles, `source` and `material` are negative. */
export interface Sighting {
  source: number
  material: number
  /** Of the triangle's corners. */
  weights: Vec3
}

/** Looks along the rays of a view at a solid, and says where on the model's own triangles they land. */
export class Sight {
  private readonly model: Model
  private readonly sources: Int32Array
  private readonly caster: RayCaster

  constructor(model: Model, solid: Solid) {
    this.model = model
    this.sources = solid.sources
    this.caster = new RayCaster(solid)
  }

  look(view: View, x: number, y: number): Sighting | undefined {
    const { origin, direction } = view.rayAt(x, y)
    let [nearest, source] = [Infinity, -1]
    this.caster.cast(origin, direction, (face, leaves, distance) => {
      if (leaves < 0 && distance < nearest) [nearest, source] = [distance, this.sources[face]]
    })
    if (nearest === Infinity) return undefined
    if (source < 0) return { source, material: -1, weights: [0, 0, 0] }
    const [a, b, c] = cornersOf(this.model, source).map((corner) => subtract(corner, origin))
    const areas: Vec3 = [dot(direction, cross(b, c)), dot(direction, cross(c, a)), dot(direction, cross(a, b))]
    const weights = scale(areas, 1 / (areas[0] + areas[1] + areas[2]))
    return { source, material: this.model.triangleMaterials[source], weights }
  }

  /** Where that is in the picture. */
  pixelOf({ source, weights }: Omit<Sighting, 'material'>, joints: TextureJoints): [number, number] {
    const uvs = this.model.uvs[joints.uvSet]
    let [u, v] = [0, 0]
    for (let k = 0; k < 3; k++) {
      const vertex = this.model.triangles[3 * source + k]
      u += weights[k] * uvs[2 * vertex]
      v += weights[k] * uvs[2 * vertex + 1]
    }
    return joints.pixelAt(u, v)
  }

  /** The metres that one of the picture's pixels covers there. Infinite where the UVs have no area. */
  texelOf({ source }: Sighting, joints: TextureJoints): number {
    const [a, b, c] = [0, 1, 2].map((k) =>
      this.pixelOf({ source, weights: [Number(k === 0), Number(k === 1), Number(k === 2)] }, joints),
    )
    const pixels = Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2
    return Math.sqrt(triangleArea(this.model, source) / pixels)
  }
}
