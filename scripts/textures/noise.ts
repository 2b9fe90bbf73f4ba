import { scramble } from '../../src/core/math/random.ts'

export const clamp = (x: number): number => Math.min(1, Math.max(0, x))
export const mix = (a: number, b: number, share: number): number => a + (b - a) * share
export const blend = (a: number[], b: number[], share: number): number[] => a.map((x, k) => mix(x, b[k], clamp(share)))

export function smoothstep(from: number, to: number, x: number): number {
  const t = clamp((x - from) / (to - from))
  return t * t * (3 - 2 * t)
}

/** A fixed number from 0 to 1 for each cell of a grid. */
export const hash = (x: number, y: number, seed: number): number => scramble(x + scramble(y + 977 * seed)) / 2 ** 32

/** Layers of value noise, from about -0.5 to 0.5. It tiles over the unit square, with that many cells each way at its coarsest. */
export function noise(u: number, v: number, [columns, rows]: number[], layers: number, seed: number): number {
  let sum = 0
  for (let layer = 0; layer < layers; layer++) {
    const width = columns << layer
    const height = rows << layer
    const x = (u + 4) * width
    const y = (v + 4) * height
    const i = Math.floor(x)
    const j = Math.floor(y)
    const own = seed + 31 * layer
    const across = smoothstep(i, i + 1, x)
    const above = mix(hash(i % width, j % height, own), hash((i + 1) % width, j % height, own), across)
    const below = mix(hash(i % width, (j + 1) % height, own), hash((i + 1) % width, (j + 1) % height, own), across)
    const value = mix(above, below, smoothstep(j, j + 1, y))
    sum += (value - 0.5) * 0.6 * 0.55 ** layer
  }
  return sum
}

/** The Voronoi cell that holds a place. The cells tile over the unit square, with that many each way. */
export class Cell {
  /** From its middle, in cell widths. */
  readonly x: number = Infinity
  readonly y: number = Infinity
  /** To its border. */
  readonly margin: number = 1
  private readonly column: number = 0
  private readonly row: number = 0
  private readonly seed: number

  constructor(u: number, v: number, [columns, rows]: number[], seed: number) {
    this.seed = seed
    for (const seeksOwn of [true, false]) {
      for (let k = 0; k < 9; k++) {
        const i = Math.floor((u + 4) * columns) + (k % 3) - 1
        const j = Math.floor((v + 4) * rows) + Math.floor(k / 3) - 1
        const x = (u + 4) * columns - i - hash(i % columns, j % rows, seed)
        const y = (v + 4) * rows - j - hash(i % columns, j % rows, seed + 1)
        const farther = x * x + y * y - this.x * this.x - this.y * this.y
        if (seeksOwn && farther < 0) {
          this.x = x
          this.y = y
          this.column = i % columns
          this.row = j % rows
        } else if (!seeksOwn && (x !== this.x || y !== this.y)) {
          this.margin = Math.min(this.margin, farther / (2 * Math.sqrt((x - this.x) ** 2 + (y - this.y) ** 2)))
        }
      }
    }
  }

  /** Its own fixed numbers, from 0 to 1. */
  random(index: number): number {
    return hash(this.column, this.row, this.seed + 2 + index)
  }
}
