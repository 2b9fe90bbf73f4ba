// Concrete and stone: cracks that find their way between the policy's cells, and are rough at every scale.
import type { Random } from '../math/random.ts'
import { someShare, uneven } from './courses/across.ts'
import { seam } from './courses/seam.ts'
import { web, wedgeOf } from './courses/web.ts'
import type { Chunk, Control, Course, Cracks, Look, Spot } from './look.ts'
import { factorOf, hillsOf, signed } from './noise.ts'

type Name = 'crags' | 'run' | 'detail'

const controlsOf = (run: number): Record<Name, Control> => ({
  crags: { label: 'Crags', tip: 'How jagged the cracks are.', value: 0.5 },
  run: { label: 'Long cracks', tip: 'How far a crack runs on before it turns.', value: run },
  detail: { label: 'Detail', tip: 'Finer crags, for more triangles.', value: 0.5 },
})

/** Lengths are shares of a fragment's size. */
interface Texture {
  /** Between a crack's corners. */
  step: number
  /** How far one corner juts out, as a share of the step. */
  jut: number
  /** The height of the smooth swell beneath them. */
  swell: number
  /** Between the nicks in a crack's outer edge. */
  nick: number
  /** How deep they are, as a share of that. */
  bite: number
  /** How far a crack may run askew of the cells' walls: 1 is half a right angle. */
  slant: number
}

/** A struck slab first cracks from the impact to its edges, into wedges no wider than this, in radians. */
const WIDEST_WEDGE = 1.25
const FEW = 3

function fan(chunk: Chunk, random: Random): Course | undefined {
  const { axes, count, generation, wanted } = chunk
  const isSlab = axes[1].variance > 4 * axes[2].variance && axes[0].variance < 9 * axes[1].variance
  // Radial cells fan out by themselves.
  if (wanted.isEven || wanted.isRadial || !isSlab || count < 6 || generation > 3) return undefined
  const wedge = wedgeOf(chunk, random)
  if (wedge.angle < WIDEST_WEDGE || wedge.inner > wanted.typical) return undefined
  // Each aims a little past the impact, or all would meet in one point.
  return wedge.spoke(someShare(chunk, random), 0.4 * wanted.typical * signed(random))
}

const craggy = (texture: Texture): Cracks<Record<Name, number>> => ({
  course(chunk, { run }, random) {
    const { isRadial, stretch } = chunk.wanted
    // The last cracks decide which way a fragment points, and few cells are then left to follow.
    if (isRadial && chunk.count <= FEW) return web(chunk, wedgeOf(chunk, random), stretch, 0, random)
    return fan(chunk, random) ?? uneven(seam(chunk, 1 - run, texture.slant, random), chunk, 0.3, random)
  },
  relief(_chunk, _course, { crags, detail }, random) {
    const [swells, knolls, patches, nicks] = [hillsOf(random), hillsOf(random), hillsOf(random), hillsOf(random)]
    const [step, nick] = [texture.step, texture.nick].map((share) => share / factorOf(detail, 1.8))
    // Calm stretches between broken ones keep it from becoming a zigzag.
    const vigour = ({ u, v, scale }: Spot): number => 1 + 0.7 * patches(u, v, scale / 2)
    return {
      spacing: ({ scale }) => step * scale,
      height(spot) {
        const { u, v, size, scale } = spot
        const jut = texture.jut * step * scale * vigour(spot) * signed(random)
        const swell = texture.swell * (size * swells(u, v, size) + 0.7 * scale * knolls(u, v, 0.5 * scale))
        return 2 * crags * (jut + swell)
      },
      fringe: {
        spacing: ({ scale }) => nick * scale,
        height(spot) {
          const width = nick * spot.scale
          return (
            crags * texture.bite * width * vigour(spot) * (0.5 * signed(random) + nicks(spot.u, spot.v, 1.8 * width))
          )
        },
      },
    }
  },
})

export const concrete: Look<Name> = {
  label: 'Concrete',
  tip: 'Craggy chunks.',
  controls: controlsOf(0.35),
  waver: 1,
  contrast: () => 1.2,
  cracks: craggy({ step: 0.44, jut: 0.26, swell: 0.07, nick: 0.1, bite: 1, slant: 0.35 }),
}

export const stone: Look<Name> = {
  label: 'Stone',
  tip: 'Angular blocks with faceted faces.',
  controls: controlsOf(0.85),
  waver: 0.7,
  cracks: craggy({ step: 0.46, jut: 0.31, swell: 0, nick: 0.3, bite: 0.55, slant: 0.55 }),
}
