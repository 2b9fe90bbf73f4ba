import type { Line, Point } from '../tracing/lines.ts'

export interface FlatMark {
  place: Point
  region: number
}

/** The circle about a corner reaches this far along its shortest line, and over the radius of its smallest region. */
const ALONG_LINE = 0.4
const INTO_REGION = 0.6

/**
 * Marks whose Voronoi cells have exactly these lines between regions. Each straight stretch gets pairs mirrored across
 * it. Those next to a corner all lie on one circle about it, so that the stretches meet there.
 */
export function marksAlong(lines: Line[], radii: number[]): FlatMark[] {
  const stretches = lines
    .flatMap(({ points, before, after }) =>
      points.slice(1).map((to, i) => {
        const from = points[i]
        const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
        const span = Math.sqrt(dx * dx + dy * dy)
        return {
          from,
          to,
          span,
          x: dx / span,
          y: dy / span,
          before,
          after,
          room: Math.min(radii[before], radii[after]),
        }
      }),
    )
    .filter(({ span }) => span > 0)
  const corners = new Map<string, { radius: number; ways: Point[] }>()
  for (const { from, to, span, x, y, room } of stretches) {
    for (const [end, sign] of [
      [from, 1],
      [to, -1],
    ] as const) {
      const corner = corners.get(end.join()) ?? { radius: Infinity, ways: [] }
      corner.radius = Math.min(corner.radius, ALONG_LINE * span, INTO_REGION * room)
      corner.ways.push([sign * x, sign * y])
      corners.set(end.join(), corner)
    }
  }
  /** How far along a line from the corner, and how far off it, its first pair lies. */
  const firstPairAt = (end: Point): Point => {
    const { radius, ways } = corners.get(end.join())!
    const cosines = ways.flatMap(([x, y], i) => ways.slice(i + 1).map((other) => x * other[0] + y * other[1]))
    const halfSine = Math.sqrt((1 - Math.min(0.99, Math.max(0, ...cosines))) / 2)
    const off = 0.8 * halfSine
    return [radius * Math.sqrt(1 - off * off), radius * off]
  }

  return stretches.flatMap(({ from, to, span, x, y, before, after, room }) => {
    const [[start, startOff], [short, endOff]] = [firstPairAt(from), firstPairAt(to)]
    const between = span - short - start
    const steps = Math.ceil(between / (2 * room))
    return Array.from({ length: steps + 1 }, (_, step): FlatMark[] => {
      const along = start + (between * step) / steps
      const off = step === 0 ? startOff : step === steps ? endOff : Math.min(0.3 * room, (0.3 * between) / steps)
      return [
        { place: [from[0] + along * x + off * y, from[1] + along * y - off * x], region: before },
        { place: [from[0] + along * x - off * y, from[1] + along * y + off * x], region: after },
      ]
    }).flat()
  })
}
