import { SUMS, type Scene } from '../target/scene.ts'
import { ensureMemory, startKernel, type Kernel } from './kernel/kernel.ts'

/** The numbers in a cell's row of face sums, and the most neighbours in its list. As in cells.as. */
export const [FACE_SUMS, SLOTS] = [24, 32]

type Region =
  'points' | 'moments' | 'blocks' | 'links' | 'islands' | 'sites' | 'owners' | 'rivals' | 'shares' | 'stack' | 'sums'
type Scratch = 'sizes' | 'slopes' | 'moves' | 'rows' | 'neighbours' | 'areas' | 'transfers'

// One kernel serves all cells, since training makes thousands. Its memory holds those that used it last.
let kernel: Kernel | undefined
let resident: object | undefined

/**
 * The power cells of some sites, measured on a scene's samples with no triangle cut. A sample that straddles a face is
 * shared between its owner and the rival across that face, so the measures change smoothly as the sites move.
 */
export class Cells {
  /** SUMS numbers for each cell. */
  readonly sums: Float64Array
  /** The byte address of each region of the kernel's memory. */
  private readonly at = {} as Record<Region | Scratch, number>

  /** `sites` holds x, y, z and weight of each. Move them, then `measure`. */
  constructor(
    private readonly scene: Scene,
    private readonly sites: Float64Array,
  ) {
    const { count, points, moments, blocks, depth, links } = scene
    this.sums = new Float64Array(SUMS * count)
    // The kernel takes samples in fours, and may spill that far.
    const samples = points.length / 4 + 4
    const words = {
      points: 4 * samples,
      moments: 2 * moments.length,
      blocks: blocks.length,
      links: links.length,
      islands: 4 * samples,
      sites: 4 * count,
      owners: samples,
      rivals: samples,
      shares: samples,
      stack: count * (depth + 2),
      sums: 2 * SUMS * count,
      sizes: 2 * count,
      slopes: 2 * SUMS * count,
      moves: 4 * count,
      rows: FACE_SUMS * count,
      neighbours: SLOTS * count,
      areas: SLOTS * count,
      transfers: 0,
    }
    let used = 0
    for (const [region, size] of Object.entries(words)) {
      this.at[region as Region] = used
      used += 16 * Math.ceil(size / 4)
    }
  }

  measure(): void {
    const { at, scene } = this
    kernel ??= startKernel()
    if (resident !== this.at) {
      resident = at
      ensureMemory(kernel, at.transfers)
      floats(at.points, scene.points.length).set(scene.points)
      floats(at.blocks, scene.blocks.length).set(scene.blocks)
      new Int32Array(kernel.memory.buffer, at.links, scene.links.length).set(scene.links)
      doubles(at.moments, scene.moments.length).set(scene.moments)
      kernel.place(scene.points.length / 4, at.points, at.moments, at.blocks, at.sites, at.owners, at.rivals, at.shares)
    }
    floats(at.sites, this.sites.length).set(this.sites)
    const sums = doubles(at.sums, this.sums.length).fill(0)
    kernel.shareOut(scene.count, at.stack)
    kernel.joinIslands(scene.count, at.links, scene.links.length / 2, at.islands, at.stack)
    kernel.sumCells(at.sums)
    this.sums.set(sums)
  }

  /** Fills `rows` as faces.ts describes them, from each cell's size slope and error, shape slopes and last move. */
  sumFaces(sizes: Float64Array, slopes: Float64Array, moves: Float64Array, rows: Float64Array): void {
    const [{ sumFaces }, { at }] = [this.claim(), this]
    floats(at.sizes, sizes.length).set(sizes)
    doubles(at.slopes, slopes.length).set(slopes)
    floats(at.moves, moves.length).set(moves)
    const sums = floats(at.rows, rows.length).fill(0)
    sumFaces(at.sizes, at.slopes, at.moves, at.rows)
    rows.set(sums)
  }

  /**
   * SLOTS places for each cell: a neighbour's number plus 1 (or 0 for none), and the area they share.
   * They last until the kernel is next used.
   */
  contacts(): { neighbours: Int32Array; areas: Float32Array } {
    const [claimed, { at }, slots] = [this.claim(), this, SLOTS * this.scene.count]
    const neighbours = new Int32Array(claimed.memory.buffer, at.neighbours, slots).fill(0)
    const areas = floats(at.areas, slots).fill(0)
    claimed.sumContacts(at.neighbours, at.areas)
    return { neighbours, areas }
  }

  /** Like `contacts`, with the sums that a site would take from each neighbour if it alone moved by its `shifts`. */
  transfers(shifts: Float64Array): { neighbours: Int32Array; transfers: Float64Array } {
    const [claimed, { at }, slots] = [this.claim(), this, SLOTS * this.scene.count]
    ensureMemory(claimed, at.transfers + 8 * SUMS * slots)
    floats(at.moves, shifts.length).set(shifts)
    const neighbours = new Int32Array(claimed.memory.buffer, at.neighbours, slots).fill(0)
    const transfers = doubles(at.transfers, SUMS * slots).fill(0)
    claimed.sumTransfers(at.moves, at.neighbours, at.transfers)
    return { neighbours, transfers }
  }

  private claim(): Kernel {
    if (resident !== this.at) this.measure()
    return kernel!
  }
}

const floats = (at: number, length: number): Float32Array => new Float32Array(kernel!.memory.buffer, at, length)
const doubles = (at: number, length: number): Float64Array => new Float64Array(kernel!.memory.buffer, at, length)
