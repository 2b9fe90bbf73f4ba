import { BoxTree } from '../../geometry/box-tree.ts'
import type { Mesh } from '../../geometry/mesh.ts'
import { add, distance, dot, length, normalize, pointAt, scale, subtract, type Vec3 } from '../../math/vec3.ts'
import { faceOf, nextEdge, NO_MATE } from '../surface/edges.ts'
import { areaNormal } from '../surface/surface.ts'
import { planeAxes } from '../surface/triangulate.ts'

/** The edge of a hole. */
export interface Rim {
  shell: number
  /** In the order in which its lid runs. */
  vertices: number[]
  centre: Vec3
  radius: number
  /** The lid's mean normal, and its area seen along that. */
  normal: Vec3
  area: number
  /** How far it strays from its mean plane. */
  warp: number
}

/** Two rims of one shell bound one lid if their planes are no further apart than this share of the inner radius. */
const NESTING_DEPTH = 0.25
/** The cosine of the greatest angle between nested rims. */
const NESTING_TILT = 0.95

/** The unpaired edges of each shell, as loops that visit no vertex twice. */
export function rimsOf(mesh: Mesh, mates: Int32Array, shells: Int32Array): Rim[] {
  const { triangles } = mesh
  const done = new Uint8Array(mates.length)
  const rims: Rim[] = []
  for (let first = 0; first < mates.length; first++) {
    if (mates[first] !== NO_MATE || done[first]) continue
    const path: number[] = []
    const places = new Map<number, number>()
    const visit = (vertex: number): void => {
      if (places.has(vertex)) {
        const loop = path.splice(places.get(vertex)!)
        for (const member of loop) places.delete(member)
        if (loop.length > 2) rims.push(measure(mesh, loop.reverse(), shells[faceOf(first)]))
      }
      places.set(vertex, path.push(vertex) - 1)
    }
    for (let edge = first; !done[edge];) {
      done[edge] = 1
      visit(triangles[edge])
      edge = nextEdge(edge)
      while (mates[edge] !== NO_MATE) edge = nextEdge(mates[edge])
    }
    visit(triangles[first])
  }
  return rims
}

function measure({ positions }: Mesh, vertices: number[], shell: number): Rim {
  const points = vertices.map((vertex) => pointAt(positions, vertex))
  const centre = scale(points.reduce(add), 1 / points.length)
  const sum = points.map((point, i) => areaNormal(centre, points.at(i - 1)!, point)).reduce(add)
  const normal = normalize(sum)
  const radius = points.reduce((most, point) => Math.max(most, distance(point, centre)), 0)
  const warp = points.reduce((most, point) => Math.max(most, Math.abs(dot(subtract(point, centre), normal))), 0)
  return { shell, vertices, centre, radius, normal, area: length(sum) / 2, warp }
}

/** Groups the rims by lid: an outer rim, then those that make holes in its lid, as at the end of a pipe. */
export function nestRims({ positions }: Mesh, rims: Rim[], contact: number): Rim[][] {
  const outers = new Map<Rim, Rim>()
  const tree = BoxTree.ofBalls(Float64Array.from(rims.flatMap((rim) => rim.centre)), (i) => rims[i].radius)
  let pairsLeft = 1_000_000 + 100 * rims.length
  tree.eachPair((i, j) => {
    const [inner, outer] = rims[i].area < rims[j].area ? [rims[i], rims[j]] : [rims[j], rims[i]]
    const isTighter = outer.area < (outers.get(inner)?.area ?? Infinity)
    if (isTighter && surrounds(positions, outer, inner, contact)) outers.set(inner, outer)
    return pairsLeft-- > 0
  })
  const lids = new Map<Rim, Rim[]>()
  for (const rim of rims.toSorted((a, b) => b.area - a.area)) {
    // A rim inside a hole starts a lid of its own.
    const lid = outers.has(rim) ? lids.get(outers.get(rim)!) : undefined
    if (lid) lid.push(rim)
    else lids.set(rim, [rim])
  }
  return [...lids.values()]
}

function surrounds(positions: Float64Array, outer: Rim, inner: Rim, contact: number): boolean {
  if (dot(outer.normal, inner.normal) > -NESTING_TILT) return false
  const depth = outer.shell === inner.shell ? outer.warp + NESTING_DEPTH * inner.radius : 2 * contact
  if (Math.abs(dot(subtract(inner.centre, outer.centre), outer.normal)) > depth) return false
  const [u, v] = planeAxes(outer.normal)
  const flatten = (vertex: number): [number, number] => {
    const offset = subtract(pointAt(positions, vertex), outer.centre)
    const flat = subtract(offset, scale(outer.normal, dot(offset, outer.normal)))
    return [flat[u], flat[v]]
  }
  const outline = outer.vertices.map(flatten)
  const step = Math.ceil(inner.vertices.length / 8)
  return inner.vertices.every((vertex, i) => i % step > 0 || encloses(outline, flatten(vertex)))
}

function encloses(outline: [number, number][], [x, y]: [number, number]): boolean {
  let inside = false
  outline.forEach(([bx, by], i) => {
    const [ax, ay] = outline.at(i - 1)!
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside
  })
  return inside
}
