// Ways to reach the target without learning. They get the policy's samples, start, re-seeding and best step.
import { cutSolid } from '../../src/core/cut/cut-solid.ts'
import { add, pointAt, type Vec3 } from '../../src/core/math/vec3.ts'
import { CENTROID, COVARIANCE, EMPTY, PIECES } from '../../src/core/policy/cost.ts'
import type { Environment } from '../../src/core/policy/environment.ts'
import { AT, OBSERVATIONS } from '../../src/core/policy/layout.ts'
import { keepBest, refine } from '../../src/core/policy/plan-sites.ts'
import type { Solid } from '../../src/core/solid/solid.ts'
import { SUMS, type Scene } from '../../src/core/target/scene.ts'

/** The best found on generated shapes. */
const LLOYD_GAIN = 1.5

/** Each site goes to its cell's centroid, and its weight moves against the cell's size error. */
export function lloyd(environment: Environment, steps: number): void {
  const { forms, sites } = environment
  keepBest(environment, steps, () => {
    const moves = new Float64Array(sites.length)
    forms.forEach((form, cell) => {
      if (form[PIECES] <= EMPTY) return
      for (let k = 0; k < 3; k++) moves[4 * cell + k] = form[CENTROID + k] - sites[4 * cell + k]
      const spread = form[COVARIANCE] + form[COVARIANCE + 1] + form[COVARIANCE + 2]
      moves[4 * cell + 3] = -LLOYD_GAIN * spread * Math.log(form[PIECES])
    })
    environment.move(moves)
  })
}

/** Undoes the squashing of an observation. */
const unsquash = (y: number): number => Math.sign(y) * ((y * y) / 2 + Math.sqrt(y ** 4 / 4 + 0.05 * y * y))

/** The best on generated shapes, in a grid of rates, momenta and powers of the slope, for 20 steps and for 64. */
const SHORT_DESCENT = { rate: 0.75, momentum: 0.5, power: 0.5 }
const LONG_DESCENT = { rate: 0.35, momentum: 0.15, power: 1 }

/** Gradient descent with momentum on the policy's own cost, in the policy's own units and with its shrinking steps. */
export function descend(environment: Environment, steps: number): void {
  const { rate, momentum, power } = steps < 40 ? SHORT_DESCENT : LONG_DESCENT
  function forward(observations: Float32Array): Float32Array {
    const outputs = new Float32Array(environment.sites.length)
    for (let i = 0; i < outputs.length; i++) {
      const at = (i >> 2) * OBSERVATIONS.length + (i & 3)
      const slope = unsquash(observations[at + AT.sizeSlope]) + unsquash(observations[at + AT.shapeSlope])
      outputs[i] =
        3 * momentum * unsquash(observations[at + AT.lastMove]) - rate * Math.sign(slope) * Math.abs(slope) ** power
    }
    return outputs
  }
  refine(environment, { forward }, steps)
}

export interface Split {
  axis: number
  /** In the solid's coordinates. */
  point: Vec3
  halves: (Split | undefined)[]
}

/** Halves the solid across its longest side, over and over, so that each half holds its share of the target. */
export function kdSplits({ points, moments, origin, count }: Scene): Split | undefined {
  const positions = points.filter((_, i) => i % 4 < 3)
  // A plane takes the part of a sample that lies behind it, so that shares come out exact.
  function split(parts: [sample: number, pieces: number][], pieces: number): Split | undefined {
    if (pieces === 1) return undefined
    const total = parts.reduce((sum, [, held]) => sum + held, 0)
    const meanOf = (of: (sample: number) => number): number =>
      parts.reduce((sum, [i, held]) => sum + held * of(i), 0) / total
    const centre = [0, 1, 2].map((k) => meanOf((i) => positions[3 * i + k])) as Vec3
    const spreads = centre.map((middle, k) => meanOf((i) => (positions[3 * i + k] - middle) ** 2))
    const axis = spreads.indexOf(Math.max(...spreads))
    const behind = (i: number, plane: number): number =>
      Math.min(1, Math.max(0, 0.5 + (plane - pointAt(positions, i)[axis]) / points[4 * i + 3]))
    for (let stride = Math.sqrt(spreads[axis]), halving = 0; halving < 12; halving++, stride /= 2) {
      centre[axis] += meanOf((i) => behind(i, centre[axis])) < (pieces >> 1) / pieces ? stride : -stride
    }
    const halves = [0, 1].map((side) => {
      const half = parts.map(([i, held]): [number, number] => [i, held * Math.abs(side - behind(i, centre[axis]))])
      return split(
        half.filter(([, held]) => held > 0),
        (pieces + side) >> 1,
      )
    })
    return { axis, point: add(centre, origin), halves }
  }
  return split(
    Array.from({ length: points.length / 4 }, (_, i) => [i, moments[SUMS * i]]),
    count,
  )
}

export function cutBySplits(solid: Solid, split: Split | undefined, step: number): Solid[] {
  if (!split) return [solid]
  const positions = Float64Array.from(
    [-step, step].flatMap((way) => split.point.map((x, k) => x + (k === split.axis ? way : 0))),
  )
  const pieces = cutSolid(solid, { positions, weights: new Float64Array(2) }, { seed: 1 })
  const middleOf = ({ positions }: Solid): number =>
    positions.reduce((sum, x, i) => sum + (i % 3 === split.axis ? x : 0), 0) / positions.length
  return pieces
    .sort((a, b) => middleOf(a) - middleOf(b))
    .flatMap((piece, side) => cutBySplits(piece, split.halves[side], step))
}
