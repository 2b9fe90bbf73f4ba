import type { Settings } from '../formats/settings.ts'
import type { Boxed } from '../fragment/contact.ts'
import { areNear, boundsOf, type Ball } from '../geometry/mesh.ts'
import { nearestOn } from '../geometry/nearness.ts'
import { pointAt } from '../math/vec3.ts'
import { coverage } from '../target/paint.ts'
import { touchingGap } from './allot.ts'
import { paintedBalls, touches } from './painted.ts'
import type { Prop } from './types.ts'

/** What holds a fragment in place. `edge` is the faint outer part of the anchor paint, which release 1 ignored. */
export type Anchor = 'base' | 'paint' | 'edge'

export function anchorTest(prop: Prop, { strokes, anchor }: Settings): (fragment: Boxed) => Anchor | undefined {
  const lowest = [...prop.bodies, ...prop.statics].reduce(
    (y, { solid }) => Math.min(y, boundsOf(solid.positions).low[1]),
    Infinity,
  )
  const base = anchor === 'base' ? lowest + touchingGap(prop) : -Infinity
  const cores = paintedBalls(strokes, 'anchor')
  // An eraser's own soft edge leaves a trace of a dab that it has wiped out, so the dab's centre must still show.
  const dabs = strokes
    .filter(({ brush }) => brush === 'anchor')
    .flatMap(({ points, radius }) =>
      Array.from({ length: points.length / 3 }, (_, dab): Ball => ({ center: pointAt(points, dab), radius })),
    )
    .filter(({ center }) => coverage(strokes, 'anchor', center) >= 0.5)

  return (fragment) => {
    if (fragment.bounds.low[1] <= base) return 'base'
    if (cores.some((ball) => touches(fragment, ball))) return 'paint'
    const reaches = ({ center, radius }: Ball): boolean => {
      const nearest =
        areNear(fragment.bounds, { low: center, high: center }, radius) && nearestOn(fragment.solid, center, radius)
      return nearest ? coverage(strokes, 'anchor', nearest) > 0 : false
    }
    return dabs.some(reaches) ? 'edge' : undefined
  }
}
