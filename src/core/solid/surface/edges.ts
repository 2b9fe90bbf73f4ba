// A half-edge has the number of the corner it starts from: its index in `triangles`.
import { DisjointSets, type Labels } from '../../collections/disjoint-sets.ts'
import type { Mesh } from '../../geometry/mesh.ts'
import { cross, dot, normalize, perpendicular, pointAt, subtract } from '../../math/vec3.ts'

export const NO_MATE = -1
/** Faces within about this angle of lying on each other belong to two solids that touch. */
const TOUCHING_ANGLE = 1e-3

export const nextEdge = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1)
export const previousEdge = (edge: number): number => (edge % 3 === 0 ? edge + 2 : edge - 1)
export const faceOf = (edge: number): number => (edge / 3) | 0

/** For each half-edge, the next in the circular list of all those between the same two vertices. */
export function edgeRings({ positions, triangles }: Mesh): Int32Array {
  const firstAt = new Int32Array(positions.length / 3).fill(-1)
  const following = new Int32Array(triangles.length)
  const highEnds = new Int32Array(triangles.length)
  for (let edge = 0; edge < triangles.length; edge++) {
    const from = triangles[edge]
    const to = triangles[nextEdge(edge)]
    const low = from < to ? from : to
    highEnds[edge] = from + to - low
    following[edge] = firstAt[low]
    firstAt[low] = edge
  }
  const rings = new Int32Array(triangles.length)
  const reachedFrom = new Int32Array(firstAt.length).fill(-1)
  const reachedBy = new Int32Array(firstAt.length)
  for (let low = 0; low < firstAt.length; low++) {
    for (let edge = firstAt[low]; edge >= 0; edge = following[edge]) {
      const high = highEnds[edge]
      if (reachedFrom[high] === low) {
        rings[edge] = rings[reachedBy[high]]
        rings[reachedBy[high]] = edge
      } else {
        reachedFrom[high] = low
        reachedBy[high] = rings[edge] = edge
      }
    }
  }
  return rings
}

/** Whether exactly two faces share this edge. */
export function isPlain(rings: Int32Array, edge: number): boolean {
  return rings[edge] !== edge && rings[rings[edge]] === edge
}

/** Whether every edge has two faces, which run along it in opposite directions. */
export function isWatertight({ triangles }: Mesh, rings: Int32Array): boolean {
  for (let edge = 0; edge < rings.length; edge++) {
    if (rings[rings[edge]] !== edge || triangles[edge] === triangles[rings[edge]]) return false
  }
  return true
}

/** The half-edges of each edge that has one face, or more than two. */
export function oddRings(rings: Int32Array): number[][] {
  const found: number[][] = []
  const seen = new Uint8Array(rings.length)
  for (let first = 0; first < rings.length; first++) {
    if (seen[first] || isPlain(rings, first)) continue
    const ring: number[] = []
    for (let edge = first; !seen[edge]; edge = rings[edge]) {
      seen[edge] = 1
      ring.push(edge)
    }
    found.push(ring)
  }
  return found
}

/**
 * Pairs each half-edge with an opposite one. Where more than two faces meet, those that enclose a wedge of solid
 * pair up, so that solids which touch come apart. Each of `rounds` sorts faces into kinds, and pairs only like ones.
 */
export function matesOf(mesh: Mesh, rings: Int32Array, rounds: ((face: number) => unknown)[] = [() => 0]): Int32Array {
  const mates = plainMates(mesh, rings)
  for (const ring of oddRings(rings)) {
    for (const kindOf of rounds) {
      const kinds = new Map<unknown, number[]>()
      for (const edge of ring.filter((member) => mates[member] === NO_MATE)) {
        const kind = kindOf(faceOf(edge))
        if (!kinds.get(kind)?.push(edge)) kinds.set(kind, [edge])
      }
      for (const edges of kinds.values()) if (edges.length > 1) pairWedges(mesh, edges, mates)
    }
  }
  return mates
}

function plainMates({ triangles }: Mesh, rings: Int32Array): Int32Array {
  const mates = new Int32Array(rings.length)
  for (let edge = 0; edge < rings.length; edge++) {
    mates[edge] = rings[rings[edge]] === edge && triangles[edge] !== triangles[rings[edge]] ? rings[edge] : NO_MATE
  }
  return mates
}

/** Labels the faces by patch: the faces joined by edges at which just two meet, and agree. */
export function patchesOf(mesh: Mesh, rings: Int32Array): Labels {
  return shellsOf(plainMates(mesh, rings))
}

function pairWedges({ positions, triangles }: Mesh, ring: number[], mates: Int32Array): void {
  const start = triangles[ring[0]]
  const origin = pointAt(positions, start)
  const axis = normalize(subtract(pointAt(positions, triangles[nextEdge(ring[0])]), origin))
  const u = perpendicular(axis)
  const v = cross(axis, u)
  const spokes = ring.map((edge) => {
    const apex = subtract(pointAt(positions, triangles[previousEdge(edge)]), origin)
    // Turning about the axis, one leaves the solid through a face that runs along the axis.
    const closes = triangles[edge] === start
    return { edge, closes, turn: (quarterTurns(dot(apex, u), dot(apex, v)) + (closes ? 0 : TOUCHING_ANGLE)) % 4 }
  })
  spokes.sort((a, b) => a.turn - b.turn)
  const open: number[] = []
  for (const lap of [0, 1]) {
    for (const { edge, closes } of spokes) {
      if (!closes && lap === 0) open.push(edge)
      if (!closes || mates[edge] !== NO_MATE || open.length === 0) continue
      mates[edge] = open.pop()!
      mates[mates[edge]] = edge
    }
  }
}

/** Grows with the angle of (x, y), from 0 to 4. */
function quarterTurns(x: number, y: number): number {
  const share = x / (Math.abs(x) + Math.abs(y) || 1)
  return y >= 0 ? 1 - share : 3 + share
}

/** Labels the faces by shell: the faces that can be reached from each other across paired edges. */
export function shellsOf(mates: Int32Array): Labels {
  const shells = new DisjointSets(mates.length / 3)
  for (let edge = 0; edge < mates.length; edge++) {
    if (mates[edge] > edge) shells.join(faceOf(edge), faceOf(mates[edge]))
  }
  return shells.label()
}
