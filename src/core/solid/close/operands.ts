import { scale, type Vec3 } from '../../math/vec3.ts'
import type { Backs } from '../mend/doubles.ts'
import { PATCH } from '../solid.ts'
import { RayCaster } from '../../geometry/rays.ts'
import { separate } from '../surface/separate.ts'
import { filterFaces, joinSurfaces, sizeOf, type Surface, type Tolerances } from '../surface/surface.ts'
import { windingField, type WindingField } from '../surface/winding-field.ts'
import type { Operand } from '../unite/unite.ts'
import { growthOf } from './growth.ts'
import { findHollows, isInverted, turn } from './hollows.ts'
import { isFlat } from './lids.ts'
import { behind, probeAt, spreadProbes, type Probe } from '../surface/probes.ts'
import { isHollowless, NEARLY_CLOSED, type Closing, type Shell } from './shells.ts'
import { thicken } from './thicken.ts'

/** Lids below this share are too small to leave a face bare. */
const PINHOLES = 0.01
/** A shell with more faces is searched for bare ones only if this many probes find one. */
const SPOT_CHECKS = 2000

/** Decides what each shell is (a part, a cavity or a sheet), and gives closed operands whose union is the solid. */
export function operandsOf(shells: Shell[], closing: Closing): Operand[] {
  const { tolerances, report } = closing
  const sorted = shells.filter((shell) => shell.area > 0).sort((a, b) => Math.abs(b.volume) - Math.abs(a.volume))
  const isSheet = (shell: Shell): boolean =>
    isHollowless(shell.surface, shell.volume, tolerances) || (shell.twoSided && shell.openness > PINHOLES)
  if (isInverted(sorted)) for (const shell of sorted) turn(shell, closing)
  const sheets = sorted.filter(isSheet)
  const bulky = sorted.filter((shell) => !isSheet(shell))
  const { groups, hollows } = findHollows(bulky, closing)

  let field: WindingField | undefined
  const windingAt = (point: Vec3): number => (field ??= windingField(oneSidedFaces(sorted, closing.backs)))(point)
  let drawn: RayCaster | undefined
  const slabOf = (faces: Surface, shell: Shell): Operand => {
    drawn ??= new RayCaster(oneSidedFaces(sorted, closing.backs))
    return { surface: thicken(faces, growthOf(shell, drawn, closing), closing.backs), group: 0, role: 'slab' }
  }
  const operands: Operand[] = []
  const flanges: Operand[] = []
  bulky.forEach((shell, index) => {
    const group = groups.rootOf(index)
    if (hollows.has(shell)) {
      if (shell.rims.length === 0) report.add('cavities')
      operands.push({ surface: separate(shell.surface), group, role: shell.rims.length === 0 ? 'cavity' : 'recess' })
    } else if (shell.volume < 0 || staysHollow(shell, closing) || !holdsVolume(shell, windingAt)) {
      sheets.push(shell)
    } else {
      report.add('holes', shell.rims.length)
      if (isVessel(shell) && index === 0) report.add('vessels')
      operands.push({ surface: separate(shell.surface), group, role: 'part' })
      const bare = bareFaces(shell, tolerances)
      if (bare) flanges.push(slabOf(bare, shell))
    }
  })

  const parts = sheets.length > 0 ? new RayCaster(joinSurfaces(operands.map((operand) => operand.surface))) : undefined
  const exposed = sheets.filter((sheet) => !isBuried(sheet, parts!, tolerances))
  report.add('inner-walls', sheets.length - exposed.length)
  report.add('sheets', exposed.length + flanges.length)
  const slabs = [...flanges, ...exposed.map((sheet) => slabOf(ownFaces(sheet), sheet))]
  return [...operands, ...slabs.map((slab, index) => ({ ...slab, group: bulky.length + index }))]
}

function ownFaces({ surface }: Shell): Surface {
  return filterFaces(surface, (face) => surface.sources[face] !== PATCH)
}

/** The faces that tell inside from outside. */
export function oneSidedFaces(shells: Shell[], backs: Backs): Surface {
  const all = joinSurfaces(shells.map((shell) => shell.surface))
  return filterFaces(all, (face) => all.sources[face] !== PATCH && !backs.has(all.sources[face]))
}

/** Open at the top alone, like a cup. Nothing but the designer can tell it from a block that lost its top face. */
function isVessel({ rims, openness }: Shell): boolean {
  return openness > PINHOLES && rims.length === 1 && rims[0].normal[1] > 0.7
}

export function staysHollow(shell: Shell, { thickness }: Closing): boolean {
  return thickness !== undefined && isVessel(shell)
}

/** Whether the space under the lids is surrounded enough, by any of the model's faces, to be the inside of something. */
function holdsVolume(shell: Shell, windingAt: WindingField): boolean {
  if (shell.openness <= NEARLY_CLOSED) return true
  const caster = new RayCaster(shell.surface)
  let [depths, windings, backed] = [0, 0, 0]
  const size = sizeOf(shell.surface)
  const probes = spreadProbes(shell.surface, shell.area)
  for (const probe of probes) {
    const start = behind(probe, 1e-4 * size)
    if (caster.windingAt(start) <= 0) continue
    let depth = size
    caster.cast(start, scale(probe.normal, -1), (_, __, distance) => (depth = Math.min(depth, distance)))
    backed++
    depths += depth
    windings += depth * windingAt(behind(probe, depth / 2))
  }
  // A flat rim lies where the winding number is a half, so all that it closes off is above that.
  const isPlainCut = shell.rims.every(isFlat) && backed > 0.9 * probes.length
  return windings > (isPlainCut ? 0.48 : 0.62) * depths
}

/** The faces with nothing behind them in spite of the lids, such as a flange that a lid lies flat on. */
function bareFaces({ surface, area, openness }: Shell, { contact }: Tolerances): Surface | undefined {
  if (openness < PINHOLES) return undefined
  const caster = new RayCaster(surface)
  const depth = Math.min(contact, 1e-4 * sizeOf(surface))
  const isBare = (probe: Probe): boolean => caster.windingAt(behind(probe, depth)) <= 0
  if (surface.sources.length > SPOT_CHECKS && !spreadProbes(surface, area, SPOT_CHECKS).some(isBare)) return undefined
  const bare = filterFaces(
    surface,
    (face) =>
      surface.sources[face] !== PATCH && [0, 1, 2].some((corner) => isBare(probeAt(surface, face, corner, 0.5))),
  )
  return bare.sources.length > 0 ? bare : undefined
}

/** Its corners alone don't tell: those of a pane are buried in its frame. */
function isBuried({ surface, area }: Shell, parts: RayCaster, { contact }: Tolerances): boolean {
  const isInside = (probe: Probe): boolean =>
    [contact, -contact].every((depth) => parts.windingAt(behind(probe, depth)) > 0)
  const hasCornersInside = (source: number, face: number): boolean =>
    source === PATCH || [0, 1, 2].every((corner) => isInside(probeAt(surface, face, corner, 0.95)))
  return surface.sources.every(hasCornersInside) && spreadProbes(surface, area).every(isInside)
}
