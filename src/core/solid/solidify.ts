import { InputError } from '../errors.ts'
import { momentsOf } from '../geometry/moments.ts'
import type { Model } from '../import/model.ts'
import { piecesOf } from './close/pieces.ts'
import { capShells, isHollowless } from './close/shells.ts'
import type { Backs } from './mend/doubles.ts'
import { mend } from './mend/mend.ts'
import { weld } from './mend/weld.ts'
import { Report } from './report.ts'
import type { Repair, Solid } from './solid.ts'
import { edgeRings, isWatertight, shellsOf } from './surface/edges.ts'
import { splitFans } from './surface/separate.ts'
import { tolerancesOf } from './surface/surface.ts'
import { solidOf } from './unite/outcome.ts'
import { unite } from './unite/unite.ts'

export interface SolidifyOptions {
  /** Indices into the model's `partNames`. Default: all. */
  parts?: number[]
  /** Given to single sheets, in metres. Default: fitted to their size. */
  thickness?: number
}

/** Makes one solid of a model, whatever its defects, and says what that took. */
export async function solidify(
  model: Model,
  options: SolidifyOptions = {},
): Promise<{ solid: Solid; repairs: Repair[] }> {
  const report = new Report()
  const welded = weld(model, options.parts, report)
  const tolerances = tolerancesOf(welded)
  const rings = edgeRings(welded)
  const watertight = isWatertight(welded, rings)
  if (watertight && shellsOf(rings).count === 1) {
    const { volume } = momentsOf(welded)
    if (volume > 0 && !isHollowless(welded, volume, tolerances))
      return { solid: splitFans(welded, rings), repairs: report.list() }
  }
  const backs: Backs = new Map()
  const shells = capShells(mend(welded, backs, tolerances, report), backs, tolerances, report)
  const pieces = piecesOf(shells, { backs, tolerances, thickness: options.thickness, report })
  if (pieces.length === 0)
    throw new InputError(`${model.name} has no face with any area, so there is nothing to break.`)
  const union = unite(pieces, tolerances)
  if (!union) throw new InputError(`${model.name} is too tangled to make solid.`)
  return { solid: solidOf(union, pieces, tolerances, report), repairs: report.list() }
}
