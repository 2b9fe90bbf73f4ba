import type { Sites } from '../cut/sites.ts'
import type { Brush, Stroke } from '../formats/settings.ts'
import type { Boxed } from '../fragment/contact.ts'
import { areNear, type Ball } from '../geometry/mesh.ts'
import { clearance, contains } from '../geometry/nearness.ts'
import { distance, pointAt } from '../math/vec3.ts'
import { coverage } from '../target/paint.ts'

/** A dab this near another, as a share of its radius, adds nothing to it. */
const CROWDED = 0.25
/** Leaves room for the cutter's nudges, and for the slivers between dabs. */
const GUARD_MARGIN = 1.05

/** The space in which a brush's paint shows at half strength or more. */
export function paintedBalls(strokes: readonly Stroke[], brush: Brush): Ball[] {
  const balls: Ball[] = []
  for (const stroke of strokes.filter((each) => each.brush === brush)) {
    const radius = stroke.radius * (1 - stroke.falloff / 2)
    for (let dab = 0; 3 * dab < stroke.points.length; dab++) {
      const center = pointAt(stroke.points, dab)
      if (balls.some((ball) => distance(ball.center, center) + radius < (1 + CROWDED) * ball.radius)) continue
      if (coverage(strokes, brush, center) >= 0.5) balls.push({ center, radius })
    }
  }
  return balls
}

export function touches({ solid, bounds }: Boxed, { center, radius }: Ball): boolean {
  if (!areNear(bounds, { low: center, high: center }, radius)) return false
  return clearance(solid, center, radius) < radius || contains(solid, center)
}

/** Sorts balls into regions, in each of which they overlap. */
export function regionsOf(balls: Ball[]): Ball[][] {
  let regions: Ball[][] = []
  for (const ball of balls) {
    const met = regions.filter((region) =>
      region.some((other) => distance(other.center, ball.center) < other.radius + ball.radius),
    )
    regions = [...regions.filter((region) => !met.includes(region)), [...met.flat(), ball]]
  }
  return regions
}

/**
 * Adds a site at the centre of each ball, just heavy enough that none of the given sites' cells reaches into the ball.
 * The new sites of a region share a label, and `wholes` lists those labels.
 */
export function withGuards({ positions, weights }: Sites, regions: Ball[][]): { sites: Sites; wholes: number[] } {
  const balls = regions.flat()
  const guardWeights = balls.map(({ center, radius }) => {
    const needed = weights.map((weight, site) => {
      const gap = distance(center, pointAt(positions, site))
      return weight + gap * (2 * GUARD_MARGIN * radius - gap)
    })
    return needed.length > 0 ? Math.max(...needed) : 0
  })
  let next = weights.length
  const wholes = regions.map((region) => (next += region.length) - region.length)
  return {
    sites: {
      positions: Float64Array.from([...positions, ...balls.flatMap(({ center }) => center)]),
      weights: Float64Array.from([...weights, ...guardWeights]),
      labels: Int32Array.from([...weights.keys(), ...regions.flatMap((region, i) => region.map(() => wholes[i]))]),
    },
    wholes,
  }
}
