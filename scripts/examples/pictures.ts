// Made-up pictures of cracks, to teach looks from. They share no code with the way that props are cracked.
import { encode } from 'fast-png'
import { hillsOf, signed } from '../../src/core/looks/noise.ts'
import { gaussian, seededRandom, type Random } from '../../src/core/math/random.ts'

/** The number of the piece at a place. Both coordinates run from 0 to 1, and y is down. */
type Pieces = (x: number, y: number) => number

export interface Motif {
  pieces(random: Random): Pieces
  /** How far the cracks swing and jitter, as shares of the picture. */
  swing: number
  jitter: number
  /** Whether it has uneven light, grain, stains and cracks that fade out. */
  isPhotograph: boolean
  /** Whether the cracks are lighter than the pieces. */
  isLight?: boolean
}

type Spot = [x: number, y: number]
type Branch = { spots: Spot[]; id: number; wall?: { at: Spot; normal: Spot; sides: Branch[] } }

/** Splits a piece again and again. `bias` favours large ones, and `angleOf` turns their long axis into a crack's normal. */
function split(count: number, bias: number, angleOf: (long: number, random: Random) => number): Motif['pieces'] {
  return (random) => {
    const root: Branch = { spots: Array.from({ length: 20_000 }, () => [random(), random()]), id: 0 }
    const leaves = [root]
    for (let id = 1; leaves.length < count; id += 2) {
      const claims = leaves.map(({ spots }) =>
        spots.length < 80 ? -Infinity : bias * Math.log(spots.length) + gaussian(random),
      )
      const [leaf] = leaves.splice(claims.indexOf(Math.max(...claims)), 1)
      const mean = (of: (spot: Spot) => number): number =>
        leaf.spots.reduce((sum, spot) => sum + of(spot), 0) / leaf.spots.length
      const [cx, cy] = [mean(([x]) => x), mean(([, y]) => y)]
      const long =
        Math.atan2(
          mean(([x, y]) => 2 * (x - cx) * (y - cy)),
          mean(([x, y]) => (x - cx) ** 2 - (y - cy) ** 2),
        ) / 2
      const angle = angleOf(long, random)
      const [px, py] = leaf.spots[Math.floor(random() * leaf.spots.length)]
      const wall = {
        at: [0.75 * cx + 0.25 * px, 0.75 * cy + 0.25 * py] as Spot,
        normal: [Math.cos(angle), Math.sin(angle)] as Spot,
      }
      const sides = [0, 1].map((side) => ({
        spots: leaf.spots.filter((spot) => sideOf(wall, ...spot) === side),
        id: id + side,
      }))
      leaf.wall = { ...wall, sides }
      leaves.push(...sides)
    }
    return (x, y) => {
      let branch = root
      while (branch.wall) branch = branch.wall.sides[sideOf(branch.wall, x, y)]
      return branch.id
    }
  }
}

const sideOf = ({ at, normal }: { at: Spot; normal: Spot }, x: number, y: number): number =>
  Number((x - at[0]) * normal[0] + (y - at[1]) * normal[1] > 0)

/** Voronoi cells of sites that keep `room` times their mean spacing apart. */
function cells(count: number, room: number): Motif['pieces'] {
  return (random) => {
    const sites: Spot[] = []
    while (sites.length < count) {
      const [x, y] = [random(), random()]
      if (sites.every((site) => Math.hypot(site[0] - x, site[1] - y) > room / Math.sqrt(count))) sites.push([x, y])
    }
    return (x, y) => {
      let [nearest, least] = [0, Infinity]
      for (let i = 0; i < count; i++) {
        const gap = (sites[i][0] - x) ** 2 + (sites[i][1] - y) ** 2
        if (gap < least) [nearest, least] = [i, gap]
      }
      return nearest
    }
  }
}

export const MOTIFS = {
  mud: {
    pieces: split(80, 4, (long, random) => long + 0.15 * signed(random)),
    swing: 0.012,
    jitter: 0.002,
    isPhotograph: true,
  },
  charcoal: {
    pieces: split(60, 4, (long, random) =>
      Math.abs(Math.sin(long)) > 0.7 && random() < 0.6 ? long : 0.12 * signed(random),
    ),
    swing: 0.006,
    jitter: 0.002,
    isPhotograph: true,
  },
  ice: {
    pieces: split(70, 0.6, (long, random) => long + 1.2 * signed(random)),
    swing: 0,
    jitter: 0,
    isPhotograph: true,
    isLight: true,
  },
  asphalt: {
    pieces: split(70, 0.3, (long, random) => long + 0.6 * signed(random)),
    swing: 0.008,
    jitter: 0.006,
    isPhotograph: false,
  },
  basalt: { pieces: cells(90, 0.6), swing: 0, jitter: 0, isPhotograph: true },
} satisfies Record<string, Motif>

/** A grey PNG, and the area in pixels of each piece that it truly has. */
export function pictureOf(motif: Motif, size = 640): { png: Uint8Array; areas: number[] } {
  const random = seededRandom(7)
  const pieceAt = motif.pieces(random)
  const [east, south, stains, fading] = [0, 1, 2, 3].map(() => hillsOf(random))
  const labels = new Int32Array(size * size).map((_, at) => {
    const [x, y] = [(at % size) / size, Math.floor(at / size) / size]
    const shift = (hills: typeof east): number =>
      motif.swing > 0 ? motif.swing * hills(x, y, 0.125) + motif.jitter * hills(x, y, 1 / 48) : 0
    return pieceAt(x + shift(east), y + shift(south))
  })
  const areas = new Map<number, number>()
  const data = new Uint8Array(labels.length)
  labels.forEach((label, at) => {
    areas.set(label, (areas.get(label) ?? 0) + 1)
    const [column, row] = [at % size, Math.floor(at / size)]
    const [x, y] = [column / size, row / size]
    let others = 0
    for (let r = Math.max(0, row - 2); r <= Math.min(size - 1, row + 2); r++)
      for (let c = Math.max(0, column - 2); c <= Math.min(size - 1, column + 2); c++)
        others += Number(labels[r * size + c] !== label)
    const depth = motif.isPhotograph ? Math.max(0, Math.min(1, 3.2 + 4 * fading(x, y, 1 / 64))) : 1
    const ink = depth * Math.min(1, others / 9)
    let light = motif.isLight ? 0.25 + 0.6 * ink : 0.85 - 0.65 * ink
    if (motif.isPhotograph) {
      const tone = 1 + 0.06 * Math.sin(12.9 * label) + 0.08 * stains(x, y, 1 / 16)
      light = light * tone * (1.05 - 0.55 * Math.hypot(x - 0.2, y - 0.1)) + 0.03 * gaussian(random)
    }
    data[at] = Math.max(0, Math.min(255, 255 * light))
  })
  return { png: encode({ width: size, height: size, channels: 1, data }), areas: [...areas.values()] }
}
