import { cornersOf, triangleArea } from '../geometry/mesh.ts'
import { RayCaster } from '../geometry/rays.ts'
import type { Model } from '../import/model.ts'
import { cross, dot, subtract, type Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import type { TextureJoints } from './texture-joints.ts'
import type { View } from './views.ts'

/** Rays in a row mostly meet the same triangle. Every so many, one is cast in case something has come before it. */
const TRUSTED = 8

/** Looks along the rays of a view at a solid, and says where on the model's own triangles they land. */
export class Sight {
  /** The model's triangle that the last ray met. */
  source = -1
  private readonly model: Model
  private readonly solid: Solid
  private readonly caster: RayCaster
  private corners?: [Vec3, Vec3, Vec3]
  private weights: Vec3 = [0, 0, 0]
  private trust = 0

  constructor(model: Model, solid: Solid) {
    this.model = model
    this.solid = solid
    this.caster = new RayCaster(solid)
  }

  /** False for a ray that misses. One that meets a patch leaves a negative `source`. */
  look(view: View, x: number, y: number, isBesideLast = false): boolean {
    const { origin, direction } = view.rayAt(x, y)
    if (isBesideLast && this.corners && this.trust-- > 0 && this.land(origin, direction)) return true
    let [nearest, met] = [Infinity, -1]
    this.caster.cast(origin, direction, (face, leaves, distance) => {
      if (leaves < 0 && distance < nearest) [nearest, met] = [distance, face]
    })
    this.source = met < 0 ? -1 : this.solid.sources[met]
    this.corners = this.source < 0 ? undefined : cornersOf(this.model, this.source)
    this.trust = TRUSTED
    if (this.corners) this.land(origin, direction)
    return met >= 0
  }

  /** Where in the picture the last ray landed. */
  pixelIn(joints: TextureJoints, weights = this.weights): [number, number] {
    const uvs = this.model.uvs[joints.uvSet]
    let [u, v] = [0, 0]
    for (let k = 0; k < 3; k++) {
      const vertex = this.model.triangles[3 * this.source + k]
      u += weights[k] * uvs[2 * vertex]
      v += weights[k] * uvs[2 * vertex + 1]
    }
    return joints.pixelAt(u, v)
  }

  /** The metres that one of the picture's pixels covers on the last triangle. Infinite where its UVs have no area. */
  texelOf(joints: TextureJoints): number {
    const [a, b, c] = [
      this.pixelIn(joints, [1, 0, 0]),
      this.pixelIn(joints, [0, 1, 0]),
      this.pixelIn(joints, [0, 0, 1]),
    ]
    const pixels = Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2
    return Math.sqrt(triangleArea(this.model, this.source) / pixels)
  }

  /** Finds the ray's place in the plane of the last triangle, and says whether that is inside it. */
  private land(origin: Vec3, direction: Vec3): boolean {
    const [a, b, c] = this.corners!.map((corner) => subtract(corner, origin))
    const [u, v, w] = [dot(direction, cross(b, c)), dot(direction, cross(c, a)), dot(direction, cross(a, b))]
    this.weights = [u / (u + v + w), v / (u + v + w), w / (u + v + w)]
    return this.weights.every((weight) => weight >= 0)
  }
}
