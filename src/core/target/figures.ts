import type { Impact } from '../formats/settings.ts'
import type { Moments } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { dot, length, normalize, subtract, type Vec3 } from '../math/vec3.ts'

/** How well each pattern came out. */
export interface PatternFigures {
  /** Standard deviation over mean. 0 means pieces of one size. */
  volumeVariation: number
  /** The mean of long axis over middle axis. 1 is compact. */
  elongation: number
  /** The mean |cos| between a piece's long axis and the ray from the impact. 1 means all point at it. */
  radialAlignment: number
  /** The rank correlation of volume with distance from the impact, from -1 to 1. */
  sizeGrowsWithDistance: number
}

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length

export const variationOf = (values: number[]): number => Math.sqrt(covarianceOf(values, values)) / mean(values)

/** Each piece is measured against the impact nearest to it. There must be at least one. */
export function patternFigures(fragments: Moments[], impacts: Pick<Impact, 'point'>[]): PatternFigures {
  const volumes = fragments.map(({ volume }) => volume)
  const axes = fragments.map(({ covariance }) => principalAxes(covariance))
  const rays = fragments.map(({ centroid }) => shortest(impacts.map(({ point }) => subtract(centroid, point))))
  return {
    volumeVariation: variationOf(volumes),
    elongation: mean(axes.map(([long, middle]) => (middle.variance ? Math.sqrt(long.variance / middle.variance) : 1))),
    radialAlignment: mean(axes.map(([long], i) => Math.abs(dot(long.direction, normalize(rays[i]))))),
    sizeGrowsWithDistance: correlation(ranksOf(volumes), ranksOf(rays.map(length))),
  }
}

const shortest = (rays: Vec3[]): Vec3 => rays.reduce((a, b) => (length(b) < length(a) ? b : a))

function covarianceOf(a: number[], b: number[]): number {
  const [meanA, meanB] = [mean(a), mean(b)]
  return mean(a.map((value, i) => (value - meanA) * (b[i] - meanB)))
}

function correlation(a: number[], b: number[]): number {
  return covarianceOf(a, b) / (Math.sqrt(covarianceOf(a, a) * covarianceOf(b, b)) || 1)
}

/** Equal values share the mean of their ranks. */
function ranksOf(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b)
  const first = new Map(sorted.map((value, rank) => [value, rank] as const).reverse())
  const last = new Map(sorted.map((value, rank) => [value, rank]))
  return values.map((value) => (first.get(value)! + last.get(value)!) / 2)
}
