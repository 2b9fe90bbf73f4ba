import { bucketsOf } from '../collections/buckets.ts'
import { triangleArea } from '../geometry/mesh.ts'
import { pointAt, type Vec3 } from '../math/vec3.ts'
import { AIR, type Faces } from './faces.ts'
import { triangleChecksum } from './checksum.ts'

/** One closed shell of a cell. In a concave solid a cell may have several. */
export interface Island {
  cell: number
  /** Negative for a cavity. */
  volume: number
  centroid: Vec3
  /** One of its vertices. */
  vertex: number
  /** The area that it shares with each other island. */
  contacts: Map<number, number>
}

export interface Archipelago {
  islands: Island[]
  /** For each side of each triangle: the island that it bounds, or AIR. */
  islandOfSide: Int32Array
}

/** Returns nothing if a cell is open, which happens when rounding makes two cells disagree about their border. */
export function findIslands(faces: Faces, cellCount: number): Archipelago | undefined {
  const corners = faces.corners.items
  const p = faces.points.items
  const { starts, members: sides } = bucketsOf(faces.cells.view(), cellCount)
  const islands: Island[] = []
  const islandOfSide = new Int32Array(faces.cells.length).fill(AIR)
  // A forest over the present cell's vertices, in which a root holds -1 or, once it has an island, -2 - island.
  const parents = new Int32Array(faces.points.count)

  function rootOf(vertex: number): number {
    let root = vertex
    while (parents[root] >= 0) root = parents[root]
    for (let at = vertex, next = parents[at]; next >= 0; at = next, next = parents[at]) parents[at] = root
    return root
  }

  function connect(first: number, end: number): boolean {
    let checksum = 0
    for (let i = first; i < end; i++) {
      const at = 3 * (sides[i] >> 1)
      parents[corners[at]] = parents[corners[at + 1]] = parents[corners[at + 2]] = -1
      const sum = triangleChecksum(corners[at], corners[at + 1], corners[at + 2])
      checksum = (sides[i] & 1 ? checksum - sum : checksum + sum) | 0
    }
    for (let i = first; i < end; i++) {
      const at = 3 * (sides[i] >> 1)
      let root = rootOf(corners[at])
      for (let k = 1; k < 3; k++) {
        const other = rootOf(corners[at + k])
        if (other === root) continue
        parents[Math.max(root, other)] = Math.min(root, other)
        root = Math.min(root, other)
      }
    }
    return checksum === 0
  }

  /** Adds the tetrahedron between a side and its island's own vertex. */
  function weigh(side: number, cell: number): void {
    const at = 3 * (side >> 1)
    const root = rootOf(corners[at])
    if (parents[root] === -1) {
      parents[root] = -1 - islands.push({ cell, volume: 0, centroid: [0, 0, 0], vertex: root, contacts: new Map() })
    }
    islandOfSide[side] = -2 - parents[root]
    const island = islands[islandOfSide[side]]
    const a = 3 * corners[at]
    const b = 3 * corners[at + 1]
    const c = 3 * corners[at + 2]
    const o = 3 * root
    const ax = p[a] - p[o]
    const ay = p[a + 1] - p[o + 1]
    const az = p[a + 2] - p[o + 2]
    const bx = p[b] - p[o]
    const by = p[b + 1] - p[o + 1]
    const bz = p[b + 2] - p[o + 2]
    const cx = p[c] - p[o]
    const cy = p[c + 1] - p[o + 1]
    const cz = p[c + 2] - p[o + 2]
    const volume =
      (ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx)) / (side & 1 ? -6 : 6)
    island.volume += volume
    island.centroid[0] += volume * (ax + bx + cx)
    island.centroid[1] += volume * (ay + by + cy)
    island.centroid[2] += volume * (az + bz + cz)
  }

  for (let cell = 0; cell < cellCount; cell++) {
    if (!connect(starts[cell], starts[cell + 1])) return undefined
    for (let i = starts[cell]; i < starts[cell + 1]; i++) weigh(sides[i], cell)
  }
  for (const { centroid, volume, vertex } of islands) {
    pointAt(p, vertex).forEach((origin, axis) => (centroid[axis] = origin + centroid[axis] / (4 * volume || 1)))
  }
  measureContacts(faces, islands, islandOfSide)
  return { islands, islandOfSide }
}

function measureContacts(faces: Faces, islands: Island[], islandOfSide: Int32Array): void {
  const mesh = { positions: faces.points.items, triangles: new Uint32Array(faces.corners.items.buffer) }
  let area = 0
  for (let side = 0; side < islandOfSide.length; side += 2) {
    const behind = islandOfSide[side]
    const front = islandOfSide[side + 1]
    if (front === AIR) continue
    area += triangleArea(mesh, side >> 1)
    if (islandOfSide[side + 2] === behind && islandOfSide[side + 3] === front) continue
    area += islands[behind].contacts.get(front) ?? 0
    islands[behind].contacts.set(front, area)
    islands[front].contacts.set(behind, area)
    area = 0
  }
}
