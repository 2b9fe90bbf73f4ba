import type { RayCaster } from '../../geometry/rays.ts'
import { scale } from '../../math/vec3.ts'
import { sizeOf, type Tolerances } from '../surface/surface.ts'
import { behind, spreadProbes } from '../surface/probes.ts'
import type { Closing, Shell } from './shells.ts'
import { evenly, type Growth } from './thicken.ts'

/** The thinnest that a wall is left, over the model's size. */
const THINNEST = 5e-4

/**
 * A sheet grows behind its faces or, if it is seen from both sides, evenly about them. Left to itself, it stops short
 * of any of the `drawn` faces that stand back to back with it, as the two sides of a pane or a sign do.
 */
export function growthOf(sheet: Shell, drawn: RayCaster, { thickness, tolerances }: Closing): Growth {
  const wanted = thickness ?? fittedThickness(sheet, tolerances)
  if (sheet.twoSided) return evenly(wanted)
  const room = thickness ?? roomBehind(sheet, drawn, wanted, tolerances)
  if (room >= wanted) return { before: 0, behind: wanted }
  // Two sheets that each take over half of the gap between them fill it.
  return { before: Math.max(0, Math.min(wanted, THINNEST * tolerances.size) - room) / 2, behind: 0.6 * room }
}

/**
 * 2.5 mm for each metre across the sheet, and a little more for a small sheet in a large model. A two-sided sheet grows
 * out in front of its faces, so it is kept thin enough for that not to show.
 */
function fittedThickness({ surface, twoSided }: Shell, model: Tolerances): number {
  const size = sizeOf(surface)
  const thickness = Math.max(0.0025 * size, Math.min(THINNEST * model.size, 0.05 * size))
  return twoSided ? Math.min(thickness, 0.001 * model.size) : thickness
}

/** The median distance to the back of another face, or Infinity if that is beyond `reach`. */
function roomBehind({ surface, area }: Shell, drawn: RayCaster, reach: number, { contact }: Tolerances): number {
  const gaps = spreadProbes(surface, area, 9).map((probe) => {
    let gap = Infinity
    const onHit = (_: number, leaves: number, distance: number): void => {
      if (leaves > 0) gap = Math.min(gap, Math.max(0, distance - contact))
    }
    drawn.cast(behind(probe, -contact), scale(probe.normal, -1), onHit, reach + contact)
    return gap
  })
  return gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? Infinity
}
