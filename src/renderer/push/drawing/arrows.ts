import {
  ConeGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  SphereGeometry,
  Vector3,
  type BufferGeometry,
} from 'three'
import { MOST_ARROWS, type Overlap } from '../arena/overlaps.ts'

/** Most overlaps are a few centimetres deep, which would be a few pixels. */
export const MAGNIFICATION = 2
const HEAD = 0.11
const UP = new Vector3(0, 1, 0)
const pose = new Object3D()

/** A dot at each overlap, and from it an arrow for each body: its share of the push. They show through the bodies. */
export class Arrows extends Group {
  private readonly dots = this.layer(new SphereGeometry(0.028, 8, 4), '#ffffff', 3)
  private readonly shafts = this.layer(new CylinderGeometry(0.011, 0.011, 1, 5).translate(0, 0.5, 0), '#ffe27a', 2)
  private readonly heads = this.layer(new ConeGeometry(0.04, HEAD, 8).translate(0, -HEAD / 2, 0), '#ffe27a', 2)

  show(overlaps: Overlap[]): void {
    const { dots, shafts, heads } = this
    dots.count = shafts.count = heads.count = 0
    for (const { point, direction, depth, shares } of overlaps) {
      pose.position.copy(point)
      pose.scale.setScalar(1)
      place(dots)
      shares.forEach((share, side) => {
        const length = MAGNIFICATION * depth * share
        if (length < 0.04) return
        const way = direction.clone().multiplyScalar(side === 0 ? -1 : 1)
        const headSize = Math.min(1, length / (1.5 * HEAD))
        pose.quaternion.setFromUnitVectors(UP, way)
        pose.position.copy(point)
        pose.scale.set(1, length - headSize * HEAD, 1)
        place(shafts)
        pose.position.addScaledVector(way, length)
        pose.scale.setScalar(headSize)
        place(heads)
      })
    }
    for (const { instanceMatrix, count } of [dots, shafts, heads]) {
      instanceMatrix.clearUpdateRanges()
      instanceMatrix.addUpdateRange(0, 16 * Math.max(count, 1))
      instanceMatrix.needsUpdate = true
    }
  }

  private layer(geometry: BufferGeometry, color: string, renderOrder: number): InstancedMesh {
    const material = new MeshBasicMaterial({ color, depthTest: false, toneMapped: false, transparent: true })
    const mesh = new InstancedMesh(geometry, material, 2 * MOST_ARROWS)
    this.add(Object.assign(mesh, { renderOrder, frustumCulled: false, count: 0 }))
    return mesh
  }
}

function place(mesh: InstancedMesh): void {
  pose.updateMatrix()
  mesh.setMatrixAt(mesh.count++, pose.matrix)
}
