import { cross, distance, dot, length, perpendicular, pointAt, subtract } from '../../math/vec3.ts'
import { areaNormal, gapBetween } from '../surface/surface.ts'
import { triangulate, type Segment } from '../surface/triangulate.ts'
import type { Rim } from './rims.ts'

/** The search for the least area takes the cube of a rim's length, so longer rims are first cut across. */
const LONGEST_SEARCH = 80
/** Warp over radius. Up to this a rim counts as flat; a long one, up to ten times this. */
const FLAT = 0.01

export function isFlat(rim: Rim): boolean {
  return rim.warp <= FLAT * rim.radius
}

/** Triangles that close an outer rim and those nested in it, on the rims' own vertices. */
export function lidOf(positions: Float64Array, rims: Rim[]): number[] {
  const [{ vertices, warp, radius }] = rims
  if (rims.length > 1) return projectedLid(positions, rims) ?? rims.flatMap((rim) => lidOf(positions, [rim]))
  if (vertices.length === 3) return vertices
  const projects = warp <= (vertices.length > LONGEST_SEARCH ? 10 : 0.01) * FLAT * radius
  return (projects ? projectedLid(positions, rims) : undefined) ?? spannedLid(positions, vertices)
}

function projectedLid(positions: Float64Array, rims: Rim[]): number[] | undefined {
  const [{ normal, centre }] = rims
  const u = perpendicular(normal)
  const v = cross(normal, u)
  const vertices = rims.flatMap((rim) => rim.vertices)
  const points = vertices.flatMap((vertex) => {
    const offset = subtract(pointAt(positions, vertex), centre)
    return [dot(offset, u), dot(offset, v)]
  })
  const outline: Segment[] = []
  for (const rim of rims) {
    const start = outline.length
    rim.vertices.forEach((_, i) => outline.push([start + i, start + ((i + 1) % rim.vertices.length)]))
  }
  return triangulate(points, outline)?.map((index) => vertices[index])
}

/** Spans a loop of any shape, like a soap film. */
function spannedLid(positions: Float64Array, rim: number[]): number[] {
  const triangles: number[] = []
  const loops = [rim]
  for (let loop = loops.pop(); loop; loop = loops.pop()) {
    if (loop.length <= LONGEST_SEARCH) {
      triangles.push(...leastArea(positions, loop))
      continue
    }
    const [i, j] = waistOf(positions, loop)
    loops.push(loop.slice(i, j + 1), loop.slice(j).concat(loop.slice(0, i + 1)))
  }
  return triangles
}

/** The shortest of a sample of the chords that leave at least a quarter of the loop on each side. */
function waistOf(positions: Float64Array, loop: number[]): [number, number] {
  const quarter = loop.length >> 2
  const step = Math.ceil(loop.length / 200)
  let waist: [number, number] = [0, 2 * quarter]
  let shortest = Infinity
  for (let i = 0; i < loop.length; i += step) {
    for (let j = i + quarter; j < Math.min(loop.length, i + 3 * quarter); j += step) {
      const chord = gapBetween(positions, loop[i], loop[j])
      if (chord < shortest) [shortest, waist] = [chord, [i, j]]
    }
  }
  return waist
}

/** Dynamic programming over the stretches of the loop. Short chords break ties, which keeps slivers out. */
function leastArea(positions: Float64Array, loop: number[]): number[] {
  const count = loop.length
  const points = loop.map((vertex) => pointAt(positions, vertex))
  const costs = new Float64Array(count * count)
  const apexes = new Int32Array(count * count)
  for (let span = 2; span < count; span++) {
    for (let i = 0, j = span; j < count; i++, j++) {
      let least = Infinity
      for (let k = i + 1; k < j; k++) {
        const sides = costs[i * count + k] + costs[k * count + j]
        if (sides >= least) continue
        const cost = sides + length(areaNormal(points[i], points[k], points[j]))
        if (cost >= least) continue
        least = cost
        apexes[i * count + j] = k
      }
      const chord = distance(points[i], points[j])
      costs[i * count + j] = least + 1e-3 * chord * chord
    }
  }
  const fill = (i: number, j: number): number[] => {
    const k = apexes[i * count + j]
    return j - i < 2 ? [] : [loop[i], loop[k], loop[j], ...fill(i, k), ...fill(k, j)]
  }
  return fill(0, count - 1)
}
