/** Hands out names, numbering the repeats: wall, wall_2, wall_3. */
export class UniqueNames {
  private readonly counts = new Map<string, number>()
  private readonly fallback: string

  constructor(fallback: string) {
    this.fallback = fallback
  }

  claim(wanted: string | undefined): string {
    const base = wanted?.trim() || this.fallback
    let count = this.counts.get(base) ?? 1
    let name = base
    while (this.counts.has(name)) name = `${base}_${++count}`
    this.counts.set(name, 1).set(base, count)
    return name
  }
}
