import { triangleNormal } from '../geometry/mesh.ts'
import type { Model } from '../import/model.ts'
import type { Solid } from '../solid/solid.ts'
import type { Skin } from './skin.ts'
import { ShadingProbe } from './shading.ts'

/** Two corners at one vertex share it if no attribute differs by more than this. */
const SAME = 1e-5
/** Bounds the search at a vertex where thousands of flat-shaded triangles meet. */
const MOST_COPIES_TRIED = 12

/** Reads each corner's attributes from the artist's triangle in which it lies. Seams stay seams. */
export function outerSkin(model: Model, solid: Solid, members: number[]): Skin {
  const copies = new VertexCopies(model, solid, 3 * members.length)
  const triangles = copies.trianglesOf(members)
  const [normals, ...others] = copies.attributes()
  const uvs = others.splice(0, model.uvs.length)
  const colors = model.colors && others.shift()!.map((value) => Math.min(Math.max(value, 0), 1))
  const tangents = model.tangents && makeUnit(others.shift()!, 4)
  return { vertices: copies.vertices, triangles, normals: makeUnit(normals, 3), uvs, colors, tangents }
}

/** A solid's vertices, with a copy for each set of attributes that one has. A copy's attributes stand side by side in a row. */
class VertexCopies {
  readonly vertices: number[] = []
  private readonly model: Model
  private readonly solid: Solid
  private readonly probe: ShadingProbe
  private readonly channels: { values: Float32Array; size: number }[]
  private readonly stride: number
  private readonly rows: Float32Array
  private readonly latestCopy: Int32Array
  private readonly earlierCopy: number[] = []
  /** For each copy, a number that stands for where its row was read. */
  private readonly readings: number[] = []

  constructor(model: Model, solid: Solid, capacity: number) {
    this.model = model
    this.solid = solid
    this.probe = new ShadingProbe(model)
    this.channels = [{ values: model.normals, size: 3 }]
    for (const values of model.uvs) this.channels.push({ values, size: 2 })
    for (const values of [model.colors, model.tangents]) if (values) this.channels.push({ values, size: 4 })
    this.stride = this.channels.reduce((sum, { size }) => sum + size, 0)
    this.rows = new Float32Array(capacity * this.stride)
    this.latestCopy = new Int32Array(solid.positions.length / 3).fill(-1)
  }

  /** Some of the solid's triangles, over copies. */
  trianglesOf(members: number[]): Uint32Array {
    const { model, solid } = this
    const triangles = new Uint32Array(3 * members.length)
    for (let i = 0; i < members.length; i++) {
      const source = solid.sources[members[i]]
      // The back of a thickened sheet, or a face that the repair turned, needs its normals turned too.
      const isTurned = facesAway(solid, members[i], model, source)
      for (let k = 0; k < 3; k++)
        triangles[3 * i + k] = this.copyFor(solid.triangles[3 * members[i] + k], source, isTurned)
    }
    return triangles
  }

  /** The normals, each set of UVs, and then any colours and tangents. */
  attributes(): Float32Array[] {
    let end = 0
    return this.channels.map(({ size }) => this.columns((end += size) - size, size))
  }

  private columns(first: number, size: number): Float32Array {
    const values = new Float32Array(size * this.vertices.length)
    for (let to = 0, from = first; to < values.length; to += size, from += this.stride) {
      for (let k = 0; k < size; k++) values[to + k] = this.rows[from + k]
    }
    return values
  }

  private copyFor(vertex: number, source: number, isTurned: boolean): number {
    const { latestCopy, readings } = this
    // Most corners repeat the last one at their vertex, and are known without reading any attribute.
    const corner = this.probe.cornerAt(source, this.solid.positions, vertex)
    const reading = 2 * (corner < 0 ? ~source : corner) + (isTurned ? 1 : 0)
    if (latestCopy[vertex] >= 0 && readings[latestCopy[vertex]] === reading) return latestCopy[vertex]

    this.readRow(vertex, source, isTurned)
    const copy = this.findCopy(vertex)
    if (copy >= 0) return copy
    readings.push(reading)
    this.earlierCopy.push(latestCopy[vertex])
    return (latestCopy[vertex] = this.vertices.push(vertex) - 1)
  }

  private readRow(vertex: number, source: number, isTurned: boolean): void {
    const { probe, channels, rows } = this
    const row = this.stride * this.vertices.length
    probe.place(source, this.solid.positions, vertex)
    for (let c = 0, at = row; c < channels.length; c++) {
      const { values, size } = channels[c]
      for (let k = 0; k < size; k++) rows[at++] = probe.read(values, size, k)
    }
    if (isTurned) for (let k = 0; k < 3; k++) rows[row + k] *= -1
  }

  /** An earlier copy of the vertex that matches the newest row, or -1. */
  private findCopy(vertex: number): number {
    const { rows, stride } = this
    const row = stride * this.vertices.length
    for (let copy = this.latestCopy[vertex], tries = 0; copy >= 0 && tries < MOST_COPIES_TRIED; tries++) {
      let k = 0
      while (k < stride && Math.abs(rows[stride * copy + k] - rows[row + k]) <= SAME) k++
      if (k === stride) return copy
      copy = this.earlierCopy[copy]
    }
    return -1
  }
}

/** Whether the artist's normals for `source`, taken together, point into the back of the solid's triangle. */
function facesAway(solid: Solid, triangle: number, model: Model, source: number): boolean {
  const normal = triangleNormal(solid, triangle)
  let facing = 0
  for (let k = 0; k < 3; k++) {
    const at = 3 * model.triangles[3 * source + k]
    facing += normal[0] * model.normals[at] + normal[1] * model.normals[at + 1] + normal[2] * model.normals[at + 2]
  }
  return facing < 0
}

/** glTF asks for vectors of unit length, and for a tangent's fourth number to be 1 or -1. */
function makeUnit(vectors: Float32Array, size: number): Float32Array {
  for (let at = 0; at < vectors.length; at += size) {
    const length = Math.sqrt(
      vectors[at] * vectors[at] + vectors[at + 1] * vectors[at + 1] + vectors[at + 2] * vectors[at + 2],
    )
    for (let k = 0; k < 3; k++) vectors[at + k] = length > 1e-6 ? vectors[at + k] / length : k === 1 ? 1 : 0
    if (size === 4) vectors[at + 3] = vectors[at + 3] < 0 ? -1 : 1
  }
  return vectors
}
