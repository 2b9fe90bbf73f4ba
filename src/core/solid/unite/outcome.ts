import { surfaceArea, triangleArea } from '../../geometry/mesh.ts'
import { momentsOf } from '../../geometry/moments.ts'
import { RayCaster } from '../../geometry/rays.ts'
import { spreadProbes } from '../surface/probes.ts'
import { Report } from '../report.ts'
import { PATCH, type Solid } from '../solid.ts'
import { edgeRings, shellsOf } from '../surface/edges.ts'
import { joinSurfaces, splitByLabel, type Surface, type Tolerances } from '../surface/surface.ts'
import { tidy } from './tidy.ts'
import { unite, type Operand, type Union } from './unite.ts'

/** As shares of the solid's volume: a smaller sealed pocket is an accident of modelling, and a smaller chip is dust. */
const SMALLEST_POCKET = 0.01
const SMALLEST_CHIP = 1e-5

export interface Component {
  surface: Surface
  /** Negative for a pocket. */
  volume: number
}

/** The union of the operands, without dust or accidental pockets. Undefined if they are too tangled. */
export function solidOf(operands: Operand[], tolerances: Tolerances, report: Report): Solid | undefined {
  const union = unite(operands, tolerances)
  if (!union) return undefined
  const components = componentsOf(tidy(union.surface, tolerances.noise)).sort((a, b) => b.volume - a.volume)
  const total = components.reduce((sum, { volume }) => sum + volume, 0)
  const real = withoutDust(components, union, operands, total)
  const filled = new Set(
    real.filter((component) => component.volume < 0 && !isMeant(component, union, operands, total)),
  )
  const pockets = new RayCaster(joinSurfaces([...filled].map(({ surface }) => surface)))
  const floatsInPocket = (surface: Surface): boolean =>
    filled.size > 0 && spreadProbes(surface, surfaceArea(surface), 8).every(({ point }) => pockets.windingAt(point) < 0)
  const kept = real.filter(
    (component, index) => index === 0 || !(filled.has(component) || floatsInPocket(component.surface)),
  )
  if (!(kept[0]?.volume > 0)) return undefined

  const { positions, triangles, sources } = joinSurfaces(kept.map(({ surface }) => surface))
  report.add('pockets', filled.size)
  reportContacts(union, operands, sources, report)
  return { positions, triangles, sources: sources.map((face) => union.operands.sources[face]) }
}

/** The solid united with a closed surface, or as it was if that can't be done. */
export function withFiller(solid: Solid, filler: Surface, tolerances: Tolerances): Solid {
  const operands = componentsOf(solid).map(({ surface, volume }): Operand => ({
    surface,
    group: 0,
    role: volume > 0 ? 'part' : 'cavity',
  }))
  return solidOf([...operands, { surface: filler, group: 1, role: 'filler' }], tolerances, new Report()) ?? solid
}

export function componentsOf(closed: Surface): Component[] {
  const { labels, count } = shellsOf(edgeRings(closed))
  return splitByLabel(closed, labels, count).map((surface) => ({ surface, volume: momentsOf(surface).volume }))
}

/** A chip has broken off something larger. A part that the artist made stays, however small. Largest come first. */
function withoutDust(
  components: Component[],
  { operands: { owners } }: Union,
  operands: Operand[],
  total: number,
): Component[] {
  const used = Uint8Array.from(operands, ({ role }) => Number(role === 'filler'))
  return components.filter(({ surface, volume }) => {
    const isChip = surface.sources.some((face) => used[owners[face]])
    for (const face of surface.sources) used[owners[face]] = 1
    return volume !== 0 && !(isChip && Math.abs(volume) < SMALLEST_CHIP * total)
  })
}

/** Whether a pocket is a cavity that the artist made, or a room with the fronts of faces all round it. */
function isMeant({ surface, volume }: Component, union: Union, operands: Operand[], total: number): boolean {
  let [hollow, drawn] = [0, 0]
  surface.sources.forEach((face, index) => {
    const { role } = operands[union.operands.owners[face]]
    if (role === 'cavity' || role === 'recess') hollow += triangleArea(surface, index)
    if (role === 'part' && union.operands.sources[face] !== PATCH) drawn += triangleArea(surface, index)
  })
  const area = surfaceArea(surface)
  return hollow > 0.5 * area || (hollow + drawn > 0.9 * area && -volume > SMALLEST_POCKET * total)
}

function reportContacts(
  { contacts, operands: { owners } }: Union,
  operands: Operand[],
  shown: Int32Array,
  report: Report,
): void {
  const seen = new Set(shown.map((face) => owners[face]))
  const overlapping = new Set(contacts.filter(([a, b]) => a !== b).flat())
  const tangled = new Set(contacts.filter(([a, b]) => a === b && operands[a].role === 'part').flat())
  report.add('overlaps', overlapping.size)
  report.add('self-intersections', tangled.size)
  report.add('buried-parts', operands.filter((_, operand) => !seen.has(operand) && !overlapping.has(operand)).length)
}
