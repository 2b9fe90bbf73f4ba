import { cos, log } from './portable.ts'

/** Gives the next number in [0, 1). */
export type Random = () => number

/** A Weyl sequence through an integer hash. Each `stream` of a seed is a sequence of its own. */
export function seededRandom(seed: number, stream = 0): Random {
  let state = scramble(scramble(seed) + stream)
  return () => scramble((state = (state + 0x9e3779b9) | 0)) / 0x100000000
}

export function scramble(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x21f0aaad)
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97)
  return (x ^ (x >>> 15)) >>> 0
}

export function gaussian(random: Random): number {
  return Math.sqrt(-2 * log(1 - random())) * cos(2 * Math.PI * random())
}
