import { BoxTree } from '../../geometry/box-tree.ts'
import { areNear, boundsOf, surfaceArea, triangleArea } from '../../geometry/mesh.ts'
import { momentsOf } from '../../geometry/moments.ts'
import { contains } from '../../geometry/nearness.ts'
import { pointAt } from '../../math/vec3.ts'
import { Report } from '../report.ts'
import { PATCH, type Solid } from '../solid.ts'
import { withoutFolds } from '../soundness.ts'
import { edgeRings, shellsOf } from '../surface/edges.ts'
import { facesOff } from '../surface/flaws.ts'
import { joinSurfaces, type Tolerances } from '../surface/surface.ts'
import { componentsOf } from '../unite/outcome.ts'
import { tidy } from '../unite/tidy.ts'
import { unite, type Operand } from '../unite/unite.ts'

/** Parts buried in another are accidents of modelling, unless together they take up this share of it. */
const FILLING = 0.25

export interface Part {
  solid: Solid
  /** What is buried in a part of another material is meant to be there. */
  material?: string
}

/**
 * Gives the space that solids share to the one with the smaller shells, as to a brick in mortar or a nail in a board.
 * One that is left with nothing is left out. A solid that only touches others is not changed.
 */
export function shareSpace<Each extends Part>(parts: Each[], tolerances: Tolerances, report: Report): Each[] {
  if (parts.length < 2) return parts
  const volumes = parts.map(({ solid }) => momentsOf(solid).volume)
  const sizes = parts.map(({ solid }, i) => volumes[i] / shellsOf(edgeRings(solid)).count)
  const bounds = parts.map(({ solid }) => boundsOf(solid.positions))
  const rivals = parts.map((): number[] => [])
  BoxTree.ofBounds(bounds).eachPair((i, j) => {
    const [a, b] = [parts[i].solid, parts[j].solid]
    const slack = 2 * tolerances.noise
    if (!areNear(bounds[i], bounds[j], -slack) || facesOff(a, b.positions, slack) || facesOff(b, a.positions, slack))
      return
    if ((sizes[i] - sizes[j] || i - j) > 0) rivals[i].push(j)
    else rivals[j].push(i)
  })

  const absorbed = new Set(
    parts.flatMap((host, i) => {
      const buried = rivals[i].filter(
        (j) => parts[j].material === host.material && isInside(parts[j].solid, host.solid),
      )
      return buried.reduce((sum, j) => sum + volumes[j], 0) < FILLING * volumes[i] ? buried : []
    }),
  )
  const kept = parts.flatMap((part, i) => {
    if (absorbed.has(i)) return []
    const punches = rivals[i].filter((j) => !absorbed.has(j)).map((j) => parts[j].solid)
    const solid = punches.length > 0 ? without(part.solid, punches, tolerances) : part.solid
    if (solid.sources.length === 0) return []
    if (solid === part.solid || isGrazed(solid, volumes[i], tolerances)) return [part]
    report.add('shared-space')
    return [{ ...part, solid }]
  })
  report.add('covered-parts', parts.length - kept.length)
  return kept
}

/** Whether its dents are so shallow that it only touched the others. */
function isGrazed(dented: Solid, before: number, { contact }: Tolerances): boolean {
  const dents = dented.sources.reduce(
    (sum, source, face) => sum + (source === PATCH ? triangleArea(dented, face) : 0),
    0,
  )
  return before - momentsOf(dented).volume < Math.max(contact * dents, 1e-5 * before)
}

function isInside({ positions }: Solid, host: Solid): boolean {
  for (let vertex = 0; 3 * vertex < positions.length; vertex++)
    if (!contains(host, pointAt(positions, vertex))) return false
  return true
}

/** What the punches leave of a solid, without films and dust. Their dents are patches. Too great a tangle is left as it is. */
function without(solid: Solid, punches: Solid[], tolerances: Tolerances): Solid {
  const operands: Operand[] = [solid, ...punches].map((surface, group) => ({
    surface,
    group,
    role: group ? 'punch' : 'part',
  }))
  const union = unite(operands, tolerances)
  if (!union) return solid
  const real = componentsOf(tidy(union.surface, tolerances.noise))
    .filter(({ surface, volume }) => Math.abs(volume) > tolerances.noise * surfaceArea(surface))
    .map(({ surface }) => surface)
  const { positions, triangles, sources } = joinSurfaces(real)
  const { owners, sources: drawn } = union.operands
  const left = { positions, triangles, sources: sources.map((face) => (owners[face] ? PATCH : drawn[face])) }
  return withoutFolds(left, { backs: new Map(), tolerances, report: new Report() })
}
