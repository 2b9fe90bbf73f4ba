import type { Recipe } from '../../core/formats/recipe.ts'
import { momentsOf, type Moments } from '../../core/geometry/moments.ts'
import { principalAxes } from '../../core/geometry/principal-axes.ts'
import { add, dot, scale, type Vec3 } from '../../core/math/vec3.ts'
import type { Fracture, Prop } from '../../core/pipeline/types.ts'
import { joinSurfaces } from '../../core/solid/surface/surface.ts'
import { mean } from '../../core/target/figures.ts'
import { Target } from '../../core/target/target.ts'
import { exemptIn } from './painted-figures.ts'

/**
 * How far each fragment, as really cut, is from the size and shape wanted where it lies. The two errors add up as
 * logarithms, so 0 is on target, and 0.7 is as bad as twice the size. A chip, or what was kept whole, is on target.
 */
export function misfitsOf(prop: Prop, fracture: Fracture, shape: Recipe['shape']): number[] {
  const { settings, impacts, fragments } = fracture
  const exempt = exemptIn(fracture)
  // Parts, bricks and stones share one target.
  const bodies = prop.isJointed ? [momentsOf(joinSurfaces(prop.bodies.map(({ solid }) => solid)))] : prop.bodies
  // The fragments come body by body, and add up to their body's volume.
  let next = 0
  return bodies.flatMap((body) => {
    const first = next
    let left = body.volume
    while (next < fragments.length && left > fragments[next].volume / 2) left -= fragments[next++].volume
    const own = fragments.slice(first, next)
    const probes = own.map(probesOf)
    const isKept = exempt.slice(first, next)
    const target = new Target({ ...settings, impacts }, shape, body, probes.filter((_, i) => !isKept[i]).flat())
    const wanted = own.map(({ volume }, i) => volume * mean(probes[i].map(({ centroid }) => target.density(centroid))))
    const typical = mean(wanted.filter((_, i) => !isKept[i]))
    return own.map((each, i) => (isKept[i] ? 0 : Math.abs(Math.log(wanted[i] / typical)) + shapeError(each, target)))
  })
}

/** Six points that have the fragment's own centre and spread. */
function probesOf({ volume, centroid, covariance }: Moments): { volume: number; centroid: Vec3 }[] {
  return principalAxes(covariance).flatMap(({ direction, variance }) =>
    [-1, 1].map((side) => ({
      volume: volume / 6,
      centroid: add(centroid, scale(direction, side * Math.sqrt(3 * Math.max(0, variance)))),
    })),
  )
}

function shapeError({ centroid, covariance }: Moments, target: Target): number {
  const { axis, stretch, directed } = target.shapeAt(centroid)
  const [long, middle, thin] = principalAxes(covariance)
  // A flat sheet has its thin axis along the grain.
  const along = stretch < 1 ? thin : long
  const ratio = along.variance > 0 && middle.variance > 0 ? Math.sqrt(along.variance / middle.variance) : 1
  return Math.abs(Math.log(ratio / stretch)) / 2 + directed * (1 - Math.abs(dot(along.direction, axis)))
}
