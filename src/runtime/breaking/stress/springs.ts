import type { Preset } from '../../formats/preset.ts'
import { dot, minus, type Vec3 } from '../vector.ts'

// Each fragment is rigid, and each bond is a bed of springs over its face. A fragment's motion is six numbers: a shift
// and a small turn, both about one origin for the whole prop. So fragments that move as one have the same six numbers.

/** The peaks in a bond, bending included, in Pa. */
export interface Stress {
  tension: number
  compression: number
  shear: number
}

/**
 * A spring is ten numbers: its stiffness k, k times its centre, and its stiffness against turning about the origin as
 * xx, yy, zz, xy, xz, yz. Springs side by side add, number by number.
 */
export const SPRING = 10
const FACE = 15
/** The rim of a rectangle lies √3 standard deviations from its middle. */
const RIM_SQUARED = 3
/** Lets a face that is no more than a line resist a turn about it, by this share of its area. */
const LEAST_SPREAD = 1e-6

export class Springs {
  /** One spring for each bond. */
  readonly values: Float64Array
  /** Of the fragments, about the origin. */
  readonly centres: Vec3[]
  /** For each bond: a, b, the depth of material that it stands for, and its face's centre, normal and spread. */
  readonly #faces: Float64Array

  constructor({ fragments, bonds }: Preset) {
    const origin = fragments[0].centerOfMass
    this.centres = fragments.map(({ centerOfMass }) => minus(centerOfMass, origin))
    this.values = new Float64Array(SPRING * bonds.length)
    this.#faces = new Float64Array(FACE * bonds.length)
    bonds.forEach(({ a, b, area, center, normal, spread }, index) => {
      const between = minus(this.centres[b], this.centres[a])
      const depth = Math.sqrt(dot(between, between) + area / 100)
      const centre = minus(center!, origin)
      const [x, y, z, s] = [centre[0], centre[1], centre[2], spread!]
      const least = LEAST_SPREAD * area
      const [xx, yy, zz] = [s[0] + least + x * x, s[1] + least + y * y, s[2] + least + z * z]
      const spring = [1, x, y, z, yy + zz, xx + zz, xx + yy, -s[3] - x * y, -s[4] - x * z, -s[5] - y * z]
      for (let i = 0; i < SPRING; i++) this.values[SPRING * index + i] = (area / depth) * spring[i]
      this.#faces.set([a, b, depth, x, y, z], FACE * index)
      this.#faces.set(normal!, FACE * index + 6)
      this.#faces.set(s, FACE * index + 9)
    })
  }

  stressIn(bond: number, motion: Float64Array): Stress {
    const f = this.#faces
    const i = FACE * bond
    const a = 6 * f[i]
    const b = 6 * f[i + 1]
    const nx = f[i + 6]
    const ny = f[i + 7]
    const nz = f[i + 8]
    const tx = motion[b + 3] - motion[a + 3]
    const ty = motion[b + 4] - motion[a + 4]
    const tz = motion[b + 5] - motion[a + 5]
    // How the two sides part at the centre, and how fast that changes across the face.
    const px = motion[b] - motion[a] + (ty * f[i + 5] - tz * f[i + 4])
    const py = motion[b + 1] - motion[a + 1] + (tz * f[i + 3] - tx * f[i + 5])
    const pz = motion[b + 2] - motion[a + 2] + (tx * f[i + 4] - ty * f[i + 3])
    const x = ny * tz - nz * ty
    const y = nz * tx - nx * tz
    const z = nx * ty - ny * tx
    const opening = px * nx + py * ny + pz * nz
    const squares = f[i + 9] * x * x + f[i + 10] * y * y + f[i + 11] * z * z
    const products = f[i + 12] * x * y + f[i + 13] * x * z + f[i + 14] * y * z
    const bending = Math.sqrt(RIM_SQUARED * Math.max(0, squares + 2 * products))
    const corner = Math.sqrt(RIM_SQUARED * Math.max(0, f[i + 9] + f[i + 10] + f[i + 11]))
    const sliding = Math.sqrt(Math.max(0, px * px + py * py + pz * pz - opening * opening))
    return {
      tension: Math.max(0, bending + opening) / f[i + 2],
      compression: Math.max(0, bending - opening) / f[i + 2],
      shear: (sliding + corner * Math.abs(tx * nx + ty * ny + tz * nz)) / f[i + 2],
    }
  }
}

export function addSpring(sums: Float64Array, to: number, springs: Float64Array, from: number): void {
  const i = SPRING * to
  const j = SPRING * from
  // Written out, it takes half the time of a loop.
  sums[i] += springs[j]
  sums[i + 1] += springs[j + 1]
  sums[i + 2] += springs[j + 2]
  sums[i + 3] += springs[j + 3]
  sums[i + 4] += springs[j + 4]
  sums[i + 5] += springs[j + 5]
  sums[i + 6] += springs[j + 6]
  sums[i + 7] += springs[j + 7]
  sums[i + 8] += springs[j + 8]
  sums[i + 9] += springs[j + 9]
}

/** A spring as the 6 by 6 matrix that gives force and moment from shift and turn. */
export function matrixOf(springs: Float64Array, index: number): number[][] {
  const [k, x, y, z, xx, yy, zz, xy, xz, yz] = springs.subarray(SPRING * index, SPRING * (index + 1))
  return [
    [k, 0, 0, 0, z, -y],
    [0, k, 0, -z, 0, x],
    [0, 0, k, y, -x, 0],
    [0, -z, y, xx, xy, xz],
    [z, 0, -x, xy, yy, yz],
    [-y, x, 0, xz, yz, zz],
  ]
}

/** Turns each spring into what `addYield` needs: 1/k, its centre, and the inverse of its stiffness about that. */
export function invertSprings(s: Float64Array): void {
  for (let i = 0; i < s.length; i += SPRING) {
    const k = s[i]
    if (k === 0) continue
    const x = s[i + 1] / k
    const y = s[i + 2] / k
    const z = s[i + 3] / k
    const xx = s[i + 4] - k * (y * y + z * z)
    const yy = s[i + 5] - k * (x * x + z * z)
    const zz = s[i + 6] - k * (x * x + y * y)
    const xy = s[i + 7] + k * x * y
    const xz = s[i + 8] + k * x * z
    const yz = s[i + 9] + k * y * z
    const determinant = xx * (yy * zz - yz * yz) + xy * (xz * yz - xy * zz) + xz * (xy * yz - xz * yy)
    const scale = determinant > 0 ? 1 / determinant : 0
    s[i] = 1 / k
    s[i + 1] = x
    s[i + 2] = y
    s[i + 3] = z
    s[i + 4] = scale * (yy * zz - yz * yz)
    s[i + 5] = scale * (xx * zz - xz * xz)
    s[i + 6] = scale * (xx * yy - xy * xy)
    s[i + 7] = scale * (xz * yz - xy * zz)
    s[i + 8] = scale * (xy * yz - xz * yy)
    s[i + 9] = scale * (xy * xz - xx * yz)
  }
}

/** Adds to `motion` how far each inverted spring yields to its load. */
export function addYield(motion: Float64Array, s: Float64Array, load: Float64Array): void {
  for (let i = 0, j = 0; i < s.length; i += SPRING, j += 6) {
    const x = s[i + 1]
    const y = s[i + 2]
    const z = s[i + 3]
    const mx = load[j + 3] - (y * load[j + 2] - z * load[j + 1])
    const my = load[j + 4] - (z * load[j] - x * load[j + 2])
    const mz = load[j + 5] - (x * load[j + 1] - y * load[j])
    const tx = s[i + 4] * mx + s[i + 7] * my + s[i + 8] * mz
    const ty = s[i + 7] * mx + s[i + 5] * my + s[i + 9] * mz
    const tz = s[i + 8] * mx + s[i + 9] * my + s[i + 6] * mz
    motion[j] += s[i] * load[j] - (ty * z - tz * y)
    motion[j + 1] += s[i] * load[j + 1] - (tz * x - tx * z)
    motion[j + 2] += s[i] * load[j + 2] - (tx * y - ty * x)
    motion[j + 3] += tx
    motion[j + 4] += ty
    motion[j + 5] += tz
  }
}

/** Sets `load` to what holds the fragments at `motion`. `bonds` has three numbers for each: its index, a and b. */
export function resist(load: Float64Array, s: Float64Array, bonds: Int32Array, motion: Float64Array): void {
  load.fill(0)
  for (let n = 0; n < bonds.length; n += 3) {
    const i = SPRING * bonds[n]
    const a = 6 * bonds[n + 1]
    const b = 6 * bonds[n + 2]
    const ux = motion[b] - motion[a]
    const uy = motion[b + 1] - motion[a + 1]
    const uz = motion[b + 2] - motion[a + 2]
    const tx = motion[b + 3] - motion[a + 3]
    const ty = motion[b + 4] - motion[a + 4]
    const tz = motion[b + 5] - motion[a + 5]
    const x = s[i + 1]
    const y = s[i + 2]
    const z = s[i + 3]
    const fx = s[i] * ux + (ty * z - tz * y)
    const fy = s[i] * uy + (tz * x - tx * z)
    const fz = s[i] * uz + (tx * y - ty * x)
    const mx = y * uz - z * uy + s[i + 4] * tx + s[i + 7] * ty + s[i + 8] * tz
    const my = z * ux - x * uz + s[i + 7] * tx + s[i + 5] * ty + s[i + 9] * tz
    const mz = x * uy - y * ux + s[i + 8] * tx + s[i + 9] * ty + s[i + 6] * tz
    load[a] -= fx
    load[a + 1] -= fy
    load[a + 2] -= fz
    load[a + 3] -= mx
    load[a + 4] -= my
    load[a + 5] -= mz
    load[b] += fx
    load[b + 1] += fy
    load[b + 2] += fz
    load[b + 3] += mx
    load[b + 4] += my
    load[b + 5] += mz
  }
}
