import type { Manifold } from 'manifold-3d'
import { ConvexCell } from '../../src/core/cut/convex-cell.ts'
import { powerDiagram } from '../../src/core/cut/power-diagram.ts'
import type { Sites } from '../../src/core/cut/sites.ts'
import { boundsOf, diagonalOf, type Mesh } from '../../src/core/geometry/mesh.ts'
import { add, pointAt, subtract, type Vec3 } from '../../src/core/math/vec3.ts'
import { loadManifold } from './load-manifold.ts'

const { Manifold: Shape, Mesh: ManifoldMesh } = await loadManifold()

/** Throws for a mesh that is not closed. */
export function toManifold({ positions, triangles }: Mesh): Manifold {
  const mesh = new ManifoldMesh({ numProp: 3, vertProperties: new Float32Array(positions), triVerts: triangles })
  mesh.merge()
  return new Shape(mesh)
}

/**
 * Intersects a solid with each cell in turn, and returns how many triangles that makes. Manifold is given its best
 * case: positions only, the cells' corners from our own diagram, and no joining of islands, bonds or masses.
 */
export function cutWithManifold(solid: Manifold, sites: Sites): number {
  const { min, max } = solid.boundingBox()
  const gap = diagonalOf(boundsOf([...min, ...max])) / 100
  const margin: Vec3 = [gap, gap, gap]
  const box = { low: subtract([...min], margin), high: add([...max], margin) }
  const { firstWall, neighbours, planes } = powerDiagram(sites, box)
  const cell = new ConvexCell(sites.weights.length)
  let triangles = 0
  for (let site = 0; site < sites.weights.length; site++) {
    cell.reset(box)
    for (let wall = firstWall[site]; wall < firstWall[site + 1]; wall++) {
      cell.clip(neighbours[wall], planes[4 * wall], planes[4 * wall + 1], planes[4 * wall + 2], planes[4 * wall + 3])
    }
    if (firstWall[site] === firstWall[site + 1]) continue
    const hull = Shape.hull(Array.from({ length: cell.count }, (_, corner) => pointAt(cell.positions, corner)))
    const piece = solid.intersect(hull)
    triangles += piece.getMesh().numTri
    piece.delete()
    hull.delete()
  }
  return triangles
}
