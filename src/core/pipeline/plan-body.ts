import type { Sites } from '../cut/sites.ts'
import { InputError } from '../errors.ts'
import { recipeSchema } from '../formats/recipe.ts'
import type { Settings } from '../formats/settings.ts'
import type { Ball } from '../geometry/mesh.ts'
import { controlsOf, LOOKS } from '../looks/index.ts'
import { distance, type Vec3 } from '../math/vec3.ts'
import { planned } from '../policy/plan-sites.ts'
import type { Policy } from '../policy/policy.ts'
import type { Solid } from '../solid/solid.ts'
import { sceneOf, type Scene } from '../target/scene.ts'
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
  const request = { ...settings, solid, count, exclude }
  if (method !== 'policy') {
    return {
      sites: randomSites(solid, count, seed, exclude),
      scene: () =>
        sceneOf({ ...request, pattern: 'uniform', impacts: [], strokes: [] }, recipeSchema.parse({}).shape, specks),
    }
  }
  if (!policy) throw new InputError('The policy method needs a policy.')
  const { network, recipe } = policy
  const shape = LOOKS[look].shape?.(controlsOf(look, settings.looks), recipe.shape) ?? recipe.shape
  const environment = planned(request, { network, recipe: { ...recipe, shape } }, specks)
  return { sites: environment.result(), scene: () => environment.scene }
}
