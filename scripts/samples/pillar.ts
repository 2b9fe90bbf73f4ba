import { addFinish, type Finish } from '../textures/finish.ts'
import { boxMap, distancesAlong, loft, turned } from './loft.ts'
import { blend, noise, smoothstep } from '../textures/noise.ts'
import type { Sample } from './sample.ts'

const SPAN = 1.5
const FLUTES = 16

export const marble: Finish = {
  name: 'marble',
  pixels: 1024,
  span: SPAN,
  at(u, v) {
    const [swirl, cloud, grit] = [noise(u, v, [3, 3], 7, 1), noise(u, v, [6, 4], 5, 2), noise(u, v, [120, 120], 2, 3)]
    const vein = (phase: number, width: number): number => smoothstep(width, 0, Math.abs(Math.sin(Math.PI * phase)))
    const broad = 2 * u + v + 2.2 * swirl
    const dark = 0.4 * vein(broad, 0.09) + 0.2 * vein(broad, 0.55) + 0.22 * vein(3 * v - 2 * u + 3.5 * cloud, 0.07)
    const pit = smoothstep(0.3, 0.4, grit)
    return {
      color: blend(blend([224, 218, 205], [196, 178, 148], 0.2 + 1.6 * cloud), [92, 92, 98], dark + 0.2 * pit),
      height: 0.002 * cloud - 0.0005 * pit - 0.0003 * dark,
      roughness: 0.42 + 0.5 * cloud + 0.2 * dark,
    }
  },
}

/** The radius at each angle, for a size of 1. */
const round = (): number => 1
const square = (angle: number): number => 1 / Math.max(Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle)))
const fluted = (angle: number): number => 1 - 0.1 * Math.abs(Math.sin((FLUTES * angle) / 2))

type Level = [y: number, size: number, section: (angle: number) => number]

/** A half-round moulding. */
const torus = (y: number, size: number, radius: number): Level[] =>
  [-75, -40, 0, 40, 75].map((degrees) => {
    const angle = (degrees * Math.PI) / 180
    return [y + radius * Math.sin(angle), size + radius * Math.cos(angle), round]
  })

const LEVELS: Level[] = [
  [0, 0.38, square],
  [0.13, 0.38, square],
  [0.142, 0.368, square],
  ...torus(0.1903, 0.305, 0.05),
  [0.25, 0.29, round],
  [0.275, 0.282, round],
  ...torus(0.31, 0.28, 0.028),
  [0.345, 0.268, round],
  [0.38, 0.26, round],
  [0.42, 0.259, fluted],
  [1, 0.254, fluted],
  [1.55, 0.238, fluted],
  [2.04, 0.217, fluted],
  [2.08, 0.215, round],
  ...torus(2.12, 0.215, 0.018),
  [2.19, 0.222, round],
  [2.23, 0.27, round],
  [2.27, 0.305, round],
  [2.3, 0.312, round],
  [2.3, 0.325, square],
  [2.31, 0.335, square],
  [2.41, 0.335, square],
  [2.42, 0.325, square],
]

export const pillar: Sample = {
  name: 'pillar',
  partNames: ['pillar'],
  isSmooth: true,
  async build(palette) {
    const material = await addFinish(palette, marble)
    const count = 4 * FLUTES
    const rings = LEVELS.map(([y, size, section]) => ({
      points: turned(y, count, (angle) => size * section(angle)),
      material,
    }))
    const along = distancesAlong(LEVELS.map(([y, size]) => [y, size]))
    return [
      loft(rings, (corner) => {
        const {
          point: [x, , z],
          band,
          ring,
          column,
          isLid,
        } = corner
        if (isLid || Math.abs(LEVELS[band][0] - LEVELS[band + 1][0]) < 0.001) return [x / SPAN, -z / SPAN]
        return LEVELS[band][2] === square
          ? boxMap(corner).map((metres) => metres / SPAN)
          : [column / count, along[ring] / SPAN]
      }),
    ]
  },
  settings: {
    material: 'stone',
    pattern: 'normal',
    fragments: 60,
    impacts: [{ point: [0, 1.3, 0.245], direction: [0, 0, -1] }],
    anchor: 'base',
    inner: { color: '#ddd6c8' },
  },
}
