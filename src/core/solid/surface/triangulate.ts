import Constrainautor from '@kninnug/constrainautor'
import Delaunator from 'delaunator'
import type { Vec3 } from '../../math/vec3.ts'
import { faceOf, nextEdge } from './edges.ts'

export type Segment = [from: number, to: number]

const SHEARS = [
  [0, 0],
  [0.37, 0.11],
  [-0.83, 0.29],
  [0.19, -1.7],
  [2.9, 0.07],
  [-0.13, 4.3],
  [-7.1, 0.03],
  [0.05, -13],
]

/** The library can circle for ever on constraints that touch, so its steps are counted. */
class BoundedConstrainer extends Constrainautor {
  stepsLeft = 0

  protected override intersectSegments(a: number, b: number, c: number, d: number): boolean {
    if (this.stepsLeft-- < 0) throw new RangeError('The constraints cannot be met')
    return super.intersectSegments(a, b, c, d)
  }
}

/** The two axes that show a plane at its widest, and anticlockwise from the side of its normal. */
export function planeAxes(normal: Vec3): [number, number] {
  const sizes = normal.map(Math.abs)
  const axis = sizes.indexOf(Math.max(...sizes))
  return normal[axis] > 0 ? [(axis + 1) % 3, (axis + 2) % 3] : [(axis + 2) % 3, (axis + 1) % 3]
}

/**
 * Fills the region to the left of `outline` with anticlockwise triangles that use every point and have `creases`
 * among their edges. Points are a flat x, y list. Gives undefined if segments cross or the outline bounds nothing.
 */
export function triangulate(points: number[], outline: Segment[], creases: Segment[] = []): number[] | undefined {
  // The library gives up on some valid inputs. Sheared, the same figure starts from other triangles.
  for (const [alongX, alongY] of SHEARS) {
    const sheared = points.map((value, i) => {
      const other = (points[i ^ 1] - points[(i & 1) ^ 1]) * (i & 1 ? alongY : alongX)
      return value - points[i & 1] + other
    })
    const triangles = constrained(sheared, outline, creases)
    if (triangles) return triangles
  }
  return undefined
}

function constrained(points: number[], outline: Segment[], creases: Segment[]): number[] | undefined {
  const count = points.length / 2
  const mesh = new Delaunator(framed(points))
  try {
    const constrainer = new BoundedConstrainer(mesh)
    constrainer.stepsLeft = 10_000 + 2000 * count
    constrainer.constrainAll(outline).constrainAll(creases)
  } catch {
    return undefined
  }

  // Delaunator's triangles run clockwise, so the inside has the outline's half-edges backwards.
  const { triangles, halfedges } = mesh
  const keyOf = (from: number, to: number): number => from * (count + 4) + to
  const walls = new Set(outline.map(([from, to]) => keyOf(to, from)))
  const isWall = (edge: number): boolean => walls.has(keyOf(triangles[edge], triangles[nextEdge(edge)]))
  const inside = new Set<number>()
  let wallsFound = 0
  for (let edge = 0; edge < triangles.length; edge++) {
    if (!isWall(edge)) continue
    inside.add(faceOf(edge))
    wallsFound++
  }
  if (wallsFound !== outline.length) return undefined
  const result: number[] = []
  for (const face of inside) {
    for (let edge = 3 * face + 2; edge >= 3 * face; edge--) {
      if (triangles[edge] >= count) return undefined
      result.push(triangles[edge])
      if (!isWall(edge)) inside.add(faceOf(halfedges[edge]))
    }
  }
  return result
}

/** Adds four far corners, which keep runs of collinear points off the hull, where Delaunator is at its weakest. */
function framed(points: number[]): Float64Array {
  const [x, y] = points
  const reach = 3 * points.reduce((most, value, i) => Math.max(most, Math.abs(value - points[i % 2])), 0)
  const all = new Float64Array(points.length + 8)
  all.set(points)
  all.set(
    [x - reach, y - reach, x + 1.1 * reach, y - reach, x + reach, y + 1.2 * reach, x - reach, y + reach],
    points.length,
  )
  return all
}
