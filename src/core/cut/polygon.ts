import earcut, { refine } from 'earcut'
import { fillSlits, triangulateAwkward } from './awkward-polygon.ts'
import { edgeChecksum, triangleChecksum } from './checksum.ts'
import { encloses, fan, turn, type Ring } from './ring.ts'

/** Triangles, three vertices each, whose outline is exactly the rings, whatever their shape. */
export function triangulate(rings: Ring[]): number[] {
  if (rings.length === 1 && isConvex(rings[0])) return fan(rings[0].vertices)
  if (rings.length === 1 && rings[0].area > 0) return triangulateShape(rings)
  const shapes = rings.filter((ring) => ring.area > 0).map((outer) => [outer])
  shapes.sort((a, b) => a[0].area - b[0].area)
  const strays: Ring[] = []
  for (const hole of rings) {
    if (hole.area > 0) continue
    // The middle of a side, since a hole may touch its outline at a corner.
    const [x0, y0, x1 = x0, y1 = y0] = hole.flat
    const around = shapes.filter(([outer]) => outer.area > -hole.area)
    const shape = around.find(([outer]) => encloses(outer, (x0 + x1) / 2, (y0 + y1) / 2)) ?? around[0] ?? strays
    shape.push(hole)
  }
  return shapes.flatMap(triangulateShape).concat(strays.length > 0 ? fillSlits([], strays) : [])
}

/** An outer ring and its holes. */
function triangulateShape(shape: Ring[]): number[] {
  // The ear clipper is quick, but drops points that lie in a line, which would open T-junctions.
  const ears = clipEars(shape)
  if (isOutlinedBy(ears, shape)) return ears
  const corners = triangulateAwkward(shape) ?? ears
  return isOutlinedBy(corners, shape) ? corners : fillSlits(corners, shape)
}

function isConvex({ flat }: Ring): boolean {
  for (let a = flat.length - 4, b = flat.length - 2, c = 0; c < flat.length; a = b, b = c, c += 2) {
    if (turn(flat, a, b, c) <= 0) return false
  }
  return true
}

function clipEars(shape: Ring[]): number[] {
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
  return ears.map((point) => vertices[point])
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
