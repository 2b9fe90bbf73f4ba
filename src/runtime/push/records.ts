import type { Body } from './body.ts'
import type { Bounds } from './bounds.ts'

export const STRIDE = 8

/** The bounds of many bodies, packed so that a large crowd stays in the processor's cache. */
export class Records {
  /** For each: the middle, the half size, the radius and the body's serial. */
  readonly data: Float64Array
  /** Bounds are read and met as if they were this many times their size. */
  private readonly growth: number

  constructor(capacity: number, growth: number) {
    this.growth = growth
    this.data = new Float64Array(STRIDE * capacity)
  }

  write(index: number, body: Body): void {
    const { data } = this
    const at = STRIDE * index
    data[at] = body.position.x
    data[at + 1] = body.position.y
    data[at + 2] = body.position.z
    // Every other field costs a miss in the cache, and for most bodies it is as it was.
    if (body.aligned && !body.turned && data[at + 7] === body.serial) return
    body.turned = false
    data[at] += body.middle.x
    data[at + 1] += body.middle.y
    data[at + 2] += body.middle.z
    data[at + 3] = body.half.x
    data[at + 4] = body.half.y
    data[at + 5] = body.half.z
    data[at + 6] = body.radius
    data[at + 7] = body.serial
  }

  /** Stretches a record back to where its body settled. */
  sweep(index: number, { position, settled }: Body): void {
    const { data } = this
    const at = STRIDE * index
    data[at] -= (position.x - settled.x) / 2
    data[at + 1] -= (position.y - settled.y) / 2
    data[at + 2] -= (position.z - settled.z) / 2
    data[at + 3] += Math.abs(position.x - settled.x) / 2
    data[at + 4] += Math.abs(position.y - settled.y) / 2
    data[at + 5] += Math.abs(position.z - settled.z) / 2
    // No body has this serial, so the next write is a whole one.
    data[at + 7] += 0.5
  }

  read(index: number, out: Bounds): void {
    const { data, growth } = this
    const at = STRIDE * index
    out.middle.x = data[at]
    out.middle.y = data[at + 1]
    out.middle.z = data[at + 2]
    out.half.x = growth * data[at + 3]
    out.half.y = growth * data[at + 4]
    out.half.z = growth * data[at + 5]
    out.radius = growth * data[at + 6]
  }

  copy(index: number, source: Records, from: number): void {
    for (let i = 0; i < STRIDE; i++) this.data[STRIDE * index + i] = source.data[STRIDE * from + i]
  }

  isEarlier(index: number, than: number): boolean {
    return this.data[STRIDE * index + 7] < this.data[STRIDE * than + 7]
  }

  /** 1 or 0. It has no branch, which a processor would guess wrong half the time. */
  meets(index: number, query: Bounds): number {
    const { data, growth } = this
    const at = STRIDE * index
    const radius = growth * data[at + 6] + query.radius
    return (
      +(Math.abs(data[at] - query.middle.x) <= growth * data[at + 3] + query.half.x + radius) &
      +(Math.abs(data[at + 2] - query.middle.z) <= growth * data[at + 5] + query.half.z + radius) &
      +(Math.abs(data[at + 1] - query.middle.y) <= growth * data[at + 4] + query.half.y + radius)
    )
  }

  /** The bounds of the second as seen from the first, grown by the first's. */
  readPair(first: number, second: number, out: Bounds): void {
    const { data } = this
    const a = STRIDE * first
    const b = STRIDE * second
    out.middle.x = data[b] - data[a]
    out.middle.y = data[b + 1] - data[a + 1]
    out.middle.z = data[b + 2] - data[a + 2]
    out.half.x = data[a + 3] + data[b + 3]
    out.half.y = data[a + 4] + data[b + 4]
    out.half.z = data[a + 5] + data[b + 5]
    out.radius = data[a + 6] + data[b + 6]
  }
}
