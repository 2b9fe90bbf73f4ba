import { bucketsOf } from '../collections/buckets.ts'
import { boundsOf, diagonalOf, triangleArea, triangleNormal, type Mesh } from '../geometry/mesh.ts'
import { length } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import type { Piece } from './piece.ts'

/** How far a facet's vertices may lie from its plane: as a share of the solid's size, and of its mean thickness. */
const FLAT_BY_SIZE = 1e-6
const FLAT_BY_THICKNESS = 1e-5

/**
 * Finds the flat polygons among a solid's triangles. A crack then crosses each in one straight line, with no vertex at
 * every diagonal. `alike` tells whether one source's shading carries on over another, and the first then stands for both.
 */
export function withFacets<Some extends Solid>(
  solid: Some,
  alike: (leader: number, source: number) => boolean = Object.is,
): Some {
  const { positions: p, triangles, flats } = solid as Solid & Partial<Piece>
  const count = solid.sources.length
  const { normals, areas, thickness } = measure(solid)
  const tolerance = Math.min(FLAT_BY_SIZE * diagonalOf(boundsOf(p)), FLAT_BY_THICKNESS * thickness)
  const twins = twinsOf(solid)

  /** Whether the triangle across an edge faces the same way as the leader, with its far corner in the same plane. */
  function staysLevel(leader: number, edge: number): boolean {
    const twin = twins[edge]
    if (twin < 0) return false
    const other = (twin / 3) | 0
    const far = 3 * triangles[3 * other + ((twin + 2) % 3)]
    const own = 3 * triangles[3 * leader]
    let height = 0
    let facing = 0
    for (let axis = 0; axis < 3; axis++) {
      height += normals[3 * leader + axis] * (p[far + axis] - p[own + axis])
      facing += normals[3 * leader + axis] * normals[3 * other + axis]
    }
    return Math.abs(height) <= tolerance && facing >= 0
  }

  const leaders: number[] = []
  for (let t = 0; t < count; t++) {
    if (areas[t] > 0 && (staysLevel(t, 3 * t) || staysLevel(t, 3 * t + 1) || staysLevel(t, 3 * t + 2))) leaders.push(t)
  }
  // The largest triangle gives the truest plane, and the safest base from which to extend UVs.
  leaders.sort((a, b) => areas[b] - areas[a])

  const facets = new Int32Array(count).fill(-1)
  const sources = solid.sources.slice()
  for (const leader of leaders) {
    if (facets[leader] >= 0) continue
    for (const waiting = [leader]; waiting.length > 0;) {
      const first = 3 * waiting.pop()!
      for (let edge = first; edge < first + 3; edge++) {
        const other = (twins[edge] / 3) | 0
        if (facets[other] >= 0 || !staysLevel(leader, edge) || !alike(sources[leader], sources[other])) continue
        if (flats && flats[leader] !== flats[other]) continue
        facets[leader] = facets[other] = leader
        sources[other] = sources[leader]
        waiting.push(other)
      }
    }
  }
  return { ...solid, sources, facets }
}

/** The facets of a mesh whose flat polygons are already known: each triangle's has a number below `count`. */
export function facetsOf(mesh: Mesh, polygons: Int32Array, count: number): Int32Array {
  const facets = new Int32Array(mesh.triangles.length / 3)
  const sizes = new Int32Array(count)
  const leaders = new Int32Array(count)
  const largest = new Float64Array(count)
  for (let t = 0; t < facets.length; t++) sizes[polygons[t]]++
  for (let t = 0; t < facets.length; t++) {
    const area = sizes[polygons[t]] > 1 ? triangleArea(mesh, t) : 0
    if (area <= largest[polygons[t]]) continue
    largest[polygons[t]] = area
    leaders[polygons[t]] = t
  }
  for (let t = 0; t < facets.length; t++) facets[t] = largest[polygons[t]] > 0 ? leaders[polygons[t]] : -1
  return facets
}

function measure(mesh: Mesh): { normals: Float64Array; areas: Float64Array; thickness: number } {
  const normals = new Float64Array(mesh.triangles.length)
  const areas = new Float64Array(mesh.triangles.length / 3)
  let volume = 0
  let area = 0
  for (let t = 0; t < areas.length; t++) {
    const normal = triangleNormal(mesh, t)
    const size = length(normal)
    if (size === 0) continue
    for (let axis = 0; axis < 3; axis++) {
      normals[3 * t + axis] = normal[axis] / size
      volume += (normal[axis] * mesh.positions[3 * mesh.triangles[3 * t] + axis]) / 6
    }
    areas[t] = size / 2
    area += size / 2
  }
  return { normals, areas, thickness: (2 * volume) / area }
}

/**
 * Edge `i` runs from corner `i` to the next of its triangle. For each, the edge that runs back. A triangle on an edge
 * that has more than two gets none at all, so it joins no facet.
 */
export function twinsOf({ positions, triangles }: Mesh): Int32Array {
  const corners = new Int32Array(triangles.buffer, triangles.byteOffset, triangles.length)
  const { starts, members } = bucketsOf(corners, positions.length / 3)
  const twins = new Int32Array(corners.length).fill(-1)
  const edgeTo = new Int32Array(positions.length / 3).fill(-1)
  const crowded: number[] = []
  for (let vertex = 0; vertex < edgeTo.length; vertex++) {
    for (let i = starts[vertex]; i < starts[vertex + 1]; i++) {
      const leaving = members[i]
      const end = corners[leaving % 3 === 2 ? leaving - 2 : leaving + 1]
      if (edgeTo[end] >= 0 && corners[edgeTo[end]] === vertex) crowded.push(edgeTo[end], leaving)
      edgeTo[end] = leaving
    }
    for (let i = starts[vertex]; i < starts[vertex + 1]; i++) {
      const arriving = members[i] % 3 === 0 ? members[i] + 2 : members[i] - 1
      twins[arriving] = edgeTo[corners[arriving]]
    }
  }
  for (const first of crowded.map((edge) => edge - (edge % 3))) {
    for (let edge = first; edge < first + 3; edge++) if (twins[edge] >= 0) twins[edge] = twins[twins[edge]] = -1
  }
  return twins
}
