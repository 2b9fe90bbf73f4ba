/** A list of numbers that grows in a typed array, for files that do not state their size. */
export class NumberList<Values extends Float64Array | Int32Array> {
  length = 0
  private values: Values
  private readonly Type: new (length: number) => Values

  constructor(Type: new (length: number) => Values) {
    this.Type = Type
    this.values = new Type(1024)
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const grown = new this.Type(2 * this.length)
      grown.set(this.values)
      this.values = grown
    }
    this.values[this.length++] = value
  }

  view(): Values {
    return this.values.subarray(0, this.length) as Values
  }
}
