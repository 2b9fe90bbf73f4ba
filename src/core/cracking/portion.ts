import type { Blade } from '../cut/blade.ts'
import type { Piece } from '../cut/piece.ts'
import type { Ball } from '../geometry/mesh.ts'
import { clearance } from '../geometry/nearness.ts'
import type { Bead, Course } from '../looks/look.ts'
import { apportion } from '../math/apportion.ts'
import { cbrt } from '../math/portable.ts'
import type { Division } from './divide.ts'
import type { Neck } from './necks.ts'
import { heightsOver } from './shape-blade.ts'

/** A piece, and what is still to be made of it. */
export interface Portion {
  piece: Piece
  count: number
  beads: Bead[]
  /** Regions that must stay whole. Each is one of the `count` fragments. */
  wholes: Ball[][]
  /** Thin places, to be broken first and in this order. */
  necks: Neck[]
  generation: number
  sizes?: number[]
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0)

/**
 * Hands all that a portion holds to the parts that a blade made of it. `behind` is the count for one side, if not what
 * its beads weigh. Gives nothing if the parts need more fragments than there are.
 */
export function shareOut(
  whole: Portion,
  blade: Blade,
  { parts, partAt }: Division,
  { behind, sizes }: Course,
): Portion[] | undefined {
  function sorted<Item>(items: Item[], ballOf: (item: Item) => Ball): Item[][] {
    const balls = items.map(ballOf)
    const lists = parts.map((): Item[] => [])
    heightsOver(
      blade,
      balls.map(({ center }) => center),
    ).forEach((height, i) => lists[partAt(balls[i], height > 0)].push(items[i]))
    return lists
  }
  const reach = cbrt(sum(whole.beads.map(({ volume }) => volume)) / whole.beads.length) / 2
  const beads = sorted(whole.beads, ({ at }) => ({ center: at, radius: reach }))
  const wholes = sorted(whole.wholes, ([first]) => first)
  // One crack may have gone through several necks, as through both ankles.
  const isBroken = ({ center, radius }: Neck): boolean =>
    parts.filter(({ piece }) => clearance(piece, center, 3 * radius) < 3 * radius).length > 1
  const necks = sorted(
    whole.necks.filter((neck) => !isBroken(neck)),
    (neck) => neck,
  )
  const least = wholes.map(({ length }) => Math.max(1, length))
  if (sum(least) > whole.count) return undefined

  // A part's true volume corrects the luck of which beads fell in it.
  const weights = beads.map((own, i) => {
    const correction = wholes[i].length > 0 ? 1 : parts[i].volume / sum(own.map(({ volume }) => volume))
    return own.length > 0 ? correction * sum(own.map(({ weight }) => weight)) : 0
  })
  const free = whole.count - whole.wholes.length
  const shares = parts.map(({ isInFront }, i) => {
    const rivals = weights.filter((_, other) => behind === undefined || parts[other].isInFront === isInFront)
    const count = behind === undefined ? free : Math.max(0, isInFront ? free - behind : behind)
    return wholes[i].length + ((count * weights[i]) / sum(rivals) || 0)
  })
  // A limb that has thin places of its own needs a fragment for each.
  const wanted = least.map((count, i) => count + necks[i].length)
  return apportion(whole.count, shares, sum(wanted) <= whole.count ? wanted : least).map((count, i) => ({
    piece: parts[i].piece,
    count,
    beads: beads[i],
    wholes: wholes[i],
    necks: necks[i],
    generation: whole.generation + 1,
    sizes: sizes?.[Number(parts[i].isInFront)] ?? whole.sizes,
  }))
}
