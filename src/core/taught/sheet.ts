// The stand-in for practice: a flat, convex sheet, cracked by straight lines whose swerves are only measured.
import { resampled, type Example } from '../likeness/example.ts'
import { Tally, type FigureName, type Histograms } from '../likeness/figures.ts'
import { CRACK_POINTS, DEGREE, formOf, LONG_CRACK, teeOf, turnOf, UNSEEN, wanderOf } from '../likeness/measures.ts'
import { logSizesOf } from '../likeness/mosaic.ts'
import { signed } from '../looks/noise.ts'
import { apportion } from '../math/apportion.ts'
import { atan2, cos, exp, sin } from '../math/portable.ts'
import type { Random } from '../math/random.ts'
import type { Chooser } from './choosers.ts'
import { cellsIn, netOn } from './net.ts'
import { cornerAt } from './observer.ts'
import { extentOf, RIM, type Line, type Outline } from './outline.ts'
import { PROPOSED, type Style, type Task } from './proposals.ts'
import { swerveOf } from './swerve.ts'

/** One measurement, and the number of the crack that is most to thank for it. */
export interface Sample {
  name: FigureName
  value: number
  weight: number
  crack: number
}

export interface Sheet {
  /** The net's walls, and then the rest in the order of their choosing. Each has the crack that made its piece. */
  cracks: { parent: number }[]
  samples: Sample[]
}

/** Part of a crack's length, and the fragment beside it. */
type Bank = { from: number; to: number; piece: number }
type Crack = Sheet['cracks'][number] & { line: Line; curve: number; roughness: number; size: number; banks: Bank[][] }

const FEWEST_CELLS = 4
/** The share of the example's spread of sizes that is left where something else spreads them too. */
export const SHAPED_VARIETY = 0.6

/** The sizes of `count` fragments, like the example's, and 1 on average. `variety` scales their spread. */
export function sizesLike({ sizes }: Example, count: number, variety = 1): number[] {
  const areas = resampled(sizes, count).map((size) => exp(variety * size))
  const mean = areas.reduce((a, b) => a + b) / count
  return areas.map((area) => area / mean)
}

/** A rectangle or a rounder shape, of any proportions and at any angle, that is to give 20 to 140 fragments. */
export function practiceTask(example: Example, random: Random): Task {
  const corners = random() < 0.6 ? 4 : 5 + Math.floor(3 * random())
  // Many props stand square to the picture.
  const upright = (90 * Math.round(random()) - example.direction) * DEGREE
  const [stretch, turn] = [1 + 2 * random() * random(), corners === 4 && random() < 0.5 ? upright : Math.PI * random()]
  const outline = Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * (i + 0.5 + (corners > 4 ? 0.3 * signed(random) : 0))) / corners
    const [x, y] = [stretch * cos(angle), sin(angle)]
    return { x: x * cos(turn) - y * sin(turn), y: x * sin(turn) + y * cos(turn), crack: RIM }
  })
  return { outline, sizes: sizesLike(example, 20 + Math.floor(121 * random())) }
}

/** The pieces that cracking starts from: the whole, or the cells of a net. */
function startOf(whole: Task, { example, fitted }: Style, random: Random): { tasks: Task[]; walls: Line[] } {
  const count = whole.sizes.length
  if (cellsIn(count, fitted) < FEWEST_CELLS) return { tasks: [whole], walls: [] }
  const { cells, walls } = netOn(whole.outline, cellsIn(count, fitted), fitted, random)
  const { area } = extentOf(whole.outline)
  const shares = cells.map((cell) => (count * extentOf(cell).area) / area)
  const counts = apportion(Math.round(cells.length / fitted.net), shares, Array<number>(cells.length).fill(1))
  return {
    tasks: cells.map((outline, i) => ({ outline, sizes: sizesLike(example, counts[i], SHAPED_VARIETY) })),
    walls,
  }
}

/** Where three cells of a net meet. */
function forksOf(cells: Outline[]): Sample[] {
  const forks = new Map<string, number[]>()
  for (const cell of cells) {
    cell.forEach(({ x, y, crack }, i) => {
      const [from, to] = [cell.at(i - 1)!, cell[(i + 1) % cell.length]]
      if (crack === RIM || from.crack === RIM) return
      const [ax, ay, bx, by] = [to.x - x, to.y - y, from.x - x, from.y - y]
      const place = `${Math.round(1e6 * x)},${Math.round(1e6 * y)}`
      forks.set(place, [...(forks.get(place) ?? []), atan2(ax * by - ay * bx, ax * bx + ay * by) / DEGREE])
    })
  }
  return [...forks.values()].flatMap((angles) => [
    { name: 'corner', value: Math.min(...angles), weight: 1, crack: RIM },
    { name: 'tee', value: teeOf(Math.max(...angles)), weight: 1, crack: RIM },
  ])
}

export function crackSheet(whole: Task, style: Style, choose: Chooser, random: Random): Sheet {
  const { fitted } = style
  const { tasks, walls } = startOf(whole, style, random)
  const cracks = walls.map((line): Crack => ({ parent: RIM, line, curve: 0, roughness: 0, size: 1, banks: [[], []] }))
  const samples = walls.length > 0 ? forksOf(tasks.map(({ outline }) => outline)) : []
  const pieces: { outline: Outline; parent: number }[] = []
  for (const waiting = tasks.map((task) => ({ ...task, parent: RIM })); waiting.length > 0;) {
    const task = waiting.pop()!
    const count = task.sizes.length
    if (count === 1) {
      pieces.push(task)
      continue
    }
    const { division, line, halves, curve, roughness } = choose(task, random)
    const crack = cracks.length
    const size = Math.sqrt(extentOf(task.outline).area / count)
    cracks.push({ parent: task.parent, line, curve, roughness, size, banks: [[], []] })
    for (const end of halves.ends) {
      if (end.crack === RIM) continue
      samples.push({ name: 'corner', value: cornerAt(end), weight: 1, crack })
      samples.push({ name: 'tee', value: 1, weight: 1, crack })
    }
    for (const side of ['front', 'behind'] as const) {
      for (const corner of halves[side]) if (corner.crack === PROPOSED) corner.crack = crack
      waiting.push({ outline: halves[side], sizes: division[side], parent: crack })
    }
  }

  const extents = pieces.map(({ outline }) => extentOf(outline))
  const areas = extents.map(({ area }) => area)
  const sizes = logSizesOf(areas)
  const typical = Math.sqrt(Float64Array.from(areas).sort()[areas.length >> 1])
  pieces.forEach(({ outline, parent }, piece) => {
    const values = { ...formOf(areas[piece], extents[piece]), size: sizes[piece] }
    for (const name of ['size', 'slenderness', 'direction', 'sharpness'] as const)
      samples.push({ name, value: values[name], weight: 1, crack: parent })
    outline.forEach(({ x, y, crack }, i) => {
      if (!cracks[crack]) return
      const { line, banks } = cracks[crack]
      const next = outline[(i + 1) % outline.length]
      const [a, b] = [line.ny * x - line.nx * y, line.ny * next.x - line.nx * next.y]
      banks[Number(a < b)].push({ from: Math.min(a, b), to: Math.max(a, b), piece })
    })
  })

  cracks.forEach(({ line, curve, roughness, size, banks }, crack) => {
    const { broad, fine } = swerveOf({ curve: curve * fitted.curve, roughness: roughness * fitted.roughness }, random)
    const heading = turnOf(line.ny, line.nx)
    for (const one of banks[0]) {
      for (const other of banks[1]) {
        const from = Math.max(one.from, other.from)
        const long = Math.min(one.to, other.to) - from
        if (!(long > 0)) continue
        samples.push({ name: 'heading', value: heading, weight: long, crack })
        const value = Math.abs(sizes[one.piece] - sizes[other.piece])
        for (const { piece } of [one, other])
          samples.push({ name: 'neighbours', value, weight: 0.5, crack: pieces[piece].parent })
        if (long < LONG_CRACK * typical) continue
        const offsets: number[] = []
        for (let i = 0.5; i < CRACK_POINTS; i++) {
          const u = from + (i * long) / CRACK_POINTS
          offsets.push(broad(u, 0, size) + fine(u, 0, size))
        }
        const wander = wanderOf(offsets, long, UNSEEN * typical)
        for (const name of ['curve', 'roughness'] as const)
          samples.push({ name, value: wander[name], weight: 1, crack })
      }
    }
  })
  return { cracks, samples }
}

export function tallyOf(...sheets: Sheet[]): Tally {
  const tally = new Tally()
  for (const { samples } of sheets) for (const { name, value, weight } of samples) tally.add(name, value, weight)
  return tally
}

export const figuresOfSheets = (...sheets: Sheet[]): Histograms => tallyOf(...sheets).histograms()
