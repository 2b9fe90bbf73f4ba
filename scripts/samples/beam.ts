import { addFinish, type Finish } from '../textures/finish.ts'
import { blend, noise, smoothstep } from '../textures/noise.ts'
import { boxMap, loft, slab } from './loft.ts'
import type { Sample } from './sample.ts'

const SPAN = 0.9

/** Darkened by weather, so that the fresh wood of a break stands out. */
const pine: Finish = {
  name: 'pine',
  pixels: 768,
  span: SPAN,
  at(u, v) {
    const year = (46 * v + 9 * noise(u, v, [1, 7], 3, 1) + 46) % 1
    const late = smoothstep(0.4, 0.85, year) * smoothstep(1, 0.88, year)
    const fibre = noise(u, v, [8, 192], 2, 2)
    return {
      color: blend([150, 108, 70], [70, 46, 30], 0.2 + 0.45 * late + 0.7 * fibre + noise(u, v, [2, 9], 3, 3)),
      height: 0.0005 * late - 0.0006 * fibre,
      roughness: 0.75 + 0.3 * fibre,
    }
  },
}

export const beam: Sample = {
  name: 'beam',
  partNames: ['beam'],
  async build(palette) {
    const material = await addFinish(palette, pine)
    const rings = [
      [0, 0.006],
      [0.006, 0],
      [0.274, 0],
      [0.28, 0.006],
    ].map(([y, inset]) => ({ points: slab(y, 0.75 - inset, 0.045 - inset, 0.003), material }))
    return [loft(rings, (corner) => boxMap(corner).map((metres) => metres / SPAN))]
  },
  settings: {
    material: 'wood',
    pattern: 'radial',
    fragments: 26,
    impacts: [{ point: [0.05, 0.15, 0.045], direction: [0, 0, -1] }],
  },
}
