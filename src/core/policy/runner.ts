import { ensureMemory, startKernel } from './kernel/kernel.ts'
import { clip, INPUT_LIMIT, inputsOf, type Layer, type Network } from './network.ts'

/** One layer in the kernel's memory: its padded sizes, and the byte address of each of its matrices. */
type Stage = Record<
  'inputs' | 'outputs' | 'weights' | 'transposed' | 'biases' | 'given' | 'values' | 'slopes' | 'errors' | 'gradient',
  number
>

/** The most rows in one pass: few enough to stay in the processor's cache. */
export const MAX_ROWS = 128

const roundUp = (value: number, step: number): number => step * Math.ceil(value / step)

/** Runs networks of one size forwards and backwards on the SIMD kernel. */
export class Runner {
  private readonly kernel = startKernel()
  private readonly heap: Float32Array
  private readonly stages: Stage[]
  private readonly zeros: number
  private readonly one: number

  constructor(private network: Network) {
    let used = 0
    const reserve = (floats: number): number => (used += 4 * floats) - 4 * floats
    let given = reserve(MAX_ROWS * roundUp(network.mean.length, 8))
    this.stages = network.layers.map((layer) => {
      const [inputs, outputs] = [roundUp(inputsOf(layer), 8), roundUp(layer.biases.length, 8)]
      const [weights, transposed, gradient] = [0, 1, 2].map(() => reserve(inputs * outputs))
      const [values, slopes, errors] = [0, 1, 2].map(() => reserve(MAX_ROWS * outputs))
      const biases = reserve(outputs)
      const stage = { inputs, outputs, weights, transposed, biases, given, values, slopes, errors, gradient }
      given = values
      return stage
    })
    this.zeros = reserve(Math.max(...this.stages.flatMap(({ inputs, outputs }) => [inputs, outputs])))
    this.one = reserve(1)
    ensureMemory(this.kernel, used)
    this.heap = new Float32Array(this.kernel.memory.buffer)
    this.heap[this.one / 4] = 1
    this.load(network)
  }

  /** Takes up new weights of the same sizes. */
  load(network: Network): void {
    const { heap } = this
    this.network = network
    network.layers.forEach((layer, i) => {
      const { inputs, outputs, weights, transposed, biases } = this.stages[i]
      const width = inputsOf(layer)
      heap.set(layer.biases, biases / 4)
      for (let output = 0; output < layer.biases.length; output++) {
        for (let input = 0; input < width; input++) {
          const weight = layer.weights[output * width + input]
          heap[weights / 4 + output * inputs + input] = heap[transposed / 4 + input * outputs + output] = weight
        }
      }
    })
  }

  /** The last layer's outputs, before their clip, for any number of rows of observations. */
  forward(observations: Float32Array): Float32Array {
    const { heap, kernel, stages } = this
    const { mean, deviation, layers } = this.network
    const [first, last] = [stages[0], stages.at(-1)!]
    const width = layers.at(-1)!.biases.length
    const total = observations.length / mean.length
    const result = new Float32Array(total * width)
    for (let start = 0; start < total; start += MAX_ROWS) {
      const rows = Math.min(MAX_ROWS, total - start)
      for (let row = 0; row < rows; row++) {
        const from = (start + row) * mean.length
        const to = first.given / 4 + row * first.inputs
        for (let k = 0; k < mean.length; k++) {
          heap[to + k] = clip((observations[from + k] - mean[k]) / deviation[k], INPUT_LIMIT)
        }
      }
      for (const stage of stages) {
        const { inputs, outputs, transposed, biases, given, values, slopes } = stage
        kernel.multiply(values, biases, given, 4 * inputs, 4, transposed, rows, inputs, outputs)
        if (stage !== last) kernel.swish(values, slopes, rows * outputs)
      }
      for (let row = 0; row < rows; row++) {
        const from = last.values / 4 + row * last.outputs
        for (let k = 0; k < width; k++) result[(start + row) * width + k] = heap[from + k]
      }
    }
    return result
  }

  /** After `forward` on at most MAX_ROWS rows: given a loss's slope at each output, adds its gradient to `sum`. */
  backward(outputSlopes: Float32Array, sum: Layer[]): void {
    const { heap, kernel, stages, zeros, one } = this
    const last = stages.at(-1)!
    const width = sum.at(-1)!.biases.length
    const rows = outputSlopes.length / width
    for (let row = 0; row < rows; row++) {
      for (let k = 0; k < width; k++) heap[last.errors / 4 + row * last.outputs + k] = outputSlopes[row * width + k]
    }
    for (let i = stages.length - 1; i >= 0; i--) {
      const { inputs, outputs, weights, given, errors, gradient } = stages[i]
      const layer = sum[i]
      const columns = inputsOf(layer)
      kernel.multiply(gradient, zeros, errors, 4, 4 * outputs, given, outputs, rows, inputs)
      for (let output = 0; output < layer.biases.length; output++) {
        const from = gradient / 4 + output * inputs
        for (let k = 0; k < columns; k++) layer.weights[output * columns + k] += heap[from + k]
      }
      // A row of ones times the errors sums each of their columns.
      kernel.multiply(gradient, zeros, one, 0, 0, errors, 1, rows, outputs)
      for (let k = 0; k < layer.biases.length; k++) layer.biases[k] += heap[gradient / 4 + k]
      if (i === 0) break
      kernel.multiply(stages[i - 1].errors, zeros, errors, 4 * outputs, 4, weights, rows, outputs, inputs)
      kernel.multiplyEach(stages[i - 1].errors, stages[i - 1].slopes, rows * inputs)
    }
  }
}
