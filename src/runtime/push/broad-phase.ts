import type { Body } from './body.ts'
import { Bounds } from './bounds.ts'
import { Grid, STRIDE_Y, STRIDE_Z } from './grid.ts'
import { Records } from './records.ts'
import { Vector } from './vector.ts'

/** A list that keeps its storage when it is emptied. */
export class BodyList {
  readonly items: Body[] = []
  count = 0
}

const bounds = new Bounds()
const corner = new Vector()
const span = new Vector()

/**
 * Finds bodies whose bounds meet. It has a hashed grid for each doubling of size, so a floor does not coarsen a
 * crowd's cells. A body's `slot` is its index in `bodies`, and its place is its index once they are sorted by cell.
 */
export class BroadPhase {
  readonly bodies: Body[] = []
  /** By place. */
  records = new Records(0, 1)
  /** By slot. */
  places = new Int32Array(0)
  /** From the smallest bodies to the largest. */
  private readonly grids: Grid[] = []
  private slots = new Int32Array(0)
  private keys = new Int32Array(0)
  /** The first place of each bucket. */
  private starts = new Int32Array(1)
  private unsorted = new Records(0, 1)
  private unsortedKeys = new Int32Array(0)
  private gridIndices = new Int32Array(0)
  private readonly gridOfLevel: number[] = []
  private found = new Int32Array(0)
  private foundCount = 0
  private readonly growth: number

  /** Bodies are found as if they were `growth` times their size. */
  constructor(growth = 1) {
    this.growth = growth
  }

  add(body: Body): void {
    const { grids, bodies } = this
    if (!grids.some(({ level }) => level === body.level)) {
      grids.push(new Grid(body.level))
      this.indexGrids()
    }
    grids[this.gridOfLevel[body.level]].count++
    body.slot = bodies.push(body) - 1
    if (bodies.length > this.slots.length) this.reserve(2 * bodies.length)
  }

  remove(body: Body): void {
    const { grids, bodies } = this
    if (bodies[body.slot] !== body) return
    const last = bodies.pop()!
    if (last !== body) bodies[body.slot] = last
    last.slot = body.slot
    const index = this.gridOfLevel[body.level]
    if (--grids[index].count > 0) return
    grids.splice(index, 1)
    this.indexGrids()
  }

  bodyAt(place: number): Body {
    return this.bodies[this.slots[place]]
  }

  /**
   * Sorts the bodies by where they are now, and one that sweeps by all of its way there. `visit` is shown each body
   * while it is in the cache.
   */
  build(visit?: (body: Body) => void): void {
    const { bodies, grids, starts, places, unsorted, unsortedKeys, gridIndices } = this
    let buckets = 0
    for (let i = 0; i < grids.length; i++) {
      grids[i].reset(buckets)
      buckets += grids[i].mask + 1
    }
    for (let slot = 0; slot < bodies.length; slot++) {
      unsorted.write(slot, bodies[slot])
      if (bodies[slot].sweeping) unsorted.sweep(slot, bodies[slot])
      unsorted.read(slot, bounds)
      gridIndices[slot] = this.gridOfLevel[bodies[slot].level]
      grids[gridIndices[slot]].include(bounds)
      visit?.(bodies[slot])
    }
    starts.fill(0, 0, buckets + 1)
    for (let slot = 0; slot < bodies.length; slot++) {
      const grid = grids[gridIndices[slot]]
      unsorted.read(slot, bounds)
      grid.locate(bounds, corner)
      unsortedKeys[slot] = (corner.x | 0) + Math.imul(corner.y, STRIDE_Y) + Math.imul(corner.z, STRIDE_Z)
      // Its bucket, until the next loop but one.
      places[slot] = grid.firstBucket + (unsortedKeys[slot] & grid.mask)
      starts[places[slot]]++
    }
    for (let bucket = 1; bucket <= buckets; bucket++) starts[bucket] += starts[bucket - 1]
    for (let slot = 0; slot < bodies.length; slot++) {
      const place = --starts[places[slot]]
      places[slot] = place
      this.slots[place] = slot
      this.keys[place] = unsortedKeys[slot]
      this.records.copy(place, unsorted, slot)
    }
  }

  /** Appends the bodies whose bounds meet `query`. */
  collect(query: Bounds, list: BodyList): void {
    this.foundCount = 0
    for (let i = 0; i < this.grids.length; i++) this.search(this.grids[i], query, 0)
    for (let i = 0; i < this.foundCount; i++) list.items[list.count++] = this.bodyAt(this.found[i])
  }

  /** Visits the places of each pair of its own bodies once, the earlier body's first. */
  forEachPair(visit: (a: number, b: number) => void): void {
    const { grids, records, found } = this
    for (let i = 0, place = 0; i < grids.length; i++) {
      for (const end = place + grids[i].count; place < end; place++) {
        records.read(place, bounds)
        this.foundCount = 0
        for (let j = i; j < grids.length; j++) this.search(grids[j], bounds, place + 1)
        for (let k = 0; k < this.foundCount; k++) {
          const earlier = records.isEarlier(place, found[k])
          visit(earlier ? place : found[k], earlier ? found[k] : place)
        }
      }
    }
  }

  /** Appends to `found` the places, from `first` on, of the grid's bodies that meet `query`. */
  private search(grid: Grid, query: Bounds, first: number): void {
    const { starts, keys, records, found } = this
    const { firstBucket, mask } = grid
    grid.cover(query, corner, span)
    if (span.x <= 0 || span.y <= 0 || span.z <= 0) return
    if (span.x * span.y * span.z > grid.count) {
      for (let place = Math.max(starts[firstBucket], first); place < starts[firstBucket + mask + 1]; place++) {
        if (records.meets(place, query)) found[this.foundCount++] = place
      }
      return
    }
    const origin = ((corner.x | 0) + Math.imul(corner.y, STRIDE_Y) + Math.imul(corner.z, STRIDE_Z)) | 0
    const columns = span.x | 0
    for (let y = 0, layers = span.y | 0; y < layers; y++) {
      for (let z = 0, rows = span.z | 0; z < rows; z++) {
        // A row of cells is one run of buckets, or two where it wraps round.
        for (let x = 0; x < columns;) {
          const key = (origin + x + Math.imul(y, STRIDE_Y) + Math.imul(z, STRIDE_Z)) | 0
          const run = Math.min(columns - x, mask + 1 - (key & mask))
          const bucket = firstBucket + (key & mask)
          for (let place = Math.max(starts[bucket], first), end = starts[bucket + run]; place < end; place++) {
            const column = (keys[place] - key) | 0
            if (column < 0 || column >= run) continue
            found[this.foundCount] = place
            this.foundCount += records.meets(place, query)
          }
          x += run
        }
      }
    }
  }

  private indexGrids(): void {
    this.grids.sort((a, b) => a.level - b.level).forEach(({ level }, index) => (this.gridOfLevel[level] = index))
  }

  private reserve(capacity: number): void {
    this.records = new Records(capacity, this.growth)
    this.unsorted = new Records(capacity, this.growth)
    this.places = new Int32Array(capacity)
    this.slots = new Int32Array(capacity)
    this.keys = new Int32Array(capacity)
    this.unsortedKeys = new Int32Array(capacity)
    this.gridIndices = new Int32Array(capacity)
    this.found = new Int32Array(capacity)
    this.starts = new Int32Array(4 * capacity + 1)
  }
}
