// What each material is like inside. Colours are shades of the material's own, and heights are in metres.
import { GENERATED_SPAN } from '../../src/core/export/inner-maps.ts'
import { blend, Cell, noise, smoothstep } from './noise.ts'

type Inside = (u: number, v: number) => { shade: number[]; height: number }

const grey = (level: number): number[] => [level, level, level]
const times = (shade: number[], factor: number): number[] => shade.map((channel) => channel * factor)

/** Tilted flats that meet in ridges, `count` to a side, with slopes up to `slope`. */
function facets(u: number, v: number, count: number, slope: number, seed: number): number {
  const [du, dv] = [0, 1].map((k) => (0.7 * noise(u, v, [count, count], 3, seed + 50 + k)) / count)
  const cell = new Cell(u + du, v + dv, [count, count], seed)
  const { x, y, margin } = cell
  const tilt = (2 * cell.random(0) - 1) * x + (2 * cell.random(1) - 1) * y
  const rise = tilt * smoothstep(0, 0.3, margin) + (1.2 * cell.random(2) - 0.8) * margin
  return (slope * rise * GENERATED_SPAN) / count
}

/** How deep a place is in one of the round spots that a share of the cells hold, from 0 to 1. */
function spot(u: number, v: number, cells: number[], share: number, seed: number): number {
  const cell = new Cell(u, v, cells, seed)
  const { x, y } = cell
  const radius = 0.08 + 0.2 * cell.random(1) ** 2
  return cell.random(0) < share ? smoothstep(radius + 0.04, 0.6 * radius, Math.hypot(x, y)) : 0
}

const GRAVEL = [
  [0.5, 0.52, 0.57],
  [0.7, 0.7, 0.73],
  [0.36, 0.37, 0.4],
  [1.05, 0.88, 0.68],
  [0.8, 0.66, 0.52],
  [1.45, 1.4, 1.3],
  [0.62, 0.62, 0.62],
]

/** Crushed gravel in sandy mortar. Most stones stand proud; some left with the other side, and their sockets remain. */
const concrete: Inside = (u, v) => {
  const sand = noise(u, v, [128, 128], 2, 1)
  let shade = grey(1.08 + 0.4 * sand + 0.25 * noise(u, v, [5, 5], 4, 2))
  let height = 0.0009 * sand
  const [du, dv] = [3, 4].map((seed) => 0.012 * noise(u, v, [24, 24], 2, seed))
  for (const [count, share] of [
    [70, 0.35],
    [36, 0.4],
    [17, 0.5],
  ]) {
    const cell = new Cell(u + du, v + dv, [count, count], 10 * count)
    const { x, y, margin } = cell
    const depth = Math.min(margin - 0.06 - 0.12 * cell.random(1), 0.52 - Math.hypot(x, y))
    if (cell.random(0) > share || depth < 0) continue
    const cover = smoothstep(0, count / 500, depth)
    const isSocket = cell.random(2) < 0.25
    const stone = isSocket ? grey(0.92) : GRAVEL[Math.floor(cell.random(3) * GRAVEL.length)]
    shade = blend(shade, times(stone, 1 + 0.3 * sand), cover)
    const dome =
      0.09 * smoothstep(0, 0.16, depth) * (1 + 3 * (cell.random(4) - 0.5) * x + 3 * (cell.random(5) - 0.5) * y)
    height = height * (1 - 0.7 * cover) + ((isSocket ? -dome : dome) * GENERATED_SPAN) / count
  }
  const pore = spot(u, v, [34, 34], 0.25, 5)
  height += facets(u, v, 7, 0.26, 20) + 0.016 * noise(u, v, [12, 12], 4, 30) - 0.0015 * pore
  return { shade: times(shade, 1 - 0.6 * pore), height }
}

/** Flakes and steps, with crystals and faint beds. */
const stone: Inside = (u, v) => {
  const crystal = new Cell(u, v, [150, 150], 1).random(0)
  const bed = noise(u + 0.1 * noise(u, v, [3, 3], 3, 2), v + 0.1 * noise(u, v, [3, 3], 3, 3), [2, 9], 4, 4)
  const level = 1 + 0.22 * (crystal - 0.5) + 0.3 * bed - (crystal < 0.04 ? 0.3 : 0)
  const steps = 9 * noise(u, v, [3, 5], 5, 5) + 8
  const terrace = Math.floor(steps) + smoothstep(0.8, 1, steps % 1) - steps
  const flakes = facets(u, v, 5, 0.42, 10) + facets(u, v, 13, 0.34, 20) + facets(u, v, 37, 0.2, 30)
  return {
    shade: [level, level - 0.04 * bed, level - 0.15 * bed],
    height: flakes + 0.0016 * terrace + 0.0003 * crystal,
  }
}

/** Coarse fired clay, with pale and burnt grit, and the flat voids that pressing leaves. */
const brick: Inside = (u, v) => {
  const grit = noise(u, v, [128, 128], 2, 1)
  const firing = noise(u, v, [4, 6], 4, 2)
  const [du, dv] = [3, 4].map((seed) => 0.012 * noise(u, v, [48, 48], 2, seed))
  const [pale, burnt] = [spot(u + du, v + dv, [44, 44], 0.3, 10), spot(u + du, v + dv, [30, 30], 0.25, 20)]
  const hole = spot(u + du, v + dv, [16, 44], 0.22, 30)
  const clay = times([1 + 0.3 * firing, 1 + 0.6 * firing, 1 + 0.5 * firing], (1 + 0.4 * grit) * (1 - 0.6 * hole))
  return {
    shade: blend(blend(clay, [1.25, 1.9, 1.9], pale), [0.35, 0.45, 0.6], burnt),
    height:
      facets(u, v, 9, 0.26, 40) + 0.009 * noise(u, v, [20, 20], 3, 50) + 0.001 * grit + 0.0008 * pale - 0.0015 * hole,
  }
}

/** A fine, chalky body. */
const ceramic: Inside = (u, v) => {
  const grain = noise(u, v, [128, 128], 2, 1)
  const pore = spot(u, v, [70, 70], 0.2, 10)
  return {
    shade: grey(1 + 0.14 * grain + 0.08 * noise(u, v, [16, 16], 3, 2) - 0.25 * pore),
    height: 0.0005 * grain + facets(u, v, 24, 0.14, 20) - 0.0005 * pore,
  }
}

/** Fibres along u, torn out in long strips, across the darker bands of each year's late growth. */
const wood: Inside = (u, v) => {
  const across = v + 0.012 * noise(u, v, [3, 8], 2, 1)
  const fibre = noise(u, across, [4, 128], 2, 2)
  const year = (44 * across + 5 * noise(u, across, [1, 7], 2, 3) + 44) % 1
  const late = smoothstep(0.45, 0.85, year) * smoothstep(1, 0.88, year)
  const [strip, sliver] = [new Cell(u, across, [3, 40], 10), new Cell(u, across, [7, 110], 20)]
  const groove = smoothstep(0.07, 0, strip.margin)
  const level = 1 + 0.5 * fibre + 0.22 * (strip.random(0) - 0.5) + 0.16 * (sliver.random(0) - 0.5) - 0.22 * groove
  return {
    shade: times([1 - 0.22 * late, 1 - 0.34 * late, 1 - 0.44 * late], level),
    height:
      0.0011 * fibre +
      0.002 * strip.random(0) +
      0.008 * (strip.random(1) - 0.5) * strip.y +
      0.0008 * sliver.random(0) +
      0.0003 * late,
  }
}

/** Bright grains, on a torn face. */
const steel: Inside = (u, v) => ({
  shade: grey(0.9 + 0.2 * new Cell(u, v, [170, 170], 1).random(0) + 0.15 * noise(u, v, [6, 6], 3, 2)),
  height: facets(u, v, 110, 0.3, 10) + facets(u, v, 14, 0.16, 20),
})

export const INSIDES = { concrete, stone, brick, ceramic, wood, steel }
