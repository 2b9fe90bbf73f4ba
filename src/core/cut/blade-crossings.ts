import { IntList, type PointList } from '../collections/lists.ts'
import { TupleIndex } from '../collections/tuple-index.ts'
import { BoxTree } from '../geometry/box-tree.ts'
import { triangleNormal, type Bounds, type Mesh } from '../geometry/mesh.ts'
import { nextOf, type Blade } from './blade.ts'

/** A new vertex on an edge. */
export interface Notch {
  edge: number
  vertex: number
  /** Rises from the edge's start to its end. */
  along: number
}

/** Where a blade and a mesh pass through each other. */
export interface BladeCrossings {
  /** Four numbers each: the mesh's triangle, the blade's, and two vertices, with the blade's solid part to their left. */
  segments: IntList
  /** For each of the mesh's triangles, where the blade crosses its edges. */
  notches: Map<number, Notch[]>
  /** For the lower of each two twin edges of the blade, where it goes into the mesh and where it comes out. */
  passes: Map<number, { entries: Notch[]; exits: Notch[] }>
}

/**
 * `mesh` is in the blade's frame, and only its triangles that `counts` accepts are crossed. Each new vertex is named by
 * the edge and the triangle that make it, and added once.
 */
export function crossingsOf(
  mesh: Mesh,
  blade: Blade,
  points: PointList,
  counts?: (triangle: number) => boolean,
): BladeCrossings {
  const { positions: p, triangles } = mesh
  const found: BladeCrossings = { segments: new IntList(), notches: new Map(), passes: new Map() }
  const names = new TupleIndex(256)
  const firstNamed = points.count
  const tree = BoxTree.ofFaces(blade)
  const slopes = slopesOf(blade)
  const heights = new Float64Array(3)
  /** u, v and share of the way along its edge, of each end of the line in which a triangle meets a plane. */
  const ends = new Float64Array(6)
  const box: Bounds = { low: [0, 0, 0], high: [0, 0, 0] }
  let triangle = 0

  /** From the lower vertex, so that the two triangles of an edge agree to the last bit. */
  function meetEdge(k: number, at: number): void {
    const next = (k + 1) % 3
    const isRising = triangles[3 * triangle + k] < triangles[3 * triangle + next]
    const low = isRising ? k : next
    const high = isRising ? next : k
    const t = heights[low] / (heights[low] - heights[high])
    const from = 3 * triangles[3 * triangle + low]
    const to = 3 * triangles[3 * triangle + high]
    ends[at] = p[from] + t * (p[to] - p[from])
    ends[at + 1] = p[from + 1] + t * (p[to + 1] - p[from + 1])
    ends[at + 2] = isRising ? t : 1 - t
  }

  function onMeshEdge(k: number, at: number, face: number): number {
    const edge = 3 * triangle + k
    const from = triangles[edge]
    const to = triangles[nextOf(edge)]
    const along = ends[at + 2]
    const vertex = firstNamed + names.add(Math.min(from, to), Math.max(from, to), face, 0)
    if (vertex === points.count) {
      const between = (axis: number): number =>
        points.items[3 * from + axis] + along * (points.items[3 * to + axis] - points.items[3 * from + axis])
      points.add(between(0), between(1), between(2))
    }
    if (!found.notches.has(triangle)) found.notches.set(triangle, [])
    found.notches.get(triangle)!.push({ edge, vertex, along })
    return vertex
  }

  function onBladeEdge(own: number, share: number, isLeaving: boolean): number {
    const edge = blade.twins[own] < 0 ? own : Math.min(own, blade.twins[own])
    const vertex = firstNamed + names.add(~triangle, edge, 0, 0)
    if (vertex < points.count) return vertex
    const u = ends[0] + share * (ends[3] - ends[0])
    const v = ends[1] + share * (ends[4] - ends[1])
    points.add(...blade.frame.pointAt(u, v, blade.heightIn((own / 3) | 0, u, v)))
    const q = blade.positions
    const [from, to] = [3 * blade.triangles[edge], 3 * blade.triangles[nextOf(edge)]]
    if (!found.passes.has(edge)) found.passes.set(edge, { entries: [], exits: [] })
    const along = u * (q[to] - q[from]) + v * (q[to + 1] - q[from + 1])
    found.passes.get(edge)![isLeaving === (edge === own) ? 'entries' : 'exits'].push({ edge, vertex, along })
    return vertex
  }

  /** Meets the plane of one of the blade's triangles, and keeps the stretch that lies within that triangle. */
  function meet(face: number): void {
    for (let k = 0; k < 3; k++) {
      const at = 3 * triangles[3 * triangle + k]
      heights[k] = p[at + 2] - slopes[3 * face] * p[at] - slopes[3 * face + 1] * p[at + 1] - slopes[3 * face + 2]
    }
    let down = -1
    let up = -1
    for (let k = 0; k < 3; k++) {
      if (heights[k] > 0 === heights[(k + 1) % 3] > 0) continue
      if (heights[k] > 0) down = k
      else up = k
    }
    if (down < 0) return
    meetEdge(down, 0)
    meetEdge(up, 3)
    let start = 0
    let end = 1
    let entered = -1
    let left = -1
    for (let edge = 3 * face; edge < 3 * face + 3; edge++) {
      const before = blade.leftOf(edge, ends[0], ends[1])
      const after = blade.leftOf(edge, ends[3], ends[4])
      if (before < 0 && after < 0) return
      const share = before / (before - after)
      if (before < 0 && share >= start) {
        start = share
        entered = edge
      }
      if (after < 0 && share <= end) {
        end = share
        left = edge
      }
    }
    if (start > end) return
    found.segments.push(triangle)
    found.segments.push(face)
    found.segments.push(entered < 0 ? onMeshEdge(down, 0, face) : onBladeEdge(entered, start, false))
    found.segments.push(left < 0 ? onMeshEdge(up, 3, face) : onBladeEdge(left, end, true))
  }

  for (triangle of trianglesBetween(mesh, tree.bounds[2], tree.bounds[5])) {
    if (counts && !counts(triangle)) continue
    const a = 3 * triangles[3 * triangle]
    const b = 3 * triangles[3 * triangle + 1]
    const c = 3 * triangles[3 * triangle + 2]
    for (let k = 0; k < 3; k++) {
      box.low[k] = Math.min(p[a + k], p[b + k], p[c + k])
      box.high[k] = Math.max(p[a + k], p[b + k], p[c + k])
    }
    tree.eachWithin(box, meet)
  }
  return found
}

/** Those that reach in between two heights. */
function trianglesBetween({ positions: p, triangles }: Mesh, low: number, high: number): number[] {
  const found: number[] = []
  for (let first = 0; first < triangles.length; first += 3) {
    const a = p[3 * triangles[first] + 2]
    const b = p[3 * triangles[first + 1] + 2]
    const c = p[3 * triangles[first + 2] + 2]
    if ((a <= high || b <= high || c <= high) && (a >= low || b >= low || c >= low)) found.push(first / 3)
  }
  return found
}

/** For each triangle of a blade, the a, b and c of its plane, w = a·u + b·v + c. */
function slopesOf({ positions: p, triangles }: Blade): Float64Array {
  const slopes = new Float64Array(triangles.length)
  for (let first = 0; first < triangles.length; first += 3) {
    const [x, y, z] = triangleNormal({ positions: p, triangles }, first / 3)
    const at = 3 * triangles[first]
    slopes[first] = -x / z
    slopes[first + 1] = -y / z
    slopes[first + 2] = p[at + 2] + (x * p[at] + y * p[at + 1]) / z
  }
  return slopes
}
