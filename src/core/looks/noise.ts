import { scramble, type Random } from '../math/random.ts'

/** From -1 to 1. */
export const signed = (random: Random): number => 2 * random() - 1

/** A control's value as a factor: 1 at the middle, and from 1 / `most` to `most`. */
export const factorOf = (control: number, most: number): number =>
  control < 0.5 ? 1 / (1 + (most - 1) * (1 - 2 * control)) : 1 + (most - 1) * (2 * control - 1)

/** Smooth hills and dales from -1 to 1, about `width` apart. The width may change from place to place. */
export type Hills = (u: number, v: number, width: number) => number

export function hillsOf(random: Random): Hills {
  const salt = Math.floor(random() * 0x1000000)
  const [shiftU, shiftV] = [random(), random()]
  const corner = (i: number, j: number, octave: number): number =>
    scramble(scramble(salt + 7919 * octave + i) + j) / 0x80000000 - 1

  function layer(u: number, v: number, width: number, octave: number): number {
    const i = Math.floor(u / width + shiftU)
    const j = Math.floor(v / width + shiftV)
    const s = ease(u / width + shiftU - i)
    const t = ease(v / width + shiftV - j)
    const low = (1 - s) * corner(i, j, octave) + s * corner(i + 1, j, octave)
    const high = (1 - s) * corner(i, j + 1, octave) + s * corner(i + 1, j + 1, octave)
    return (1 - t) * low + t * high
  }

  // Stretching one layer to the width would shear it, so the two nearest of a fixed series are blended.
  return (u, v, width) => {
    let fine = 1
    let octave = 0
    for (; fine > width; octave--) fine /= 2
    for (; 2 * fine <= width; octave++) fine *= 2
    const t = ease(width / fine - 1)
    return Math.sqrt(1 - t) * layer(u, v, fine, octave) + Math.sqrt(t) * layer(u, v, 2 * fine, octave + 1)
  }
}

const ease = (t: number): number => t * t * (3 - 2 * t)
