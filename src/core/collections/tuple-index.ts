/** Numbers tuples of up to four integers 0, 1, 2... in the order in which they are first added. */
export class TupleIndex {
  size = 0
  /** Four numbers for each tuple. */
  keys: Int32Array
  /** Open addressing: a tuple's number plus one, or 0 where free. At most half are taken. */
  private slots: Int32Array

  constructor(expected = 16) {
    const capacity = 1 << (32 - Math.clz32(Math.max(expected, 8)))
    this.keys = new Int32Array(4 * capacity)
    this.slots = new Int32Array(2 * capacity)
  }

  /** The tuple's number, or -1. */
  find(a: number, b: number, c: number, d: number): number {
    return this.slots[this.slotOf(a, b, c, d)] - 1
  }

  /** The tuple's number: `size - 1` if it is new. */
  add(a: number, b: number, c: number, d: number): number {
    if (4 * this.size === this.keys.length) this.grow()
    const slot = this.slotOf(a, b, c, d)
    if (this.slots[slot] !== 0) return this.slots[slot] - 1
    const at = 4 * this.size
    this.keys[at] = a
    this.keys[at + 1] = b
    this.keys[at + 2] = c
    this.keys[at + 3] = d
    this.slots[slot] = ++this.size
    return this.size - 1
  }

  private slotOf(a: number, b: number, c: number, d: number): number {
    const { keys, slots } = this
    const mask = slots.length - 1
    const hash =
      Math.imul(a, 0x2c1b3c6d) ^ Math.imul(b, 0x297a2d39) ^ Math.imul(c, 0x1b873593) ^ Math.imul(d, 0x3243f6a9)
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = 4 * slots[slot] - 4
      if (at < 0 || (keys[at] === a && keys[at + 1] === b && keys[at + 2] === c && keys[at + 3] === d)) return slot
    }
  }

  private grow(): void {
    const old = this.keys
    this.keys = new Int32Array(2 * old.length)
    this.keys.set(old)
    this.slots = new Int32Array(2 * this.slots.length)
    for (let at = 0; at < old.length; at += 4) {
      this.slots[this.slotOf(old[at], old[at + 1], old[at + 2], old[at + 3])] = at / 4 + 1
    }
  }
}
