import { InputError } from '../errors.ts'
import { surfaceArea, triangleArea } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import type { Model } from '../import/model.ts'
import { restoreHiddenFaces } from './close/hidden-faces.ts'
import { oneSidedFaces, piecesOf, staysHollow } from './close/pieces.ts'
import { capShells, isHollowless, type Closing, type Shell } from './close/shells.ts'
import { evenly, thicken } from './close/thicken.ts'
import { mend } from './mend/mend.ts'
import { weld } from './mend/weld.ts'
import { missingCore, rebuild } from './rebuild/rebuild.ts'
import { Report } from './report.ts'
import type { Repair, Solid } from './solid.ts'
import { edgeRings, isWatertight, shellsOf } from './surface/edges.ts'
import { foldedFaces, overlapShare } from './surface/flaws.ts'
import { splitFans } from './surface/separate.ts'
import { filterFaces, tolerancesOf, type Surface, type Tolerances } from './surface/surface.ts'
import { windingField } from './surface/winding-field.ts'
import { solidOf, withFiller } from './unite/outcome.ts'

export interface SolidifyOptions {
  /** Indices into the model's `partNames`. Default: all. */
  parts?: number[]
  /** Given to single sheets, in metres. Default: fitted to their size. */
  thickness?: number
}

/** A single closed part is left exactly as it is if no more than this share of its volume overlaps itself. */
const MILD_OVERLAP = 0.002
/** The same for the share of an area that lies folded on itself. */
const MILD_FOLDS = 2e-4
/** A single part with more faces than this is spared the union if its lids have made it sound. */
const SCAN_FACES = 10_000
/** Half the thickness given to what is folded flat, and the depth of a core behind the faces, over the model's size. */
const FILM = 5e-4

/** Makes one solid of a model, whatever its defects, and says what that took. */
export async function solidify(
  model: Model,
  options: SolidifyOptions = {},
): Promise<{ solid: Solid; repairs: Repair[] }> {
  const report = new Report()
  const welded = weld(model, options.parts, report)
  const tolerances = tolerancesOf(welded)
  const solid =
    asItIs(welded, tolerances) ?? repair(welded, { backs: new Map(), tolerances, thickness: options.thickness, report })
  if (!solid) {
    throw new InputError(
      `${model.name}: the faces have no area, so there is nothing to break. Export it with its surfaces.`,
    )
  }
  return { solid, repairs: report.list() }
}

/** The surface, if it is a solid already. */
function asItIs(surface: Surface, tolerances: Tolerances): Solid | undefined {
  const mates = edgeRings(surface)
  if (!isWatertight(surface, mates) || shellsOf(mates).count !== 1) return undefined
  const { volume } = momentsOf(surface)
  if (volume <= 0 || isHollowless(surface, volume, tolerances)) return undefined
  const isSound = seriousFolds(surface, mates).length === 0 && overlapShare(surface) <= MILD_OVERLAP
  return isSound ? splitFans(surface, mates) : undefined
}

/** From gentle to strong. Gives undefined if no face has any area. */
function repair(welded: Surface, closing: Closing): Solid | undefined {
  const { backs, tolerances, report } = closing
  const mended = mend(welded, backs, tolerances, report)
  if (surfaceArea(mended) === 0) return undefined

  const shells = capShells(mended, backs, tolerances, report)
  const solid = shells && fromShells(shells, mended, closing)
  if (solid) return solid

  report.replaceWith('rebuilt')
  const rebuilt = rebuild(mended, windingField(filterFaces(mended, (face) => !backs.has(mended.sources[face]))))
  return solidOf([{ surface: rebuilt, group: 0, role: 'filler' }], tolerances, new Report()) ?? rebuilt
}

/** Undefined if the shells are too tangled to unite. */
function fromShells(shells: Shell[], drawn: Surface, closing: Closing): Solid | undefined {
  const { backs, tolerances, report } = closing
  const pieces = piecesOf(shells, closing)
  const isScan = pieces.length === 1 && pieces[0].surface.sources.length > SCAN_FACES
  const scan = isScan && asItIs(pieces[0].surface, tolerances)
  if (scan) return scan
  let solid = solidOf(pieces, tolerances, report)
  if (!solid) return undefined

  if (pieces.some((piece) => piece.role === 'slab')) {
    const faces = oneSidedFaces(
      shells.filter((shell) => !staysHollow(shell, closing)),
      backs,
    )
    const core = missingCore(solid, faces, FILM * tolerances.size)
    if (core) {
      report.add('core')
      solid = withFiller(solid, core, tolerances)
    }
  }
  const folded = new Set(seriousFolds(solid, edgeRings(solid)))
  if (folded.size > 0) {
    report.add('folds', folded.size)
    const films = filterFaces(solid, (face) => folded.has(face))
    solid = withFiller(solid, thicken(films, evenly(2 * FILM * tolerances.size), backs), tolerances)
  }
  restoreHiddenFaces(solid, drawn, tolerances)
  return solid
}

function seriousFolds(surface: Surface, mates: Int32Array): number[] {
  const faces = foldedFaces(surface, mates)
  const area = faces.reduce((sum, face) => sum + triangleArea(surface, face), 0)
  return area > 0 && area > MILD_FOLDS * surfaceArea(surface) ? faces : []
}
