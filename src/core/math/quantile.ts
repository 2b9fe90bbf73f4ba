import { orderOf } from '../collections/order.ts'

/** The value below which a share of the weight lies. Each weight is spread evenly about its own value. */
export function weightedQuantile(values: ArrayLike<number>, weights: ArrayLike<number>, share: number): number {
  const order = orderOf(new Float64Array(values))
  let left = share * order.reduce((sum, i) => sum + weights[i], 0) - weights[order[0]] / 2
  for (let k = 1; k < order.length; k++) {
    const a = order[k - 1]
    const b = order[k]
    const step = (weights[a] + weights[b]) / 2
    if (left < step) return values[a] + (Math.max(0, left) / step) * (values[b] - values[a])
    left -= step
  }
  return values[order[order.length - 1]]
}
