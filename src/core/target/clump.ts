import { areNear, type Bounds, type Mesh } from '../geometry/mesh.ts'
import type { Vec3 } from '../math/vec3.ts'
import { fillSolid, type Fill } from './fill.ts'

/** A run of specks that lie together. It halves on demand, which makes a k-d tree as deep as each region needs. */
export class Clump {
  readonly volume: number
  readonly centroid: Vec3
  /** Its typical extent, in metres. */
  readonly width: number
  /** Of its specks' centres. */
  readonly bounds: Bounds
  private readonly longest: number
  private parts?: Clump[]

  constructor(
    readonly fill: Fill,
    readonly start = 0,
    readonly end = fill.specks.length / 4,
  ) {
    const { specks, spacing } = fill
    const ox = specks[4 * start]
    const oy = specks[4 * start + 1]
    const oz = specks[4 * start + 2]
    let volume, x, y, z, xx, yy, zz, lowX, lowY, lowZ, highX, highY, highZ
    volume = x = y = z = xx = yy = zz = lowX = lowY = lowZ = highX = highY = highZ = 0
    for (let i = 4 * start; i < 4 * end; i += 4) {
      const dx = specks[i] - ox
      const dy = specks[i + 1] - oy
      const dz = specks[i + 2] - oz
      const v = specks[i + 3]
      volume += v
      x += v * dx
      y += v * dy
      z += v * dz
      xx += v * dx * dx
      yy += v * dy * dy
      zz += v * dz * dz
      if (dx < lowX) lowX = dx
      if (dy < lowY) lowY = dy
      if (dz < lowZ) lowZ = dz
      if (dx > highX) highX = dx
      if (dy > highY) highY = dy
      if (dz > highZ) highZ = dz
    }
    xx = (xx - (x * x) / volume) / volume
    yy = (yy - (y * y) / volume) / volume
    zz = (zz - (z * z) / volume) / volume
    this.volume = volume
    this.bounds = { low: [ox + lowX, oy + lowY, oz + lowZ], high: [ox + highX, oy + highY, oz + highZ] }
    this.centroid = [ox + x / volume, oy + y / volume, oz + z / volume]
    this.width = Math.sqrt(6 * (xx + yy + zz - Math.min(xx, yy, zz)) + spacing * spacing)
    this.longest = xx >= yy && xx >= zz ? 0 : yy >= zz ? 1 : 2
  }

  /** Its two halves, or none if it can't be divided. */
  halves(): Clump[] {
    return (this.parts ??= this.divide())
  }

  /** Clumps whose bounds are no further apart than this touch. */
  get gap(): number {
    return 1.3 * this.fill.spacing
  }

  /** Whether it lies in two places, as across two legs of a chair. */
  hasGap(): boolean {
    const { width, fill, start, end } = this
    // Only a clump with far fewer specks than would cover its width can have one.
    if ((end - start) * fill.spacing * fill.spacing > width * width) return false
    const halves = this.halves()
    return halves.length === 2 && !areNear(halves[0].bounds, halves[1].bounds, this.gap)
  }

  /** Divides for as long as `isCoarse` says so. */
  leaves(isCoarse: (clump: Clump) => boolean, found: Clump[] = []): Clump[] {
    const halves = isCoarse(this) ? this.halves() : []
    if (halves.length === 0) found.push(this)
    for (const half of halves) half.leaves(isCoarse, found)
    return found
  }

  private divide(): Clump[] {
    const { fill, start, end, longest } = this
    const { specks } = fill
    const plane = this.centroid[longest]
    let low = start
    let high = end - 1
    for (;;) {
      while (low <= high && specks[4 * low + longest] < plane) low++
      while (low <= high && specks[4 * high + longest] >= plane) high--
      if (low >= high) break
      for (let k = 0; k < 4; k++) {
        const held = specks[4 * low + k]
        specks[4 * low + k] = specks[4 * high + k]
        specks[4 * high + k] = held
      }
    }
    return low > start && low < end ? [new Clump(fill, start, low), new Clump(fill, low, end)] : []
  }
}

const latest = new WeakMap<Mesh, { specks: number; root: Clump }>()

/** A whole solid as one clump. It is kept, so that moving an impact does not fill the solid again. */
export function clumpOf(mesh: Mesh, specks: number): Clump {
  let kept = latest.get(mesh)
  if (kept?.specks !== specks) latest.set(mesh, (kept = { specks, root: new Clump(fillSolid(mesh, specks)) }))
  return kept.root
}
