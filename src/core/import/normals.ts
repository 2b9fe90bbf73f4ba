import { DisjointSets, type Labels } from '../collections/disjoint-sets.ts'
import { IntList } from '../collections/lists.ts'
import { TupleIndex } from '../collections/tuple-index.ts'
import { distinctPoints, gather } from './distinct-rows.ts'
import type { Model } from './model.ts'

/** Scales to unit length the first three of every `width` numbers. Those that have no direction become zero. */
export function normalizeAll(vectors: Float32Array | Float64Array, width: number): { missing: number } {
  let missing = 0
  for (let at = 0; at < vectors.length; at += width) {
    const size = Math.sqrt(dotAt(vectors, at, at))
    const usable = size > 0 && size < Infinity
    if (!usable) missing++
    for (let k = at; k < at + 3; k++) vectors[k] = usable ? vectors[k] / size : 0
  }
  return { missing }
}

const dotAt = (v: Float32Array | Float64Array, a: number, b: number): number =>
  v[a] * v[b] + v[a + 1] * v[b + 1] + v[a + 2] * v[b + 2]

/**
 * Gives every vertex a unit normal. Those that the file left out are smooth across each edge whose faces' normals have
 * a cosine above `creaseCosine`, and a vertex on a sharper edge is split.
 */
export function completeNormals(model: Model, creaseCosine: number): Model {
  if (normalizeAll(model.normals, 3).missing === 0) return model
  const faces = faceNormals(model)
  const fans = smoothFans(model, faces, creaseCosine)
  const { triangles, sources, fanOfVertex } = splitByFan(model, fans.labels)
  const floats = (values: Float32Array, width: number): Float32Array =>
    gather(new Float32Array(width * sources.length), values, sources)
  return {
    ...model,
    triangles,
    positions: gather(new Float64Array(3 * sources.length), model.positions, sources),
    normals: upWhereZero(gather(floats(model.normals, 3), fanNormals(fans, faces), fanOfVertex)),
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
    for (let k = 0, u = 1, v = 2; k < 3; u = v, v = k++) {
      normals[at + k] = (p[b + u] - p[a + u]) * (p[c + v] - p[a + v]) - (p[b + v] - p[a + v]) * (p[c + u] - p[a + u])
    }
  }
  return normals
}

/** Labels the corners. A fan is the corners at one point that smooth edges join. */
function smoothFans({ positions, triangles }: Model, faces: Float64Array, creaseCosine: number): Labels {
  const { ids, firsts } = distinctPoints(positions)
  const points = { labels: gather(new Int32Array(triangles.length), ids, triangles), count: firsts.length }
  // Most points of a dense mesh are one fan, and their edges need not be found.
  const corners = cornersNearCreases(points, faces, creaseCosine)
  const fans = joinAcrossEdges(corners, points.labels, faces, creaseCosine)
  corners.forEach((corner, i) => (points.labels[corner] = points.count + fans.labels[i]))
  return { labels: points.labels, count: points.count + fans.count }
}

/** The corners at each point where some face leans from the mean by more than half of the crease angle. */
function cornersNearCreases(points: Labels, faces: Float64Array, creaseCosine: number): Int32Array {
  const { labels } = points
  const means = fanNormals(points, faces)
  const halfCosine = Math.sqrt((1 + creaseCosine) / 2)
  const isRough = new Uint8Array(points.count)
  for (let corner = 0; corner < labels.length; corner++) {
    const face = corner - (corner % 3)
    const at = 3 * labels[corner]
    const along = faces[face] * means[at] + faces[face + 1] * means[at + 1] + faces[face + 2] * means[at + 2]
    if (along < halfCosine * Math.sqrt(dotAt(faces, face, face))) isRough[labels[corner]] = 1
  }
  const corners = new IntList()
  labels.forEach((point, corner) => isRough[point] && corners.push(corner))
  return corners.view()
}

function joinAcrossEdges(corners: Int32Array, pointOf: Int32Array, faces: Float64Array, creaseCosine: number): Labels {
  const leaving = new TupleIndex(corners.length)
  const owners = new Int32Array(corners.length)
  corners.forEach((corner, i) => {
    owners[leaving.add(pointOf[corner], pointOf[corner % 3 === 2 ? corner - 2 : corner + 1], 0, 0)] = i
  })
  const fans = new DisjointSets(corners.length)
  corners.forEach((corner, i) => {
    const edge = leaving.find(pointOf[corner], pointOf[corner % 3 === 0 ? corner + 2 : corner - 1], 0, 0)
    if (edge < 0) return
    const a = corner - (corner % 3)
    const b = corners[owners[edge]] - (corners[owners[edge]] % 3)
    if (dotAt(faces, a, b) > creaseCosine * Math.sqrt(dotAt(faces, a, a) * dotAt(faces, b, b)))
      fans.join(i, owners[edge])
  })
  return fans.label()
}

function fanNormals({ labels, count }: Labels, faces: Float64Array): Float64Array {
  const sums = new Float64Array(3 * count)
  for (let corner = 0; corner < labels.length; corner++) {
    const face = corner - (corner % 3)
    for (let k = 0; k < 3; k++) sums[3 * labels[corner] + k] += faces[face + k]
  }
  normalizeAll(sums, 3)
  return sums
}

interface Split {
  triangles: Uint32Array
  /** For each new vertex, the old one. */
  sources: Int32Array
  /** -1 for a vertex that has a normal of its own. */
  fanOfVertex: Int32Array
}

/** A vertex with no normal is kept for the first fan that uses it, and copied for each other one. */
function splitByFan({ triangles: whole, normals }: Model, fanOfCorner: Int32Array): Split {
  const count = normals.length / 3
  const triangles = whole.slice()
  const fans = new Int32Array(count).fill(-1)
  const copies = new TupleIndex()
  for (let corner = 0; corner < triangles.length; corner++) {
    const vertex = triangles[corner]
    const fan = fanOfCorner[corner]
    if (fans[vertex] === fan || dotAt(normals, 3 * vertex, 3 * vertex) > 0) continue
    if (fans[vertex] < 0) fans[vertex] = fan
    else triangles[corner] = count + copies.add(vertex, fan, 0, 0)
  }
  const all = new Int32Array(count + copies.size)
  return {
    triangles,
    sources: all.map((_, i) => (i < count ? i : copies.keys[4 * (i - count)])),
    fanOfVertex: all.map((_, i) => (i < count ? fans[i] : copies.keys[4 * (i - count) + 1])),
  }
}

/** On faces of no area, any direction will do. */
function upWhereZero(normals: Float32Array): Float32Array {
  for (let at = 0; at < normals.length; at += 3) if (dotAt(normals, at, at) === 0) normals[at + 1] = 1
  return normals
}
