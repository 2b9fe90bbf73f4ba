import { DisjointSets } from '../../collections/disjoint-sets.ts'
import { RayCaster } from '../../geometry/rays.ts'
import { turnFace } from '../mend/doubles.ts'
import { joinSurfaces, sizeOf } from '../surface/surface.ts'
import { behind, spreadProbes } from '../surface/probes.ts'
import { NEARLY_CLOSED, type Closing, type Shell } from './shells.ts'

/** The share of a recess that must lie inside other parts. Its rim may stand proud of them. */
const RECESSED = 0.7

/** Whether the whole model is inside out, as after a mirroring. The shells come largest first. */
export function isInverted(shells: Shell[]): boolean {
  const telling = shells.filter((shell) => !shell.twoSided && shell.openness <= NEARLY_CLOSED)
  return (
    telling[0] === shells[0] &&
    shells[0].volume < 0 &&
    2 * telling.filter((shell) => shell.volume < 0).length >= telling.length
  )
}

export function turn(shell: Shell, { backs, report }: Closing): void {
  for (let face = 0; face < shell.surface.sources.length; face++) turnFace(shell.surface, face, backs)
  shell.volume = -shell.volume
  if (!shell.twoSided) report.add('inside-out')
}

/**
 * A shell that looks inward is a hollow if larger parts surround it, and then shares a group with them. Otherwise,
 * if nearly closed, it is inside out, and is turned in place. The shells come largest first.
 */
export function findHollows(shells: Shell[], closing: Closing): { groups: DisjointSets; hollows: Set<Shell> } {
  const groups = new DisjointSets(shells.length)
  const hollows = new Set<Shell>()
  if (shells.every((shell) => shell.volume > 0)) return { groups, hollows }
  const all = joinSurfaces(shells.map((shell) => shell.surface))
  const caster = new RayCaster(all)

  const hostsOf = (shell: Shell, index: number): number[] => {
    const isOpen = shell.rims.length > 0
    const depth = Math.min(closing.tolerances.contact, 1e-3 * sizeOf(shell.surface))
    const around = spreadProbes(shell.surface, shell.area).map((probe) => {
      const outer = [...caster.windingsAt(behind(probe, depth), all.owners)]
        // An open hollow is a recess, and can only be seen through a hole in what surrounds it.
        .filter(([other, winding]) => other < index && winding !== 0 && (!isOpen || shells[other].rims.length > 0))
        .map(([other]) => other)
      const hosts = outer.filter((other) => shells[other].volume > 0)
      return hosts.length > outer.filter((other) => hollows.has(shells[other])).length ? hosts : []
    })
    const enclosed = around.filter((hosts) => hosts.length > 0).length
    return enclosed >= (isOpen ? RECESSED : 1) * around.length ? around.flat() : []
  }

  shells.forEach((shell, index) => {
    if (shell.volume > 0) return
    const hosts = shell.twoSided ? [] : hostsOf(shell, index)
    for (const host of hosts) groups.join(host, index)
    if (hosts.length > 0) hollows.add(shell)
    else if (shell.openness <= NEARLY_CLOSED) turn(shell, closing)
  })
  return { groups, hollows }
}
