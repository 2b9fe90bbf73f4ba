import earcut, { refine } from 'earcut'
import { scramble } from '../math/random.ts'
import { cross, normalize, perpendicular, type Vec3 } from '../math/vec3.ts'

/** A loop of vertices laid flat. */
export interface Ring {
  vertices: number[]
  /** An x and a y for each vertex. */
  flat: number[]
  /** Negative for a hole. A single point inside the polygon is a hole of area 0. */
  area: number
}

/** Two axes that show a plane from the side that its normal points to. */
export function planeAxes(normal: Vec3): [Vec3, Vec3] {
  const across = perpendicular(normal)
  return [across, cross(normalize(normal), across)]
}

export function ringOf(vertices: number[], positions: Float64Array, axes: [Vec3, Vec3]): Ring {
  const u = axes[0]
  const v = axes[1]
  const flat: number[] = []
  for (let i = 0; i < vertices.length; i++) {
    const x = positions[3 * vertices[i]]
    const y = positions[3 * vertices[i] + 1]
    const z = positions[3 * vertices[i] + 2]
    flat.push(x * u[0] + y * u[1] + z * u[2], x * v[0] + y * v[1] + z * v[2])
  }
  return { vertices, flat, area: signedArea(flat) }
}

export function signedArea(flat: number[]): number {
  let area = 0
  for (let at = 4; at < flat.length; at += 2) area += turn(flat, 0, at - 2, at) / 2
  return area
}

export function encloses({ flat }: Ring, x: number, y: number): boolean {
  let inside = false
  for (let from = flat.length - 2, to = 0; to < flat.length; from = to, to += 2) {
    if (flat[from + 1] > y === flat[to + 1] > y) continue
    if (x < flat[from] + ((flat[to] - flat[from]) * (y - flat[from + 1])) / (flat[to + 1] - flat[from + 1]))
      inside = !inside
  }
  return inside
}

/** Triangles, three vertices each, whose outline is exactly the rings, whatever their shape. */
export function triangulate(rings: Ring[]): number[] {
  if (rings.length === 1 && isConvex(rings[0])) return fan(rings[0].vertices)
  const shapes = rings.filter((ring) => ring.area > 0).map((outer) => [outer])
  shapes.sort((a, b) => a[0].area - b[0].area)
  for (const hole of rings) {
    if (hole.area > 0) continue
    const [x, y] = hole.flat
    const around = shapes.filter(([outer]) => outer.area > -hole.area)
    ;(around.find(([outer]) => encloses(outer, x, y)) ?? around[0])?.push(hole)
  }
  const corners: number[] = []
  for (const shape of shapes) clipEars(shape, corners)
  return isOutlinedBy(corners, rings) ? corners : corners.concat(missingTriangles(corners, rings))
}

/** Cancels with the same edge run backwards, so the sum over a closed surface is 0. */
export function edgeChecksum(from: number, to: number): number {
  return (scramble(Math.imul(from, 0x9e3779b1) + to) - scramble(Math.imul(to, 0x9e3779b1) + from)) | 0
}

export function triangleChecksum(a: number, b: number, c: number): number {
  return (edgeChecksum(a, b) + edgeChecksum(b, c) + edgeChecksum(c, a)) | 0
}

function turn(flat: number[], a: number, b: number, c: number): number {
  return (flat[b] - flat[a]) * (flat[c + 1] - flat[a + 1]) - (flat[b + 1] - flat[a + 1]) * (flat[c] - flat[a])
}

function isConvex({ flat }: Ring): boolean {
  for (let a = flat.length - 4, b = flat.length - 2, c = 0; c < flat.length; a = b, b = c, c += 2) {
    if (turn(flat, a, b, c) <= 0) return false
  }
  return true
}

function fan(vertices: number[]): number[] {
  const corners: number[] = []
  for (let k = 2; k < vertices.length; k++) corners.push(vertices[0], vertices[k - 1], vertices[k])
  return corners
}

function clipEars(shape: Ring[], corners: number[]): void {
  const vertices: number[] = []
  const flat: number[] = []
  const holeStarts: number[] = []
  for (const ring of shape) {
    if (vertices.length > 0) holeStarts.push(vertices.length)
    for (let k = 0; k < ring.vertices.length; k++) {
      vertices.push(ring.vertices[k])
      flat.push(ring.flat[2 * k], ring.flat[2 * k + 1])
    }
  }
  const ears = earcut(flat, holeStarts)
  // Single points are there to be raised, which looks right only between well-shaped triangles.
  if (shape.some((ring) => ring.vertices.length === 1)) refine(ears, flat)
  for (let i = 0; i < ears.length; i++) corners.push(vertices[ears[i]])
}

function isOutlinedBy(corners: number[], rings: Ring[]): boolean {
  let sum = 0
  for (let at = 0; at < corners.length; at += 3) {
    sum = (sum + triangleChecksum(corners[at], corners[at + 1], corners[at + 2])) | 0
  }
  for (const { vertices } of rings) {
    for (let from = vertices.length - 1, to = 0; to < vertices.length; from = to++) {
      sum = (sum - edgeChecksum(vertices[from], vertices[to])) | 0
    }
  }
  return sum === 0
}

/** The ear clipper drops points that lie in a line, which would open T-junctions. This fills the slits they leave. */
function missingTriangles(corners: number[], rings: Ring[]): number[] {
  const unmatched = new Map<number, number[]>()
  const addLoop = (loop: number[]): void =>
    loop.forEach((from, k) => {
      const to = loop[(k + 1) % loop.length]
      const reverse = unmatched.get(to)?.indexOf(from) ?? -1
      if (reverse >= 0) unmatched.get(to)!.splice(reverse, 1)
      else unmatched.set(from, [...(unmatched.get(from) ?? []), to])
    })
  for (const ring of rings) addLoop(ring.vertices)
  for (let at = 0; at < corners.length; at += 3) addLoop([corners[at + 2], corners[at + 1], corners[at]])

  const slits: number[][] = []
  for (const [start, onward] of unmatched) {
    while (onward.length > 0) {
      const slit = [start]
      for (let at = onward.pop()!; at !== start; at = unmatched.get(at)!.pop()!) slit.push(at)
      slits.push(slit)
    }
  }
  return slits.flatMap(fan)
}
