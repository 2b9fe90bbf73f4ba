import { beadsOf, type GrainField } from '../cracking/beads.ts'
import { crackUp } from '../cracking/crack-up.ts'
import { cutAlong } from '../cracking/drawn.ts'
import { flatCracks, isSprawling } from '../cracking/even.ts'
import { necksOf, type Neck } from '../cracking/necks.ts'
import { surveyOf } from '../cracking/survey.ts'
import { cutByPlanes } from '../cut/cut-by-planes.ts'
import { cutSolid } from '../cut/cut-solid.ts'
import { asPiece, Numbering, type Piece } from '../cut/piece.ts'
import type { Settings } from '../formats/settings.ts'
import { boxed } from '../fragment/contact.ts'
import { momentsOf } from '../geometry/moments.ts'
import { controlsOf, LOOKS } from '../looks/index.ts'
import { seededRandom } from '../math/random.ts'
import type { Policy } from '../policy/policy.ts'
import type { Solid } from '../solid/solid.ts'
import { variationOf } from '../target/figures.ts'
import { drawnLines } from '../target/paint.ts'
import { grainFieldOf } from './grain.ts'
import { paintedBalls, regionsOf, touches, withGuards } from './painted.ts'
import { countsAmong, planBody } from './plan-body.ts'
import { taughtBody, type TaughtOptions } from './taught-body.ts'

export interface BodyOptions extends TaughtOptions {
  /** Of the cuts that made the solid, if it is one piece among others. */
  numbering?: Numbering
  /** Whether it is one of many parts or bricks, which are planned more cheaply. */
  isOneOfMany?: boolean
  /** Default: as painted, or else the solid's long axis. */
  grainAt?: GrainField
  /** Detail that is finer than this many metres is left out. */
  finest?: number
  onPlanned?: () => void
}

/**
 * Cuts one solid into `settings.fragments` pieces: along the cracks that were drawn, and then in `settings.look`.
 * Each region painted to stay whole is one of them.
 */
export function cutBody(
  solid: Solid,
  settings: Settings,
  policy: Policy | undefined,
  options: BodyOptions = {},
): Piece[] {
  const { seed, strokes, look = 'plain' } = settings
  const whole = asPiece(solid)
  const { numbering = new Numbering(whole), grainAt = grainFieldOf(solid, strokes), isOneOfMany = false } = options
  const complete = { ...options, finest: options.finest ?? 0, numbering, grainAt, isOneOfMany }
  const pieces = cutAlong(whole, drawnLines(strokes), LOOKS[look].waver ?? 0, numbering, seededRandom(seed, 0x647277))
  if (pieces.length === 1)
    return isOneOfMany && settings.fragments === 1 ? pieces : cutInLook(solid, settings, policy, complete)
  return countsAmong(pieces, solid, settings).flatMap((fragments, i) =>
    fragments === 1
      ? [pieces[i]]
      : cutInLook(pieces[i], { ...settings, fragments }, policy, { ...complete, isOneOfMany: true }),
  )
}

/** The deviation of the cells' volumes over their mean, beyond which a sprawling solid is cracked instead. */
const EVEN_ENOUGH = 0.045

const wantsOneSize = ({ pattern, method, start, strokes, impacts, unevenLimbs }: Settings): boolean =>
  pattern === 'uniform' &&
  method === 'policy' &&
  start === 'shaped' &&
  !unevenLimbs &&
  strokes.every(({ brush }) => brush === 'anchor' || brush === 'grain') &&
  impacts.every(({ radius }) => radius === undefined)

function cutInLook(
  solid: Solid,
  settings: Settings,
  policy: Policy | undefined,
  {
    numbering,
    grainAt,
    isOneOfMany,
    finest,
    onPlanned,
    chooser,
    // A brick's few fragments can't show a whole distribution, and drafts would make every brick alike.
    drafts = isOneOfMany ? 1 : undefined,
  }: BodyOptions & Required<Omit<BodyOptions, 'onPlanned' | keyof TaughtOptions>>,
): Piece[] {
  const { fragments: count, seed, method, strokes, pattern, look = 'plain' } = settings
  const { relief } = settings.inner
  const body = boxed(solid)
  const balls = paintedBalls(strokes, 'whole').filter((ball) => touches(body, ball))
  if (method === 'planes') return cutByPlanes(solid, { seed, count, relief, finest, wholes: balls, numbering })

  const taught = look === 'taught' ? taughtBody(solid, settings, policy!, { chooser, drafts }) : undefined
  const { cracks = taught?.cracks, contrast, hasGrain } = LOOKS[look]
  const isExact = wantsOneSize(settings) && !isOneOfMany && isSprawling(solid)
  const regions = regionsOf(balls)
  const plan = planBody(solid, taught?.settings ?? settings, taught?.policy ?? policy, {
    regions,
    isRough: isOneOfMany,
  })
  onPlanned?.()
  if (!cracks) {
    const { sites, wholes } = withGuards(plan.sites, regions)
    const cells = cutSolid(solid, sites, { seed, count, relief, finest, wholes, numbering })
    if (!isExact || relief > 0 || variationOf(cells.map((cell) => momentsOf(cell).volume)) <= EVEN_ENOUGH) return cells
  }
  if (plan.sites.weights.length === 0) return [asPiece(solid)]

  const scene = plan.scene()
  const grain: GrainField = hasGrain ? grainAt : () => [1, 0, 0]
  const controls = controlsOf(look, settings.looks)
  const beads = beadsOf(scene, plan.sites, grain, contrast?.(controls, pattern) ?? 1)
  // Even sizes leave no room for a hand or a stem. Half of the cracks are left for the pattern.
  const mayBreak = ({ center }: Neck): boolean => scene.target.share('uniform', center) < 0.5
  const heedsNecks = method === 'policy' && pattern !== 'uniform' && (count > 3 || !isOneOfMany)
  const necks = heedsNecks
    ? necksOf(solid)
        .filter(mayBreak)
        .slice(0, count >> 1)
    : []
  const whole = { piece: asPiece(solid), count, beads, wholes: regions.slice(0, count), necks, generation: 0 }
  const cracker = {
    cracks: cracks ?? flatCracks,
    isExact,
    controls,
    survey: surveyOf(scene.target, beads),
    grainAt: grain,
    numbering,
    finest,
    random: seededRandom(seed, 0x63726b),
  }
  if (!taught) return crackUp(whole, cracker)
  return taught.crack(taught.portionsOf(whole, plan.sites, scene.target, cracker), cracker)
}
