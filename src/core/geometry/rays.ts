import type { Mesh } from './mesh.ts'
import type { Vec3 } from '../math/vec3.ts'
import { BoxTree } from './box-tree.ts'

/** A direction that no artist lines anything up with. */
const ASKEW: Vec3 = [0.2963118472, 0.8614357193, 0.4124673951]

/** `leaves` is 1 where the ray passes from the back of the face to its front, and -1 the other way. */
export type OnHit = (face: number, leaves: number, distance: number) => void

export class RayCaster {
  readonly tree: BoxTree
  private readonly mesh: Mesh

  constructor(mesh: Mesh) {
    this.mesh = mesh
    this.tree = BoxTree.ofFaces(mesh)
  }

  /** Reports every face on the ray, in no order. */
  cast(origin: Vec3, direction: Vec3, onHit: OnHit, reach = Infinity): void {
    const { positions: p, triangles } = this.mesh
    const [x, y, z] = origin
    const [dx, dy, dz] = direction
    this.tree.eachAlong(origin, direction, reach, (face) => {
      const a = 3 * triangles[3 * face]
      const b = 3 * triangles[3 * face + 1]
      const c = 3 * triangles[3 * face + 2]
      const ax = p[a] - x
      const ay = p[a + 1] - y
      const az = p[a + 2] - z
      const bx = p[b] - x
      const by = p[b + 1] - y
      const bz = p[b + 2] - z
      const cx = p[c] - x
      const cy = p[c + 1] - y
      const cz = p[c + 2] - z
      // Two faces get exactly opposite numbers for the edge they share, so no ray slips between them.
      const ab = dx * (ay * bz - az * by) + dy * (az * bx - ax * bz) + dz * (ax * by - ay * bx)
      const bc = dx * (by * cz - bz * cy) + dy * (bz * cx - bx * cz) + dz * (bx * cy - by * cx)
      const ca = dx * (cy * az - cz * ay) + dy * (cz * ax - cx * az) + dz * (cx * ay - cy * ax)
      if (!(ab > 0 && bc > 0 && ca > 0) && !(ab < 0 && bc < 0 && ca < 0)) return
      const depths =
        bc * (ax * dx + ay * dy + az * dz) + ca * (bx * dx + by * dy + bz * dz) + ab * (cx * dx + cy * dy + cz * dz)
      const distance = depths / (ab + bc + ca)
      if (distance > 0 && distance < reach) onHit(face, ab > 0 ? 1 : -1, distance)
    })
  }

  /** How many times a closed mesh encloses the point. */
  windingAt(point: Vec3): number {
    let winding = 0
    this.cast(point, ASKEW, (_, leaves) => (winding += leaves))
    return winding
  }

  /** The same for each of several closed meshes, given the owner of each face. Those not listed have 0. */
  windingsAt(point: Vec3, owners: Int32Array, direction = ASKEW, skippedFace = -1): Map<number, number> {
    const windings = new Map<number, number>()
    this.cast(point, direction, (face, leaves) => {
      if (face !== skippedFace) windings.set(owners[face], (windings.get(owners[face]) ?? 0) + leaves)
    })
    return windings
  }
}
