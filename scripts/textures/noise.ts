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
    const [width, height] = [columns << layer, rows << layer]
    const [x, y] = [(u + 4) * width, (v + 4) * height]
    const [i, j] = [Math.floor(x), Math.floor(y)]
    const at = (di: number, dj: number): number => hash((i + di) % width, (j + dj) % height, seed + 31 * layer)
    const across = smoothstep(i, i + 1, x)
    const value = mix(mix(at(0, 0), at(1, 0), across), mix(at(0, 1), at(1, 1), across), smoothstep(j, j + 1, y))
    sum += (value - 0.5) * 0.6 * 0.55 ** layer
  }
  return sum
}

export interface Cell {
  /** Its own fixed numbers, from 0 to 1. */
  random: (index: number) => number
  /** From its middle, in cell widths. */
  x: number
  y: number
  /** To its border. */
  margin: number
}

/** The Voronoi cell that holds a place. The cells tile over the unit square, with that many each way. */
export function cellAt(u: number, v: number, [columns, rows]: number[], seed: number): Cell {
  const [x, y] = [(u + 4) * columns, (v + 4) * rows]
  const near = Array.from({ length: 9 }, (_, k) => {
    const [i, j] = [Math.floor(x) + (k % 3) - 1, Math.floor(y) + Math.floor(k / 3) - 1]
    const [column, row] = [i % columns, j % rows]
    const [dx, dy] = [x - i - hash(column, row, seed), y - j - hash(column, row, seed + 1)]
    return { column, row, dx, dy, squared: dx * dx + dy * dy }
  })
  const own = near.reduce((best, each) => (each.squared < best.squared ? each : best))
  let margin = 1
  for (const { dx, dy, squared } of near) {
    const apart = Math.hypot(dx - own.dx, dy - own.dy)
    if (apart > 0) margin = Math.min(margin, (squared - own.squared) / (2 * apart))
  }
  return { random: (index) => hash(own.column, own.row, seed + 2 + index), x: own.dx, y: own.dy, margin }
}
