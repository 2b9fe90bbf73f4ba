import { triangleArea } from '../../geometry/mesh.ts'
import { momentsOf } from '../../geometry/moments.ts'
import { RayCaster } from '../../geometry/rays.ts'
import { pointAt } from '../../math/vec3.ts'
import { behind, spreadProbes } from '../close/probes.ts'
import type { Report } from '../report.ts'
import { PATCH, type Solid } from '../solid.ts'
import { edgeRings, shellsOf } from '../surface/edges.ts'
import { areaOf, joinSurfaces, splitByLabel, type Surface, type Tolerances } from '../surface/surface.ts'
import { tidy } from './tidy.ts'
import { unite, type Piece, type Union } from './unite.ts'

/** A sealed pocket below this share of the solid's volume is an accident of modelling. */
const SMALLEST_POCKET = 0.01

/** The union of the pieces, without dust or accidental pockets. Undefined if they are too tangled. */
export function solidOf(pieces: Piece[], tolerances: Tolerances, report: Report): Solid | undefined {
  const union = unite(pieces, tolerances)
  if (!union) return undefined
  const { owners, sources } = union.pieces
  const surface = tidy(union.surface, tolerances.noise)
  const { labels, count } = shellsOf(edgeRings(surface))
  const shells = splitByLabel(surface, labels, count).map((shell) => ({ shell, volume: momentsOf(shell).volume }))
  const total = shells.reduce((sum, { volume }) => sum + volume, 0)

  const isMeant = (pocket: Surface, volume: number): boolean => {
    let [hollow, drawn] = [0, 0]
    pocket.sources.forEach((face, index) => {
      const { role } = pieces[owners[face]]
      if (role === 'hollow') hollow += triangleArea(pocket, index)
      if (role === 'part' && sources[face] !== PATCH) drawn += triangleArea(pocket, index)
    })
    const area = areaOf(pocket)
    return hollow > 0.5 * area || (hollow + drawn > 0.9 * area && -volume > SMALLEST_POCKET * total)
  }
  const real = shells.filter(({ shell, volume }) => Math.abs(volume) > 0.25 * tolerances.noise * areaOf(shell))
  const filled = real.filter(({ shell, volume }) => volume < 0 && !isMeant(shell, volume))
  report.add('pockets', filled.length)
  const pockets = new RayCaster(joinSurfaces(filled.map(({ shell }) => shell)))
  const isFilled = new Set(filled)
  const kept = real.filter(
    (entry) =>
      !isFilled.has(entry) &&
      !(
        filled.length > 0 &&
        pockets.windingAt(pointAt(entry.shell.positions, 0)) < 0 &&
        isWithin(entry.shell, pockets)
      ),
  )

  if (kept.length === 0) return undefined
  const solid = joinSurfaces(kept.map(({ shell }) => shell))
  reportContacts(union, pieces, solid, report)
  return { positions: solid.positions, triangles: solid.triangles, sources: solid.sources.map((face) => sources[face]) }
}

/** Whether a shell floats in a pocket, and doesn't merely touch one. */
function isWithin(shell: Surface, pockets: RayCaster): boolean {
  return spreadProbes(shell, areaOf(shell), 8).every((probe) => pockets.windingAt(behind(probe, 0)) < 0)
}

function reportContacts(
  { contacts, pieces: { owners } }: Union,
  pieces: Piece[],
  solid: Surface,
  report: Report,
): void {
  const seen = new Set<number>()
  for (const face of solid.sources) seen.add(owners[face])
  const overlapping = new Set(contacts.filter(([a, b]) => a !== b).flat())
  const tangled = new Set(contacts.filter(([a, b]) => a === b && pieces[a].role === 'part').flat())
  report.add('overlaps', overlapping.size)
  report.add('self-intersections', tangled.size)
  report.add('buried-parts', pieces.filter((_, piece) => !seen.has(piece) && !overlapping.has(piece)).length)
}
