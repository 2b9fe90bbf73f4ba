// Typed arrays that grow. They are separate classes, not one generic, so that each `push` sees one kind of array and stays fast.

export class IntList {
  items: Int32Array
  length = 0

  constructor(capacity = 64) {
    this.items = new Int32Array(capacity)
  }

  push(value: number): void {
    if (this.length === this.items.length) {
      const items = new Int32Array(2 * this.length + 16)
      items.set(this.items)
      this.items = items
    }
    this.items[this.length++] = value
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length)
  }
}

export class FloatList {
  items = new Float64Array(64)
  length = 0

  push(value: number): void {
    if (this.length === this.items.length) {
      const items = new Float64Array(2 * this.length)
      items.set(this.items)
      this.items = items
    }
    this.items[this.length++] = value
  }

  view(): Float64Array {
    return this.items.subarray(0, this.length)
  }
}

export class PointList {
  /** A flat x, y, z list. */
  items: Float64Array
  count: number

  constructor(points: Float64Array = new Float64Array(), spare = 64) {
    this.items = new Float64Array(points.length + 3 * spare)
    this.items.set(points)
    this.count = points.length / 3
  }

  /** Returns the new point's index. */
  add(x: number, y: number, z: number): number {
    const at = 3 * this.count
    if (at === this.items.length) {
      const items = new Float64Array(2 * at + 48)
      items.set(this.items)
      this.items = items
    }
    this.items[at] = x
    this.items[at + 1] = y
    this.items[at + 2] = z
    return this.count++
  }

  view(): Float64Array {
    return this.items.subarray(0, 3 * this.count)
  }
}
