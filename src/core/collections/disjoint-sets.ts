/** Union-find. A set's root is its lowest member. */
export class DisjointSets {
  private readonly parents: Int32Array

  constructor(count: number) {
    this.parents = new Int32Array(count)
    for (let i = 0; i < count; i++) this.parents[i] = i
  }

  rootOf(member: number): number {
    const { parents } = this
    while (parents[member] !== member) member = parents[member] = parents[parents[member]]
    return member
  }

  /** False if they were in one set already. */
  join(a: number, b: number): boolean {
    const rootA = this.rootOf(a)
    const rootB = this.rootOf(b)
    this.parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB)
    return rootA !== rootB
  }

  /** Numbers the sets from 0, in the order of their lowest members. */
  label(): Labels {
    const labels = new Int32Array(this.parents.length)
    let count = 0
    for (let i = 0; i < labels.length; i++) labels[i] = this.parents[i] === i ? count++ : labels[this.parents[i]]
    return { labels, count }
  }
}

export interface Labels {
  labels: Int32Array
  count: number
}
