import { varianceAlong } from '../../geometry/moments.ts'
import type { Random } from '../../math/random.ts'
import { add, distance, dot, normalize, scale, subtract, type Vec3 } from '../../math/vec3.ts'
import type { Cell, Chunk, Course } from '../look.ts'
import { signed } from '../noise.ts'
import { across } from './across.ts'

const TRIES = 14
const NEIGHBOURS = 5

/**
 * Carries on the wall between two cells that divides the chunk best: through few other cells, and near its middle.
 * It is turned by up to `slant`, or a box's cracks would all lie square to its edges.
 * With `follow` at 1 it then keeps to the cells' walls, and at 0 it runs straight on.
 */
export function seam(chunk: Chunk, follow: number, slant: number, random: Random): Course {
  const { cells, count } = chunk
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]
  let best: { normal: Vec3; middle: Vec3; facing: Vec3; cost: number } | undefined
  for (let tries = Math.min(TRIES, 2 * cells.length - 2); tries > 0; tries--) {
    const one = pick(cells)
    const other = pick(nearest(cells, one))
    const normal = normalize(flattened(subtract(other.site, one.site), one.facing))
    const middle = scale(add(one.centroid, other.centroid), 0.5)
    const cost = costOf(cells, normal, dot(normal, middle))
    if (cost < (best?.cost ?? Infinity)) best = { normal, middle, facing: one.facing, cost }
  }
  if (!best) return across(chunk, 0.3, random)

  // Long fragments must keep their way, and even ones leave it less room.
  const { stretch, isEven } = chunk.wanted
  const room = stretch > 1.5 ? 0 : isEven ? 0.5 : 1
  const askew = scale([signed(random), signed(random), signed(random)], room * slant)
  const normal = normalize(add(best.normal, flattened(askew, best.facing)))
  const pivot = add(chunk.centroid, scale(best.normal, dot(best.normal, subtract(best.middle, chunk.centroid))))
  const level = dot(normal, pivot)
  const heightOf = (cell: Cell): number => dot(normal, cell.centroid) - level
  const behind = cells.filter((cell) => heightOf(cell) < 0)
  const front = cells.filter((cell) => heightOf(cell) >= 0)
  const [lining, facing] = [behind, front].map((side) =>
    side.filter((cell) => Math.abs(heightOf(cell)) < 2 * cell.size),
  )
  return {
    normal,
    place: Math.max(1, Math.min(count - 1, Math.round((count * behind.length) / cells.length))) / count,
    stray({ at, size }) {
      const [a, b] = [holder(lining, at), holder(facing, at)]
      if (!a || !b) return 0
      const ahead = (powerAt(b, at) - powerAt(a, at)) / (2 * distance(a.site, b.site))
      return follow * Math.max(-size / 2, Math.min(size / 2, ahead))
    },
  }
}

const flattened = (way: Vec3, facing: Vec3): Vec3 => subtract(way, scale(facing, dot(facing, way)))

function nearest(cells: Cell[], to: Cell): Cell[] {
  const gaps = cells.map((cell) => (cell === to ? Infinity : distance(cell.centroid, to.centroid)))
  const limit = Float64Array.from(gaps).sort()[Math.min(NEIGHBOURS, cells.length - 1) - 1]
  return cells.filter((_, i) => gaps[i] <= limit)
}

function costOf(cells: Cell[], normal: Vec3, level: number): number {
  let [spoilt, behind] = [0.3, 0]
  for (const { centroid, covariance, size, facing } of cells) {
    const height = dot(normal, centroid) - level
    if (height < 0) behind++
    const depth = 1 - Math.abs(height) / Math.sqrt(3 * varianceAlong(covariance, normal))
    if (depth > 0) spoilt += depth * depth
    // A crack that grazes a shell leaves an edge as thin as a feather.
    const grazing = dot(normal, facing) * dot(normal, facing)
    if (Math.abs(height) < size / 2) spoilt += 3 * grazing * grazing
  }
  return spoilt / (behind * (cells.length - behind))
}

function powerAt({ site, power }: Cell, point: Vec3): number {
  const x = point[0] - site[0]
  const y = point[1] - site[1]
  const z = point[2] - site[2]
  return x * x + y * y + z * z - power
}

function holder(cells: Cell[], point: Vec3): Cell | undefined {
  let found: Cell | undefined
  let least = Infinity
  for (const cell of cells) {
    const power = powerAt(cell, point)
    if (power >= least) continue
    found = cell
    least = power
  }
  return found
}
