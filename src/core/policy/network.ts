import { gaussian, type Random } from '../math/random.ts'

/**
 * The network of an ML-Agents policy: observations are normalised and clipped, pass through dense layers with swish
 * between them, and come out clipped and scaled to ±1.
 */
export interface Network {
  /** The normaliser: (observation - mean) / deviation. */
  mean: Float32Array
  deviation: Float32Array
  layers: Layer[]
}

export interface Layer {
  /** One row for each output. */
  weights: Float32Array
  biases: Float32Array
}

export const INPUT_LIMIT = 5
export const OUTPUT_LIMIT = 3

export const clip = (value: number, limit: number): number => (value > limit ? limit : value < -limit ? -limit : value)
export const actionOf = (output: number): number => clip(output, OUTPUT_LIMIT) / OUTPUT_LIMIT
export const inputsOf = ({ weights, biases }: Layer): number => weights.length / biases.length

/** `sizes` runs from the observations to the actions. The last layer starts small, so that early actions are too. */
export function randomNetwork(sizes: number[], random: Random): Network {
  const layers = sizes.slice(1).map((outputs, i) => {
    const spread = (i === sizes.length - 2 ? 0.05 : 1.2) / Math.sqrt(sizes[i])
    return {
      weights: Float32Array.from({ length: outputs * sizes[i] }, () => spread * gaussian(random)),
      biases: new Float32Array(outputs),
    }
  })
  return { mean: new Float32Array(sizes[0]), deviation: new Float32Array(sizes[0]).fill(1), layers }
}

export function zerosLike(layers: Layer[]): Layer[] {
  return layers.map(({ weights, biases }) => ({
    weights: new Float32Array(weights.length),
    biases: new Float32Array(biases.length),
  }))
}
