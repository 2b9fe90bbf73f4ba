import { distinctPoints, gather } from './distinct-rows.ts'
import type { Model } from './model.ts'

/** Scales to unit length the first three of every `width` numbers. Those that have no direction become zero. */
export function normalizeAll(vectors: Float32Array, width: number): { missing: number } {
  let missing = 0
  for (let at = 0; at < vectors.length; at += width) {
    const size = Math.sqrt(
      vectors[at] * vectors[at] + vectors[at + 1] * vectors[at + 1] + vectors[at + 2] * vectors[at + 2],
    )
    const usable = size > 0 && size < Infinity
    if (!usable) missing++
    for (let k = at; k < at + 3; k++) vectors[k] = usable ? vectors[k] / size : 0
  }
  return { missing }
}

/**
 * Gives every vertex a unit normal. Those that the file left out are smooth across each edge whose faces' normals have
 * a cosine above `creaseCosine`, and a vertex on a sharper edge is split.
 */
export function completeNormals(model: Model, creaseCosine: number): Model {
  if (normalizeAll(model.normals, 3).missing === 0) return model
  const { triangles, normals: given } = model
  const faces = faceNormals(model)
  const fanOf = smoothFans(model, faces, creaseCosine)
  const sums = new Float64Array(3 * triangles.length)
  for (let corner = 0; corner < triangles.length; corner++) {
    const face = corner - (corner % 3)
    for (let k = 0; k < 3; k++) sums[3 * fanOf[corner] + k] += faces[face + k]
  }

  // A vertex is kept for the first fan that uses it, and copied for each other one.
  const count = given.length / 3
  const sources = new Int32Array(count + triangles.length)
  const fans = new Int32Array(sources.length).fill(-1)
  const copies = new Map<number, number>()
  for (let vertex = 0; vertex < count; vertex++) sources[vertex] = vertex
  const split = triangles.slice()
  for (let corner = 0; corner < triangles.length; corner++) {
    const vertex = triangles[corner]
    const fan = fanOf[corner]
    if (given[3 * vertex] !== 0 || given[3 * vertex + 1] !== 0 || given[3 * vertex + 2] !== 0) continue
    if (fans[vertex] < 0) fans[vertex] = fan
    if (fans[vertex] === fan) continue
    const key = fan * count + vertex
    if (!copies.has(key)) copies.set(key, count + copies.size)
    const copy = (split[corner] = copies.get(key)!)
    sources[copy] = vertex
    fans[copy] = fan
  }

  const kept = sources.subarray(0, count + copies.size)
  const floats = (values: Float32Array, width: number): Float32Array =>
    gather(new Float32Array(width * kept.length), values, kept)
  const normals = floats(given, 3)
  for (let vertex = 0; vertex < kept.length; vertex++) {
    const at = 3 * fans[vertex]
    if (at >= 0) {
      const size = Math.sqrt(sums[at] * sums[at] + sums[at + 1] * sums[at + 1] + sums[at + 2] * sums[at + 2])
      if (size > 0) for (let k = 0; k < 3; k++) normals[3 * vertex + k] = sums[at + k] / size
    }
    // On faces of no area, any direction will do.
    if (normals[3 * vertex] === 0 && normals[3 * vertex + 1] === 0 && normals[3 * vertex + 2] === 0) {
      normals[3 * vertex + 1] = 1
    }
  }
  return {
    ...model,
    triangles: split,
    positions: gather(new Float64Array(3 * kept.length), model.positions, kept),
    normals,
    uvs: model.uvs.map((set) => floats(set, 2)),
    colors: model.colors && floats(model.colors, 4),
    tangents: model.tangents && floats(model.tangents, 4),
  }
}

/** Each is as long as twice its triangle's area, so that large faces count for more in a sum. */
function faceNormals({ positions: p, triangles }: Model): Float64Array {
  const normals = new Float64Array(triangles.length)
  for (let at = 0; at < triangles.length; at += 3) {
    const a = 3 * triangles[at]
    const b = 3 * triangles[at + 1]
    const c = 3 * triangles[at + 2]
    for (let k = 0; k < 3; k++) {
      const u = (k + 1) % 3
      const v = (k + 2) % 3
      normals[at + k] = (p[b + u] - p[a + u]) * (p[c + v] - p[a + v]) - (p[b + v] - p[a + v]) * (p[c + u] - p[a + u])
    }
  }
  return normals
}

/** For each corner, one that stands for all the corners at its point that are joined to it by smooth edges. */
function smoothFans({ positions, triangles }: Model, faces: Float64Array, creaseCosine: number): Int32Array {
  const { ids: pointOf, firsts } = distinctPoints(positions)
  const parents = new Int32Array(triangles.length)
  const lastAtPoint = new Int32Array(firsts.length).fill(-1)
  const earlierAtPoint = new Int32Array(triangles.length)
  for (let corner = 0; corner < triangles.length; corner++) {
    const point = pointOf[triangles[corner]]
    parents[corner] = corner
    earlierAtPoint[corner] = lastAtPoint[point]
    lastAtPoint[point] = corner
  }
  const rootOf = (corner: number): number => {
    while (parents[corner] !== corner) corner = parents[corner] = parents[parents[corner]]
    return corner
  }
  const dot = (a: number, b: number): number =>
    faces[a] * faces[b] + faces[a + 1] * faces[b + 1] + faces[a + 2] * faces[b + 2]

  // For each far end of an edge, the corner that last left for it.
  const leaving = new Int32Array(firsts.length).fill(-1)
  for (let point = 0; point < firsts.length; point++) {
    for (let corner = lastAtPoint[point]; corner >= 0; corner = earlierAtPoint[corner]) {
      leaving[pointOf[triangles[corner % 3 === 2 ? corner - 2 : corner + 1]]] = corner
    }
    for (let corner = lastAtPoint[point]; corner >= 0; corner = earlierAtPoint[corner]) {
      const other = leaving[pointOf[triangles[corner % 3 === 0 ? corner + 2 : corner - 1]]]
      if (other < 0 || pointOf[triangles[other]] !== point) continue
      const a = corner - (corner % 3)
      const b = other - (other % 3)
      if (dot(a, b) > creaseCosine * Math.sqrt(dot(a, a) * dot(b, b))) parents[rootOf(corner)] = rootOf(other)
    }
  }
  for (let corner = 0; corner < triangles.length; corner++) parents[corner] = rootOf(corner)
  return parents
}
