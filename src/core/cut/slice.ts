import { triangleNormal } from '../geometry/mesh.ts'
import { pointAt, type Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import { crossingsOf, type BladeCrossings, type Notch } from './blade-crossings.ts'
import { nextOf, type Blade } from './blade.ts'
import { CrackedFacets } from './cracked-facets.ts'
import { AIR, Faces } from './faces.ts'
import { Outlines } from './outlines.ts'
import { triangulate } from './polygon.ts'
import { planeAxes, ringOf } from './ring.ts'

/** The two cells that a blade makes. */
export const [BEHIND, FRONT] = [0, 1]

const byPlace = (a: Notch, b: Notch): number => a.edge - b.edge || a.along - b.along

/** The solid's surface and the blade's stretch inside it, shared out between two cells. They must be in general position. */
export function slice(solid: Solid, blade: Blade): Faces {
  const places = blade.frame.placesOf(solid.positions)
  const faces = new Faces(solid.positions, solid.sources.length + 2 * blade.triangles.length)
  const outlines = new Outlines(blade.triangles.length >> 1)
  const crossings = crossingsOf({ positions: places, triangles: solid.triangles }, blade, faces.points)
  outlineSurface(solid, sidesOf(places, blade), crossings, faces, outlines)
  outlineBlade(blade, crossings, faces, outlines)

  const names = outlines.polygons.keys
  const bladeAxes = planeAxes(blade.frame.axes[2])
  outlines.forEachPolygon(faces.points.count, (polygon, loops) => {
    const behind = names[4 * polygon]
    const front = names[4 * polygon + 1]
    const origin = names[4 * polygon + 2]
    const axes = (): [Vec3, Vec3] => (front === AIR ? planeAxes(triangleNormal(solid, origin)) : bladeAxes)
    const isTriangle = loops.length === 1 && loops[0].length === 3
    const corners = isTriangle ? loops[0] : triangulate(loops.map((loop) => ringOf(loop, faces.points.items, axes())))
    for (let at = 0; at < corners.length; at += 3) {
      faces.add(corners[at], corners[at + 1], corners[at + 2], behind, front, origin)
    }
  })
  faces.flatCount = blade.triangles.length / 3
  return faces
}

function sidesOf(places: Float64Array, blade: Blade): Uint8Array {
  let [lowest, highest] = [Infinity, -Infinity]
  for (let at = 2; at < blade.positions.length; at += 3) {
    lowest = Math.min(lowest, blade.positions[at])
    highest = Math.max(highest, blade.positions[at])
  }
  const sides = new Uint8Array(places.length / 3)
  for (let vertex = 0, at = 0; vertex < sides.length; vertex++, at += 3) {
    const w = places[at + 2]
    if (w > highest || (w >= lowest && w > blade.heightAt(places[at], places[at + 1]))) sides[vertex] = FRONT
  }
  return sides
}

/** A triangle that the blade misses goes straight to `faces`. The others, and their facets, go to `outlines`. */
function outlineSurface(
  solid: Solid,
  sides: Uint8Array,
  crossings: BladeCrossings,
  faces: Faces,
  outlines: Outlines,
): void {
  const { triangles } = solid
  const segments = crossings.segments.view()
  const isCut = new Uint8Array(solid.sources.length)
  for (let at = 0; at < segments.length; at += 4) isCut[segments[at]] = 1
  const facets = new CrackedFacets(solid, (triangle) => isCut[triangle] === 1)
  const polygonOf = (triangle: number): number => (facets.facetOf[triangle] < 0 ? triangle : facets.facetOf[triangle])

  for (let at = 0; at < segments.length; at += 4) {
    outlines.addEdge(BEHIND, AIR, polygonOf(segments[at]), segments[at + 3], segments[at + 2])
    outlines.addEdge(FRONT, AIR, polygonOf(segments[at]), segments[at + 2], segments[at + 3])
  }
  for (let triangle = 0, first = 0; triangle < isCut.length; triangle++, first += 3) {
    if (!isCut[triangle] && facets.facetOf[triangle] < 0) {
      faces.add(triangles[first], triangles[first + 1], triangles[first + 2], sides[triangles[first]], AIR, triangle)
      continue
    }
    const notches = crossings.notches.get(triangle)?.sort(byPlace) ?? []
    for (let edge = first, next = 0; edge < first + 3; edge++) {
      const isInterior = facets.isInterior(triangle, edge - first)
      let from = triangles[edge]
      let side = sides[from]
      for (; next < notches.length && notches[next].edge === edge; next++, side ^= 1) {
        const { vertex } = notches[next]
        if (isInterior) outlines.needless.push(vertex)
        else outlines.addEdge(side, AIR, polygonOf(triangle), from, vertex)
        from = vertex
      }
      if (!isInterior) outlines.addEdge(side, AIR, polygonOf(triangle), from, triangles[nextOf(edge)])
    }
  }
}

/** Each of the blade's triangles is outlined by cracks on the surface, and by the stretches of its edges that lie inside. */
function outlineBlade(blade: Blade, crossings: BladeCrossings, faces: Faces, outlines: Outlines): void {
  const { triangles, twins } = blade
  const segments = crossings.segments.view()
  for (let at = 0; at < segments.length; at += 4) {
    outlines.addEdge(BEHIND, FRONT, segments[at + 1], segments[at + 2], segments[at + 3])
  }
  const depths = depthsOf(blade, crossings)
  const vertices = depths.map((depth, i) =>
    depth ? faces.points.add(...blade.frame.pointAt(...pointAt(blade.positions, i))) : -1,
  )
  for (let edge = 0; edge < twins.length; edge++) {
    const start = triangles[edge]
    const end = triangles[nextOf(edge)]
    const passes = crossings.passes.get(edge)
    if (twins[edge] < edge || (!passes && depths[start] === 0)) continue
    const entries = passes?.entries.sort(byPlace).map(({ vertex }) => vertex) ?? []
    const exits = passes?.exits.sort(byPlace).map(({ vertex }) => vertex) ?? []
    for (let n = Math.abs(depths[start]); n > 0; n--) (depths[start] > 0 ? entries : exits).unshift(vertices[start])
    for (let n = Math.abs(depths[end]); n > 0; n--) (depths[end] > 0 ? exits : entries).push(vertices[end])
    for (let n = Math.min(entries.length, exits.length) - 1; n >= 0; n--) {
      outlines.addEdge(BEHIND, FRONT, (edge / 3) | 0, entries[n], exits[n])
      outlines.addEdge(BEHIND, FRONT, (twins[edge] / 3) | 0, exits[n], entries[n])
    }
  }
}

/** The winding number of each of the blade's vertices: 1 inside the solid. Counted along the edges from the rim. */
function depthsOf({ positions, triangles, twins }: Blade, { passes }: BladeCrossings): Int32Array {
  const depths = new Int32Array(positions.length / 3)
  const isReached = new Uint8Array(triangles.length / 3)
  // Each edge that waits starts at a vertex whose depth is known.
  for (const waiting = [twins.indexOf(-1)]; waiting.length > 0;) {
    let edge = waiting.pop()!
    if (isReached[(edge / 3) | 0]) continue
    isReached[(edge / 3) | 0] = 1
    for (let k = 0; k < 3; k++, edge = nextOf(edge)) {
      const twin = twins[edge]
      const met = twin < 0 ? undefined : passes.get(Math.min(edge, twin))
      const gain = met ? met.entries.length - met.exits.length : 0
      depths[triangles[nextOf(edge)]] = depths[triangles[edge]] + (edge < twin ? gain : -gain)
      if (twin >= 0) waiting.push(twin)
    }
  }
  return depths
}
