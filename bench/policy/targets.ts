import type { Impact } from '../../src/core/formats/settings.ts'
import type { Moments } from '../../src/core/geometry/moments.ts'
import type { Vec3 } from '../../src/core/math/vec3.ts'
import type { PlanRequest } from '../../src/core/policy/plan-sites.ts'
import type { Policy } from '../../src/core/policy/policy.ts'
import type { Solid } from '../../src/core/solid/solid.ts'
import { mean, type PatternFigures } from '../../src/core/target/figures.ts'
import { CUBE, measured, PANE, piecesOf, requestOf } from './breaks.ts'

/** A figure that the default policy must reach at 60 fragments, whatever the seed. */
export interface Aim {
  name: string
  least?: number
  most?: number
  measure(policy: Policy, seed: number): number
}

const onTop = (rest: Partial<Impact> = {}): Impact[] => [{ point: [0, 0.5, 0], strength: 1, ...rest }]
const offCentre: Impact[] = [{ point: [0.2, 0.1, 0.005], strength: 1 }]

function broken(policy: Policy, seed: number, solid: Solid, rest: Partial<PlanRequest>): ReturnType<typeof measured> {
  const request = requestOf(solid, { ...rest, seed, count: 60 })
  return measured(piecesOf(request, policy), request)
}

function figure(name: keyof PatternFigures, solid: Solid, rest: Partial<PlanRequest>): Aim['measure'] {
  return (policy, seed) => broken(policy, seed, solid, rest)[name]
}

function smallestThird(policy: Policy, seed: number, impact: Partial<Impact>): Moments[] {
  const { fragments } = broken(policy, seed, CUBE, { pattern: 'normal', impacts: onTop(impact) })
  return fragments.sort((a, b) => a.volume - b.volume).slice(0, 20)
}

export const AIMS: Aim[] = [
  { name: 'Uniform cube: volume variation', most: 0.08, measure: figure('volumeVariation', CUBE, {}) },
  { name: 'Uniform cube: elongation', most: 1.3, measure: figure('elongation', CUBE, {}) },
  {
    name: 'Normal cube, struck on top: size grows with distance',
    least: 0.95,
    measure: figure('sizeGrowsWithDistance', CUBE, { pattern: 'normal', impacts: onTop() }),
  },
  {
    name: 'The same, with the blow aimed downwards',
    least: 0.95,
    measure: figure('sizeGrowsWithDistance', CUBE, { pattern: 'normal', impacts: onTop({ direction: [0, -1, 0] }) }),
  },
  {
    name: 'Radial pane, struck off centre: alignment',
    least: 0.93,
    measure: figure('radialAlignment', PANE, { pattern: 'radial', impacts: offCentre }),
  },
  {
    name: 'Radial pane: elongation',
    least: 2,
    most: 4,
    measure: figure('elongation', PANE, { pattern: 'radial', impacts: offCentre }),
  },
  {
    name: 'Smallest third: size at strength 3 over size at 0.5',
    most: 0.6,
    measure(policy, seed) {
      const [hard, soft] = [3, 0.5].map((strength) =>
        mean(smallestThird(policy, seed, { strength }).map(({ volume }) => volume)),
      )
      return hard / soft
    },
  },
  {
    name: 'Smallest third: metres apart for opposite 45° blows',
    least: 0.1,
    measure(policy, seed) {
      const directions: Vec3[] = [
        [1, -1, 0],
        [-1, -1, 0],
      ]
      const [right, left] = directions.map((direction) =>
        mean(smallestThird(policy, seed, { direction }).map(({ centroid }) => centroid[0])),
      )
      return right - left
    },
  },
]
