import { dot, pointAt, type Vec3 } from '../math/vec3.ts'
import type { Mesh } from './mesh.ts'

export type Symmetric3 = [xx: number, yy: number, zz: number, xy: number, xz: number, yz: number]

export interface Moments {
  /** In m³; negative for a mesh that is inside out. */
  volume: number
  centroid: Vec3
  /** Of the volume about its centroid, in m². */
  covariance: Symmetric3
}

/** Exact for a closed mesh: a sum over the tetrahedra between its triangles and one of its vertices. */
export function momentsOf(mesh: Mesh): Moments {
  const [ox, oy, oz] = pointAt(mesh.positions, mesh.triangles[0])
  const [sum, x, y, z, xx, yy, zz, xy, xz, yz] = sumTetrahedra(mesh, ox, oy, oz)
  const [mx, my, mz] = [x / (4 * sum), y / (4 * sum), z / (4 * sum)]
  const k = 1 / (20 * sum)
  return {
    volume: sum / 6,
    centroid: [ox + mx, oy + my, oz + mz],
    covariance: [
      k * xx - mx * mx,
      k * yy - my * my,
      k * zz - mz * mz,
      k * xy - mx * my,
      k * xz - mx * mz,
      k * yz - my * mz,
    ],
  }
}

/** Six times the volume, and then the first and second moments, each short of a constant factor. */
function sumTetrahedra({ positions: p, triangles }: Mesh, ox: number, oy: number, oz: number): Float64Array {
  const sums = new Float64Array(10)
  for (let corner = 0; corner < triangles.length; corner += 3) {
    const a = 3 * triangles[corner]
    const b = 3 * triangles[corner + 1]
    const c = 3 * triangles[corner + 2]
    const ax = p[a] - ox
    const ay = p[a + 1] - oy
    const az = p[a + 2] - oz
    const bx = p[b] - ox
    const by = p[b + 1] - oy
    const bz = p[b + 2] - oz
    const cx = p[c] - ox
    const cy = p[c + 1] - oy
    const cz = p[c + 2] - oz
    const six = ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx)
    const sx = ax + bx + cx
    const sy = ay + by + cy
    const sz = az + bz + cz
    sums[0] += six
    sums[1] += six * sx
    sums[2] += six * sy
    sums[3] += six * sz
    sums[4] += six * (ax * ax + bx * bx + cx * cx + sx * sx)
    sums[5] += six * (ay * ay + by * by + cy * cy + sy * sy)
    sums[6] += six * (az * az + bz * bz + cz * cz + sz * sz)
    sums[7] += six * (ax * ay + bx * by + cx * cy + sx * sy)
    sums[8] += six * (ax * az + bx * bz + cx * cz + sx * sz)
    sums[9] += six * (ay * az + by * bz + cy * cz + sy * sz)
  }
  return sums
}

/** The inertia tensor about the centroid, in kg·m². */
export function inertiaOf([xx, yy, zz, xy, xz, yz]: Symmetric3, mass: number): Symmetric3 {
  return [mass * (yy + zz), mass * (xx + zz), mass * (xx + yy), -mass * xy, -mass * xz, -mass * yz]
}

export function timesVector([xx, yy, zz, xy, xz, yz]: Symmetric3, [x, y, z]: Vec3): Vec3 {
  return [xx * x + xy * y + xz * z, xy * x + yy * y + yz * z, xz * x + yz * y + zz * z]
}

/** Along a unit vector. */
export function varianceAlong(covariance: Symmetric3, way: Vec3): number {
  return Math.max(0, dot(way, timesVector(covariance, way)))
}
