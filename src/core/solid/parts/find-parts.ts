import { momentsOf } from '../../geometry/moments.ts'
import type { Model } from '../../import/model.ts'
import { restoreHiddenFaces } from '../close/hidden-faces.ts'
import { isFlat } from '../close/lids.ts'
import { operandsOf } from '../close/operands.ts'
import { capShells, isHollowless, shellOf, type Closing, type Shell } from '../close/shells.ts'
import { mend } from '../mend/mend.ts'
import { weld } from '../mend/weld.ts'
import { Report } from '../report.ts'
import { PATCH, type Repair, type Solid } from '../solid.ts'
import { solidify, type SolidifyOptions } from '../solidify.ts'
import { asItIs, coreBehind, withoutFolds } from '../soundness.ts'
import { edgeRings, isWatertight, matesOf, shellsOf } from '../surface/edges.ts'
import { filterFaces, joinSurfaces, splitByLabel, tolerancesOf, type Surface } from '../surface/surface.ts'
import { solidOf, withFiller } from '../unite/outcome.ts'
import type { Operand } from '../unite/unite.ts'

/**
 * Repairs each of a model's objects, and each separate shell in them, into a solid of its own. They may overlap.
 * A model that is too tangled for that comes out as one solid.
 */
export async function findParts(
  model: Model,
  options: SolidifyOptions,
): Promise<{ solids: Solid[]; repairs: Repair[] }> {
  const report = new Report()
  const welded = weld(model, options.parts, report)
  const closing: Closing = { backs: new Map(), tolerances: tolerancesOf(welded), thickness: options.thickness, report }
  const shells = shellsByObject(model, welded, closing)
  const solids = shells && shells.length > 1 && solidsOf(shells, closing)
  if (solids && solids.length > 1) return { solids, repairs: report.list() }
  const { solid, repairs } = await solidify(model, options)
  return { solids: [solid], repairs }
}

/** Each object is mended alone, so that neighbours stay apart. Mere panels of several objects may close each other. */
function shellsByObject(model: Model, welded: Surface, closing: Closing): Shell[] | undefined {
  const { backs, tolerances, report } = closing
  const shells: Shell[] = []
  const panels = new Set<number>()
  for (const object of objectsOf(model, welded)) {
    const { closed, rest } = closedShellsIn(object, closing)
    const capped =
      rest.sources.length > 0 ? capShells(mend(rest, backs, tolerances, report), backs, tolerances, report) : []
    if (!capped) return undefined
    for (const shell of [...closed, ...capped]) {
      const isPanel = !shell.rims.every(isFlat) || isHollowless(shell.surface, shell.volume, tolerances)
      if (!isPanel) shells.push(shell)
      else for (const source of shell.surface.sources) panels.add(source).add(backs.get(source) ?? source)
    }
  }
  const pooled = filterFaces(welded, (face) => panels.has(welded.sources[face]))
  if (pooled.sources.length === 0) return shells
  const capped = capShells(mend(pooled, backs, tolerances, new Report()), backs, tolerances, new Report())
  return capped && [...shells, ...capped]
}

/** Takes out the shells that need no mending, before mending can fuse them where they stand face to face. */
function closedShellsIn(object: Surface, { tolerances }: Closing): { closed: Shell[]; rest: Surface } {
  const { labels, count } = shellsOf(matesOf(object, edgeRings(object)))
  const surfaces = splitByLabel(object, labels, count)
  const volumes = surfaces.map((surface) => {
    const { volume } = momentsOf(surface)
    return isWatertight(surface, edgeRings(surface)) && !isHollowless(surface, volume, tolerances) ? volume : 0
  })
  // One that looks inward may be the back of another's faces.
  if (volumes.some((volume) => volume < 0)) return { closed: [], rest: object }
  return {
    closed: surfaces.filter((_, shell) => volumes[shell] > 0).map((surface) => shellOf(surface, new Map())),
    rest: filterFaces(object, (face) => volumes[labels[face]] === 0),
  }
}

function solidsOf(shells: Shell[], closing: Closing): Solid[] | undefined {
  const { tolerances, report } = closing
  const operands = operandsOf(shells, closing)
  const slabs = operands.filter(({ role }) => role === 'slab')
  const core = slabs.length > 0 && coreBehind(joinSurfaces(operands.map(({ surface }) => surface)), shells, closing)
  // Loose panels go with the core that fills the space behind them.
  const groups = new Map<number, Operand[]>()
  for (const operand of operands) {
    const key = core && operand.role === 'slab' ? -1 : operand.group
    if (!groups.get(key)?.push(operand)) groups.set(key, [operand])
  }
  const solids: { solid: Solid; first: number }[] = []
  for (const [key, members] of groups) {
    const united =
      (members.length === 1 && asItIs(members[0].surface, tolerances)) || solidOf(members, tolerances, report)
    if (!united) return undefined
    const solid = withoutFolds(core && key < 0 ? withFiller(united, core, tolerances) : united, closing)
    if (solid.sources.includes(PATCH)) {
      const all = joinSurfaces(members.map(({ surface }) => surface))
      restoreHiddenFaces(
        solid,
        filterFaces(all, (face) => all.sources[face] !== PATCH),
        tolerances,
      )
    }
    solids.push({ solid, first: solid.sources.find((source) => source !== PATCH) ?? 0 })
  }
  // In the order of the file.
  return solids.sort((a, b) => a.first - b.first).map(({ solid }) => solid)
}

/** How many shells that could hold a volume the model's objects have. Quicker than finding its parts, and about as many. */
export function countShells(model: Model): number {
  const welded = weld(model, undefined, new Report())
  return objectsOf(model, welded).reduce((sum, object) => {
    const { labels, count } = shellsOf(matesOf(object, edgeRings(object)))
    const faces = new Int32Array(count)
    for (const shell of labels) faces[shell]++
    return sum + faces.filter((each) => each >= 4).length
  }, 0)
}

function objectsOf(model: Model, welded: Surface): Surface[] {
  const objects = welded.sources.map((source) => model.triangleParts[source])
  return splitByLabel(welded, objects, model.partNames.length).filter(({ sources }) => sources.length > 0)
}
