import type { Sites } from '../cut/sites.ts'
import { InputError } from '../errors.ts'
import type { Settings } from '../formats/settings.ts'
import { areNear, boundsOf, type Ball } from '../geometry/mesh.ts'
import { contains } from '../geometry/nearness.ts'
import { controlsOf, LOOKS } from '../looks/index.ts'
import type { Proportions } from '../looks/look.ts'
import { apportion } from '../math/apportion.ts'
import { add, distance, type Vec3 } from '../math/vec3.ts'
import { planned } from '../policy/plan-sites.ts'
import type { Policy } from '../policy/policy.ts'
import type { Solid } from '../solid/solid.ts'
import { sceneOf, SUMS, type Scene } from '../target/scene.ts'
import type { Wish } from '../target/target.ts'
import { randomSites } from './random-sites.ts'

/** Where a solid's fragments are to lie. */
export interface Plan {
  sites: Sites
  /** The samples of the solid, and what was asked of it. */
  scene(): Scene
}

interface PlanOptions {
  /** Each stays whole, and is one of the fragments. */
  regions: Ball[][]
  /** Whether a few fragments may be planned on few samples. */
  isRough: boolean
}

const FEW_FRAGMENTS = 16
const FEW_SPECKS = 4096
/** Random sites heed no pattern. */
const EVEN: Wish = { pattern: 'uniform', impacts: [], strokes: [] }
const NO_GRAIN: Proportions = { radial_elongation: 3, grain_elongation: 3, grain: 'none' }

const wishOf = (settings: Settings): Settings & Wish => ({
  ...settings,
  isLevel: settings.look === 'taught' && settings.impacts.length === 0,
})

export function planBody(
  solid: Solid,
  settings: Settings,
  policy: Policy | undefined,
  { regions, isRough }: PlanOptions,
): Plan {
  const { seed, method, look = 'plain' } = settings
  const balls = regions.flat()
  const isWhole = (point: Vec3): boolean => balls.some(({ center, radius }) => distance(center, point) < radius)
  const exclude = balls.length > 0 ? isWhole : undefined
  const count = Math.max(settings.fragments - regions.length, 1)
  const specks = isRough && count < FEW_FRAGMENTS ? FEW_SPECKS : undefined
  const request = { ...wishOf(settings), solid, count, exclude }
  if (method !== 'policy') {
    return {
      sites: randomSites(solid, count, seed, exclude),
      scene: () => sceneOf({ ...request, ...EVEN }, NO_GRAIN, specks),
    }
  }
  if (!policy) throw new InputError('The policy method needs a policy.')
  const { network, recipe } = policy
  const shape = LOOKS[look].shape?.(controlsOf(look, settings.looks), recipe.shape) ?? recipe.shape
  const environment = planned(request, { network, recipe: { ...recipe, shape } }, specks)
  return { sites: environment.result(), scene: () => environment.scene }
}

/** Shares a solid's fragments among its pieces, as the pattern and the paint ask. Each gets at least one. */
export function countsAmong(pieces: Solid[], solid: Solid, settings: Settings): number[] {
  const { fragments: count, method } = settings
  const ones = pieces.map(() => 1)
  if (count <= pieces.length) return ones
  const { origin, points, moments } = sceneOf(
    { ...wishOf(settings), ...(method !== 'policy' && EVEN), solid, count },
    NO_GRAIN,
  )
  const boxes = pieces.map(({ positions }) => boundsOf(positions))
  const shares = pieces.map(() => 0)
  for (let sample = 0; 4 * sample < points.length; sample++) {
    const at = add(origin, [points[4 * sample], points[4 * sample + 1], points[4 * sample + 2]])
    const holder = pieces.findIndex((piece, i) => areNear(boxes[i], { low: at, high: at }, 0) && contains(piece, at))
    if (holder >= 0) shares[holder] += moments[SUMS * sample]
  }
  const total = shares.reduce((a, b) => a + b) || 1
  return apportion(
    count,
    shares.map((share) => (count * share) / total),
    ones,
  )
}
