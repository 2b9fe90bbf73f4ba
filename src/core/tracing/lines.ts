import type { Regions } from './regions.ts'

/** In pixels from the picture's top left corner. */
export type Point = [x: number, y: number]

/** The border between two regions, from junction to junction. A closed one ends where it starts. */
export interface Line {
  points: Point[]
  /** The regions on each side. Going along +x, `before` is on the side of lower y. */
  before: number
  after: number
}

const STEPS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
]
/** The four pixels about a corner. A step runs between the one of its own number and the next. */
const AROUND: Point[] = [
  [0, -1],
  [0, 0],
  [-1, 0],
  [-1, -1],
]

/** The borders between regions, each straightened as far as it can be within `tolerance` pixels. */
export function linesOf({ width, height, values }: Regions, tolerance: number): Line[] {
  const regionAt = (x: number, y: number, k: number): number => {
    const [column, row] = [x + AROUND[k & 3][0], y + AROUND[k & 3][1]]
    return column < 0 || row < 0 || column >= width || row >= height ? -1 : values[row * width + column]
  }
  const waysFrom = (x: number, y: number): number[] =>
    [0, 1, 2, 3].filter((way) => {
      const [before, after] = [regionAt(x, y, way), regionAt(x, y, way + 1)]
      return before !== after && before >= 0 && after >= 0
    })
  const walked = new Uint8Array((width + 1) * (height + 1))
  const lines: Line[] = []

  function walk(start: Point, first: number): void {
    const points = [start]
    let [x, y] = start
    for (let way = first; !(walked[y * (width + 1) + x] & (1 << way));) {
      const back = way ^ 2
      walked[y * (width + 1) + x] |= 1 << way
      points.push([(x += STEPS[way][0]), (y += STEPS[way][1])])
      walked[y * (width + 1) + x] |= 1 << back
      const ways = waysFrom(x, y)
      if (ways.length !== 2) break
      way = ways[0] + ways[1] - back
    }
    if (points.length === 1) return
    lines.push({
      points: straightened(points, tolerance),
      before: regionAt(...start, first),
      after: regionAt(...start, first + 1),
    })
  }

  const corners: Point[] = []
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      const at = y * width + x
      const isInside = x > 0 && y > 0 && x < width && y < height
      const own = values[at]
      if (!isInside || own !== values[at - 1] || own !== values[at - width] || own !== values[at - width - 1])
        corners.push([x, y])
    }
  }
  // Junctions and ends first. What is left are the borders of islands.
  for (const isLoop of [false, true]) {
    for (const corner of corners) {
      const ways = waysFrom(...corner)
      if ((ways.length === 2) === isLoop) for (const way of ways) walk(corner, way)
    }
  }
  return lines
}

/** Douglas and Peucker's method. */
function straightened(points: Point[], tolerance: number): Point[] {
  const kept = new Set([0, points.length - 1])
  for (const spans = [[0, points.length - 1]]; spans.length > 0;) {
    const [first, last] = spans.pop()!
    const [dx, dy] = [points[last][0] - points[first][0], points[last][1] - points[first][1]]
    const chord = Math.sqrt(dx * dx + dy * dy)
    let [furthest, most] = [-1, tolerance]
    for (let i = first + 1; i < last; i++) {
      const [x, y] = [points[i][0] - points[first][0], points[i][1] - points[first][1]]
      const offset = chord > 0 ? Math.abs(x * dy - y * dx) / chord : Math.sqrt(x * x + y * y)
      if (offset > most) [furthest, most] = [i, offset]
    }
    if (furthest < 0) continue
    kept.add(furthest)
    spans.push([first, furthest], [furthest, last])
  }
  return points.filter((_, i) => kept.has(i))
}
