import { triangleArea, type Mesh } from '../geometry/mesh.ts'
import { dot, scale, type Vec3 } from '../math/vec3.ts'
import { planeOfTriangle, type Plane } from './clip.ts'
import { support } from './convex.ts'

/** A few triangles that stand for a whole surface. */
export interface Sketch extends Mesh {
  /** The area that each stands for, in m². */
  areas: number[]
}

/** A face with empty space before it, inside the hull. */
export interface Hollow extends Plane {
  /** That space, in m³. */
  volume: number
}

const SKETCH_TRIANGLES = 128
const SLICES = 32

/** Picks half by area and half by count, so that neither broad faces nor narrow rims go unseen. */
export function sketchOf(surface: Mesh): Sketch {
  const count = surface.triangles.length / 3
  const all = new Float64Array(count)
  let total = 0
  for (let t = 0; t < count; t++) total += all[t] = triangleArea(surface, t)
  const points: number[] = []
  const areas: number[] = []
  for (let t = 0, due = 0.5; t < count; t++) {
    const chance = Math.min(1, (SKETCH_TRIANGLES / 2) * (all[t] / total + 1 / count))
    if ((due += chance) < 1) continue
    due--
    areas.push(all[t] / chance)
    for (let corner = 3 * t; corner < 3 * t + 3; corner++) {
      const vertex = 3 * surface.triangles[corner]
      points.push(surface.positions[vertex], surface.positions[vertex + 1], surface.positions[vertex + 2])
    }
  }
  const triangles = new Uint32Array(points.length / 3)
  for (let i = 0; i < triangles.length; i++) triangles[i] = i
  return { positions: new Float64Array(points), triangles, areas }
}

/** The faces that look out through more than `leastDepth` of the hull, largest hollow first. */
export function hollowsOf(sketch: Sketch, hull: Mesh, leastDepth: number): Hollow[] {
  const walls = new Float64Array((4 * hull.triangles.length) / 3)
  for (let w = 0; w < walls.length; w += 4) {
    const { normal, offset } = planeOfTriangle(hull, w / 4)
    walls.set(normal, w)
    walls[w + 3] = offset
  }
  const p = sketch.positions
  const hollows: Hollow[] = []
  for (let t = 0; t < sketch.areas.length; t++) {
    const { normal, offset } = planeOfTriangle(sketch, t)
    const x = (p[9 * t] + p[9 * t + 3] + p[9 * t + 6]) / 3
    const y = (p[9 * t + 1] + p[9 * t + 4] + p[9 * t + 7]) / 3
    const z = (p[9 * t + 2] + p[9 * t + 5] + p[9 * t + 8]) / 3
    let depth = Infinity
    for (let w = 0; w < walls.length && depth > leastDepth; w += 4) {
      const approach = walls[w] * normal[0] + walls[w + 1] * normal[1] + walls[w + 2] * normal[2]
      const gap = walls[w + 3] - walls[w] * x - walls[w + 1] * y - walls[w + 2] * z
      if (approach > 1e-6 && gap < depth * approach) depth = gap / approach
    }
    if (depth > leastDepth && depth < Infinity) hollows.push({ normal, offset, volume: depth * sketch.areas[t] })
  }
  return hollows.sort((a, b) => b.volume - a.volume)
}

/** A plane across `axis` that misses the surface and has some of it on each side, in a gap wider than `leastWidth`. */
export function gapAlong(surface: Mesh, axis: Vec3, leastWidth: number): Plane | undefined {
  const { positions: p, triangles } = surface
  const start = dot(axis, support(surface, scale(axis, -1)))
  const width = (dot(axis, support(surface, axis)) - start) / SLICES
  const sliceOf = (vertex: number): number =>
    ((axis[0] * p[3 * vertex] + axis[1] * p[3 * vertex + 1] + axis[2] * p[3 * vertex + 2] - start) / width) | 0
  // For each slice, the last that any triangle starting in it reaches.
  const ends = new Int32Array(SLICES + 1).fill(-1)
  for (let corner = 0; corner < triangles.length; corner += 3) {
    const a = sliceOf(triangles[corner])
    const b = sliceOf(triangles[corner + 1])
    const c = sliceOf(triangles[corner + 2])
    const first = Math.min(a, b, c)
    ends[first] = Math.max(ends[first], a, b, c)
  }
  for (let slice = 1, reached = ends[0]; slice <= SLICES; reached = Math.max(reached, ends[slice++])) {
    const isGap = ends[slice] >= 0 && (slice - reached - 1) * width > leastWidth
    if (isGap) return { normal: axis, offset: start + (slice - 0.5) * width }
  }
  return undefined
}
