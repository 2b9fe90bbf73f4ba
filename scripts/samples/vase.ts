import { SplineCurve, Vector2 } from 'three'
import { addFinish, repeat, stencil } from '../textures/finish.ts'
import { distancesAlong, loft, turned } from './loft.ts'
import { blend, mix, noise, smoothstep } from '../textures/noise.ts'
import type { Sample } from './sample.ts'

const WALL = 0.012
const SEGMENTS = 40
/** Radius and height, from the foot to the lip. */
const OUTLINE = [
  [0.105, 0.025],
  [0.125, 0.1],
  [0.185, 0.25],
  [0.22, 0.39],
  [0.19, 0.5],
  [0.105, 0.575],
  [0.075, 0.64],
  [0.085, 0.71],
  [0.12, 0.765],
]

const rule = (y: number, width: number): string => `<path d="M0 ${y}H1000" stroke-width="${width}"/>`
const leaf = (place: string): string =>
  `<path transform="${place}" d="M0 0Q16 -17 44 0Q16 17 0 0" fill="#bbb" stroke-width="2"/>`

function flower(x: number, y: number, size: number): string {
  const petals = (count: number, length: number, fill: string): string =>
    repeat(
      count,
      (i) =>
        `<path transform="rotate(${(360 * i) / count}) scale(${length})" d="M0 0C-34 -30 -16 -52 0 -62C16 -52 34 -30 0 0" fill="${fill}" stroke-width="2.5"/>`,
    )
  return `<g transform="translate(${x} ${y}) scale(${size})">${petals(10, 1, '#555')}${petals(7, 0.66, '#aaa')}<circle r="11" fill="#000" stroke-width="5"/></g>`
}

/** Half of the way round, from the lip down: a key border, leaves, a scroll of flowers and lotus panels. */
const DECORATION = [
  rule(6, 14),
  rule(62, 4),
  repeat(
    10,
    (i) => `<path d="M${100 * i + 8} 52V24H${100 * i + 88}V52H${100 * i + 34}V38H${100 * i + 64}" stroke-width="6"/>`,
  ),
  repeat(
    6,
    (i) =>
      `<path transform="translate(${(1000 * (i + 0.5)) / 6} 232)" d="M-72 0Q-66 -100 0 -150Q66 -100 72 0M0 0V-120" fill="#777" stroke-width="6"/>`,
  ),
  rule(238, 5),
  rule(280, 58),
  rule(322, 4),
  repeat(
    12,
    (i) =>
      `<ellipse cx="${(1000 * (i + 0.5)) / 12}" cy="280" rx="24" ry="15" fill="#fff" stroke="#000" stroke-width="9"/>`,
  ),
  repeat(14, (i) => `<path d="M${(1000 * i) / 14} 324q35.7 48 71.4 0" fill="#666" stroke-width="4"/>`),
  repeat(4, (i) => {
    const curl = `<path d="M0 0C20 -170 230 -170 250 0M235 -55C215 60 70 110 55 10" stroke-width="6"/>
      ${flower(132, -14, 1.12)}${flower(125, 128, 0.42)}${flower(0, -128, 0.3)}
      ${[
        [22, -62, -150],
        [62, -110, -120],
        [118, -127, -40],
        [180, -112, -25],
        [222, -70, -10],
        [190, 30, 65],
        [62, 42, 120],
        [148, 128, -15],
        [102, 128, 195],
      ]
        .map(([x, y, turn]) => leaf(`translate(${x} ${y}) rotate(${turn})`))
        .join('')}`
    return `<g transform="translate(${250 * i} 545) scale(1 ${i % 2 ? -1 : 1})">${curl}</g>`
  }),
  rule(735, 4),
  rule(750, 12),
  repeat(
    7,
    (i) =>
      `<g transform="translate(${(1000 * (i + 0.5)) / 7} 965)" stroke-width="6"><path d="M-62 0V-150Q-62 -180 0 -198Q62 -180 62 -150V0"/><path d="M-36 0V-135Q0 -185 36 -135V0" fill="#999"/></g>`,
  ),
  rule(972, 14),
].join('')

export const vase: Sample = {
  name: 'vase',
  partNames: ['vase'],
  isSmooth: true,
  async build(palette) {
    const ink = await stencil(DECORATION, 1024)
    const material = await addFinish(palette, {
      name: 'porcelain',
      pixels: 1024,
      span: 0.8,
      at(u, v) {
        const wash = ink(u, v) * (0.95 + 0.5 * noise(u, v, [24, 24], 3, 1))
        const color = blend(blend([236, 238, 234], [104, 138, 196], 2 * wash), [18, 40, 122], 2 * wash - 1)
        const foot = smoothstep(0.982, 0.988, v)
        return {
          color: blend(color, [198, 170, 132], foot),
          height: 0.00012 * wash + 0.0005 * noise(u, v, [2, 40], 2, 2),
          roughness: mix(0.14, 0.8, foot),
        }
      },
    })
    const curve = new SplineCurve(OUTLINE.map(([radius, y]) => new Vector2(radius, y)))
    const side = (inset: number, count: number): number[][] =>
      Array.from({ length: count + 1 }, (_, i) => {
        const [point, along] = [curve.getPointAt(i / count), curve.getTangentAt(i / count)]
        return [point.x - inset * along.y, point.y + inset * along.x]
      })
    const outside = [[0.112, 0], [0.115, 0.012], ...side(0, 22)]
    const profile = [...outside, [0.12, 0.772], [0.115, 0.775], ...side(WALL, 22).reverse()]
    const along = distancesAlong(outside)
    const rings = profile.map(([radius, y]) => ({ points: turned(y, SEGMENTS, () => radius), material }))
    // The inside takes a plain strip of the glaze.
    const heightOf = (ring: number, band: number): number =>
      band <= outside.length
        ? 0.998 * ((along[ring] ?? along.at(-1)!) / along.at(-1)!)
        : 0.926 + 0.0001 * (ring - outside.length)
    return [
      loft(rings, ({ ring, band, column, point, isLid }) =>
        isLid
          ? [point[0], (band === 0 ? 0.006 : 0.929) + 0.02 * point[2]]
          : [(2 * column) / SEGMENTS, Math.max(0.002, heightOf(ring, band))],
      ),
    ]
  },
  settings: {
    material: 'ceramic',
    pattern: 'normal',
    fragments: 40,
    impacts: [{ point: [0, 0.39, 0.22], direction: [0, 0, -1] }],
  },
}
