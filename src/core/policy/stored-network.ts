import type { Network } from './network.ts'

/** A network as JSON has it. */
export interface StoredNetwork {
  normalizer: { mean: number[]; deviation: number[] }
  layers: { weights: number[]; biases: number[] }[]
}

export function networkOf({ normalizer, layers }: StoredNetwork): Network {
  return {
    mean: new Float32Array(normalizer.mean),
    deviation: new Float32Array(normalizer.deviation),
    layers: layers.map(({ weights, biases }) => ({
      weights: new Float32Array(weights),
      biases: new Float32Array(biases),
    })),
  }
}

export function storedNetwork({ mean, deviation, layers }: Network): StoredNetwork {
  return {
    normalizer: { mean: decimals(mean), deviation: decimals(deviation) },
    layers: layers.map(({ weights, biases }) => ({ weights: decimals(weights), biases: decimals(biases) })),
  }
}

/** Nine digits bring back every 32-bit float exactly. */
const decimals = (floats: Float32Array): number[] => Array.from(floats, (value) => Number(value.toPrecision(9)))
