import { beadsOf, type GrainField } from '../cracking/beads.ts'
import { crackUp } from '../cracking/crack-up.ts'
import { necksOf, type Neck } from '../cracking/necks.ts'
import { surveyOf } from '../cracking/survey.ts'
import { cutByPlanes } from '../cut/cut-by-planes.ts'
import { cutSolid } from '../cut/cut-solid.ts'
import { asPiece, Numbering, type Piece } from '../cut/piece.ts'
import type { Settings } from '../formats/settings.ts'
import { boxed } from '../fragment/contact.ts'
import { controlsOf, LOOKS } from '../looks/index.ts'
import { seededRandom } from '../math/random.ts'
import type { Policy } from '../policy/policy.ts'
import type { Solid } from '../solid/solid.ts'
import { grainFieldOf } from './grain.ts'
import { paintedBalls, regionsOf, touches, withGuards } from './painted.ts'
import { planBody } from './plan-body.ts'

export interface BodyOptions {
  /** Of the cuts that made the solid, if it is one piece among others. */
  numbering?: Numbering
  /** Whether it is one of many parts or bricks, which are planned more cheaply. */
  isOneOfMany?: boolean
  /** Default: as painted, or else the solid's long axis. */
  grainAt?: GrainField
  onPlanned?: () => void
}

/** Cuts one solid into `settings.fragments` pieces in `settings.look`. Each region painted to stay whole is one of them. */
export function cutBody(
  solid: Solid,
  settings: Settings,
  policy: Policy | undefined,
  options: BodyOptions = {},
): Piece[] {
  const { fragments: count, seed, method, strokes, pattern, look = 'plain' } = settings
  const piece = asPiece(solid)
  const { numbering = new Numbering(piece), grainAt = grainFieldOf(solid, strokes), onPlanned } = options
  const { relief } = settings.inner
  const body = boxed(solid)
  const balls = paintedBalls(strokes, 'whole').filter((ball) => touches(body, ball))
  if (method === 'planes') return cutByPlanes(solid, { seed, count, relief, wholes: balls, numbering })

  const { cracks, contrast, hasGrain } = LOOKS[look]
  const regions = regionsOf(balls)
  const plan = planBody(solid, settings, policy, { regions, isRough: options.isOneOfMany ?? false })
  onPlanned?.()
  if (!cracks) {
    const { sites, wholes } = withGuards(plan.sites, regions)
    return cutSolid(solid, sites, { seed, count, relief, wholes, numbering })
  }

  const scene = plan.scene()
  const grain: GrainField = hasGrain ? grainAt : () => [1, 0, 0]
  const controls = controlsOf(look, settings.looks)
  const beads = beadsOf(scene, plan.sites, grain, contrast?.(controls) ?? 1)
  // Even sizes leave no room for a hand or a stem. Half of the cracks are left for the pattern.
  const mayBreak = ({ center }: Neck): boolean => scene.target.share('uniform', center) < 0.5
  const necks =
    method === 'policy' && pattern !== 'uniform'
      ? necksOf(solid)
          .filter(mayBreak)
          .slice(0, count >> 1)
      : []
  return crackUp(
    { piece, beads, wholes: regions.slice(0, count), necks, count, generation: 0 },
    {
      cracks,
      controls,
      survey: surveyOf(scene.target, beads),
      grainAt: grain,
      numbering,
      random: seededRandom(seed, 0x63726b),
    },
  )
}
