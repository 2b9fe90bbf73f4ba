import { boundsOf, diagonalOf, triangleNormal } from '../geometry/mesh.ts'
import { add, pointAt, subtract, type Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import { AIR, Faces } from './faces.ts'
import { addInnerEdges } from './inner-edges.ts'
import { Outlines } from './outlines.ts'
import { triangulate } from './polygon.ts'
import { planeAxes, ringOf } from './ring.ts'
import { powerDiagram } from './power-diagram.ts'
import { bumpsOf, type Bumps } from './relief.ts'
import { labelsOf, type Sites } from './sites.ts'
import { splitSurface } from './split-surface.ts'

/** The solid's surface and the walls inside it, shared out among the sites' labels. Sites must be in general position. */
export function partition(solid: Solid, sites: Sites, relief?: Bumps): Faces {
  const bounds = boundsOf(solid.positions)
  const gap = diagonalOf(bounds) / 100
  const margin: Vec3 = [gap, gap, gap]
  const diagram = powerDiagram(sites, { low: subtract(bounds.low, margin), high: add(bounds.high, margin) })
  const siteCount = sites.weights.length
  const labels = labelsOf(sites)
  const faces = new Faces(solid.positions, Math.ceil(1.5 * solid.sources.length) + 80 * siteCount)
  const outlines = new Outlines(8 * siteCount)
  addInnerEdges(diagram, splitSurface(solid, diagram, labels, faces, outlines), faces.points, outlines)

  const names = outlines.polygons.keys
  outlines.forEachPolygon(faces.points.count, (polygon, loops) => {
    const behind = names[4 * polygon]
    const front = names[4 * polygon + 1]
    const facet = names[4 * polygon + 2]
    const isWall = front !== AIR
    const origin = isWall ? polygon : facet
    const axes = planeAxes(
      isWall
        ? subtract(pointAt(sites.positions, front), pointAt(sites.positions, behind))
        : triangleNormal(solid, facet),
    )
    const rings = loops.map((loop) => ringOf(loop, faces.points.items, axes))
    if (relief && isWall && rings.length > 0) {
      rings.push(...bumpsOf({ behind, front, rings, axes }, diagram, relief, faces.points))
    }
    const near = isWall ? labels[behind] : behind
    const far = isWall ? labels[front] : AIR
    if (near === far) return
    const corners = triangulate(rings)
    for (let at = 0; at < corners.length; at += 3) {
      faces.add(corners[at], corners[at + 1], corners[at + 2], near, far, origin)
    }
  })
  faces.flatCount = outlines.polygons.size
  return faces
}
