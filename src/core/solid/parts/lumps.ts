import type { Solid } from '../solid.ts'
import { joinSurfaces } from '../surface/surface.ts'
import { componentsOf } from '../unite/outcome.ts'

/** A shell under this share of the largest stays with that one. */
const CRUMB = 0.02

/** The separate lumps of a solid, such as the two ends of a board that another has cut through. */
export function lumpsOf(solid: Solid): Solid[] {
  const shells = componentsOf(solid).sort((a, b) => b.volume - a.volume)
  if (shells.length === 1 || shells.at(-1)!.volume < 0) return [solid]
  const others = shells.slice(1).filter(({ volume }) => volume > CRUMB * shells[0].volume)
  const { positions, triangles, sources } = joinSurfaces(
    shells.filter((shell) => !others.includes(shell)).map(({ surface }) => surface),
  )
  return [{ positions, triangles, sources }, ...others.map(({ surface }) => surface)]
}
