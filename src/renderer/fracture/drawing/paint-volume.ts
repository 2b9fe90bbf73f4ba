import { Box3, Data3DTexture, LinearFilter, Vector3 } from 'three'
import type { Stroke } from '../../../core/formats/settings.ts'
import { coverage } from '../../../core/target/paint.ts'

/** The brush in each channel of the two textures. */
export const CHANNELS = ['uniform', 'radial', 'normal', 'finer', 'coarser', 'grain', 'whole', 'anchor'] as const

const VOXELS = 300_000
const LONGEST_SIDE = 384
/** Voxels along one side of a block, the unit in which changes are tracked. */
const BLOCK = 8
/** The longest that filling blocks may hold up the window, in milliseconds. */
const SLICE = 12

/** The paint's coverage on a grid, for the shader to look up. It does not depend on the model's triangles. */
export class PaintVolume {
  readonly box: Box3
  readonly textures: [Data3DTexture, Data3DTexture]
  private readonly voxel: number
  private readonly size: Vector3
  private readonly blocks: { first: Vector3; box: Box3 }[] = []
  private readonly stale = new Set<number>()
  private strokes: { stroke: Stroke; reach: Box3 }[] = []

  private timer?: ReturnType<typeof setTimeout>

  /** `onChange` is called once the textures have caught up with the strokes. */
  constructor(
    bounds: Box3,
    private readonly onChange: () => void,
  ) {
    const extent = bounds.getSize(new Vector3())
    const longest = Math.max(extent.x, extent.y, extent.z)
    extent.max(new Vector3().setScalar(longest / 50))
    this.voxel = Math.max(Math.cbrt((extent.x * extent.y * extent.z) / VOXELS), longest / LONGEST_SIDE)
    const side = BLOCK * this.voxel
    const counts = extent.divideScalar(side).ceil()
    this.size = counts.clone().multiplyScalar(BLOCK)
    this.box = new Box3().setFromCenterAndSize(bounds.getCenter(new Vector3()), counts.clone().multiplyScalar(side))
    this.textures = [emptyTexture(this.size), emptyTexture(this.size)]
    for (const block of cellsOf(counts)) {
      const low = this.box.min.clone().addScaledVector(block, side)
      this.blocks.push({ first: block.multiplyScalar(BLOCK), box: new Box3(low, low.clone().addScalar(side)) })
    }
  }

  setStrokes(strokes: readonly Stroke[]): void {
    const old = this.strokes
    this.strokes = strokes.map((stroke, i) => (old[i]?.stroke === stroke ? old[i] : { stroke, reach: reachOf(stroke) }))
    for (let i = 0; i < Math.max(old.length, strokes.length); i++) {
      const [before, after] = [old.at(i), this.strokes.at(i)]
      if (before === after) continue
      if (before && after && continues(before.stroke, after.stroke)) {
        this.touch(reachOf(after.stroke, before.stroke.points.length))
      } else for (const changed of [before, after]) if (changed) this.touch(changed.reach)
    }
    if (this.stale.size > 0) this.timer ??= setTimeout(() => this.refresh())
  }

  dispose(): void {
    clearTimeout(this.timer)
    for (const texture of this.textures) texture.dispose()
  }

  private refresh(): void {
    const deadline = performance.now() + SLICE
    for (const index of this.stale) {
      if (performance.now() > deadline) break
      this.fill(index)
      this.stale.delete(index)
    }
    this.timer = this.stale.size > 0 ? setTimeout(() => this.refresh()) : undefined
    for (const texture of this.textures) texture.needsUpdate = true
    if (this.stale.size === 0) this.onChange()
  }

  private touch(region: Box3): void {
    this.blocks.forEach(({ box }, index) => box.intersectsBox(region) && this.stale.add(index))
  }

  private fill(index: number): void {
    const { first, box } = this.blocks[index]
    const near = this.strokes.filter(({ reach }) => reach.intersectsBox(box)).map(({ stroke }) => stroke)
    const point = new Vector3()
    CHANNELS.forEach((brush, channel) => {
      const data = this.textures[channel >> 2].image.data!
      const isUsed = near.some((stroke) => stroke.brush === brush)
      for (const cell of BLOCK_CELLS) {
        const at = first.x + cell.x + this.size.x * (first.y + cell.y + this.size.y * (first.z + cell.z))
        point.copy(cell).addScalar(0.5).multiplyScalar(this.voxel).add(box.min)
        data[4 * at + (channel & 3)] = isUsed ? 255 * coverage(near, brush, point.toArray()) : 0
      }
    })
  }
}

function cellsOf({ x: width, y: height, z: depth }: Vector3): Vector3[] {
  return Array.from(
    { length: width * height * depth },
    (_, i) => new Vector3(i % width, Math.floor(i / width) % height, Math.floor(i / (width * height))),
  )
}

const BLOCK_CELLS = cellsOf(new Vector3().setScalar(BLOCK))

function emptyTexture({ x, y, z }: Vector3): Data3DTexture {
  const texture = new Data3DTexture(new Uint8Array(4 * x * y * z), x, y, z)
  texture.minFilter = texture.magFilter = LinearFilter
  texture.needsUpdate = true
  return texture
}

function reachOf({ points, radius }: Stroke, from = 0): Box3 {
  return new Box3().setFromArray(points.slice(from)).expandByScalar(radius)
}

/** Whether `after` is `before` with more dabs, as it is while the designer drags. */
function continues(before: Stroke, after: Stroke): boolean {
  const alike = before.brush === after.brush && before.radius === after.radius && before.falloff === after.falloff
  return alike && before.points.every((value, i) => value === after.points[i])
}
