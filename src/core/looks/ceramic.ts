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
  contrast: ({ variety }) => 1 + 0.9 * variety,
  crack(chunk, { curve, variety }, random) {
    const { isRadial, stretch } = chunk.wanted
    const course = isRadial ? web(chunk, wedgeOf(chunk, random), stretch, 0.4, random) : across(chunk, 0.8, random)
    const span = Math.sqrt(12 * chunk.axes[1].variance) + Math.sqrt(12 * chunk.axes[0].variance) / 4
    const hills = hillsOf(random)
    // One sweep from end to end, which is a cylinder in a shell and a shallow bowl in a block.
    const bend = ((random() < 0.5 ? -1 : 1) * (0.75 + 0.25 * signed(random)) * (isRadial ? 0.3 : 0.7) * curve) / span
    return {
      ...uneven(course, chunk, 0.7 * variety, random),
      spacing: ({ scale }) => 0.27 * scale,
      height: ({ u, v, size }) => bend * (u * u + v * v) + 0.3 * curve * size * hills(u, v, 1.5 * size),
    }
  },
}
