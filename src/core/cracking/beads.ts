import { cellsOf, powerDiagram } from '../cut/power-diagram.ts'
import type { Sites } from '../cut/sites.ts'
import { boundsOf, diagonalOf, type Mesh } from '../geometry/mesh.ts'
import { momentsOf, type Moments, type Symmetric3 } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import type { Bead, Cell } from '../looks/look.ts'
import { cbrt, pow } from '../math/portable.ts'
import { add, distance, pointAt, scale, type Vec3 } from '../math/vec3.ts'
import { fillSolid } from '../target/fill.ts'
import { SUMS, type Scene } from '../target/scene.ts'

export type GrainField = (point: Vec3) => Vec3

/** A scene's samples, weighted so that each of the sites' cells holds one fragment, or with a `contrast` above 1, small cells more. */
export function beadsOf(
  { origin, points, moments }: Scene,
  sites: Sites,
  grainAt: GrainField,
  contrast: number,
): Bead[] {
  const places = new Float64Array((3 * points.length) / 4).map((_, i) => points[i + Math.floor(i / 3)] + origin[i % 3])
  const bounds = boundsOf(places)
  const margin = diagonalOf(bounds) / 100
  const box = { low: add(bounds.low, [-margin, -margin, -margin]), high: add(bounds.high, [margin, margin, margin]) }
  const owners = cellsOf(powerDiagram(sites, box), places)
  const members = Array.from(sites.weights, (): number[] => [])
  owners.forEach((site, sample) => members[site].push(sample))

  return members.flatMap((samples, site) => {
    if (samples.length === 0) return []
    const own = samples.map((i) => ({
      at: pointAt(places, i),
      volume: moments[SUMS * i + 1],
      weight: moments[SUMS * i],
    }))
    const shape = momentsOfBeads(own)
    const cell = cellOf(shape, pointAt(sites.positions, site), sites.weights[site], grainAt(shape.centroid))
    const total = own.reduce((sum, { weight }) => sum + weight, 0)
    // A cell that came out as a crumb is no fragment.
    const factor = pow(shape.volume / total, 1 - contrast) / Math.max(total, 0.3)
    return own.map(({ at, volume, weight }) => ({ at, volume, weight: factor * weight, cell }))
  })
}

/** About `count` new beads for a piece that has too few. Each takes after the nearest old one. */
export function refill(piece: Mesh, count: number, old: Bead[], grainAt: GrainField): Bead[] {
  const shape = momentsOf(piece)
  const { centroid, volume } = shape
  const kin =
    old.length > 0 ? old : [{ at: centroid, volume, weight: 1, cell: cellOf(shape, centroid, 0, grainAt(centroid)) }]
  const { specks } = fillSolid(piece, count)
  const beads = Array.from({ length: specks.length / 4 }, (_, i): Bead => {
    const at: Vec3 = [specks[4 * i], specks[4 * i + 1], specks[4 * i + 2]]
    const { cell, weight, volume } = kin.reduce((a, b) => (distance(b.at, at) < distance(a.at, at) ? b : a))
    return { at, volume: specks[4 * i + 3], weight: (weight * specks[4 * i + 3]) / volume, cell }
  })
  return beads.length > kin.length ? beads : kin
}

function cellOf(shape: Moments, site: Vec3, power: number, grain: Vec3): Cell {
  const [long, middle, short] = principalAxes(shape.covariance)
  const size = Math.max(Math.sqrt(12 * Math.sqrt(long.variance * middle.variance)), cbrt(shape.volume))
  const flatness = Math.max(0, 1 - (2 * short.variance) / (middle.variance || 1))
  return { site, power, size, facing: scale(short.direction, flatness), grain, ...shape }
}

export function momentsOfBeads(beads: Pick<Bead, 'at' | 'volume'>[]): Moments {
  const [ox, oy, oz] = beads[0].at
  let [volume, x, y, z, xx, yy, zz, xy, xz, yz] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  for (const { at, volume: v } of beads) {
    const dx = at[0] - ox
    const dy = at[1] - oy
    const dz = at[2] - oz
    volume += v
    x += v * dx
    y += v * dy
    z += v * dz
    xx += v * dx * dx
    yy += v * dy * dy
    zz += v * dz * dz
    xy += v * dx * dy
    xz += v * dx * dz
    yz += v * dy * dz
  }
  const products = [x * x, y * y, z * z, x * y, x * z, y * z]
  const covariance = [xx, yy, zz, xy, xz, yz].map((sum, k) => (sum - products[k] / volume) / volume) as Symmetric3
  return { volume, centroid: [ox + x / volume, oy + y / volume, oz + z / volume], covariance }
}
