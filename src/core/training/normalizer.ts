import type { Network } from '../policy/network.ts'

/** After this many rows the statistics have settled, and are left alone. */
const ENOUGH = 200_000
/** An observation that never varies in training must not swamp the others when it does vary in use. */
const LEAST_DEVIATION = 0.2

/** Folds more rows of observations into a network's normaliser, which has `seen` rows so far. */
export function absorb({ mean, deviation }: Network, seen: number, observations: Float32Array): void {
  if (seen > ENOUGH) return
  const total = seen + observations.length / mean.length
  for (let k = 0; k < mean.length; k++) {
    let sum = seen * mean[k]
    let squares = seen * (deviation[k] * deviation[k] + mean[k] * mean[k])
    for (let at = k; at < observations.length; at += mean.length) {
      sum += observations[at]
      squares += observations[at] * observations[at]
    }
    mean[k] = sum / total
    deviation[k] = Math.sqrt(Math.max(LEAST_DEVIATION * LEAST_DEVIATION, squares / total - mean[k] * mean[k]))
  }
}
