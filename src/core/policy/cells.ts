import { SUMS, type Block, type Scene } from '../target/scene.ts'

/**
 * The power cells of some sites, measured on a scene's samples with no triangle cut. A sample that straddles a face is
 * shared by the cells on either side, so the measures change smoothly as the sites move.
 */
export class Cells {
  /** For each sample: its cell, the cell across the nearest face (or -1), and the share that is its own cell's. */
  readonly owners: Int32Array
  readonly rivals: Int32Array
  readonly shares: Float64Array
  /** SUMS numbers for each cell. */
  readonly sums: Float64Array
  /** A stack of lists: the sites that can still reach each block on the way down. */
  private candidates: Int32Array
  private readonly powers: Float64Array

  /** `sites` holds x, y, z and weight of each. Move them, then `measure`. */
  constructor(
    readonly scene: Scene,
    readonly sites: Float64Array,
  ) {
    const samples = scene.points.length / 4
    this.owners = new Int32Array(samples)
    this.rivals = new Int32Array(samples)
    this.shares = new Float64Array(samples)
    this.sums = new Float64Array(SUMS * scene.count)
    this.powers = new Float64Array(scene.count)
    this.candidates = Int32Array.from({ length: scene.count * (depthOf(scene.root) + 1) }, (_, i) => i)
  }

  measure(): void {
    const { owners, rivals, shares, sums } = this
    const { moments, root, count } = this.scene
    this.descend(root, 0, count)
    sums.fill(0)
    for (let i = 0; i < owners.length; i++) {
      const share = shares[i]
      addMoments(sums, SUMS * owners[i], moments, SUMS * i, share)
      if (share < 1) addMoments(sums, SUMS * rivals[i], moments, SUMS * i, 1 - share)
    }
  }

  /** Drops each site that the one nearest the block's centre beats all over the block, then goes on with the rest. */
  private descend(block: Block, from: number, to: number): void {
    const { sites, candidates, powers } = this
    const { low, high, halves } = block
    const x = (low[0] + high[0]) / 2
    const y = (low[1] + high[1]) / 2
    const z = (low[2] + high[2]) / 2
    const nearest = this.nearest(x, y, z, from, to)
    const best = 4 * candidates[nearest]
    let end = to
    for (let at = from; at < to; at++) {
      const site = 4 * candidates[at]
      const swing =
        Math.abs(sites[site] - sites[best]) * (high[0] - low[0]) +
        Math.abs(sites[site + 1] - sites[best + 1]) * (high[1] - low[1]) +
        Math.abs(sites[site + 2] - sites[best + 2]) * (high[2] - low[2])
      if (powers[at - from] - powers[nearest - from] <= swing) candidates[end++] = candidates[at]
    }
    if (halves.length === 0) this.assign(block, to, end)
    for (const half of halves) this.descend(half, to, end)
  }

  private assign({ start, end }: Block, from: number, to: number): void {
    const { sites, candidates, powers, owners, rivals, shares } = this
    const { points } = this.scene
    for (let i = start; i < end; i++) {
      const nearest = this.nearest(points[4 * i], points[4 * i + 1], points[4 * i + 2], from, to)
      const own = 4 * candidates[nearest]
      // The distance to a face is the gap in power over twice the distance between the sites. Squared, it needs no root.
      let rival = -1
      let least = Infinity
      for (let at = from; at < to; at++) {
        if (at === nearest) continue
        const site = 4 * candidates[at]
        const dx = sites[site] - sites[own]
        const dy = sites[site + 1] - sites[own + 1]
        const dz = sites[site + 2] - sites[own + 2]
        const gap = powers[at - from] - powers[nearest - from]
        const squared = (gap * gap) / (dx * dx + dy * dy + dz * dz)
        if (squared < least) {
          least = squared
          rival = candidates[at]
        }
      }
      owners[i] = candidates[nearest]
      rivals[i] = rival
      shares[i] = Math.min(1, 0.5 + Math.sqrt(least) / (2 * points[4 * i + 3]))
    }
  }

  /** Where in the list the site of least power stands. Leaves the power of each in `powers`. */
  private nearest(x: number, y: number, z: number, from: number, to: number): number {
    const { sites, candidates, powers } = this
    let nearest = from
    let least = Infinity
    for (let at = from; at < to; at++) {
      const site = 4 * candidates[at]
      const dx = x - sites[site]
      const dy = y - sites[site + 1]
      const dz = z - sites[site + 2]
      const power = dx * dx + dy * dy + dz * dz - sites[site + 3]
      powers[at - from] = power
      if (power < least) {
        least = power
        nearest = at
      }
    }
    return nearest
  }
}

export function addMoments(sums: Float64Array, to: number, moments: Float64Array, from: number, share: number): void {
  for (let k = 0; k < SUMS; k++) sums[to + k] += share * moments[from + k]
}

function depthOf({ halves }: Block): number {
  return 1 + Math.max(0, ...halves.map(depthOf))
}
