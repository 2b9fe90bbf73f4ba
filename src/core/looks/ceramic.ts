import { across, uneven } from './courses/across.ts'
import { web, wedgeOf } from './courses/web.ts'
import type { Look } from './look.ts'
import { hillsOf, signed } from './noise.ts'

export const ceramic: Look<'curve' | 'variety'> = {
  label: 'Ceramic',
  tip: 'Long, curved cracks that end on each other.',
  controls: {
    curve: { label: 'Curve', tip: 'How much the cracks bend.', value: 0.5 },
    variety: { label: 'Variety', tip: 'How far the shards differ in size.', value: 0.5 },
  },
  // Spokes crowd together at the impact as it is.
  contrast: ({ variety }, pattern) => (pattern === 'radial' ? 0.5 : 1) + 0.8 * variety,
  cracks: {
    course(chunk, { variety }, random) {
      const { isRadial, stretch } = chunk.wanted
      const course = isRadial
        ? web(chunk, wedgeOf(chunk, random), 0.6 * stretch, 0.6, random)
        : across(chunk, 0.8, random)
      return uneven(course, chunk, 0.7 * variety, random)
    },
    relief({ axes, wanted }, _course, { curve }, random) {
      const span = Math.sqrt(12 * axes[1].variance) + Math.sqrt(12 * axes[0].variance) / 4
      const hills = hillsOf(random)
      // One sweep from end to end, which is a cylinder in a shell and a shallow bowl in a block.
      const sweep = Math.sign(signed(random)) * (0.75 + 0.25 * signed(random))
      const bend = (sweep * (wanted.isRadial ? 0.6 : 0.7) * curve) / span
      const ripple = (wanted.isRadial ? 0.24 : 0.34) * curve
      return {
        spacing: ({ scale }) => 0.27 * scale,
        height: ({ u, v, size }) => bend * (u * u + v * v) + ripple * size * hills(u, v, 1.5 * size),
      }
    },
  },
}
