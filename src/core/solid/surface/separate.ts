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
    const across = (edge: number): number => (mates[edge] === NO_MATE ? -1 - edge : faceOf(mates[edge]))
    // Two faces that share two edges enclose nothing.
    const isFlatPair = (face: number): boolean => {
      const [a, b, c] = [across(3 * face), across(3 * face + 1), across(3 * face + 2)]
      return a === b || b === c || c === a
    }
    const kept = filterFaces(apart, (face) => !isFlatPair(face))
    if (kept.sources.length === apart.sources.length) return splitPinches(apart, mates)
    surface = kept
  }
}

/** A shell that touches itself along one edge has a single fan at each end. A midpoint tells the two edges apart. */
function splitPinches(surface: Surface, mates: Int32Array): Surface {
  const { positions, triangles } = surface
  const middles = new Map<number, number[]>()
  const points: number[] = []
  for (const ring of oddRings(edgeRings(surface))) {
    for (const edge of ring.filter((member) => mates[member] < member).slice(1)) {
      const sum = add(pointAt(positions, triangles[edge]), pointAt(positions, triangles[nextEdge(edge)]))
      const middle = (positions.length + points.push(...scale(sum, 0.5))) / 3 - 1
      middles.set(edge, [middle])
      if (mates[edge] !== NO_MATE) middles.set(mates[edge], [middle])
    }
  }
  return middles.size === 0 ? surface : splitEdges(withVertices(surface, points), middles, true)
}

/**
 * Puts vertices on half-edges, each list in order from the half-edge's start, and splits their faces to match. Split
 * `aboutCentres`, no two faces can gain the same edge.
 */
export function splitEdges(surface: Surface, inserts: Map<number, number[]>, aboutCentres = false): Surface {
  const { positions, triangles, sources } = surface
  const faces = new Set([...inserts.keys()].map(faceOf))
  const added: number[] = []
  const addedSources: number[] = []
  const centres: number[] = []
  for (const face of faces) {
    const edges = [3 * face, 3 * face + 1, 3 * face + 2]
    const split = edges.filter((edge) => inserts.has(edge))
    let hub = triangles[previousEdge(split[0])]
    const needsCentre = aboutCentres || split.length > 1
    if (needsCentre) {
      const centre = scale(edges.map((edge) => pointAt(positions, triangles[edge])).reduce(add), 1 / 3)
      hub = (positions.length + centres.push(...centre)) / 3 - 1
    }
    for (const edge of needsCentre ? edges : split) {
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
