import type { Example } from '../likeness/example.ts'
import { Tally, type FigureName } from '../likeness/figures.ts'
import { formOf, turnOf, type Form } from '../likeness/measures.ts'
import { log } from '../math/portable.ts'
import { CRACK_OBSERVATIONS } from '../policy/layout.ts'
import { extentOf, type End, type Outline } from './outline.ts'
import { priceAt, pricesOf } from './prices.ts'
import type { Proposal } from './proposals.ts'

const WATCHED = ['slenderness', 'direction', 'sharpness', 'corner'] as const
/** A break starts as if it had this many samples just like the example's, so that its first few don't rule it. */
const HEAD_START = 12
/** Brings prices to about 1. */
const PRICE_SCALE = 40

export const cornerAt = ({ cosine }: End): number => turnOf(cosine, Math.sqrt(Math.max(0, 1 - cosine * cosine)))

export function formOfOutline(outline: Outline): Form {
  const extent = extentOf(outline)
  return formOf(extent.area, extent)
}

/** Describes proposals to the network: what each would leave, and whether this break is short of that so far. */
export class Observer {
  private readonly tally = new Tally()
  private readonly prices = {} as Record<FigureName, number[]>

  constructor(private readonly example: Example) {}

  /** A row of CRACK_OBSERVATIONS for each. */
  observe(proposals: Proposal[]): Float32Array {
    const { prices, tally } = this
    for (const name of WATCHED) {
      const [wanted, total] = [this.example.figures[name], tally.totals[name]]
      let excess = 0
      prices[name] = pricesOf(
        wanted.map((share, bin) => (excess += (tally.weights[name][bin] - total * share) / (total + HEAD_START))),
        wanted,
      )
    }
    const rows = new Float32Array(proposals.length * CRACK_OBSERVATIONS.length)
    let at = 0
    const priced = (name: FigureName, value: number): number => PRICE_SCALE * priceAt(prices[name], name, value)

    /** Gives the log of its fragments' mean size. */
    function describe(outline: Outline, sizes: number[]): number {
      const { slenderness, direction, sharpness } = formOfOutline(outline)
      const isDone = Number(sizes.length === 1)
      let sum = 0
      for (const size of sizes) sum += size
      const size = log(sum / sizes.length)
      const shape = 2 * slenderness - 1.4
      const turn = direction / 30 - 1.5
      const point = 3 * sharpness - 1.8
      rows[at++] = 2 * isDone - 1
      rows[at++] = 4 / (1 + sizes.length) - 1
      rows[at++] = size
      rows[at++] = shape
      rows[at++] = turn
      rows[at++] = point
      rows[at++] = isDone * shape
      rows[at++] = isDone * turn
      rows[at++] = isDone * point
      rows[at++] =
        isDone && priced('slenderness', slenderness) + priced('direction', direction) + priced('sharpness', sharpness)
      return size
    }

    for (const { division, line, halves, curve, roughness, isWild } of proposals) {
      const contrast = describe(halves.behind, division.behind) - describe(halves.front, division.front)
      const count = division.behind.length + division.front.length
      const [one, other] = [cornerAt(halves.ends[0]), cornerAt(halves.ends[1])]
      const heading = turnOf(line.ny, line.nx) / 45 - 1
      rows[at++] = 2 * Math.abs(contrast) - 1
      rows[at++] = (6 * division.behind.length) / count - 2
      rows[at++] = 1.5 * heading
      rows[at++] = 3 * heading * heading - 1
      rows[at++] = Math.min(one, other) / 20 - 2.5
      rows[at++] = Math.max(one, other) / 20 - 3
      rows[at++] = priced('corner', one) + priced('corner', other)
      rows[at++] = 2 * curve - 2
      rows[at++] = 2 * roughness - 2
      rows[at++] = isWild ? 1 : -1
    }
    return rows
  }

  /** Takes note of the proposal that was chosen. */
  note({ division, halves }: Proposal): void {
    for (const end of halves.ends) this.tally.add('corner', cornerAt(end))
    for (const side of ['behind', 'front'] as const) {
      if (division[side].length > 1) continue
      const form = formOfOutline(halves[side])
      for (const name of ['slenderness', 'direction', 'sharpness'] as const) this.tally.add(name, form[name])
    }
  }
}
