import type { Vec3 } from '../math/vec3.ts'
import type { Symmetric3 } from './moments.ts'

export interface PrincipalAxis {
  direction: Vec3
  variance: number
}

/** The eigenvectors of a covariance, longest first, by Jacobi's rotations. */
export function principalAxes([xx, yy, zz, xy, xz, yz]: Symmetric3): PrincipalAxis[] {
  const diagonal = [xx, yy, zz]
  // The entry that couples the two other axes.
  const coupling = [yz, xz, xy]
  const directions: Vec3[] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ]
  for (let turn = 0; turn < 18; turn++) {
    const [r, p, q] = [turn % 3, (turn + 1) % 3, (turn + 2) % 3]
    if (Math.abs(coupling[r]) <= 1e-14 * (xx + yy + zz)) continue
    const ratio = (diagonal[q] - diagonal[p]) / (2 * coupling[r])
    const tan = (ratio < 0 ? -1 : 1) / (Math.abs(ratio) + Math.sqrt(ratio * ratio + 1))
    const cos = 1 / Math.sqrt(tan * tan + 1)
    const rotate = (a: number, b: number): [number, number] => [cos * (a - tan * b), cos * (tan * a + b)]
    diagonal[p] -= tan * coupling[r]
    diagonal[q] += tan * coupling[r]
    coupling[r] = 0
    ;[coupling[q], coupling[p]] = rotate(coupling[q], coupling[p])
    for (let k = 0; k < 3; k++) [directions[p][k], directions[q][k]] = rotate(directions[p][k], directions[q][k])
  }
  return directions
    .map((direction, k) => ({ direction, variance: Math.max(0, diagonal[k]) }))
    .sort((a, b) => b.variance - a.variance)
}
