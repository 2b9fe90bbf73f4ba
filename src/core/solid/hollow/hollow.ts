import { cornersOf } from '../../geometry/mesh.ts'
import { clearance, contains } from '../../geometry/nearness.ts'
import { add, scale, type Vec3 } from '../../math/vec3.ts'
import { Report } from '../report.ts'
import { PATCH, type Solid } from '../solid.ts'
import { vertexOffsets } from '../surface/offsets.ts'
import { flipFace, joinSurfaces, tolerancesOf, type Surface } from '../surface/surface.ts'
import { solidOf } from '../unite/outcome.ts'
import { depthContour } from './depth-contour.ts'

/** A solid with more faces than this gets a simpler inside than its outside. */
const MOST_INSET_FACES = 4000
/** The least and the most that an inset's depth may be anywhere, over the depth wanted. It is deepest in a mitre. */
const SHALLOWEST = 0.9
const DEEPEST = 1.8

export interface Hollowed {
  solid: Solid
  /** More than was asked for, if so thin a wall could not follow the shape. */
  thickness: number
}

/** Makes a solid a shell with walls of this thickness. Where it is thinner than two walls, it stays solid. */
export async function hollow(solid: Solid, thickness: number): Promise<Hollowed> {
  const inset = insetOf(solid, thickness)
  const { surface, depth } = inset ? { surface: inset, depth: thickness } : await depthContour(solid, thickness)
  if (surface.sources.length === 0) return { solid, thickness }
  for (let face = 0; face < surface.sources.length; face++) flipFace(surface, face)
  const { positions, triangles, sources } = joinSurfaces([solid, surface])
  return { solid: { positions, triangles, sources }, thickness: depth }
}

/** The solid with every face moved inward, which keeps a box a box. Undefined unless that is true to the depth. */
function insetOf(solid: Solid, depth: number): Surface | undefined {
  if (solid.sources.length > MOST_INSET_FACES) return undefined
  const offsets = vertexOffsets(solid, () => -depth)
  const moved: Surface = {
    positions: solid.positions.map((x, at) => x + offsets[at]),
    triangles: solid.triangles,
    sources: solid.sources.map(() => PATCH),
  }
  const inset = solidOf([{ surface: moved, group: 0, role: 'filler' }], tolerancesOf(solid), new Report())
  if (!inset) return undefined
  const isTrue = (point: Vec3): boolean => {
    const found = clearance(solid, point, 2 * DEEPEST * depth) / depth
    return found > SHALLOWEST && found < DEEPEST && contains(solid, point)
  }
  const isTrueOn = (_: number, face: number): boolean => {
    const [a, b, c] = cornersOf(inset, face)
    return isTrue(scale(add(add(a, b), c), 1 / 3)) && isTrue(scale(add(a, b), 0.5)) && [a, b, c].every(isTrue)
  }
  return inset.sources.every(isTrueOn) ? inset : undefined
}
