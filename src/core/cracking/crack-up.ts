import type { Numbering, Piece } from '../cut/piece.ts'
import { slice } from '../cut/slice.ts'
import { momentsOf } from '../geometry/moments.ts'
import { across } from '../looks/courses/across.ts'
import type { Chunk, Course, Cracks, Relief } from '../looks/look.ts'
import type { Random } from '../math/random.ts'
import { add, normalize, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { refill, type GrainField } from './beads.ts'
import { divide } from './divide.ts'
import { divideEvenly } from './even.ts'
import { shareOut, type Portion } from './portion.ts'
import { shapeBlade } from './shape-blade.ts'
import { spare } from './spare.ts'
import type { Survey } from './survey.ts'

export interface Cracker {
  cracks: Cracks<Record<string, number>>
  controls: Record<string, number>
  survey: Survey
  grainAt: GrainField
  numbering: Numbering
  /** Detail that is finer than this many metres is left out. */
  finest: number
  random: Random
  /** Whether each crack is weighed, and moved until the fragments will be of one volume. */
  isExact?: boolean
}

const TRIES = 10
/** Fewer beads for each fragment than this can't tell where a crack should go. */
const FEWEST_BEADS = 12

/**
 * Breaks a portion by one crack after another, each through one piece, so that a later crack ends on an earlier one.
 * It falls short of the count only if nothing is left that can be split.
 */
export function crackUp(
  whole: Portion,
  cracker: Cracker,
  onSplit?: (portion: Portion, parts: Portion[]) => void,
): Piece[] {
  const done: Portion[] = []
  const stuck = new Set<Piece>()
  for (const waiting = [whole]; waiting.length > 0;) {
    const portion = waiting.pop()!
    const parts = portion.count > 1 ? split(portion, cracker) : undefined
    if (parts) onSplit?.(portion, parts)
    if (parts) waiting.push(...parts.reverse())
    else done.push(portion)
    if (!parts && portion.count > 1) stuck.add(portion.piece)
    if (waiting.length > 0 || done.length === whole.count || stuck.size > TRIES) continue
    // What one piece could not give, the largest of the others makes up for.
    const free = done.filter(({ piece, wholes }) => !stuck.has(piece) && wholes.length === 0)
    const volumes = free.map(({ piece }) => momentsOf(piece).volume)
    const largest = free[volumes.indexOf(Math.max(...volumes))]
    if (largest) waiting.push({ ...done.splice(done.indexOf(largest), 1)[0], count: 2 })
  }
  return done.map(({ piece }) => piece)
}

function split(given: Portion, cracker: Cracker): Portion[] | undefined {
  const { cracks, controls, survey, grainAt, numbering, random } = cracker
  const free = given.count - given.wholes.length
  const isSparse = given.beads.length < (given.wholes.length > 0 ? 1 : FEWEST_BEADS * free)
  const beads = isSparse ? refill(given.piece, 3 * FEWEST_BEADS * given.count, given.beads, grainAt) : given.beads
  const chunk = { piece: given.piece, sizes: given.sizes, ...survey(beads, Math.max(2, free), given.generation) }

  function cut(portion: Portion, seen: Chunk, crack: Course & Relief, where: number | Vec3[]): Portion[] | undefined {
    // A blade needs its points to bend round what must stay whole.
    const blade = shapeBlade(portion.piece, seen, crack, random, portion.wholes.length > 0 ? 0 : cracker.finest)
    if (!spare(blade, portion.wholes)) return undefined
    const division = divide(portion.piece, slice(portion.piece, blade), where, numbering)
    return division && division.parts.length > 1 ? shareOut(portion, blade, division, crack) : undefined
  }
  const rough = (seen: Chunk, course: Course): Course & Relief => ({
    ...course,
    ...cracks.relief(seen, course, controls, random),
  })

  for (const [i, { center, normal, radius }] of given.necks.entries()) {
    // The crack is as fine as the neck is narrow.
    const seen = {
      ...chunk,
      generation: 1,
      cells: [{ ...chunk.cells[0], centroid: center, size: 3 * radius, grain: grainAt(center) }],
    }
    const crack = within(2 * radius, rough(seen, { normal, place: center }))
    const parts = cut({ ...given, beads, necks: given.necks.slice(i + 1) }, seen, crack, [center])
    if (parts) return parts.map((part) => ({ ...part, generation: given.generation }))
  }
  for (let tries = 0; cracker.isExact && tries < 4 * TRIES; tries++) {
    const course = 2 * tries < TRIES ? cracks.course(chunk, controls, random) : across(chunk, 2, random)
    const blade = shapeBlade(given.piece, chunk, rough(chunk, course), random, cracker.finest)
    const division = divideEvenly(given.piece, blade, given.count, numbering)
    if (division) return shareOut({ ...given, beads }, blade, division, { ...course, behind: division.behind })
  }
  for (let tries = 0; tries < TRIES; tries++) {
    // Facets only save triangles, and a mesh that touches itself can defeat them.
    const piece = tries < 2 ? given.piece : { ...given.piece, facets: undefined }
    let crack: Course & Relief
    if (free < 2) crack = rough(chunk, roundWhole(given, chunk, free))
    else if (2 * tries < TRIES) crack = rough(chunk, cracks.course(chunk, controls, random))
    else crack = halving(chunk)
    const parts = cut({ ...given, piece, beads, necks: [] }, chunk, crack, given.count)
    if (parts) return parts
  }
  return undefined
}

/** Flattens a crack's peaks softly, so that none reaches from a neck into what the neck holds. */
const within = (limit: number, crack: Course & Relief): Course & Relief => ({
  ...crack,
  height(spot) {
    const height = crack.height(spot)
    return (height * limit) / Math.sqrt(limit * limit + height * height)
  },
})

/** Along the edge of a region that must stay whole, which then bends the crack round itself. */
function roundWhole({ wholes: [[{ center, radius }], others] }: Portion, chunk: Chunk, free: number): Course {
  const normal = normalize(subtract(free > 0 ? chunk.centroid : others[0].center, center))
  return { normal, place: add(center, scale(normal, radius)) }
}

/** Where a look's cracks keep missing, it eases off to a flat one through the middle. */
const halving = ({ axes }: Chunk): Course & Relief => ({
  normal: axes[0].direction,
  place: 0.5,
  spacing: () => Infinity,
  height: () => 0,
})
