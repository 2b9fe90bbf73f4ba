import { boundsOf, cornersOf, triangleNormal, type Mesh } from '../geometry/mesh.ts'
import { cos, sin } from '../math/portable.ts'
import { add, dot, length, normalize, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { onWall, wallOf } from './wall.ts'

/** A prop's surface spread flat, with places in metres. A crack drawn on it runs along the lines of sight. */
export interface View {
  width: number
  height: number
  /** Whether its left and right edges meet. */
  isRound: boolean
  /** From outside the prop. */
  rayAt: (x: number, y: number) => { origin: Vec3; direction: Vec3 }
  /** On that ray, and at the same depth for all. */
  pointAt: (x: number, y: number) => Vec3
}

/** A prop is seen from all round if that shows this many times the area that its front and back do. */
const ROUNDER = 1.3

/** The front and the back of a wall or, for such as a tower, a pillar or a pot, the one view from all round. */
export function viewsOf(mesh: Mesh): View[] {
  const wall = wallOf(mesh)
  const { low, high } = boundsOf(mesh.positions)
  const foot: Vec3 = [(low[0] + high[0]) / 2, low[1], (low[2] + high[2]) / 2]
  let [flat, round, radii] = [0, 0, 0]
  for (let face = 0; 3 * face < mesh.triangles.length; face++) {
    const normal = triangleNormal(mesh, face)
    const area = length(normal)
    if (Math.abs(dot(normal, wall.normal)) > 0.75 * area) flat += area
    for (const corner of cornersOf(mesh, face)) {
      const [x, , z] = subtract(corner, foot)
      if (Math.abs(dot(normal, normalize([x, 0, z]))) <= 0.6 * area) continue
      round += area / 3
      radii += (area / 3) * length([x, 0, z])
    }
  }
  if (round <= ROUNDER * flat) {
    return [1, -1].map((side) => ({
      width: wall.length,
      height: wall.height,
      isRound: false,
      rayAt: (x, y) => ({ origin: onWall(wall, x, y, side * wall.thickness), direction: scale(wall.normal, -side) }),
      pointAt: (x, y) => onWall(wall, x, y),
    }))
  }
  const radius = radii / round
  const outside = high[0] - low[0] + high[2] - low[2]
  const at = (x: number, y: number, out: number): Vec3 => [-out * sin(x / radius), y, -out * cos(x / radius)]
  return [
    {
      width: 2 * Math.PI * radius,
      height: high[1] - low[1],
      isRound: true,
      rayAt: (x, y) => ({ origin: add(foot, at(x, y, outside)), direction: at(x, 0, -1) }),
      pointAt: (x, y) => add(foot, at(x, y, radius)),
    },
  ]
}
