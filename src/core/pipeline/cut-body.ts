import { cutByPlanes } from '../cut/cut-by-planes.ts'
import { cutSolid } from '../cut/cut-solid.ts'
import type { Numbering, Piece } from '../cut/piece.ts'
import { InputError } from '../errors.ts'
import type { Settings } from '../formats/settings.ts'
import { boxed } from '../fragment/contact.ts'
import { distance, type Vec3 } from '../math/vec3.ts'
import { planSites } from '../policy/plan-sites.ts'
import type { Policy } from '../policy/policy.ts'
import type { Solid } from '../solid/solid.ts'
import { paintedBalls, regionsOf, touches, withGuards } from './painted.ts'
import { randomSites } from './random-sites.ts'

export interface BodyOptions {
  /** Of the cuts that made the solid, if it is one piece among others. */
  numbering?: Numbering
  onPlanned?: () => void
}

/** Cuts one solid into `settings.fragments` pieces in `settings.look`. Each region painted to stay whole is one of them. */
export function cutBody(
  solid: Solid,
  settings: Settings,
  policy: Policy | undefined,
  { numbering, onPlanned }: BodyOptions = {},
): Piece[] {
  const { fragments: count, seed, method, strokes } = settings
  const { relief } = settings.inner
  const body = boxed(solid)
  const balls = paintedBalls(strokes, 'whole').filter((ball) => touches(body, ball))
  if (method === 'planes') return cutByPlanes(solid, { seed, count, relief, wholes: balls, numbering })
  if (method === 'policy' && !policy) throw new InputError('The policy method needs a policy.')

  const regions = regionsOf(balls)
  const isWhole = (point: Vec3): boolean => balls.some(({ center, radius }) => distance(center, point) < radius)
  const exclude = balls.length > 0 ? isWhole : undefined
  const free = Math.max(count - regions.length, 1)
  const planned =
    method === 'policy'
      ? planSites({ ...settings, solid, count: free, exclude }, policy!)
      : randomSites(solid, free, seed, exclude)
  onPlanned?.()
  const { sites, wholes } = withGuards(planned, regions)
  return cutSolid(solid, sites, { seed, count, relief, wholes, numbering })
}
