import type { Palette } from '../../src/core/import/palette.ts'
import type { Section } from '../../src/core/import/source.ts'
import { addFinish, repeat, stencil, type Finish } from '../textures/finish.ts'
import { boxMap, distancesAlong, loft, slab, upright } from './loft.ts'
import { blend, mix, noise } from '../textures/noise.ts'
import type { Sample } from './sample.ts'

/** A ruled border with a fan in each corner. */
const ETCHING = `<rect x="45" y="36" width="910" height="928" stroke-width="9"/>
  <rect x="68" y="54" width="864" height="892" stroke-width="3"/>
  ${repeat(4, (i) => {
    const fan = repeat(
      5,
      (ray) =>
        `<path transform="rotate(${9 + 18 * ray})" d="M38 0L128 -13L${ray % 2 ? 150 : 185} 0L128 13Z" fill="#ccc" stroke="none"/>`,
    )
    const corner = `translate(${i % 2 ? 932 : 68} ${i < 2 ? 54 : 946}) scale(${i % 2 ? -1 : 1} ${i < 2 ? 0.8 : -0.8})`
    return `<g transform="${corner}">${fan}<path d="M0 0H26A26 26 0 0 1 0 26Z" fill="#fff"/></g>`
  })}`

/** A sheet of etched glass around the point at height `y`. */
async function sheet(
  palette: Palette,
  [halfWidth, halfHeight]: number[],
  y: number,
  profile: number[][],
  part: number,
): Promise<Section> {
  const frost = await stencil(ETCHING, 1024)
  const material = await addFinish(palette, {
    name: 'glass',
    pixels: 1024,
    span: 1.4,
    at: (u, v) => ({
      color: blend([150, 205, 210, 80], [236, 246, 246, 205], frost(u, v)),
      height: 0.003 * noise(u, v, [3, 7], 2, 1) - 0.0004 * frost(u, v),
      roughness: mix(0.05, 0.55, frost(u, v)),
    }),
  })
  const rings = profile.map(([z, inset]) => ({
    points: upright(z, halfWidth - inset, halfHeight - inset, y),
    material,
  }))
  // An edge's UVs would have no area without the shift by depth.
  return loft(
    rings,
    ({ point: [px, py, z], isLid }) =>
      [px / halfWidth, (py - y) / halfHeight].map((t) => 0.5 + 0.49 * t + (isLid ? 0 : z / 2)),
    part,
  )
}

export const glassPane: Sample = {
  name: 'glass-pane',
  partNames: ['pane'],
  build: async (palette) => [
    await sheet(
      palette,
      [0.6, 0.75],
      0.75,
      [
        [-0.006, 0.014],
        [-0.003, 0],
        [0.003, 0],
        [0.006, 0.014],
      ],
      0,
    ),
  ],
  settings: {
    material: 'glass',
    pattern: 'radial',
    fragments: 80,
    impacts: [{ point: [0.15, 0.9, 0.006], direction: [0, 0, -1] }],
  },
}

const oak: Finish = {
  name: 'oak',
  pixels: 512,
  span: 0.6,
  at(u, v) {
    const rings = Math.abs(Math.sin(Math.PI * (22 * v + 7 * noise(u, v, [1, 5], 3, 1)))) ** 4
    const pores = noise(u, v, [10, 200], 2, 2)
    return {
      color: blend([164, 112, 64], [84, 48, 26], 0.2 + 0.35 * rings + 0.9 * pores + noise(u, v, [1, 8], 2, 3)),
      height: -0.0004 * pores - 0.0001 * rings,
      roughness: 0.45 + 0.15 * rings,
    }
  },
}

/** Depth, and distance out from the opening: from the back of the frame round the outside to the front, and in again. */
const MOULDING = [
  [-0.015, 0],
  [-0.045, 0.025],
  [-0.045, 0.115],
  [-0.04, 0.12],
  [0.055, 0.12],
  [0.06, 0.115],
  [0.06, 0.095],
  [0.045, 0.085],
  [0.045, 0.05],
  [0.032, 0.048],
  [0.032, 0.022],
  [0.024, 0.008],
  [0.015, 0],
  [-0.015, 0],
]

export const framedWindow: Sample = {
  name: 'framed-window',
  partNames: ['frame', 'glass'],
  async build(palette) {
    const material = await addFinish(palette, oak)
    const [halfWidth, halfHeight, sillHeight] = [0.48, 0.6, 0.05]
    const y = sillHeight + 0.11 + halfHeight
    const across = distancesAlong(MOULDING)
    const frame = loft(
      MOULDING.map(([z, out]) => ({ points: upright(z, halfWidth + out, halfHeight + out, y), material })),
      // The grain runs along each of the four lengths.
      ({ point, ring, face }) => [point[face[0][1] === face[1][1] ? 0 : 1] / oak.span, across[ring] / oak.span],
    )
    const sill = loft(
      [
        [0, 0.015],
        [0.015, 0],
        [sillHeight - 0.008, 0],
        [sillHeight, 0.008],
      ].map(([level, inset]) => ({
        points: slab(level, halfWidth + 0.18 - inset, 0.1 - inset, 0.01, 0.03),
        material,
      })),
      (corner) => boxMap(corner).map((metres) => metres / oak.span),
    )
    return [
      frame,
      sill,
      await sheet(
        palette,
        [halfWidth, halfHeight],
        y,
        [
          [-0.004, 0],
          [0.004, 0],
        ],
        1,
      ),
    ]
  },
  settings: {
    material: 'glass',
    pattern: 'radial',
    fragments: 60,
    impacts: [{ point: [-0.12, 0.85, 0.004], direction: [0, 0, -1] }],
    parts: [{ name: 'frame', breaks: false }],
  },
}
