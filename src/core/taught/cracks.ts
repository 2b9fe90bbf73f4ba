import type { Taught } from '../formats/taught.ts'
import { resampled } from '../likeness/example.ts'
import { web, wedgeOf } from '../looks/courses/web.ts'
import type { Chunk, Course, Cracks, Spot } from '../looks/look.ts'
import { add, cross, distance, normalize, scale, type Vec3 } from '../math/vec3.ts'
import type { Random } from '../math/random.ts'
import { Runner } from '../policy/runner.ts'
import { networkOf } from '../policy/stored-network.ts'
import { mean } from '../target/figures.ts'
import { networkChooser, type Chooser } from './choosers.ts'
import { directednessOf, slendernessOf } from './fit.ts'
import type { Proposal, Style } from './proposals.ts'
import { SHAPED_VARIETY, sizesLike } from './sheet.ts'
import { JITTER, NICKS, swerveOf, SWING } from './swerve.ts'
import { bulkOf, grazingOf, viewOf } from './view.ts'

export interface Occasion {
  /** From `beddingOf`. */
  bedding: Vec3
  /** Whether impacts or paint have a say in the sizes. */
  isShaped: boolean
  /** Default: the look's network. */
  chooser?: (style: Style) => Chooser
}

/** In a radial pattern, a piece of up to this many fragments is cracked as taught. Larger ones make the web. */
const FEW = 2
/** A piece of up to this many is cracked just where the network saw it, to share out its surface and not its volume. */
const LAST = 4
/** A crack that grazes more than this is chosen again, a few times. */
const [GRAZING, TRIES] = [0.25, 5]

/** A blade is straight between its points, which cuts the corners of a curve. This makes up for it. */
const CUT_CORNERS = 1.2

const runners = new WeakMap<Taught, Runner>()

/** A taught look's cracks, for one break of a real solid. */
export function taughtCracks(taught: Taught, { bedding, isShaped, chooser }: Occasion): Cracks<Record<string, number>> {
  const { example, fitted } = taught
  const style = { example, fitted, clustering: isShaped ? 0 : 1 }
  if (!runners.has(taught)) runners.set(taught, new Runner(networkOf(taught)))
  const choose = chooser?.(style) ?? networkChooser(style, runners.get(taught)!)
  const chosen = new WeakMap<Course, Proposal & { along: Vec3; long: number }>()

  function course(chunk: Chunk, { variety }: Record<string, number>, random: Random): Course {
    const { count, wanted } = chunk
    if (wanted.isRadial && count > FEW) return web(chunk, wedgeOf(chunk, random), 0.7 * wanted.stretch, 0.4, random)
    const spread = 2 * variety * (isShaped || fitted.net > 0 ? SHAPED_VARIETY : 1)
    const sizes = chunk.sizes ? resampled(chunk.sizes, count) : sizesLike(example, count, spread)
    const { outline, axes, facing } = viewOf(chunk, bedding, directednessOf(example), slendernessOf(example))
    if (outline.length < 3) return { normal: chunk.axes[0].direction, place: 0.5 }
    const normalOf = ({ line }: Proposal): Vec3 => normalize(add(scale(axes[0], line.nx), scale(axes[1], line.ny)))
    const task = { outline, sizes: wanted.isEven ? sizes.map(() => 1) : sizes }
    const grazing = (each: Proposal): number => grazingOf(chunk, normalOf(each), each.division.share)
    let proposal = choose(task, random)
    for (let tries = 1, least = grazing(proposal); least > GRAZING && tries < TRIES; tries++) {
      const other = choose(task, random)
      const own = grazing(other)
      if (own < least) [proposal, least] = [other, own]
    }
    const [{ division }, normal] = [proposal, normalOf(proposal)]
    const [from, to] = proposal.halves.ends.map(({ x, y }) =>
      add(chunk.centroid, add(scale(axes[0], x), scale(axes[1], y))),
    )
    const isAsSeen = count <= LAST && !isShaped && !wanted.isEven && wanted.stretch === 1
    const found: Course = {
      normal,
      place: isAsSeen ? scale(add(from, to), 0.5) : division.share,
      behind: division.behind.length,
      sizes: wanted.isEven ? undefined : [division.behind, division.front],
    }
    chosen.set(found, { ...proposal, along: cross(normal, facing), long: distance(from, to) })
    return found
  }

  return {
    course,
    relief(chunk, found, controls, random) {
      const { sizes = [1] } = chunk
      const own = chosen.get(found)
      // One long crack borders so many fragments that its whim would sway the whole break.
      const vigour = chunk.count <= 2 * LAST ? own : undefined
      const curve = CUT_CORNERS * 2 * controls.curve * fitted.curve * (vigour?.curve ?? 1)
      const roughness = 2 * controls.crags * fitted.roughness * (vigour?.roughness ?? 1)
      const { broad, fine, lost } = swerveOf({ curve, roughness }, random)
      const factor = Math.sqrt(sizes.reduce((a, b) => a + b) / sizes.length)
      const sizeAt = ({ size }: Spot): number => factor * size
      // Through a sheet a crack hardly changes, which keeps its line smooth between the blade's points.
      const depth = own ? 0.25 + 0.75 * bulkOf(chunk) : 1
      const step = roughness > 0 ? JITTER.step : curve > 0 ? SWING.step : Infinity
      // A crack that was laid by a point swings evenly about it.
      const drift = own
        ? mean([-0.4, -0.13, 0.13, 0.4].map((share) => broad(share * own.long, 0, factor * chunk.cells[0].size)))
        : 0
      return {
        along: own?.along,
        spacing: (spot) => step * sizeAt(spot),
        height: (spot) => broad(spot.u, depth * spot.v, sizeAt(spot)) - drift,
        ...(roughness > 0 && {
          fringe: {
            spacing: (spot) => NICKS.step * sizeAt(spot),
            height: (spot) => fine(spot.u, depth * spot.v, sizeAt(spot)) + lost(spot.u, depth * spot.v, sizeAt(spot)),
          },
        }),
      }
    },
  }
}
