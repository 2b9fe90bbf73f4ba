// The figures of one piece, crack or junction, wherever it came from: a picture, a practice sheet or a real cut.
import { atan2, log } from '../math/portable.ts'

export const DEGREE = Math.PI / 180

/** How something flat spreads about its centroid. x runs in the example's direction. */
export interface Spread {
  xx: number
  yy: number
  xy: number
}

export interface Form {
  slenderness: number
  direction: number
  sharpness: number
}

/** Of any triangle: how far its area falls short of that of the ellipse with the same spread. */
const TRIANGLE = 0.173

/** From 0 to 90: how far a line turns from the x axis. */
export const turnOf = (x: number, y: number): number => atan2(Math.abs(y), Math.abs(x)) / DEGREE

/** In radians. */
export const longAxisOf = ({ xx, yy, xy }: Spread): number => atan2(2 * xy, xx - yy) / 2

export function formOf(area: number, spread: Spread): Form {
  const { xx, yy, xy } = spread
  const along = (xx + yy + Math.sqrt((xx - yy) * (xx - yy) + 4 * xy * xy)) / 2
  const product = Math.sqrt(Math.max(xx * yy - xy * xy, 1e-8 * along * along))
  return {
    slenderness: log(along / product),
    direction: Math.abs(longAxisOf(spread)) / DEGREE,
    sharpness: (1 - area / (4 * Math.PI * product)) / TRIANGLE,
  }
}

/** From 0, for three cracks that fork evenly, to 1, where the widest corner is nearly straight. */
export const teeOf = (widest: number): number => Math.max(0, Math.min(1, (widest - 145) / 15))

/** A crack is measured at this many evenly spaced points. */
export const CRACK_POINTS = 12
/** A shorter crack, as a share of a typical piece's size, says little of how cracks curve. */
export const LONG_CRACK = 0.5
/** A picture can't show a finer stray than about this share of that size, so it counts nowhere. */
export const UNSEEN = 0.004

/**
 * From a crack's offsets, at right angles to a line of this `length`. `blur` is how far they are off by measuring
 * alone, which is taken out.
 */
export function wanderOf(offsets: number[], length: number, blur: number): { curve: number; roughness: number } {
  const third = CRACK_POINTS / 3
  const stray = (from: number, count: number): number =>
    Math.sqrt(Math.max(0, varianceAboutLine(offsets, from, count) - blur * blur))
  const [a, b, c] = [stray(0, third), stray(third, third), stray(2 * third, third)]
  const median = a + b + c - Math.min(a, b, c) - Math.max(a, b, c)
  return { curve: stray(0, CRACK_POINTS) / length, roughness: (3 * median) / length }
}

function varianceAboutLine(values: number[], from: number, count: number): number {
  let [sum, squares, lean] = [0, 0, 0]
  for (let i = 0; i < count; i++) {
    const value = values[from + i] - values[from]
    sum += value
    squares += value * value
    lean += value * (i - (count - 1) / 2)
  }
  return (squares - (sum * sum) / count - (12 * lean * lean) / (count * (count * count - 1))) / (count - 2)
}
