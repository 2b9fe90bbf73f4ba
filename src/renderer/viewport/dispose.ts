import type { Mesh, Object3D } from 'three'

/** Takes `root` out of its scene, and frees the geometry and materials under it. Textures are left to their owner. */
export function disposeTree(root: Object3D): void {
  root.removeFromParent()
  root.traverse((object) => {
    const { geometry, material } = object as Partial<Mesh>
    geometry?.dispose()
    for (const each of [material].flat()) each?.dispose()
  })
}
