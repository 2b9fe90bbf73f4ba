const [MEAN_DECAY, SQUARE_DECAY] = [0.9, 0.999]
const MAX_GRADIENT_NORM = 1

/** Adam (Kingma and Ba, 2015), with the gradient's length clipped. It changes the parameters in place. */
export class Adam {
  private readonly means: Float64Array[]
  private readonly squares: Float64Array[]
  private meanBias = 1
  private squareBias = 1

  constructor(private readonly parameters: Float32Array[]) {
    this.means = parameters.map(({ length }) => new Float64Array(length))
    this.squares = parameters.map(({ length }) => new Float64Array(length))
  }

  /** Returns the gradient's length before the clip. */
  step(gradients: Float32Array[], learningRate: number): number {
    let squared = 0
    for (const gradient of gradients) for (let i = 0; i < gradient.length; i++) squared += gradient[i] * gradient[i]
    const norm = Math.sqrt(squared)
    const shrink = Math.min(1, MAX_GRADIENT_NORM / norm)
    this.meanBias *= MEAN_DECAY
    this.squareBias *= SQUARE_DECAY
    const rate = (learningRate * Math.sqrt(1 - this.squareBias)) / (1 - this.meanBias)
    this.parameters.forEach((values, group) => {
      const [gradient, mean, square] = [gradients[group], this.means[group], this.squares[group]]
      for (let i = 0; i < values.length; i++) {
        const slope = shrink * gradient[i]
        mean[i] += (1 - MEAN_DECAY) * (slope - mean[i])
        square[i] += (1 - SQUARE_DECAY) * (slope * slope - square[i])
        values[i] -= (rate * mean[i]) / (Math.sqrt(square[i]) + 1e-8)
      }
    })
    return norm
  }
}
