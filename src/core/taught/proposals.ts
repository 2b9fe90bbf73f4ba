// The cracks that a piece might take. The fitted settings propose some, and others are wild.
import type { Fitted } from '../formats/taught.ts'
import type { Example } from '../likeness/example.ts'
import { quantileOf } from '../likeness/figures.ts'
import { DEGREE, longAxisOf } from '../likeness/measures.ts'
import { signed } from '../looks/noise.ts'
import { cos, sin } from '../math/portable.ts'
import type { Random } from '../math/random.ts'
import { extentOf, halvesOf, lineWith, type Extent, type Halves, type Line, type Outline } from './outline.ts'

/** A piece, and the sizes of the fragments that it is to give: smallest first, and 1 on average in the whole break. */
export interface Task {
  outline: Outline
  sizes: number[]
}

/** Which of the sizes go to which side. The fewer lie behind. */
export interface Division {
  behind: number[]
  front: number[]
  /** Of the area, behind. */
  share: number
}

export interface Proposal {
  division: Division
  line: Line
  halves: Halves
  /** Times the fitted settings. */
  curve: number
  roughness: number
  isWild: boolean
}

export interface Style {
  example: Example
  fitted: Fitted
  /** From 0 to 1: how far it may gather small fragments in one place. An impact has the say in that. */
  clustering: number
}

/** The number that a proposed crack has in its halves. */
export const PROPOSED = -2
/** Dividing the sizes takes time in a large piece, so this many proposals share one division. */
const PER_DIVISION = 2

/** Length over width, from 1 to 8. */
export const stretchOf = ({ stretch }: Fitted): number => 1 + 7 * stretch * stretch

/** The first half are the fitted settings' own, and the rest are wild. */
export function proposalsFor({ outline, sizes }: Task, count: number, style: Style, random: Random): Proposal[] {
  const extent = extentOf(outline)
  const proposals: Proposal[] = []
  let division!: Division
  for (let i = 0; i < count; i++) {
    const isWild = 2 * i >= count
    const fitted = isWild ? wildSettings(style.fitted, random) : style.fitted
    if (i % PER_DIVISION === 0) {
      division = divided(sizes, fitted.balance, fitted.sorting * (sizes.length > 4 ? style.clustering : 1), random)
    }
    const [x, y] = normalFor(outline, extent, fitted, style.example, random)
    const flip = (random() < 0.5 ? 1 : -1) / Math.sqrt(x * x + y * y)
    const line = lineWith(outline, flip * x, flip * y, division.share * extent.area, extent.area)
    const vigour = (): number => 1 + (isWild ? 1 : 0.5) * signed(random)
    const halves = halvesOf(outline, line, PROPOSED)
    proposals.push({ division, line, halves, curve: vigour(), roughness: vigour(), isWild })
  }
  return proposals
}

const wildSettings = (fitted: Fitted, random: Random): Fitted => ({
  ...fitted,
  balance: 0,
  sorting: random() < 0.3 ? 1 : random() * random(),
  follow: 0.3,
  square: 0.25,
  stretch: 0,
  slant: 1,
})

/** Systematic sampling, in which `sorting` moves the odds from even to the smallest, or the largest. */
function divided(sizes: number[], balance: number, sorting: number, random: Random): Division {
  const total = sizes.length
  const count = Math.max(1, Math.floor(total * (0.5 - 0.45 * (1 - balance) * random()) + random() * 0.99))
  const taken = Math.min(count, total >> 1)
  const first = random() < 0.5 ? 0 : total - taken
  const division: Division = { behind: [], front: [], share: 0 }
  let sum = 0
  for (let i = 0, due = 0.001 + 0.998 * random(); i < total; i++) {
    due += ((1 - sorting) * taken) / total + (i >= first && i < first + taken ? sorting : 0)
    sum += sizes[i]
    ;(due >= 1 ? division.behind : division.front).push(sizes[i])
    if (due < 1) continue
    division.share += sizes[i]
    due--
  }
  division.share /= sum
  return division
}

/** Of any length. */
function normalFor(outline: Outline, extent: Extent, fitted: Fitted, example: Example, random: Random): number[] {
  if (random() < fitted.follow) {
    const heading = quantileOf(example.figures, 'heading', random()) * DEGREE
    return [Math.sign(signed(random)) * sin(heading), cos(heading)]
  }
  const stretch = stretchOf(fitted)
  const { xx, yy, xy } = extent
  const angle =
    longAxisOf({ xx: xx / (stretch * stretch), yy, xy: xy / stretch }) + (fitted.slant * signed(random) * Math.PI) / 2
  const normal = [cos(angle) / stretch, sin(angle)]
  if (random() >= fitted.square) return normal
  // Square to the long edge that is most nearly so already.
  let best = normal
  let most = 0
  outline.forEach((to, i) => {
    const from = outline.at(i - 1)!
    const edge = [to.x - from.x, to.y - from.y]
    const along = edge[0] * normal[0] + edge[1] * normal[1]
    const merit = (along * along * along * along) / Math.sqrt(cubed(edge[0] * edge[0] + edge[1] * edge[1]))
    if (merit > most) [best, most] = [edge, merit]
  })
  return best
}

const cubed = (x: number): number => x * x * x
