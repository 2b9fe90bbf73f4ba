// The network sees only a piece's outline, and a real surface bends, steps and hides fragments. So the last cracks
// through each piece are really cut several times over, and the drafts that together come nearest the example are kept.
import { crackUp, type Cracker } from '../cracking/crack-up.ts'
import type { Portion } from '../cracking/portion.ts'
import type { Piece } from '../cut/piece.ts'
import { stitched } from '../fragment/stitch.ts'
import { gapsBetween, Tally, type FigureName, type Histograms } from '../likeness/figures.ts'
import { scaleOf, tallyOfMosaic, type Mosaic } from '../likeness/mosaic.ts'
import type { Vec3 } from '../math/vec3.ts'
import { mosaicOf } from './surface.ts'

export interface Aim {
  wanted: Histograms
  /** The figures that the designer has left to the example. */
  heeded: FigureName[]
  bedding: Vec3
}

/** A piece of up to this many fragments is drafted as one. */
const FEW = 5
const SWEEPS = 3

/** A large break gets fewer drafts: it evens out its own luck, and is slow enough already. */
export const draftsFor = (fragments: number): number => Math.min(4, Math.ceil(600 / fragments))

export function crackInDrafts(portions: Portion[], cracker: Cracker, count: number, aim: Aim): Piece[] {
  const stems = new Map<Piece, Portion>()
  const first = portions.flatMap((whole) =>
    crackUp(whole, cracker, (portion, parts) => {
      const stem = stems.get(portion.piece) ?? (portion.count <= FEW ? portion : undefined)
      if (stem) for (const { piece } of parts) stems.set(piece, stem)
    }),
  )
  if (count < 2 || stems.size === 0) return first

  const groups = new Map<Portion | Piece, Piece[]>()
  for (const piece of first) {
    const stem = stems.get(piece) ?? piece
    groups.set(stem, [...(groups.get(stem) ?? []), piece])
  }
  const drafts = [...groups].map(([stem, pieces]) => {
    if (!('count' in stem)) return [pieces]
    const others = Array.from({ length: count - 1 }, () => crackUp({ ...stem, count: pieces.length }, cracker))
    return [pieces, ...others.filter(({ length }) => length === pieces.length)]
  })
  const mosaics = drafts.map((own) => own.map((pieces): Mosaic => mosaicOf(stitched(pieces), aim.bedding, true)))
  const scale = scaleOf(mosaics.flatMap(([{ pieces }]) => pieces))
  const tallies = mosaics.map((own) => own.map((mosaic) => tallyOfMosaic(mosaic, scale)))
  return nearestTogether(tallies, aim).flatMap((kept, i) => drafts[i][kept])
}

/** Which one of each list to keep. From the first of each, it swaps one at a time while the sum comes nearer. */
export function nearestTogether(tallies: Tally[][], { wanted, heeded }: Omit<Aim, 'bedding'>): number[] {
  const kept = tallies.map(() => 0)
  const sumOf = (some: Tally[]): Tally => some.reduce((sum, tally) => sum.include(tally), new Tally())
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    tallies.forEach((own, i) => {
      if (own.length < 2) return
      const rest = sumOf(tallies.flatMap((others, j) => (j === i ? [] : others[kept[j]])))
      const gaps = own.map((tally) => {
        const each = gapsBetween(sumOf([rest, tally]).histograms(), wanted)
        return heeded.reduce((sum, name) => sum + each[name], 0)
      })
      kept[i] = gaps.reduce((best, gap, draft) => (gap < gaps[best] ? draft : best), kept[i])
    })
  }
  return kept
}
