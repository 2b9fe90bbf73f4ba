// Polygons with points in a line, or that touch themselves, as those of voxel art and modular kits do.
import { BoxTree } from '../geometry/box-tree.ts'
import { boundsOf, diagonalOf } from '../geometry/mesh.ts'
import { cross, dot, length, pointAt, subtract } from '../math/vec3.ts'
import { triangulate as constrainedDelaunay, type Segment } from '../solid/surface/triangulate.ts'
import { fan, turn, type Ring } from './ring.ts'

/** Points this close to each other or to a side, as a share of the polygon's size, are taken to touch it. */
const TOUCHING = 1e-9

/** Uses every vertex, with triangles of no area where the polygon touches itself. Gives nothing if its sides cross. */
export function triangulateAwkward(rings: Ring[]): number[] | undefined {
  const vertices = rings.flatMap((ring) => ring.vertices)
  const flat = rings.flatMap((ring) => ring.flat)
  const points = Float64Array.from(vertices.flatMap((_, i) => [flat[2 * i], flat[2 * i + 1], 0]))
  const reach = TOUCHING * diagonalOf(boundsOf(points))
  const tree = BoxTree.ofBalls(points, () => reach)
  const firstAt = vertices.map((_, point) => point)
  tree.eachPair((a, b) => void (firstAt[Math.max(a, b)] = Math.min(a, b, firstAt[Math.max(a, b)])))
  const distinct: number[] = []
  const placeOf: number[] = []
  firstAt.forEach((first, point) => placeOf.push(first === point ? distinct.push(point) - 1 : placeOf[first]))

  /** The places that a side passes, from its start to its end. */
  function placesAlong(from: number, to: number): number[] {
    const start = pointAt(points, from)
    const side = subtract(pointAt(points, to), start)
    const met: [along: number, place: number][] = []
    tree.eachAlong(start, side, 1, (point) => {
      const offset = subtract(pointAt(points, point), start)
      const along = dot(side, offset)
      const isOnSide = along > 0 && along < dot(side, side) && length(cross(side, offset)) <= reach * length(side)
      const isOther = firstAt[point] === point && placeOf[point] !== placeOf[from] && placeOf[point] !== placeOf[to]
      if (isOnSide && isOther) met.push([along, placeOf[point]])
    })
    return [placeOf[from], ...met.sort(([a], [b]) => a - b).map(([, place]) => place), placeOf[to]]
  }

  const vertexAt = (place: number): number => vertices[distinct[place]]
  const stitches: number[] = []
  let first = 0
  const loops = rings.map(({ vertices: { length: count } }) => {
    const loop: number[] = []
    for (let k = 0; k < count; k++) {
      const [from, to] = [first + k, first + ((k + 1) % count)]
      const passed = placesAlong(from, to)
      loop.push(...passed.slice(0, -1))
      // Sews the side as it was given to the side as it is triangulated.
      const seam = [vertices[from], vertices[to], ...passed.reverse().map(vertexAt)]
      stitches.push(...fan(seam.filter((vertex, i) => vertex !== seam.at(i - 1))))
    }
    first += count
    return loop
  })
  const outline = [...unmatchedEdges(loops)].flatMap(([from, onward]) => onward.map((to): Segment => [from, to]))
  const places = distinct.flatMap((point) => [flat[2 * point], flat[2 * point + 1]])
  return constrainedDelaunay(places, outline)?.map(vertexAt).concat(stitches)
}

/** Adds the triangles that are needed for some others to have exactly the rings as their outline. */
export function fillSlits(corners: number[], rings: Ring[]): number[] {
  const backwards = Array.from({ length: corners.length / 3 }, (_, t) => corners.slice(3 * t, 3 * t + 3).reverse())
  const unmatched = unmatchedEdges([...rings.map(({ vertices }) => vertices), ...backwards])
  const flat = rings.flatMap((ring) => ring.flat)
  const offsets = new Map(rings.flatMap(({ vertices }) => vertices).map((vertex, i) => [vertex, 2 * i]))

  /** Takes off the flattest corner first, so that a slit of no area gets triangles of no area. */
  function fill(slit: number[]): void {
    const earAt = (k: number): number[] => [slit.at(k - 1)!, slit[k], slit[(k + 1) % slit.length]]
    while (slit.length >= 3) {
      const areas = slit.map((_, k) => {
        const [a, b, c] = earAt(k).map((vertex) => offsets.get(vertex)!)
        return Math.abs(turn(flat, a, b, c))
      })
      const flattest = areas.indexOf(Math.min(...areas))
      corners.push(...earAt(flattest))
      slit.splice(flattest, 1)
    }
  }

  for (const start of unmatched.keys()) {
    // A slit closes as soon as the path meets itself, so slits that touch are filled one by one.
    for (const path = [start]; unmatched.get(path.at(-1)!)!.length > 0;) {
      const next = unmatched.get(path.at(-1)!)!.pop()!
      if (path.includes(next)) fill(path.splice(path.indexOf(next)))
      path.push(next)
    }
  }
  return corners
}

/** The loops' edges, less those that another runs back along: for each vertex, where they lead. */
function unmatchedEdges(loops: number[][]): Map<number, number[]> {
  const unmatched = new Map<number, number[]>()
  for (const loop of loops) {
    loop.forEach((from, k) => {
      const to = loop[(k + 1) % loop.length]
      const reverse = unmatched.get(to)?.indexOf(from) ?? -1
      if (reverse >= 0) unmatched.get(to)!.splice(reverse, 1)
      else if (from !== to) unmatched.set(from, [...(unmatched.get(from) ?? []), to])
    })
  }
  return unmatched
}
