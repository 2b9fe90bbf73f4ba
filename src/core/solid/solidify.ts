import { InputError } from '../errors.ts'
import { surfaceArea } from '../geometry/mesh.ts'
import type { Model } from '../import/model.ts'
import { restoreHiddenFaces } from './close/hidden-faces.ts'
import { operandsOf } from './close/operands.ts'
import { capShells, type Closing, type Shell } from './close/shells.ts'
import { mend } from './mend/mend.ts'
import { weld } from './mend/weld.ts'
import { rebuild } from './rebuild/rebuild.ts'
import { Report } from './report.ts'
import type { Repair, Solid } from './solid.ts'
import { asItIs, coreBehind, withoutFolds } from './soundness.ts'
import { filterFaces, tolerancesOf, type Surface } from './surface/surface.ts'
import { windingField } from './surface/winding-field.ts'
import { solidOf, withFiller } from './unite/outcome.ts'

export interface SolidifyOptions {
  /** Indices into the model's `partNames`. Default: all. */
  parts?: number[]
  /** Given to single sheets, in metres. Default: fitted to their size. */
  thickness?: number
}

/** A single part with more faces than this is spared the union if its lids have made it sound. */
const SCAN_FACES = 10_000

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
  const { tolerances, report } = closing
  const operands = operandsOf(shells, closing)
  const isScan = operands.length === 1 && operands[0].surface.sources.length > SCAN_FACES
  const scan = isScan && asItIs(operands[0].surface, tolerances)
  if (scan) return scan
  const united = solidOf(operands, tolerances, report)
  if (!united) return undefined
  const core = operands.some((operand) => operand.role === 'slab') && coreBehind(united, shells, closing)
  const solid = withoutFolds(core ? withFiller(united, core, tolerances) : united, closing)
  restoreHiddenFaces(solid, drawn, tolerances)
  return solid
}
