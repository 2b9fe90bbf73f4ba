import type { PointList } from '../collections/lists.ts'
import type { Mesh } from '../geometry/mesh.ts'
import { clearance } from '../geometry/nearness.ts'
import type { Random } from '../math/random.ts'
import { add, cross, dot, length, pointAt, scale, type Vec3 } from '../math/vec3.ts'
import { encloses, type Ring } from './ring.ts'
import type { PowerDiagram } from './power-diagram.ts'

export interface Bumps {
  /** 0 is flat, 1 is craggy. */
  amount: number
  /** A wall whose bumps would be closer than this many metres stays flat. */
  finest: number
  random: Random
  /** Bumps keep clear of its surface. */
  solid: Mesh
}

interface Wall {
  behind: number
  front: number
  rings: Ring[]
  axes: [Vec3, Vec3]
}

const BUMPS_ACROSS = 3.5
const MOST_BUMPS_ALONG = 12
/** A bump rises by at most this share of the room around it, so two that face each other can't meet. */
const SHARE_OF_ROOM = 0.45

/** Scatters raised and sunken points over a wall. Its rim stays put, and its two cells share the same bumps. */
export function bumpsOf(wall: Wall, diagram: PowerDiagram, relief: Bumps, points: PointList): Ring[] {
  const { rings, axes } = wall
  const normal = cross(...axes)
  const foot = scale(normal, dot(normal, pointAt(points.items, rings[0].vertices[0])))
  const [left, right] = rangeOf(rings, 0)
  const [bottom, top] = rangeOf(rings, 1)
  const area = rings.reduce((sum, ring) => sum + ring.area, 0)
  const spacing = Math.max(Math.sqrt(area) / BUMPS_ACROSS, Math.max(right - left, top - bottom) / MOST_BUMPS_ALONG)
  if (!(spacing > relief.finest)) return []

  const bumps: Ring[] = []
  for (let column = left; column < right; column += spacing) {
    for (let row = bottom; row < top; row += spacing) {
      const x = column + spacing * (0.15 + 0.7 * relief.random())
      const y = row + spacing * (0.15 + 0.7 * relief.random())
      if (rings.filter((ring) => encloses(ring, x, y)).length % 2 === 0) continue
      const point = add(foot, add(scale(axes[0], x), scale(axes[1], y)))
      const room = clearance(relief.solid, point, Math.min(spacing, roomInCells(diagram, wall, point)))
      if (room < spacing / 10) continue
      const height = relief.amount * SHARE_OF_ROOM * room * (2 * relief.random() - 1)
      bumps.push({ vertices: [points.add(...add(point, scale(normal, height)))], flat: [x, y], area: 0 })
    }
  }
  return bumps
}

function rangeOf(rings: Ring[], axis: number): [number, number] {
  let [low, high] = [Infinity, -Infinity]
  for (const { flat } of rings) {
    for (let at = axis; at < flat.length; at += 2) {
      low = Math.min(low, flat[at])
      high = Math.max(high, flat[at])
    }
  }
  return [low, high]
}

/** The distance from a point on a wall to the nearest other wall of its two cells. */
function roomInCells({ firstWall, neighbours, planes }: PowerDiagram, { behind, front }: Wall, point: Vec3): number {
  let room = Infinity
  for (const cell of [behind, front]) {
    for (let wall = firstWall[cell]; wall < firstWall[cell + 1]; wall++) {
      if (neighbours[wall] === behind || neighbours[wall] === front) continue
      const normal: Vec3 = [planes[4 * wall], planes[4 * wall + 1], planes[4 * wall + 2]]
      room = Math.min(room, (planes[4 * wall + 3] - dot(normal, point)) / length(normal))
    }
  }
  return room
}
