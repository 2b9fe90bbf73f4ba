import { cutByPlanes } from '../cut/cut-by-planes.ts'
import { cutSolid, type Cut } from '../cut/cut-solid.ts'
import { InputError } from '../errors.ts'
import type { Settings } from '../formats/settings.ts'
import { boxed } from '../fragment/contact.ts'
import { distance, type Vec3 } from '../math/vec3.ts'
import { planSites } from '../policy/plan-sites.ts'
import type { Policy } from '../policy/policy.ts'
import type { Solid } from '../solid/solid.ts'
import { paintedBalls, regionsOf, touches, withGuards } from './painted.ts'
import { randomSites } from './random-sites.ts'

/** Cuts one solid into `settings.fragments` pieces. Each region painted to stay whole counts as one of them. */
export function cutBody(solid: Solid, settings: Settings, policy: Policy | undefined, onPlanned: () => void): Cut {
  const { fragments: count, seed, method, strokes } = settings
  const { relief } = settings.inner
  const body = boxed(solid)
  const balls = paintedBalls(strokes, 'whole').filter((ball) => touches(body, ball))
  if (method === 'planes') return cutByPlanes(solid, { seed, count, relief, wholes: balls })
  if (method === 'policy' && !policy) throw new InputError('The policy method needs a policy.')

  const regions = regionsOf(balls)
  const isWhole = (point: Vec3): boolean => balls.some(({ center, radius }) => distance(center, point) < radius)
  const exclude = balls.length > 0 ? isWhole : undefined
  const free = Math.max(count - regions.length, 1)
  const planned =
    method === 'policy'
      ? planSites({ ...settings, solid, count: free, exclude }, policy!)
      : randomSites(solid, free, seed, exclude)
  onPlanned()
  const { sites, wholes } = withGuards(planned, regions)
  return cutSolid(solid, sites, { seed, count, relief, wholes })
}
