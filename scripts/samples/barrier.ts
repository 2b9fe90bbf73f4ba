import { addFinish, type Finish } from '../textures/finish.ts'
import { blend, Cell, noise, smoothstep } from '../textures/noise.ts'
import { boxMap, loft, slab } from './loft.ts'
import type { Sample } from './sample.ts'

const SPAN = 1.6

/** Cast against boards, with blowholes, and streaks where rain has run. */
const cast: Finish = {
  name: 'concrete',
  pixels: 768,
  span: SPAN,
  at(u, v) {
    const [grit, cloud, streaks] = [
      noise(u, v, [192, 192], 2, 1),
      noise(u, v, [4, 4], 5, 2),
      noise(u, v, [26, 2], 3, 3),
    ]
    const cell = new Cell(u, v, [40, 40], 4)
    const { x, y } = cell
    const hole = cell.random(0) < 0.3 ? smoothstep(0.06 + 0.12 * cell.random(1), 0.02, Math.hypot(x, y)) : 0
    const color = blend([184, 181, 173], [122, 120, 113], 0.3 + 0.7 * cloud + 0.5 * streaks)
    return {
      color: color.map((channel) => channel * (1 + 0.12 * grit - 0.4 * hole)),
      height: 0.0005 * grit + 0.003 * cloud - 0.002 * hole,
      roughness: 0.88 + 0.2 * grit,
    }
  },
}

/** Height and half the thickness: a toe, a slope, and a tapering wall with a chamfer. */
const PROFILE = [
  [0, 0.29],
  [0.09, 0.29],
  [0.33, 0.135],
  [1.03, 0.085],
  [1.05, 0.065],
]

export const barrier: Sample = {
  name: 'barrier',
  partNames: ['barrier'],
  async build(palette) {
    const material = await addFinish(palette, cast)
    const rings = PROFILE.map(([y, half]) => ({ points: slab(y, 0.9, half, 0.018), material }))
    return [loft(rings, (corner) => boxMap(corner).map((metres) => metres / SPAN))]
  },
  settings: {
    material: 'concrete',
    pattern: 'normal',
    fragments: 50,
    impacts: [{ point: [-0.15, 0.68, 0.11], direction: [0, 0, -1] }],
  },
}
