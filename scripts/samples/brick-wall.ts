import { addFinish, type Finish } from '../textures/finish.ts'
import { boxMap, loft, slab } from './loft.ts'
import { blend, hash, mix, noise, smoothstep } from '../textures/noise.ts'
import type { Sample } from './sample.ts'

/** A brick with its joint, in metres. */
const [LENGTH, COURSE] = [0.225, 0.075]
const SPAN = 8 * LENGTH
const CLAYS = [
  [158, 74, 50],
  [172, 88, 56],
  [139, 62, 46],
  [183, 106, 70],
  [150, 70, 52],
  [112, 58, 50],
  [166, 80, 52],
]

const brick: Finish = {
  name: 'brick',
  pixels: 1024,
  span: SPAN,
  at(u, v) {
    const row = Math.floor(24 * v)
    const along = 8 * u + (row % 2) / 2
    const luck = (seed: number): number => hash(Math.floor(along) % 8, row, seed)
    const [x, y] = [((along % 1) - 0.5) * LENGTH, (((24 * v) % 1) - 0.5) * COURSE]
    const [grit, pits, stains] = [
      noise(u, v, [200, 200], 2, 1),
      noise(u, v, [70, 110], 2, 2),
      noise(u, v, [5, 3], 5, 3),
    ]
    const worn = 0.007 * noise(u, v, [40, 40], 3, 4)
    const inside = 0.004 - Math.hypot(Math.max(0, Math.abs(x) - 0.1035), Math.max(0, Math.abs(y) - 0.0285)) + worn
    const onBrick = smoothstep(-0.001, 0.0015, inside)
    const hole = smoothstep(0.24, 0.36, pits)
    const fired = blend(
      CLAYS[Math.floor(luck(1) * CLAYS.length)],
      [78, 48, 44],
      1.1 * noise(u + luck(2), v, [14, 30], 3, 5),
    )
    const clay = blend(fired, [205, 188, 170], 1.1 * (stains - 0.1)).map(
      (c) => c * (0.92 + 0.16 * luck(3) + 0.3 * grit - 0.25 * hole),
    )
    const mortar = [178, 168, 152].map(
      (c) => c * (1 + 0.35 * grit + 0.4 * stains) * mix(1, 0.62, smoothstep(-0.004, 0, inside)),
    )
    const face = 0.004 + 0.0015 * luck(4) + 0.02 * x * (luck(5) - 0.5) - 0.0014 * hole + 0.001 * pits
    return {
      color: blend(mortar, clay, onBrick),
      height: face * smoothstep(-0.002, 0.004, inside) + 0.0009 * grit,
      roughness: mix(0.97, 0.74 + 0.15 * luck(6), onBrick),
    }
  },
}

const STONE_SPAN = 1.2

const sandstone: Finish = {
  name: 'sandstone',
  pixels: 512,
  span: STONE_SPAN,
  at(u, v) {
    const joint = smoothstep(0.005, 0.0015, Math.abs(((2 * u) % 1) - 0.5) / 2)
    const [grit, beds, stains] = [noise(u, v, [150, 150], 2, 6), noise(u, v, [4, 30], 4, 7), noise(u, v, [7, 5], 5, 8)]
    const color = blend([186, 176, 156], [112, 112, 94], 0.15 + 1.3 * stains)
    return {
      color: color.map((c) => c * (1 + 0.22 * grit + 0.2 * beds - 0.4 * joint)),
      height: 0.001 * grit + 0.002 * beds + 0.004 * stains - 0.004 * joint,
      roughness: 0.9,
    }
  },
}

export const brickWall: Sample = {
  name: 'brick-wall',
  partNames: ['wall', 'plinth', 'coping'],
  async build(palette) {
    const [bricks, stone] = [await addFinish(palette, brick), await addFinish(palette, sandstone)]
    // Height, how far it stands out from the brickwork, and what comes above: a plinth, the bricks and a coping.
    const profile = [
      [0, 0.035, stone],
      [0.19, 0.035, stone],
      [0.225, 0, bricks],
      [1.575, 0, stone],
      [1.575, 0.032, stone],
      [1.583, 0.04, stone],
      [1.64, 0.04, stone],
      [1.652, 0.03, stone],
      [1.69, -0.09, stone],
    ]
    const rings = profile.map(([y, out, material]) => ({
      points: slab(y, 5.5 * LENGTH + out, LENGTH / 2 + out, 0.006),
      material,
    }))
    return [rings.slice(2, 4), rings.slice(0, 3), rings.slice(3)].map((own, part) =>
      loft(
        own,
        (corner) => {
          const [u, v] = boxMap(corner)
          return part === 0 ? [(u + LENGTH / 2) / SPAN, v / SPAN] : [u / STONE_SPAN, v / STONE_SPAN]
        },
        part,
      ),
    )
  },
  settings: {
    material: 'brick',
    pattern: 'normal',
    fragments: 120,
    parts: [
      { name: 'plinth', material: 'stone' },
      { name: 'coping', material: 'stone' },
    ],
    crackMap: {},
    anchor: 'base',
    impacts: [{ point: [-0.3, 1, LENGTH / 2], direction: [0, 0, -1] }],
  },
}
