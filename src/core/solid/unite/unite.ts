import { boundsOf, triangleArea, type Mesh } from '../../geometry/mesh.ts'
import { RayCaster } from '../../geometry/rays.ts'
import { seededRandom } from '../../math/random.ts'
import { add, distance, dot, normalize, pointAt, scale, subtract } from '../../math/vec3.ts'
import { PATCH } from '../solid.ts'
import { edgeRings, isWatertight, patchesOf } from '../surface/edges.ts'
import { vertexOffsets } from '../surface/offsets.ts'
import {
  areaNormal,
  cornersOf,
  filterFaces,
  flipFace,
  joinSurfaces,
  sizeOf,
  withVertices,
  type Surface,
  type Tolerances,
} from '../surface/surface.ts'
import { Crossings } from './crossings.ts'
import { splitFaces, type Splinters } from './split-faces.ts'

/** A closed surface, with two faces to an edge. It may pass through itself and through other operands. */
export interface Operand {
  surface: Surface
  /** A point is solid if the operands of any one group enclose it, their hollows counting against them. */
  group: number
  /**
   * Cavities and recesses look inward. A slab is a thickened sheet; a filler has none of the artist's faces. The space
   * of a punch is taken away from the rest, and its group holds nothing else.
   */
  role: 'part' | 'cavity' | 'recess' | 'slab' | 'filler' | 'punch'
}

/** The outside of the operands. Its sources are faces of `operands`. */
export interface Union {
  surface: Surface
  operands: Surface & { owners: Int32Array }
  /** The pairs of operands that pass through each other; an operand can be paired with itself. */
  contacts: [number, number][]
}

const ATTEMPTS = 4

/**
 * Models are full of faces that touch or coincide, give or take rounding. So the union is worked out on a copy in
 * which each operand is slightly swollen and shaken: there, what touched overlaps and nothing coincides. The result
 * then goes back to the true positions. Gives undefined for a tangle that would take too long.
 */
export function unite(operands: Operand[], tolerances: Tolerances): Union | undefined {
  const joined = joinSurfaces(operands.map((operand) => operand.surface))
  const mates = edgeRings(joined)
  const groups = joined.owners.map((owner) => operands[owner].group)
  const punches = new Set(operands.filter(({ role }) => role === 'punch').map(({ group }) => group))
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const swollen = swell(joined, operands, tolerances, attempt)
    const caster = new RayCaster(swollen)
    const crossings = new Crossings(swollen, mates)
    if (!crossings.find(caster.tree)) return undefined
    const splinters = splitFaces(crossings)
    if (!splinters) continue

    const positions = settle(joined, crossings, tolerances)
    const isOutside = outsideTest(splinters, crossings, caster, groups, punches)
    const surface = filterFaces({ positions, triangles: splinters.triangles, sources: splinters.faces }, isOutside)
    if (punches.size > 0)
      surface.sources.forEach((face, index) => punches.has(groups[face]) && flipFace(surface, index))
    if (!isWatertight(surface, edgeRings(surface))) continue
    const seams = [...crossings.seamsByFace.values()].flat()
    const contacts = seams.map(({ faces }): [number, number] => [joined.owners[faces[0]], joined.owners[faces[1]]])
    return { surface, operands: joined, contacts }
  }
  return undefined
}

/** Where faces coincide, the one swollen most is seen: a decal before its wall, and the artist's faces before lids. */
function swell(joined: Union['operands'], operands: Operand[], { contact }: Tolerances, attempt: number): Mesh {
  const random = seededRandom(attempt)
  const reaches = operands.map(({ surface }) => Math.min(contact, 2e-3 * sizeOf(surface)))
  const shares = operands.map(({ role }) => (role === 'slab' ? 1.1 : 0.6) + 0.4 * random())
  const isPunched = operands.some(({ role }) => role === 'punch')
  const offsets = vertexOffsets(joined, (face) => {
    const owner = joined.owners[face]
    // A punch that is flush with a face must break through it.
    if (isPunched) return operands[owner].role === 'punch' ? reaches[owner] * shares[owner] : 0
    // The lid of a recess must break through the lid or face that it lies in.
    const lidShare = operands[owner].role === 'recess' ? -2 : 0.4
    return reaches[owner] * shares[owner] * (joined.sources[face] === PATCH ? lidShare : 1)
  })
  const { low, high } = boundsOf(joined.positions)
  const positions = new Float64Array(offsets.length)
  let at = 0
  operands.forEach(({ surface }, owner) => {
    const shake = 0.04 * (1 + attempt) * reaches[owner]
    for (const end = at + surface.positions.length; at < end; at++) {
      positions[at] = joined.positions[at] - (low[at % 3] + high[at % 3]) / 2 + offsets[at] + shake * (random() - 0.5)
    }
  })
  return { positions, triangles: joined.triangles }
}

/** Seams cut the surface into patches, each wholly outside or not. One ray from each tells which. */
function outsideTest(
  splinters: Splinters,
  crossings: Crossings,
  caster: RayCaster,
  groups: Int32Array,
  punches: Set<number>,
): (splinter: number) => boolean {
  const count = crossings.mesh.positions.length + 3 * crossings.added.length
  const positions = new Float64Array(count).map((_, at) => crossings.coordinate(Math.floor(at / 3), at % 3))
  const mesh = { positions, triangles: splinters.triangles }
  const patches = patchesOf(mesh, edgeRings(mesh))
  const largest = new Int32Array(patches.count)
  const areas = new Float64Array(patches.count)
  patches.labels.forEach((patch, splinter) => {
    const area = triangleArea(mesh, splinter)
    if (area < areas[patch]) return
    areas[patch] = area
    largest[patch] = splinter
  })
  const outside = largest.map((splinter) => {
    const face = splinters.faces[splinter]
    const centre = scale(cornersOf(mesh, splinter).reduce(add), 1 / 3)
    const direction = normalize(add(pointAt(crossings.normals, face), [0.1372, 0.2913, 0.2187]))
    const windings = caster.windingsAt(centre, groups, direction, face)
    const around = [...windings].filter(([, winding]) => winding > 0).map(([group]) => group)
    if (windings.get(groups[face]) || around.some((group) => punches.has(group))) return 0
    return Number(around.length > 0 === punches.has(groups[face]))
  })
  return (splinter) => outside[patches.labels[splinter]] === 1
}

/** The true positions of all vertices. A crossing of faces that truly coincide keeps its place along its edge. */
function settle(joined: Surface, { added }: Crossings, { contact }: Tolerances): Float64Array {
  const { positions } = withVertices(joined, new Float64Array(3 * added.length))
  added.forEach(({ from, to, share, face }, index) => {
    const corners = cornersOf(joined, face)
    const normal = areaNormal(...corners)
    const [start, end] = [pointAt(positions, from), pointAt(positions, to)]
    const along = subtract(end, start)
    const exact = Math.min(1, Math.max(0, dot(subtract(corners[0], start), normal) / dot(along, normal)))
    const isNear = Math.abs(exact - share) * distance(start, end) < 30 * contact
    positions.set(add(start, scale(along, isNear ? exact : share)), joined.positions.length + 3 * index)
  })
  return positions
}
