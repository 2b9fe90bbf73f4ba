// The cracks that show on a prop that has really been cut.
import { DisjointSets } from '../collections/disjoint-sets.ts'
import { TupleIndex } from '../collections/tuple-index.ts'
import { cornersOf, triangleNormal } from '../geometry/mesh.ts'
import { timesVector, type Symmetric3 } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { add, cross, dot, length, normalize, pointAt, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { INNER, type Solid } from '../solid/solid.ts'
import { directionOn } from '../likeness/bedding.ts'
import type { Crack, Mosaic } from '../likeness/mosaic.ts'

/** A patch with under this share of the mean area is a graze, not a piece. */
const GRAZE = 0.01

/**
 * Each fragment counts as the largest patch of its outside. The fragments must have the same corners wherever they
 * meet, as those of a `Fracture` have. If they are only part of a break, the cracks round them count too.
 */
export function mosaicOf(fragments: Solid[], bedding: Vec3, isPart = false): Mosaic {
  const measured = fragments.map((solid) => pieceOf(solid, largestPatch(solid), bedding))
  const mean = measured.reduce((sum, piece) => sum + (piece?.area ?? 0), 0) / measured.length
  const pieces = measured.map((piece) => (piece && piece.area > GRAZE * mean ? piece : undefined))
  return { pieces, cracks: cracksOf(fragments, bedding, isPart) }
}

/** Of the outside that looks the way that most of it does: one side of a shard, or one face of a block's corner. */
function largestPatch(solid: Solid): number[] {
  const outer = [...solid.sources.keys()].filter((triangle) => solid.sources[triangle] !== INNER)
  const normals = outer.map((triangle) => triangleNormal(solid, triangle))
  const facing = principalAxes(facingOf(normals))[0].direction
  const sides = [1, -1].map((sign) => outer.filter((_, i) => sign * dot(normals[i], facing) > 0.3 * length(normals[i])))
  const areaOf = (triangles: number[]): number =>
    triangles.reduce((sum, triangle) => sum + Math.abs(dot(triangleNormal(solid, triangle), facing)), 0)
  const side = sides[Number(areaOf(sides[1]) > areaOf(sides[0]))]
  const sets = new DisjointSets(solid.positions.length / 3)
  for (const t of side) for (const k of [1, 2]) sets.join(solid.triangles[3 * t], solid.triangles[3 * t + k])
  const patches = new Map<number, number[]>()
  for (const triangle of side) {
    const root = sets.rootOf(solid.triangles[3 * triangle])
    if (!patches.has(root)) patches.set(root, [])
    patches.get(root)!.push(triangle)
  }
  return [...patches.values()].reduce((a, b) => (areaOf(b) > areaOf(a) ? b : a), [])
}

/** The sum of each normal's outer product with itself, weighted by its length. Its first axis is the way most face. */
export function facingOf(normals: Vec3[]): Symmetric3 {
  const sum: Symmetric3 = [0, 0, 0, 0, 0, 0]
  for (const normal of normals) addSquare(sum, normal, 1 / (length(normal) || 1))
  return sum
}

export function addSquare(sum: Symmetric3, [x, y, z]: Vec3, weight: number): void {
  sum[0] += weight * x * x
  sum[1] += weight * y * y
  sum[2] += weight * z * z
  sum[3] += weight * x * y
  sum[4] += weight * x * z
  sum[5] += weight * y * z
}

function pieceOf(solid: Solid, triangles: number[], bedding: Vec3): Mosaic['pieces'][number] {
  if (triangles.length === 0) return undefined
  const normals = triangles.map((triangle) => triangleNormal(solid, triangle))
  const normal = normalize(normals.reduce(add))
  const origin = cornersOf(solid, triangles[0])[0]
  const squares: Symmetric3 = [0, 0, 0, 0, 0, 0]
  let sum: Vec3 = [0, 0, 0]
  let area = 0
  triangles.forEach((triangle, i) => {
    // The middles of a triangle's sides have the same second moments as the triangle.
    const weight = Math.abs(dot(normals[i], normal)) / 6
    cornersOf(solid, triangle).forEach((corner, k, all) => {
      const middle = subtract(scale(add(corner, all[(k + 1) % 3]), 0.5), origin)
      addSquare(squares, middle, weight)
      sum = add(sum, scale(middle, weight))
      area += weight
    })
  })
  addSquare(squares, sum, -1 / area)
  const x = directionOn(normal, bedding)
  const y = cross(normal, x)
  const along = (a: Vec3, b: Vec3): number => dot(a, timesVector(squares, b)) / area
  return { area, spread: { xx: along(x, x), yy: along(y, y), xy: along(x, y) } }
}

/** The wall on each edge that a broken face may share with the outside. */
function wallsByEdge({ positions, triangles, sources, walls }: Solid): Map<number, number> {
  const isOutside = new Uint8Array(positions.length / 3)
  triangles.forEach((vertex, corner) => (isOutside[vertex] |= Number(sources[(corner / 3) | 0] !== INNER)))
  const found = new Map<number, number>()
  triangles.forEach((vertex, corner) => {
    const triangle = (corner / 3) | 0
    const next = triangles[3 * triangle + ((corner + 1) % 3)]
    if (sources[triangle] === INNER && isOutside[vertex] && isOutside[next])
      found.set(vertex * positions.length + next, walls![triangle])
  })
  return found
}

function cracksOf(fragments: Solid[], bedding: Vec3, isPart: boolean): Crack[] {
  const places = new TupleIndex()
  const points: Vec3[] = []
  const owners = new Map<string, { fragment: number; normal: Vec3 }>()
  /** For each pair of fragments: where each point of their border leads, and the surface's normal on the way. */
  const borders = new Map<string, Map<number, { to: number; normal: Vec3 }>>()
  function addStep(pair: string, from: number, to: number, normal: Vec3): void {
    if (!borders.has(pair)) borders.set(pair, new Map())
    borders.get(pair)!.set(from, { to, normal })
  }
  /** Edges of the outside that no other has met yet, each with the wall that it lies on. */
  const unmet = new Map<string, { wall: number; from: number; to: number }>()
  fragments.forEach((solid, fragment) => {
    const walls = isPart ? wallsByEdge(solid) : undefined
    const { positions, triangles, sources } = solid
    const bits = new Int32Array(Float32Array.from(positions, (x) => x + 0).buffer)
    const isOnWall = new Uint8Array(positions.length / 3)
    triangles.forEach((vertex, corner) => (isOnWall[vertex] |= Number(sources[(corner / 3) | 0] === INNER)))
    const placeOf = (vertex: number): number => {
      const place = places.add(bits[3 * vertex], bits[3 * vertex + 1], bits[3 * vertex + 2], 0)
      points[place] ??= pointAt(positions, vertex)
      return place
    }
    triangles.forEach((vertex, corner) => {
      const triangle = (corner / 3) | 0
      const next = triangles[3 * triangle + ((corner + 1) % 3)]
      if (sources[triangle] === INNER || !isOnWall[vertex] || !isOnWall[next]) return
      const [from, to] = [placeOf(vertex), placeOf(next)]
      const other = owners.get(`${to},${from}`)
      if (!other) owners.set(`${from},${to}`, { fragment, normal: normalize(triangleNormal(solid, triangle)) })
      const wall = walls?.get(next * positions.length + vertex)
      if (other) unmet.delete(`${to},${from}`)
      else if (wall !== undefined) unmet.set(`${from},${to}`, { wall, from, to })
      if (other && other.fragment !== fragment) addStep(`${fragment},${other.fragment}`, from, to, other.normal)
    })
  })
  for (const [edge, { wall, from, to }] of unmet) {
    const { fragment, normal } = owners.get(edge)!
    addStep(`${fragment},${-1 - wall}`, from, to, normal)
  }

  const cracks: Crack[] = []
  for (const [pair, steps] of borders) {
    const reached = new Set([...steps.values()].map(({ to }) => to))
    // A border that rings a shard has no start. It is broken wherever the surface turns a corner, as others are.
    for (const start of [...[...steps.keys()].filter((place) => !reached.has(place)), ...steps.keys()]) {
      let crack: Crack | undefined
      for (let at = start, step = steps.get(at); step; at = step.to, step = steps.get(at)) {
        steps.delete(at)
        if (!crack || dot(normalize(crack.normal), step.normal) < 0.5) {
          const between = pair.split(',').map(Number) as Crack['between']
          cracks.push((crack = { points: [points[at]], between, normal: [0, 0, 0], axis: bedding }))
        }
        crack.points.push(points[step.to])
        crack.normal = add(crack.normal, scale(step.normal, length(subtract(points[step.to], points[at]))))
      }
    }
  }
  return cracks.map((crack) => {
    const normal = normalize(crack.normal)
    return { ...crack, normal, axis: directionOn(normal, bedding) }
  })
}
