import { Separation, Vector } from './vector.ts'

const MAX_VERTICES = 1024
const MAX_FACES = 2 * MAX_VERTICES
/** A point nearer to a face's plane than this lies in it. */
const COPLANAR = 1e-11

class Face extends Separation {
  a = 0
  b = 0
  c = 0
}

const edge = new Vector()
const other = new Vector()

/** A convex hull that grows a point at a time. Each face has its outward normal, and the origin's depth behind it. */
export class Polytope {
  readonly vertices = Array.from({ length: MAX_VERTICES }, () => new Vector())
  readonly faces = Array.from({ length: MAX_FACES }, () => new Face())
  vertexCount = 0
  faceCount = 0
  /** The edges round the faces that a new point replaces, each as `from * MAX_VERTICES + to`. */
  private readonly horizon = new Int32Array(3 * MAX_FACES)
  private horizonCount = 0

  /** Starts as the tetrahedron of the first four vertices. The fourth must lie behind the face of the first three. */
  start(): boolean {
    this.vertexCount = 4
    this.faceCount = 0
    return this.addFace(0, 1, 2) && this.addFace(1, 0, 3) && this.addFace(2, 1, 3) && this.addFace(0, 2, 3)
  }

  /** Returns false if the hull can grow no further. It must then be started again. */
  add(point: Vector): boolean {
    if (this.vertexCount === MAX_VERTICES) return false
    const { faces, horizon } = this
    const added = this.vertexCount++
    this.vertices[added].copy(point)
    this.horizonCount = 0
    for (let i = this.faceCount - 1; i >= 0; i--) {
      const face = faces[i]
      if (face.x * point.x + face.y * point.y + face.z * point.z - face.depth <= COPLANAR) continue
      this.toggleEdge(face.a, face.b)
      this.toggleEdge(face.b, face.c)
      this.toggleEdge(face.c, face.a)
      faces[i] = faces[--this.faceCount]
      faces[this.faceCount] = face
    }
    for (let i = 0; i < this.horizonCount; i++) {
      if (!this.addFace((horizon[i] / MAX_VERTICES) | 0, horizon[i] % MAX_VERTICES, added)) return false
    }
    return this.horizonCount > 0
  }

  /** For an origin outside the hull: the direction from the hull's nearest point to it, and minus that distance. */
  findNearest(out: Separation): void {
    out.depth = -Infinity
    for (let i = 0; i < this.faceCount; i++) {
      const face = this.faces[i]
      if (face.depth >= 0) continue
      const pastFirst = this.tryEdge(face, face.a, face.b, out)
      const pastSecond = this.tryEdge(face, face.b, face.c, out)
      if (this.tryEdge(face, face.c, face.a, out) || pastFirst || pastSecond) continue
      out.copy(face)
      out.depth = face.depth
      return
    }
    out.normalize()
  }

  /** Whether the origin lies beyond this edge of the face. If so, the edge's nearest point is a candidate. */
  private tryEdge(face: Face, from: number, to: number, out: Separation): boolean {
    const start = this.vertices[from]
    edge.setDifference(this.vertices[to], start)
    other.setCross(edge, face)
    if (other.x * start.x + other.y * start.y + other.z * start.z >= 0) return false
    const along = -(start.x * edge.x + start.y * edge.y + start.z * edge.z)
    const share = Math.max(0, Math.min(1, along / (edge.x * edge.x + edge.y * edge.y + edge.z * edge.z)))
    other.x = -(start.x + share * edge.x)
    other.y = -(start.y + share * edge.y)
    other.z = -(start.z + share * edge.z)
    const depth = -Math.sqrt(other.x * other.x + other.y * other.y + other.z * other.z)
    if (depth > out.depth) {
      out.copy(other)
      out.depth = depth
    }
    return true
  }

  /** An edge between two replaced faces comes twice, and is no part of the horizon. */
  private toggleEdge(from: number, to: number): void {
    const { horizon } = this
    for (let i = 0; i < this.horizonCount; i++) {
      if (horizon[i] !== to * MAX_VERTICES + from) continue
      horizon[i] = horizon[--this.horizonCount]
      return
    }
    horizon[this.horizonCount++] = from * MAX_VERTICES + to
  }

  private addFace(a: number, b: number, c: number): boolean {
    if (this.faceCount === MAX_FACES) return false
    const face = this.faces[this.faceCount++]
    const corner = this.vertices[a]
    edge.setDifference(this.vertices[b], corner)
    other.setDifference(this.vertices[c], corner)
    face.setCross(edge, other)
    if (!face.normalize()) return false
    face.depth = face.x * corner.x + face.y * corner.y + face.z * corner.z
    face.a = a
    face.b = b
    face.c = c
    return true
  }
}
