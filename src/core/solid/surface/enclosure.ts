import type { Mesh } from '../../geometry/mesh.ts'
import { RayCaster } from '../../geometry/rays.ts'
import { add, normalize, scale, type Vec3 } from '../../math/vec3.ts'

const GOLDEN = (1 + Math.sqrt(5)) / 2

/** To the corners of a dodecahedron, nudged off every line of symmetry. */
const DIRECTIONS = [-1, 1]
  .flatMap((a) =>
    [-1, 1].flatMap((b): Vec3[] => [
      [a, b, 1],
      [a, b, -1],
      [0, a / GOLDEN, b * GOLDEN],
      [a / GOLDEN, b * GOLDEN, 0],
      [b * GOLDEN, 0, a / GOLDEN],
    ]),
  )
  .map(([x, y, z]) => normalize(add([x, y, z], scale([z - 0.7 * y, 0.7 * x - 0.4 * z, 0.4 * y - x], 0.23))))

/** Whether faces stand round a point, with their backs to it, in more than this share of all directions. */
export type Enclosure = (point: Vec3, share: number) => boolean

/** Unlike the winding number, it counts a direction once however many layers lie that way, as they do in foliage. */
export function enclosureOf(mesh: Mesh): Enclosure {
  const caster = new RayCaster(mesh)
  return (point, share) => {
    let [open, closed] = [0, 0]
    for (const direction of DIRECTIONS) {
      let winding = 0
      caster.cast(point, direction, (_, leaves) => (winding += leaves))
      if (winding > 0) closed++
      else open++
      if (closed > share * DIRECTIONS.length) return true
      if (open >= (1 - share) * DIRECTIONS.length) break
    }
    return false
  }
}
