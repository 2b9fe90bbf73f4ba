// Cracks that come one after another meet in tees. Where an example's meet in even forks, the break starts as a net
// of cells, and cracks then cross only some of those.
import type { Fitted } from '../formats/taught.ts'
import { signed } from '../looks/noise.ts'
import { cos, sin } from '../math/portable.ts'
import type { Random } from '../math/random.ts'
import { extentOf, halvesOf, type Line, type Outline } from './outline.ts'
import { stretchOf } from './proposals.ts'

/** How many cells a break of `count` fragments starts as. */
export const cellsIn = (count: number, { net }: Fitted): number => Math.max(1, Math.round(net * count))

/** How far a site of an even net is moved along one axis, and its weight changed, for cells of some size. */
export const shiftOf = ({ scatter }: Fitted, size: number, random: Random): number =>
  0.55 * scatter * size * (signed(random) + signed(random))
export const weightOf = ({ scatter }: Fitted, size: number, random: Random): number =>
  0.8 * scatter * scatter * size * size * signed(random)

/** A power diagram of a disturbed honeycomb. The edges of its cells have the numbers of their walls. */
export function netOn(
  sheet: Outline,
  count: number,
  fitted: Fitted,
  random: Random,
): { cells: Outline[]; walls: Line[] } {
  const stretch = stretchOf(fitted)
  const squeezed = sheet.map((corner) => ({ ...corner, x: corner.x / stretch }))
  const sites = honeycomb(squeezed, count, fitted, random)
  const numbers = new Map<number, number>()
  const walls: Line[] = []
  const cells = sites.map((site, i) => {
    const gaps = sites.map(({ x, y }) => Math.sqrt((x - site.x) * (x - site.x) + (y - site.y) * (y - site.y)))
    const nearest = [...sites.keys()].sort((a, b) => gaps[a] - gaps[b]).slice(1, 16)
    return nearest.reduce((cell, j) => {
      const [nx, ny] = [(sites[j].x - site.x) / gaps[j], (sites[j].y - site.y) / gaps[j]]
      const level = nx * site.x + ny * site.y + (gaps[j] + (site.weight - sites[j].weight) / gaps[j]) / 2
      if (cell.every(({ x, y }) => nx * x + ny * y < level)) return cell
      const pair = Math.min(i, j) * sites.length + Math.max(i, j)
      const norm = Math.sqrt((nx * nx) / (stretch * stretch) + ny * ny)
      if (!numbers.has(pair))
        numbers.set(pair, walls.push({ nx: nx / stretch / norm, ny: ny / norm, level: level / norm }) - 1)
      return halvesOf(cell, { nx, ny, level }, numbers.get(pair)!).behind
    }, squeezed)
  })
  const stretched = (cell: Outline): Outline => cell.map((corner) => ({ ...corner, x: corner.x * stretch }))
  return { cells: cells.filter((cell) => cell.length > 2).map(stretched), walls }
}

function honeycomb(
  sheet: Outline,
  count: number,
  fitted: Fitted,
  random: Random,
): Record<'x' | 'y' | 'weight', number>[] {
  const { area, xx, yy, ...middle } = extentOf(sheet)
  const size = Math.sqrt(area / count)
  const angle = Math.PI * random()
  const [c, s] = [1.075 * size * cos(angle), 1.075 * size * sin(angle)]
  const reach = Math.ceil((3 * Math.sqrt(xx + yy)) / size)
  const sites = []
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      const [u, v] = [column + (row & 1) / 2, 0.866 * row]
      const [x, y] = [middle.x + c * u - s * v, middle.y + s * u + c * v]
      const isInside = sheet.every((to, i) => {
        const from = sheet.at(i - 1)!
        return (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x)
      })
      if (!isInside) continue
      const shift = (): number => shiftOf(fitted, size, random)
      sites.push({ x: x + shift(), y: y + shift(), weight: weightOf(fitted, size, random) })
    }
  }
  return sites
}
