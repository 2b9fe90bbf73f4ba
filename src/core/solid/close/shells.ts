import { surfaceArea, triangleArea } from '../../geometry/mesh.ts'
import { momentsOf } from '../../geometry/moments.ts'

import type { Backs } from '../mend/doubles.ts'
import type { Report } from '../report.ts'
import { PATCH } from '../solid.ts'
import { DisjointSets } from '../../collections/disjoint-sets.ts'
import { edgeRings, faceOf, matesOf, NO_MATE, oddRings, patchesOf, shellsOf } from '../surface/edges.ts'
import { sizeOf, splitByLabel, withFaces, type Surface, type Tolerances } from '../surface/surface.ts'
import { foldsOf } from '../surface/flaws.ts'
import { lidOf } from './lids.ts'
import { nestRims, rimsOf, type Rim } from './rims.ts'

/** Connected faces of the model, with a lid on each of their holes. */
export interface Shell {
  /** Lids have the source PATCH. Each edge runs as often one way as the other. */
  surface: Surface
  /** The outer rim of each lid. */
  rims: Rim[]
  /** Negative if the faces look inward. */
  volume: number
  /** Of the model's own faces. */
  area: number
  /** The lids' area over the faces'. */
  openness: number
  /** Whether most of it is seen from both sides. */
  twoSided: boolean
}

/** What the steps of one repair share. */
export interface Closing {
  backs: Backs
  tolerances: Tolerances
  /** The designer's setting for sheets. */
  thickness?: number
  report: Report
}

/** Lids up to this share of a shell's area close holes beyond doubt. */
export const NEARLY_CLOSED = 0.25
/** More loose shells than this are a heap of faces, not parts. */
const MOST_SHELLS = 50_000

/** Undefined for a heap of loose faces. */
export function capShells(surface: Surface, backs: Backs, tolerances: Tolerances, report: Report): Shell[] | undefined {
  const rings = edgeRings(surface)
  report.add('shared-edges', oddRings(rings).filter((ring) => ring.length > 2).length)
  const patches = patchesOf(surface, rings).labels
  const mates = matesOf(surface, rings, [(face) => patches[face], (face) => backs.has(surface.sources[face])])
  unpairFolds(surface, mates, tolerances)

  const shells = shellsOf(mates)
  if (shells.count > MOST_SHELLS && surface.sources.length < 4 * shells.count) return undefined
  const lids = nestRims(surface, rimsOf(surface, mates, shells.labels), tolerances.contact)
  const joined = new DisjointSets(shells.count)
  for (const rims of lids) for (const rim of rims) joined.join(rim.shell, rims[0].shell)
  const { labels, count } = joined.label()

  const lidTriangles = lids.map((rims) => lidOf(surface.positions, rims))
  const lidShells = lids.flatMap(([rim], i) => Array.from({ length: lidTriangles[i].length / 3 }, () => rim.shell))
  const capped = withFaces(
    surface,
    lidTriangles.flat(),
    lidShells.map(() => PATCH),
  )
  const faceLabels = capped.sources.map(
    (_, face) => labels[shells.labels[face] ?? lidShells[face - shells.labels.length]],
  )
  const result = splitByLabel(capped, faceLabels, count).map((part) => shellOf(part, backs))
  for (const [rim] of lids) result[labels[rim.shell]].rims.push(rim)
  return result
}

export function shellOf(surface: Surface, backs: Backs): Shell {
  let [area, lidArea, twoSidedArea] = [0, 0, 0]
  surface.sources.forEach((source, face) => {
    const faceArea = triangleArea(surface, face)
    if (source === PATCH) lidArea += faceArea
    else area += faceArea
    if (backs.has(source)) twoSidedArea += faceArea
  })
  const { volume } = momentsOf(surface)
  return { surface, rims: [], volume, area, openness: lidArea / area, twoSided: twoSidedArea > area / 2 }
}

/** Whether a closed surface has nothing between its two sides. */
export function isHollowless(surface: Surface, volume: number, { noise }: Tolerances): boolean {
  return Math.abs(volume) <= Math.min(noise, 1e-5 * sizeOf(surface)) * surfaceArea(surface) * 0.25
}

/** Faces lying on each other are two surfaces that share a rim, unless they are a crease in a sound solid. */
function unpairFolds(surface: Surface, mates: Int32Array, tolerances: Tolerances): void {
  const folds = foldsOf(surface, mates)
  if (folds.length === 0) return
  const { labels, count } = shellsOf(mates)
  const sound = splitByLabel(surface, labels, count).map(
    (part) => !isHollowless(part, momentsOf(part).volume, tolerances),
  )
  mates.forEach((mate, edge) => {
    if (mate === NO_MATE) sound[labels[faceOf(edge)]] = false
  })
  for (const edge of folds) {
    if (sound[labels[faceOf(edge)]]) continue
    mates[mates[edge]] = NO_MATE
    mates[edge] = NO_MATE
  }
}
