import type { Random } from '../math/random.ts'
import { add, distance, scale } from '../math/vec3.ts'
import { across, uneven } from './courses/across.ts'
import { web, wedgeOf } from './courses/web.ts'
import type { Chunk, Course, Look } from './look.ts'
import { factorOf, signed } from './noise.ts'

type Name = 'daggers' | 'forks' | 'crush'

export const glass: Look<Name> = {
  label: 'Glass',
  tip: 'Spokes, daggers and a crushed centre.',
  controls: {
    daggers: { label: 'Daggers', tip: 'How long and slender the shards are.', value: 0.5 },
    forks: { label: 'Forks', tip: 'How often a spoke branches off another.', value: 0.6 },
    crush: { label: 'Crush', tip: 'How wide the crushed centre is.', value: 0.5 },
  },
  // Or the crushed centre would take nearly all the fragments.
  contrast: () => 0.85,
  cracks: {
    course: (chunk, controls, random) =>
      chunk.wanted.isRadial
        ? starCourse(chunk, controls, random)
        : uneven(across(chunk, 2.4 * controls.daggers, random), chunk, 0.3, random),
    relief({ axes, generation, wanted }, _course, _controls, random) {
      const span = Math.sqrt(12 * axes[0].variance)
      // No real crack is ruled. The first also turns at the impact, so that it makes two spokes and not one line.
      const bend = (0.06 * signed(random)) / span
      const turn = generation === 0 && wanted.isRadial ? 0.15 : 0
      return {
        spacing: ({ size }) => (turn ? size : Math.max(size, span / 3)),
        height: ({ u, v }) => bend * (u * u + v * v) + turn * Math.sqrt(u * u + v * v),
      }
    },
  },
}

function starCourse(chunk: Chunk, { daggers, forks, crush }: Record<Name, number>, random: Random): Course {
  const { impact, reach, stretch } = chunk.wanted
  const crushed = 0.24 * crush * reach
  if (chunk.generation > 2 && distance(chunk.centroid, impact) < crushed) return across(chunk, 1, random)
  const wedge = wedgeOf(chunk, random)
  if (wedge.inner < crushed / 3 && wedge.angle < 0.8 && wedge.length > 2 * crushed && chunk.count > 3) {
    const place = add(impact, scale(wedge.outwards, crushed * (1 + 0.35 * signed(random))))
    return { normal: wedge.outwards, place, behind: Math.round(chunk.count * 0.6 * crush) }
  }
  return web(chunk, wedge, 1.15 * stretch * factorOf(daggers, 2), forks, random)
}
