import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import type { Preset } from '../../../runtime/formats/preset.ts'
import { halfSizeOf } from './classes.ts'
import { RUBBLE } from './cast.ts'

/** Of a finer break, the arena takes the heaviest so many fragments. */
export const MOST_RUBBLE = 300

/** For each axis of a fragment, the quarter turn that points it up. */
const UPRIGHT: ScenarioBody['rotation'][] = [
  [0, 0, Math.SQRT1_2, Math.SQRT1_2],
  undefined,
  [-Math.SQRT1_2, 0, 0, Math.SQRT1_2],
]

export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))

/** The fragments laid flat in a patch, or in 2D a row, that starts at x = `from`. Each is the hull of its colliders. */
export function rubbleOf({ fragments }: Preset, planar: boolean, from: number): ScenarioBody[] {
  const chosen = new Set(fragments.toSorted((a, b) => b.mass - a.mass).slice(0, MOST_RUBBLE))
  let covered = 0
  const bodies = fragments
    .filter((fragment) => chosen.has(fragment) && fragment.colliders.length > 0)
    .map(({ node, mass, colliders }, index): ScenarioBody => {
      const shape = { type: 'hull' as const, points: colliders.flatMap(({ points }) => points) }
      const half = halfSizeOf(shape)
      const up = half.indexOf(Math.min(...half))
      const below = shape.points.reduce((least, value, i) => (i % 3 === up ? Math.min(least, value) : least), 0)
      const room = planar ? 2 * half[up === 0 ? 1 : 0] : (5 * half[0] * half[1] * half[2]) / half[up]
      const distance = planar ? covered + room / 2 : Math.sqrt((covered + room / 2) / Math.PI)
      const angle = planar ? 0 : index * GOLDEN_ANGLE
      covered += room
      const position: ScenarioBody['position'] = [distance * Math.cos(angle), -below, distance * Math.sin(angle)]
      return { id: node, class: RUBBLE.name, position, rotation: UPRIGHT[up], shape, mass }
    })
  for (const { position } of bodies) position[0] += from + (planar ? 0 : Math.sqrt(covered / Math.PI))
  return bodies
}
