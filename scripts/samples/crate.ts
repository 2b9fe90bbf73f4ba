import type { Section } from '../../src/core/import/source.ts'
import type { Vec3 } from '../../src/core/math/vec3.ts'
import { addFinish, type Finish } from '../textures/finish.ts'
import { blend, hash, noise } from '../textures/noise.ts'
import { loft, slab } from './loft.ts'
import type { Sample } from './sample.ts'

const SPAN = 1
/** In metres: half the crate's side, and the sections of its boards and battens. */
const HALF = 0.4
const BOARD = { width: 0.194, thickness: 0.018 }
const BATTEN = { width: 0.08, thickness: 0.022 }
const ROWS = [-0.3, -0.1, 0.1, 0.3]

const pine: Finish = {
  name: 'pine',
  pixels: 512,
  span: SPAN,
  at(u, v) {
    const rings = Math.abs(Math.sin(Math.PI * (36 * v + 9 * noise(u, v, [2, 6], 3, 1)))) ** 5
    const fibres = noise(u, v, [6, 160], 2, 2)
    return {
      color: blend([208, 168, 112], [122, 80, 44], 0.22 + 0.3 * rings + 0.7 * fibres + 1.1 * noise(u, v, [1, 5], 3, 3)),
      height: -0.0005 * fibres + 0.0002 * rings,
      roughness: 0.8,
    }
  },
}

interface Timber {
  name: string
  /** The axes, 0 to 2, along its length and through its thickness. */
  along: number
  through: number
  length: number
  section: typeof BOARD
  /** From the crate's middle: along, across and through. */
  place: Vec3
}

const SIGNS = [1, -1]
const board = (name: string, along: number, through: number, length: number, depth: number): Timber[] =>
  ROWS.map((row) => ({ name, along, through, length, section: BOARD, place: [0, row, depth] }))
/** Four battens round the edge of a side. */
const frame = (along: number, through: number, depth: number): Timber[] =>
  SIGNS.flatMap((sign) => {
    const place: Vec3 = [0, sign * (HALF - BATTEN.width / 2), depth]
    const batten = { name: 'batten', through, section: BATTEN, place }
    return [
      { ...batten, along: 1, length: 2 * HALF },
      { ...batten, along, length: 2 * (HALF - BATTEN.width) },
    ]
  })

const WALL = HALF - BOARD.thickness / 2
const TIMBERS = SIGNS.flatMap((sign) => [
  ...board('side', 0, 2, 2 * HALF, sign * WALL),
  ...board('end', 2, 0, 2 * (HALF - BOARD.thickness), sign * WALL),
  ...board(sign > 0 ? 'lid' : 'floor', 0, 1, 2 * HALF, sign * (ROWS[3] + BOARD.width / 2 + BOARD.thickness / 2)),
  ...frame(0, 2, sign * (HALF + BATTEN.thickness / 2)),
  ...frame(2, 0, sign * (HALF + BATTEN.thickness / 2)),
])
const FLOOR = ROWS[3] + BOARD.width / 2 + BOARD.thickness

function timber({ along, through, length, section, place }: Timber, part: number, material: number): Section {
  const axes = [along, 3 - along - through, through]
  // Swapping two axes mirrors a ring, and it must then run the other way.
  const isMirrored = (along + 1) % 3 === axes[1]
  const outline = slab(0, section.width / 2, section.thickness / 2, 0.002)
  const rings = [-length / 2, length / 2].map((end) => ({
    material,
    points: (isMirrored ? outline.toReversed() : outline).map(([across, , depth]) => {
      const point: Vec3 = [0, FLOOR, 0]
      ;[end, across, depth].forEach((offset, k) => (point[axes[k]] += offset + place[k]))
      return point
    }),
  }))
  return loft(
    rings,
    ({ point, isLid }) => [
      (isLid ? 8 * point[through] : point[along]) / SPAN + hash(part, 0, 1),
      (point[axes[1]] + (isLid ? 0 : point[through])) / SPAN + hash(part, 0, 2),
    ],
    part,
  )
}

export const crate: Sample = {
  name: 'crate',
  partNames: TIMBERS.map(({ name }, i) => `${name}_${i + 1}`),
  async build(palette) {
    const material = await addFinish(palette, pine)
    return TIMBERS.map((each, part) => timber(each, part, material))
  },
  settings: {
    material: 'wood',
    pattern: 'normal',
    keepParts: true,
    fragments: 70,
    impacts: [{ point: [0.05, 0.5, HALF], direction: [0, 0, -1] }],
  },
}
