import { BINS, FIGURES, placeOf, type FigureName } from '../likeness/figures.ts'

/**
 * For each bin of a figure: how much one more sample there would widen the gap, beyond one drawn from the example.
 * `excess` is that of `excessOf`.
 */
export function pricesOf(excess: number[], wanted: number[]): number[] {
  const prices = Array<number>(BINS)
  let mean = 0
  for (let bin = BINS - 1, sum = 0; bin >= 0; bin--) mean += wanted[bin] * (prices[bin] = sum += excess[bin] / BINS)
  return prices.map((price) => price - mean)
}

export function priceAt(prices: number[], name: FigureName, value: number): number {
  const place = placeOf(FIGURES[name], value)
  const bin = Math.floor(place)
  return prices[bin] + (place - bin) * (prices[bin + 1] - prices[bin])
}
