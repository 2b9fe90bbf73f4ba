import { areNear, boundsOf, cornersOf, diagonalOf, type Bounds, type Mesh } from '../geometry/mesh.ts'
import { clearance, contains } from '../geometry/nearness.ts'
import { add, cross, distance, length, scale, subtract, type Vec3 } from '../math/vec3.ts'

export interface Boxed {
  solid: Mesh
  bounds: Bounds
}

export const boxed = (solid: Mesh): Boxed => ({ solid, bounds: boundsOf(solid.positions) })

/** The contact is resolved to this share of the fragment's size. */
const RESOLUTION = 1 / 16

/** The area of a fragment's surface that lies within `gap` of another solid, or inside it. */
export function contactArea(fragment: Boxed, other: Boxed, gap: number): number {
  if (!areNear(fragment.bounds, other.bounds, gap)) return 0
  const finest = RESOLUTION * diagonalOf(fragment.bounds)

  function within(corners: Vec3[]): number {
    if (!areNear(boundsOf(corners.flat()), other.bounds, gap)) return 0
    const sides = corners.map((corner, k) => distance(corner, corners[(k + 1) % 3]))
    const longest = Math.max(...sides)
    const [a, b, c] = [0, 1, 2].map((k) => corners[(sides.indexOf(longest) + k) % 3])
    const center = scale(add(add(a, b), c), 1 / 3)
    const room = clearance(other.solid, center, longest + gap)
    if (longest > finest && room < longest + gap) {
      const middle = scale(add(a, b), 0.5)
      return within([a, middle, c]) + within([middle, b, c])
    }
    return room < gap || contains(other.solid, center) ? length(cross(subtract(b, a), subtract(c, a))) / 2 : 0
  }

  let area = 0
  for (let t = 0; 3 * t < fragment.solid.triangles.length; t++) area += within(cornersOf(fragment.solid, t))
  return area
}
