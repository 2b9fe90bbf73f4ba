import { TupleIndex } from '../collections/tuple-index.ts'
import { add, length, normalize, pointAt, scale, type Vec3 } from '../math/vec3.ts'
import type { Symmetric3 } from './moments.ts'

/** The face that two pieces share. */
export interface Bond {
  a: number
  b: number
  /** In m², as seen square on: a rough face holds no better than a flat one. */
  area: number
  center: Vec3
  /** A unit vector from `a` to `b`. */
  normal: Vec3
  /** The covariance of the face's points, in m². */
  spread: Symmetric3
  /** A multiple of its weaker side's bond strength. Default 1. */
  strength?: number
}

/** Area; area × x, y, z; area × xx, yy, zz, xy, xz, yz. The points are relative to an origin, which keeps them precise. */
interface Sums {
  a: number
  b: number
  origin: Vec3
  moments: number[]
  /** Twice the vector area of each wall between the two, pointing from `a` to `b`. */
  walls: Vec3[]
}

const PRODUCTS = [0, 0, 1, 1, 2, 2, 0, 1, 0, 2, 1, 2]

/** Gathers the polygons in which pieces touch, in any order, into one bond for each pair. */
export class BondFaces {
  private readonly pairs = new TupleIndex()
  private readonly sums: Sums[] = []
  private readonly walls = new TupleIndex()
  private readonly areas: Vec3[] = []

  /** A convex polygon of `owner`'s surface that faces `other`. Those of one `wall` are seen from one direction. */
  add(owner: number, other: number, wall: number, polygon: Vec3[]): void {
    const a = Math.min(owner, other)
    const b = Math.max(owner, other)
    const sums = (this.sums[this.pairs.add(a, b, 0, 0)] ??= {
      a,
      b,
      origin: polygon[0],
      moments: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
      walls: [],
    })
    const index = this.walls.add(a, b, wall, 0)
    if (index === this.areas.length) sums.walls.push((this.areas[index] = [0, 0, 0]))
    for (let k = 2; k < polygon.length; k++) {
      addTriangle(sums, this.areas[index], owner === a ? 1 : -1, polygon[0], polygon[k - 1], polygon[k])
    }
  }

  /** In the order of `a`, which is below `b`. */
  bonds(): Bond[] {
    return this.sums
      .map(bondOf)
      .filter(({ area }) => area > 0)
      .sort((one, other) => one.a - other.a)
  }
}

function addTriangle({ origin, moments }: Sums, wall: Vec3, sign: number, p: Vec3, q: Vec3, r: Vec3): void {
  const x = (q[1] - p[1]) * (r[2] - p[2]) - (q[2] - p[2]) * (r[1] - p[1])
  const y = (q[2] - p[2]) * (r[0] - p[0]) - (q[0] - p[0]) * (r[2] - p[2])
  const z = (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
  wall[0] += sign * x
  wall[1] += sign * y
  wall[2] += sign * z
  const area = Math.sqrt(x * x + y * y + z * z) / 2
  moments[0] += area
  for (let k = 0; k < 6; k++) {
    const i = PRODUCTS[2 * k]
    const j = PRODUCTS[2 * k + 1]
    const pi = p[i] - origin[i]
    const qi = q[i] - origin[i]
    const ri = r[i] - origin[i]
    const pj = p[j] - origin[j]
    const qj = q[j] - origin[j]
    const rj = r[j] - origin[j]
    if (k < 3) moments[1 + k] += (area * (pi + qi + ri)) / 3
    moments[4 + k] += (area * (pi * pj + qi * qj + ri * rj + (pi + qi + ri) * (pj + qj + rj))) / 12
  }
}

function bondOf({ a, b, origin, moments, walls }: Sums): Bond {
  const mean = scale(pointAt(moments.slice(1), 0), 1 / moments[0])
  const spread = moments.slice(4).map((sum, k) => sum / moments[0] - mean[PRODUCTS[2 * k]] * mean[PRODUCTS[2 * k + 1]])
  const area = walls.reduce((sum, wall) => sum + length(wall) / 2, 0)
  // The walls round a plug cancel out, and the largest then speaks for them.
  const total = walls.reduce(add)
  const facing = length(total) > area / 100 ? total : walls.reduce((x, y) => (length(y) > length(x) ? y : x))
  return { a, b, area, center: add(origin, mean), normal: normalize(facing), spread: spread as Symmetric3 }
}
