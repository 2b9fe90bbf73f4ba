import { surfaceArea, triangleArea } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import { oneSidedFaces, staysHollow } from './close/operands.ts'
import { isHollowless, type Closing, type Shell } from './close/shells.ts'
import { evenly, thicken } from './close/thicken.ts'
import { missingCore } from './rebuild/rebuild.ts'
import type { Solid } from './solid.ts'
import { edgeRings, isWatertight, shellsOf } from './surface/edges.ts'
import { foldedFaces, isConvex, overlapShare } from './surface/flaws.ts'
import { splitFans } from './surface/separate.ts'
import { filterFaces, type Surface, type Tolerances } from './surface/surface.ts'
import { withFiller } from './unite/outcome.ts'

/** A single closed part is left exactly as it is if no more than this share of its volume overlaps itself. */
const MILD_OVERLAP = 0.002
/** The same for the share of an area that lies folded on itself. */
const MILD_FOLDS = 2e-4
/** Half the thickness given to what is folded flat, and the depth of a core behind the faces, over the model's size. */
const FILM = 5e-4

/** The surface, if it is a solid already. */
export function asItIs(surface: Surface, tolerances: Tolerances): Solid | undefined {
  const mates = edgeRings(surface)
  if (!isWatertight(surface, mates) || shellsOf(mates).count !== 1) return undefined
  const { volume } = momentsOf(surface)
  if (volume <= 0 || isHollowless(surface, volume, tolerances)) return undefined
  if (seriousFolds(surface, mates).length > 0) return undefined
  const isSound = isConvex(surface, tolerances.noise) || overlapShare(surface) <= MILD_OVERLAP
  return isSound ? splitFans(surface, mates) : undefined
}

/** The space that the shells surround without sealing it, if `filled` leaves much of that empty. */
export function coreBehind(filled: Surface, shells: Shell[], closing: Closing): Surface | undefined {
  const faces = oneSidedFaces(
    shells.filter((shell) => !staysHollow(shell, closing)),
    closing.backs,
  )
  const core = missingCore(filled, faces, FILM * closing.tolerances.size)
  if (core) closing.report.add('core')
  return core
}

/** Covers faces that lie folded on each other with a thin film. */
export function withoutFolds(solid: Solid, { backs, tolerances, report }: Closing): Solid {
  const folded = new Set(seriousFolds(solid, edgeRings(solid)))
  if (folded.size === 0) return solid
  report.add('folds', folded.size)
  const films = filterFaces(solid, (face) => folded.has(face))
  return withFiller(solid, thicken(films, evenly(2 * FILM * tolerances.size), backs), tolerances)
}

function seriousFolds(surface: Surface, mates: Int32Array): number[] {
  const faces = foldedFaces(surface, mates)
  const area = faces.reduce((sum, face) => sum + triangleArea(surface, face), 0)
  return area > 0 && area > MILD_FOLDS * surfaceArea(surface) ? faces : []
}
