import type { Picture, Raster } from './picture.ts'

/** Over three pixels each way, which takes the edge off grain and noise. */
export function blurred({ width, height, values }: Picture): Picture {
  const [rows, both] = [new Float32Array(values.length), new Float32Array(values.length)]
  for (let at = 0; at < values.length; at++) {
    const x = at % width
    rows[at] = (values[x > 0 ? at - 1 : at] + 2 * values[at] + values[x + 1 < width ? at + 1 : at]) / 4
  }
  for (let at = 0; at < values.length; at++) {
    both[at] =
      (rows[at < width ? at : at - width] + 2 * rows[at] + rows[at + width < rows.length ? at + width : at]) / 4
  }
  return { width, height, values: both }
}

/** Every other pixel of every other row. It suits a picture that has been blurred. */
export function halved({ width, height, values }: Picture): Picture {
  const [across, down] = [Math.ceil(width / 2), Math.ceil(height / 2)]
  const kept = new Float32Array(across * down)
  for (let at = 0; at < kept.length; at++) kept[at] = values[2 * (Math.floor(at / across) * width + (at % across))]
  return { width: across, height: down, values: kept }
}

/**
 * How far each pixel is darker (`sign` 1) or lighter (-1) than what lies on both sides of it within `radius`, as a
 * share of the lighter of the two. Neither broad patches nor uneven light show in it.
 */
export function lineStrength({ width, height, values }: Picture, sign: number, radius: number): Float32Array {
  const spread = (from: Float32Array, factor: number): Float32Array =>
    highestAlongRows(highestAlongRows(from, factor, width, radius), 1, height, radius)
  const around = spread(spread(values, sign), -1)
  for (let at = 0; at < around.length; at++) {
    const ground = -sign * around[at]
    around[at] = Math.abs(ground - values[at]) / (Math.max(ground, values[at]) + 0.1)
  }
  return around
}

/** A sliding maximum of the values times `factor`, by van Herk's blocks. The result has its rows as columns. */
function highestAlongRows(values: Float32Array, factor: number, width: number, radius: number): Float32Array {
  const height = values.length / width
  const span = 2 * radius + 1
  const turned = new Float32Array(values.length)
  const row = new Float32Array(span * Math.ceil((width + span) / span)).fill(-Infinity)
  const [rising, falling] = [row.slice(), row.slice()]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) row[radius + x] = factor * values[y * width + x]
    for (let first = 0, last = span - 1; last < row.length; first += span, last += span) {
      for (let i = 0, up = -Infinity, down = -Infinity; i < span; i++) {
        rising[first + i] = up = row[first + i] > up ? row[first + i] : up
        falling[last - i] = down = row[last - i] > down ? row[last - i] : down
      }
    }
    for (let x = 0; x < width; x++) turned[x * height + y] = Math.max(falling[x], rising[x + span - 1])
  }
  return turned
}

/** Otsu's level, which best parts values from 0 to 1 in two, and the share of their variance that it explains. */
export function bestLevel(values: Float32Array): { level: number; clarity: number } {
  const STEPS = 512
  const counts = new Float64Array(STEPS)
  for (let at = 0; at < values.length; at++) counts[Math.floor(values[at] * (STEPS - 1))] += 1 / values.length
  const mean = counts.reduce((sum, count, step) => sum + count * step, 0)
  const variance = counts.reduce((sum, count, step) => sum + count * (step - mean) * (step - mean), 0)
  let best = { level: 1, clarity: 0 }
  for (let step = 0, share = 0, sum = 0; step < STEPS; step++) {
    share += counts[step]
    sum += counts[step] * step
    if (share < 1e-6 || share > 1 - 1e-6) continue
    const clarity = ((mean * share - sum) * (mean * share - sum)) / (share * (1 - share) * variance)
    // Midway between the two means, which is also the middle of a stretch with no values.
    if (clarity > best.clarity)
      best = { level: (sum / share + (mean - sum) / (1 - share) + 1) / 2 / (STEPS - 1), clarity }
  }
  return best
}

/** Distances are in these parts of a pixel. */
export const PIXEL = 3

/** The chamfer distance from each pixel to the nearest one whose value is `target`. */
export function distancesTo({ width, height, values }: Raster<Uint8Array>, target: number): Int32Array {
  const far = PIXEL * (width + height)
  const distances = new Int32Array(values.length)
  for (let at = 0; at < values.length; at++) distances[at] = values[at] === target ? 0 : far
  for (const way of [1, -1]) {
    for (let y = 0, at = way > 0 ? 0 : values.length - 1; y < height; y++) {
      for (let x = 0; x < width; x++, at += way) {
        let least = distances[at]
        if (least === 0) continue
        if (x > 0) least = Math.min(least, distances[at - way] + 3)
        if (y > 0) {
          const above = at - way * width
          least = Math.min(least, distances[above] + 3)
          if (x > 0) least = Math.min(least, distances[above - way] + 4)
          if (x + 1 < width) least = Math.min(least, distances[above + way] + 4)
        }
        distances[at] = least
      }
    }
  }
  return distances
}
