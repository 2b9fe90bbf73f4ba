// Concrete and stone: cracks that find their way between the policy's cells, and are rough at every scale.
import type { Random } from '../math/random.ts'
import { uneven } from './courses/across.ts'
import { seam } from './courses/seam.ts'
import type { Chunk, Control, Crack, Look } from './look.ts'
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
}

function craggy(chunk: Chunk, { crags, run, detail }: Record<Name, number>, texture: Texture, random: Random): Crack {
  const { toWalls, ...course } = seam(chunk, random)
  const [swells, knolls, patches] = [hillsOf(random), hillsOf(random), hillsOf(random)]
  const step = texture.step / factorOf(detail, 1.8)
  return {
    ...uneven(course, chunk, 0.3, random),
    spacing: ({ size }) => step * size,
    height(spot) {
      const { u, v, size } = spot
      // Calm stretches between broken ones keep it from becoming a zigzag.
      const jut = texture.jut * step * (1 + 0.7 * patches(u, v, size / 2)) * signed(random)
      const swell = texture.swell * (swells(u, v, size) + 0.7 * knolls(u, v, 0.4 * size))
      return (1 - run) * toWalls(spot) + 2 * crags * size * (jut + swell)
    },
  }
}

export const concrete: Look<Name> = {
  label: 'Concrete',
  tip: 'Craggy chunks.',
  controls: controlsOf(0.35),
  crack: (chunk, controls, random) => craggy(chunk, controls, { step: 0.22, jut: 0.3, swell: 0.07 }, random),
}

export const stone: Look<Name> = {
  label: 'Stone',
  tip: 'Angular blocks with faceted faces.',
  controls: controlsOf(0.6),
  crack: (chunk, controls, random) => craggy(chunk, controls, { step: 0.34, jut: 0.32, swell: 0.02 }, random),
}
