import { Numbering, type Piece } from '../cut/piece.ts'
import type { Ball } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import type { Bead, Chunk, Crack } from '../looks/look.ts'
import { apportion } from '../math/apportion.ts'
import { cbrt } from '../math/portable.ts'
import type { Random } from '../math/random.ts'
import { normalize, subtract } from '../math/vec3.ts'
import { momentsOfBeads, refill, type GrainField } from './beads.ts'
import type { Survey } from './survey.ts'
import { divide, type Division } from './divide.ts'
import { heightsOver, shapeBlade } from './shape-blade.ts'
import { spare } from './spare.ts'

/** A piece, and what is still to be made of it. */
export interface Block {
  piece: Piece
  beads: Bead[]
  /** Regions that must stay whole. Each is one of the `count` fragments. */
  wholes: Ball[][]
  count: number
  generation: number
}

export interface Cracker {
  crack(chunk: Chunk, random: Random): Crack
  survey: Survey
  grainAt: GrainField
  numbering: Numbering
  random: Random
}

const TRIES = 10
/** Fewer beads for each fragment than this can't tell where a crack should go. */
const FEWEST_BEADS = 12

/**
 * Breaks a block by one crack after another, each through one piece, so that a later crack ends on an earlier one.
 * It falls short of the count only if nothing is left that can be split.
 */
export function crackUp(whole: Block, cracker: Cracker): Piece[] {
  const done: Block[] = []
  const stuck = new Set<Piece>()
  for (const waiting = [whole]; waiting.length > 0;) {
    const block = waiting.pop()!
    const parts = block.count > 1 ? split(block, cracker) : undefined
    if (parts) waiting.push(...parts.reverse())
    else done.push(block)
    if (!parts && block.count > 1) stuck.add(block.piece)
    if (waiting.length > 0 || done.length === whole.count || stuck.size > TRIES) continue
    // What one piece could not give, the largest of the others makes up for.
    const free = done.filter(({ piece, wholes }) => !stuck.has(piece) && wholes.length === 0)
    const volumes = free.map(({ piece }) => momentsOf(piece).volume)
    const largest = free[volumes.indexOf(Math.max(...volumes))]
    if (largest) waiting.push({ ...done.splice(done.indexOf(largest), 1)[0], count: 2 })
  }
  return done.map(({ piece }) => piece)
}

function split(block: Block, { crack, survey, grainAt, numbering, random }: Cracker): Block[] | undefined {
  const { wholes, count, generation } = block
  const free = count - wholes.length
  const isSparse = block.beads.length < FEWEST_BEADS * Math.max(1, wholes.length > 0 ? 0 : free)
  const beads = isSparse ? refill(block.piece, 3 * FEWEST_BEADS * count, block.beads, grainAt) : block.beads
  const chunk = survey(beads, Math.max(2, free), generation)
  for (let tries = 0; tries < TRIES; tries++) {
    let next = crack(chunk, random)
    if (free < 2) next = roundWhole(next, wholes, beads, free)
    // Where the look's cracks keep missing, it eases off to flat ones through the middle.
    else if (2 * tries >= TRIES)
      next = { ...next, normal: chunk.axes[0].direction, place: 0.5, behind: undefined, height: () => 0 }
    const piece = tries < 2 ? block.piece : { ...block.piece, facets: undefined }
    const blade = shapeBlade(piece, chunk, next, random)
    const division = spare(blade, wholes) ? divide(piece, blade, count, numbering) : undefined
    if (!division || division.parts.length < 2) continue
    const sidesOf = (items: Pick<Bead, 'at'>[]): boolean[] =>
      Array.from(heightsOver(blade, items), (height) => height > 0)
    const blocks = division.parts.map(({ piece }): Block => ({
      piece,
      beads: [],
      wholes: [],
      count: 0,
      generation: generation + 1,
    }))
    sidesOf(beads).forEach((side, i) =>
      blocks[division.partAt(beads[i].at, cbrt(beads[i].volume) / 2, side)].beads.push(beads[i]),
    )
    sidesOf(wholes.map(([{ center }]) => ({ at: center }))).forEach((side, i) => {
      const [{ center, radius }] = wholes[i]
      blocks[division.partAt(center, radius, side)].wholes.push(wholes[i])
    })
    if (shareOut(blocks, division, count, next.behind)) return blocks
  }
  return undefined
}

/** Aims a crack through a region that must stay whole, which then bends it round itself, away from the rest. */
function roundWhole(crack: Crack, [[one], others]: Ball[][], beads: Bead[], free: number): Crack {
  const rest = free > 0 || !others ? momentsOfBeads(beads).centroid : others[0].center
  const normal = normalize(subtract(rest, one.center))
  const place = one.center.map((x, k) => x + normal[k] * one.radius) as Ball['center']
  return { ...crack, normal, place, behind: undefined }
}

/** Gives each part its count. Says false if they need more than there is. */
function shareOut(blocks: Block[], { parts }: Division, count: number, behind: number | undefined): boolean {
  const least = blocks.map(({ wholes }) => Math.max(1, wholes.length))
  if (least.reduce((a, b) => a + b) > count) return false
  const kept = blocks.reduce((sum, { wholes }) => sum + wholes.length, 0)
  const weights = blocks.map(({ beads, wholes }, i) => {
    const [weight, volume] = [
      beads.reduce((sum, bead) => sum + bead.weight, 0),
      beads.reduce((sum, bead) => sum + bead.volume, 0),
    ]
    return wholes.length > 0 || volume === 0 ? weight : (weight * parts[i].volume) / volume
  })
  const totalOn = (side?: boolean): number =>
    weights.reduce((sum, weight, i) => (parts[i].isInFront === !side && side !== undefined ? sum : sum + weight), 0)
  const free = count - kept
  const shares = weights.map((weight, i) => {
    const { isInFront } = parts[i]
    const among =
      behind === undefined ? free / totalOn() : Math.max(0, isInFront ? free - behind : behind) / totalOn(isInFront)
    return blocks[i].wholes.length + (weight * among || 0)
  })
  apportion(count, shares, least).forEach((each, i) => (blocks[i].count = each))
  return true
}
