import { TupleIndex } from '../../collections/tuple-index.ts'
import { boundsOf, diagonalOf, surfaceArea } from '../../geometry/mesh.ts'
import { clearance, contains } from '../../geometry/nearness.ts'
import { add, dot, pointAt, scale, subtract, type Vec3 } from '../../math/vec3.ts'
import { PATCH, type Solid } from '../solid.ts'
import { edgeRings, isWatertight } from '../surface/edges.ts'
import { areaNormal, joinSurfaces, type Surface } from '../surface/surface.ts'
import { componentsOf } from '../unite/outcome.ts'

/** How many cells the surface passes through: as a rule, and at most, for a thin wall. */
const CELLS = { usual: 8000, most: 60_000 }
/** A cell is at most this many walls wide, or the contour could break out of the solid at a crease. */
const WIDEST_CELL = 2
/** How far thinning out the triangles may move the contour, as a share of the depth. */
const SLACK = 0.08
/** Each cube is six tetrahedra about its diagonal. A corner's bits are its x, y and z. */
const TETRAHEDRA = [
  [1, 3],
  [1, 5],
  [2, 3],
  [2, 6],
  [4, 5],
  [4, 6],
].map(([second, third]) => [0, second, third, 7])

/** The closed surface that lies `wanted` deep in a solid of any shape, by marching tetrahedra. It may have no faces. */
export async function depthContour(solid: Solid, wanted: number): Promise<{ surface: Surface; depth: number }> {
  const bounds = boundsOf(solid.positions)
  const area = surfaceArea(solid)
  const depth = Math.max(wanted, Math.sqrt(area / CELLS.most) / WIDEST_CELL)
  const cell = Math.min(Math.sqrt(area / CELLS.usual), WIDEST_CELL * depth)
  const placeOf = (x: number, y: number, z: number): Vec3 =>
    add(bounds.low, scale([x - 0.318, y - 0.271, z - 0.414], cell))
  /** Positive in the hollow. It is exact up to `limit` from the surface. */
  const excessAt = (point: Vec3, limit: number): number => {
    const gap = clearance(solid, point, limit)
    return (contains(solid, point) ? gap : -gap) - depth
  }

  const [nodes, edges] = [new TupleIndex(), new TupleIndex()]
  const excesses: number[] = []
  const positions: number[] = []
  const triangles: number[] = []
  const nodeAt = (x: number, y: number, z: number): number => {
    const node = nodes.add(x, y, z, 0)
    excesses[node] ??= excessAt(placeOf(x, y, z), depth + 2 * cell)
    return node
  }
  const pointOf = (node: number): Vec3 =>
    placeOf(nodes.keys[4 * node], nodes.keys[4 * node + 1], nodes.keys[4 * node + 2])
  const vertexOn = (inner: number, outer: number): number => {
    const vertex = edges.add(inner, outer, 0, 0)
    if (3 * vertex < positions.length) return vertex
    const share = Math.min(0.99, Math.max(0.01, excesses[inner] / (excesses[inner] - excesses[outer])))
    positions.push(...add(scale(pointOf(inner), 1 - share), scale(pointOf(outer), share)))
    return vertex
  }

  function march(corners: number[]): void {
    const inner = corners.filter((node) => excesses[node] > 0)
    const outer = corners.filter((node) => excesses[node] <= 0)
    if (inner.length === 0 || outer.length === 0) return
    const ring = inner.flatMap((from, i) => (i ? outer.toReversed() : outer).map((to) => vertexOn(from, to)))
    const [a, b, c] = ring.map((vertex) => pointAt(positions, vertex))
    if (dot(areaNormal(a, b, c), subtract(pointOf(outer[0]), pointOf(inner[0]))) < 0) ring.reverse()
    for (let k = 2; k < ring.length; k++) triangles.push(ring[0], ring[k - 1], ring[k])
  }

  /** Halves a cube of cells until it is clear of the contour, or is one cell. */
  function search(x: number, y: number, z: number, size: number): void {
    const half = size / 2
    const radius = Math.sqrt(3) * half * cell
    const atCorners = <Result>(step: number, visit: (x: number, y: number, z: number) => Result): Result[] =>
      [0, 1, 2, 3, 4, 5, 6, 7].map((k) => visit(x + step * (k & 1), y + step * ((k >> 1) & 1), z + step * (k >> 2)))
    if (size === 1) {
      const corners = atCorners(1, nodeAt)
      for (const tetrahedron of TETRAHEDRA) march(tetrahedron.map((k) => corners[k]))
    } else if (Math.abs(excessAt(placeOf(x + half, y + half, z + half), depth + 1.01 * radius)) <= radius) {
      atCorners(half, (...corner) => search(...corner, half))
    }
  }

  let size = 2
  while ((size - 2) * cell < diagonalOf(bounds)) size *= 2
  search(0, 0, 0, size)
  const whole = {
    positions: Float64Array.from(positions),
    triangles: Uint32Array.from(triangles),
    sources: new Int32Array(triangles.length / 3).fill(PATCH),
  }
  // A bubble the size of a few cells is an accident of the grid.
  const rooms = componentsOf(await thinnedOut(whole, bounds.low, SLACK * depth)).filter(
    ({ volume }) => Math.abs(volume) > 8 * cell * cell * cell,
  )
  return { surface: joinSurfaces(rooms.map(({ surface }) => surface)), depth }
}

/** Fewer triangles for the same shape, with less and less slack until the surface stays closed. */
async function thinnedOut(surface: Surface, origin: Vec3, slack: number): Promise<Surface> {
  if (surface.sources.length === 0) return surface
  const { MeshoptSimplifier } = await import('meshoptimizer/simplifier')
  await MeshoptSimplifier.ready
  const points = Float32Array.from(surface.positions, (x, at) => x - origin[at % 3])
  for (const share of [1, 0.7, 0.5, 0.3, 0.1]) {
    const [triangles] = MeshoptSimplifier.simplify(surface.triangles, points, 3, 0, share * slack, ['ErrorAbsolute'])
    const thinned = {
      positions: surface.positions,
      triangles,
      sources: surface.sources.subarray(0, triangles.length / 3),
    }
    if (isWatertight(thinned, edgeRings(thinned))) return thinned
  }
  return surface
}
