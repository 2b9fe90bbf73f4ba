import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from 'three'
import { MeshBVH, type SerializedBVH } from 'three-mesh-bvh'
import type { Vec3 } from '../../core/math/vec3.ts'

export interface Spot {
  point: Vector3
  /** Towards the side that the ray came from. */
  normal: Vector3
}

/** The unbroken model, for tools to land on. Unlike the fragments, it holds still under a stroke. */
export class Picker {
  private readonly tree: MeshBVH

  constructor({ positions, tree }: PickerData) {
    this.tree = MeshBVH.deserialize(tree, geometryOf(positions))
  }

  cast(ray: Ray): Spot | undefined {
    const hit = this.tree.raycastFirst(ray, DoubleSide)
    if (!hit) return undefined
    const { normal } = hit.face!
    return { point: hit.point, normal: normal.dot(ray.direction) > 0 ? normal.negate() : normal }
  }

  nearestTo(point: Vec3): Vector3 {
    return this.tree.closestPointToPoint(new Vector3(...point))!.point
  }
}

export interface PickerData {
  positions: Float32Array
  tree: SerializedBVH
}

/** The slow part, for a worker. */
export function pickerDataOf(model: { positions: Float64Array; triangles: Uint32Array }): PickerData {
  const positions = new Float32Array(model.positions)
  const geometry = geometryOf(positions).setIndex(new BufferAttribute(model.triangles.slice(), 1))
  return { positions, tree: MeshBVH.serialize(new MeshBVH(geometry), { cloneBuffers: false }) }
}

function geometryOf(positions: Float32Array): BufferGeometry {
  return new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3))
}

/** Rounds to about a ten-thousandth of `size`, which keeps the project file short. */
export function tidy(vector: Vector3, size = 1): Vec3 {
  const decimals = Math.max(0, 4 - Math.floor(Math.log10(size)))
  // Adding zero turns -0 into 0, as saving would.
  return vector.toArray().map((value) => Number(value.toFixed(decimals)) + 0) as Vec3
}
