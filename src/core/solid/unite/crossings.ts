import type { BoxTree } from '../../geometry/box-tree.ts'
import type { Mesh } from '../../geometry/mesh.ts'
import { pointAt } from '../../math/vec3.ts'
import { nextEdge } from '../surface/edges.ts'
import { faceNormals } from '../surface/surface.ts'
import { planeAxes } from '../surface/triangulate.ts'

/** A new vertex: where the line between two earlier vertices passes through a face. */
export interface Crossing {
  from: number
  to: number
  /** Of the way from `from` to `to`. */
  share: number
  face: number
}

/** The line along which two faces pass through each other. */
export interface Seam {
  faces: [number, number]
  from: number
  to: number
  /** The vertices on it where a third face passes through. */
  stops: number[]
}

/** A mesh is given up as a tangle past these numbers of close pairs of faces, and of new vertices. */
const mostPairs = (faces: number): number => 100_000_000 + 50 * faces
const mostVertices = (faces: number): number => Math.min(150_000 + 2 * faces, 1_500_000)

/**
 * Where a closed mesh passes through itself. It must be in general position: no vertex lies exactly on a face, and no
 * edge on an edge. Each new vertex is named by what makes it, so all the faces that meet there agree on it.
 */
export class Crossings {
  /** These follow the mesh's own vertices in numbering. */
  readonly added: Crossing[] = []
  readonly seamsByFace = new Map<number, Seam[]>()
  readonly normals: Float64Array
  readonly mesh: Mesh
  private readonly mates: Int32Array
  private readonly addedPoints: number[] = []
  /** For the lower half-edge of an edge, its crossings by the face it passes through. */
  private readonly onEdges = new Map<number, Map<number, number>>()
  private readonly ends: number[] = []
  private workLeft: number

  constructor(mesh: Mesh, mates: Int32Array) {
    this.mesh = mesh
    this.mates = mates
    this.normals = faceNormals(mesh)
    this.workLeft = mostPairs(mates.length / 3)
  }

  /** False if the mesh is too tangled. */
  find(tree: BoxTree): boolean {
    return (
      tree.eachPair((a, b) => this.meet(a, b)) &&
      [...this.seamsByFace].every(([face, seams]) => this.findStops(face, seams))
    )
  }

  coordinate(vertex: number, axis: number): number {
    const { positions } = this.mesh
    const at = 3 * vertex + axis
    return at < positions.length ? positions[at] : this.addedPoints[at - positions.length]
  }

  /** The new vertices on a half-edge, in its direction. */
  along(edge: number): number[] {
    const lower = Math.min(edge, this.mates[edge])
    const vertices = [...(this.onEdges.get(lower)?.values() ?? [])]
    const shareOf = (vertex: number): number => this.added[vertex - this.mesh.positions.length / 3].share
    vertices.sort((a, b) => shareOf(a) - shareOf(b))
    return edge === lower ? vertices : vertices.reverse()
  }

  private meet(a: number, b: number): boolean {
    const { triangles } = this.mesh
    const { ends } = this
    let shared = -1
    for (let corner = 3 * a; corner < 3 * a + 3; corner++) {
      const vertex = triangles[corner]
      if (vertex !== triangles[3 * b] && vertex !== triangles[3 * b + 1] && vertex !== triangles[3 * b + 2]) continue
      if (shared >= 0) return true
      shared = vertex
    }
    if (this.straddles(a, b, shared) && this.straddles(b, a, shared)) {
      ends.length = 0
      if (shared >= 0) ends.push(shared)
      this.pierce(a, b, shared)
      this.pierce(b, a, shared)
      if (ends.length === 2) this.addSeam({ faces: [a, b], from: ends[0], to: ends[1], stops: [] })
    }
    return this.workLeft-- > 0
  }

  private addSeam(seam: Seam): void {
    for (const face of seam.faces) {
      const seams = this.seamsByFace.get(face)
      if (seams) seams.push(seam)
      else this.seamsByFace.set(face, [seam])
    }
  }

  /** Of one of the mesh's own vertices, above the plane of a face. */
  private height(vertex: number, face: number): number {
    const { positions: p, triangles } = this.mesh
    const { normals: n } = this
    const a = 3 * vertex
    const b = 3 * triangles[3 * face]
    return (
      n[3 * face] * (p[a] - p[b]) + n[3 * face + 1] * (p[a + 1] - p[b + 1]) + n[3 * face + 2] * (p[a + 2] - p[b + 2])
    )
  }

  private straddles(face: number, plane: number, shared: number): boolean {
    let sides = 0
    for (let corner = 3 * face; corner < 3 * face + 3; corner++) {
      const vertex = this.mesh.triangles[corner]
      if (vertex !== shared) sides |= this.height(vertex, plane) > 0 ? 1 : 2
    }
    return sides === 3
  }

  /** Adds to `ends` the points where the edges of `face` pass through `target`. */
  private pierce(face: number, target: number, shared: number): void {
    const { positions, triangles } = this.mesh
    const a = triangles[3 * target]
    const b = triangles[3 * target + 1]
    const c = triangles[3 * target + 2]
    for (let half = 3 * face; half < 3 * face + 3; half++) {
      const edge = Math.min(half, this.mates[half])
      const from = triangles[edge]
      const to = triangles[nextEdge(edge)]
      if (from === shared || to === shared) continue
      const start = this.height(from, target)
      const end = this.height(to, target)
      if (start > 0 === end > 0) continue
      const turn = end > 0
      if (passes(positions, from, to, a, b) !== turn) continue
      if (passes(positions, from, to, b, c) !== turn || passes(positions, from, to, c, a) !== turn) continue
      if (!this.onEdges.has(edge)) this.onEdges.set(edge, new Map())
      const known = this.onEdges.get(edge)!
      if (!known.has(target))
        known.set(target, this.addVertex({ from, to, share: start / (start - end), face: target }))
      this.ends.push(known.get(target)!)
    }
  }

  private addVertex(crossing: Crossing): number {
    if (this.added.length > mostVertices(this.mates.length / 3)) this.workLeft = 0
    for (let axis = 0; axis < 3; axis++) {
      const start = this.coordinate(crossing.from, axis)
      this.addedPoints.push(start + crossing.share * (this.coordinate(crossing.to, axis) - start))
    }
    return this.mesh.positions.length / 3 + this.added.push(crossing) - 1
  }

  /** Finds the points where three faces meet, each in the lowest of the three, by a sweep over that face's seams. */
  private findStops(face: number, seams: Seam[]): boolean {
    const [u, v] = planeAxes(pointAt(this.normals, face))
    const lines = seams
      .map((seam) => {
        const [x0, y0] = [this.coordinate(seam.from, u), this.coordinate(seam.from, v)]
        const [x1, y1] = [this.coordinate(seam.to, u), this.coordinate(seam.to, v)]
        return { seam, other: seam.faces[0] + seam.faces[1] - face, x0, y0, x1, y1, left: Math.min(x0, x1) }
      })
      .filter((line) => line.other > face)
      .sort((a, b) => a.left - b.left)
    for (let i = 0; i < lines.length; i++) {
      const a = lines[i]
      for (let j = i + 1; j < lines.length && lines[j].left <= Math.max(a.x0, a.x1); j++) {
        const b = lines[j]
        if (this.workLeft-- < 0) return false
        const { from, to } = a.seam
        if (from === b.seam.from || from === b.seam.to || to === b.seam.from || to === b.seam.to) continue
        const start = leftOf(b, a.x0, a.y0)
        const end = leftOf(b, a.x1, a.y1)
        if (start > 0 === end > 0 || leftOf(a, b.x0, b.y0) > 0 === leftOf(a, b.x1, b.y1) > 0) continue
        const stop = this.addVertex({ from, to, share: start / (start - end), face: b.other })
        const others = this.seamsByFace.get(a.other)!
        const third = others.find((seam) => seam.faces.includes(b.other))
        for (const seam of [a.seam, b.seam, third]) seam?.stops.push(stop)
        this.workLeft -= others.length
      }
    }
    return true
  }
}

function leftOf(line: { x0: number; y0: number; x1: number; y1: number }, x: number, y: number): number {
  return (line.x1 - line.x0) * (y - line.y0) - (line.y1 - line.y0) * (x - line.x0)
}

/** Whether the edge from a to b turns anticlockwise about the line, seen from the line's far end. */
function passes(p: Float64Array, from: number, to: number, a: number, b: number): boolean {
  const x = p[3 * from]
  const y = p[3 * from + 1]
  const z = p[3 * from + 2]
  const ax = p[3 * a] - x
  const ay = p[3 * a + 1] - y
  const az = p[3 * a + 2] - z
  const bx = p[3 * b] - x
  const by = p[3 * b + 1] - y
  const bz = p[3 * b + 2] - z
  return (
    (p[3 * to] - x) * (ay * bz - az * by) +
      (p[3 * to + 1] - y) * (az * bx - ax * bz) +
      (p[3 * to + 2] - z) * (ax * by - ay * bx) >
    0
  )
}
