import { add, pointAt, scale } from '../../math/vec3.ts'
import { edgeRings, faceOf, matesOf, nextEdge, NO_MATE, oddRings, previousEdge } from './edges.ts'
import { filterFaces, gatherPoints, withFaces, withVertices, type Surface } from './surface.ts'

/** Gives each fan of faces about a vertex its own copy of it, and drops unused vertices. */
export function splitFans(surface: Surface, mates: Int32Array): Surface {
  const triangles = new Uint32Array(mates.length)
  const done = new Uint8Array(mates.length)
  const originals = new Uint32Array(mates.length)
  let count = 0
  for (let first = 0; first < mates.length; first++) {
    if (done[first]) continue
    for (let corner = first; corner !== NO_MATE && !done[corner]; corner = mates[previousEdge(corner)]) {
      done[corner] = 1
      triangles[corner] = count
    }
    // A fan at a rim doesn't close, and the rest of it lies the other way round.
    for (let corner = first; mates[corner] !== NO_MATE && !done[(corner = nextEdge(mates[corner]))];) {
      done[corner] = 1
      triangles[corner] = count
    }
    originals[count++] = surface.triangles[first]
  }
  return {
    positions: gatherPoints(surface.positions, originals.subarray(0, count)),
    triangles,
    sources: surface.sources,
  }
}

/** Parts what only touches, until no edge has more than two faces. The shape doesn't change. */
export function separate(surface: Surface): Surface {
  for (;;) {
    const mates = matesOf(surface, edgeRings(surface))
    const apart = splitFans(surface, mates)
    const isFlatPair = (face: number): boolean =>
      [0, 1, 2].every((k) => mates[3 * face + k] !== NO_MATE && faceOf(mates[3 * face + k]) === faceOf(mates[3 * face]))
    const kept = filterFaces(apart, (face) => !isFlatPair(face))
    if (kept.sources.length === apart.sources.length) return splitPinches(apart, mates)
    surface = kept
  }
}

/** A shell that touches itself along one edge has a single fan at each end. A midpoint tells the two edges apart. */
function splitPinches(surface: Surface, mates: Int32Array): Surface {
  const { positions, triangles, sources } = surface
  const middles = new Map<number, number>()
  const points: number[] = []
  const newVertex = (point: number[]): number => (positions.length + points.push(...point)) / 3 - 1
  for (const ring of oddRings(edgeRings(surface))) {
    for (const edge of ring.filter((member) => mates[member] < member).slice(1)) {
      const middle = newVertex(
        scale(add(pointAt(positions, triangles[edge]), pointAt(positions, triangles[nextEdge(edge)])), 0.5),
      )
      middles.set(edge, middle)
      if (mates[edge] !== NO_MATE) middles.set(mates[edge], middle)
    }
  }
  if (middles.size === 0) return surface
  return splitEdges(
    withVertices({ positions, triangles, sources }, points),
    new Map([...middles].map(([edge, middle]) => [edge, [middle]])),
  )
}

/** Puts vertices on half-edges, each list in order from the half-edge's start, and splits their faces to match. */
export function splitEdges(surface: Surface, inserts: Map<number, number[]>): Surface {
  const { positions, triangles, sources } = surface
  const faces = new Set([...inserts.keys()].map(faceOf))
  const added: number[] = []
  const addedSources: number[] = []
  const centres: number[] = []
  for (const face of faces) {
    const edges = [3 * face, 3 * face + 1, 3 * face + 2]
    const split = edges.filter((edge) => inserts.has(edge))
    let hub = triangles[previousEdge(split[0])]
    if (split.length > 1) {
      const centre = scale(edges.map((edge) => pointAt(positions, triangles[edge])).reduce(add), 1 / 3)
      hub = (positions.length + centres.push(...centre)) / 3 - 1
    }
    for (const edge of split.length > 1 ? edges : split) {
      const chain = [triangles[edge], ...(inserts.get(edge) ?? []), triangles[nextEdge(edge)]]
      for (let i = 1; i < chain.length; i++) {
        added.push(chain[i - 1], chain[i], hub)
        addedSources.push(sources[face])
      }
    }
  }
  const whole = filterFaces(surface, (face) => !faces.has(face))
  return withFaces(withVertices(whole, centres), added, addedSources)
}
