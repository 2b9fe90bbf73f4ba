import type { Brush, Stroke } from '../formats/settings.ts'
import { boundsOf, type Bounds } from '../geometry/mesh.ts'
import { pow } from '../math/portable.ts'
import { pointAt, type Vec3 } from '../math/vec3.ts'

/** A stroke covers earlier ones on its own layer only, so a region can be radial and finer at once. */
const LAYERS: Record<Exclude<Brush, 'erase'>, string> = {
  uniform: 'pattern',
  radial: 'pattern',
  normal: 'pattern',
  finer: 'size',
  coarser: 'size',
  grain: 'grain',
  whole: 'whole',
  anchor: 'anchor',
  crack: 'crack',
}

/** How much of a brush's paint shows at a point, from 0 to 1, after falloff, later strokes and the eraser. */
export function coverage(strokes: readonly Stroke[], brush: Brush, point: Vec3): number {
  if (brush === 'erase') return 0
  let covered = 0
  for (const stroke of strokes) {
    if (stroke.brush === brush) covered += (1 - covered) * opacity(stroke, point)
    else if (covered > 0 && (stroke.brush === 'erase' || LAYERS[stroke.brush] === LAYERS[brush])) {
      covered *= 1 - opacity(stroke, point)
    }
  }
  return covered
}

/** Full paint makes fragments this many times smaller, or larger. */
const PAINT_RATIO = 5

/** How many times smaller the Finer and Coarser paint ask the fragments at a point to be. */
export function paintedFineness(strokes: readonly Stroke[], point: Vec3): number {
  return pow(PAINT_RATIO, coverage(strokes, 'finer', point) - coverage(strokes, 'coarser', point))
}

/** The direction of the grain stroke that shows most at a point. */
export function grainAt(strokes: readonly Stroke[], point: Vec3): Vec3 | undefined {
  let [grain, shown]: [Vec3 | undefined, number] = [undefined, 0]
  for (const stroke of strokes) {
    if (stroke.brush !== 'grain' && stroke.brush !== 'erase') continue
    const added = opacity(stroke, point)
    shown *= 1 - added
    if (stroke.brush === 'grain' && added > shown) [grain, shown] = [stroke.direction ?? courseOf(stroke), added]
  }
  return grain
}

/** The lines that the crack brush drew, less the stretches that were erased since. */
export function drawnLines(strokes: readonly Stroke[]): Vec3[][] {
  return strokes.flatMap(({ brush, points }, i) => {
    if (brush !== 'crack') return []
    const erasers = strokes.slice(i).filter((later) => later.brush === 'erase')
    const lines: Vec3[][] = [[]]
    for (let dab = 0; 3 * dab < points.length; dab++) {
      const point = pointAt(points, dab)
      if (erasers.some((eraser) => opacity(eraser, point) >= 0.5)) lines.push([])
      else lines.at(-1)!.push(point)
    }
    return lines.filter((line) => line.length > 1)
  })
}

/** A grain stroke with no direction of its own runs from its first dab to its last. */
function courseOf({ points }: Stroke): Vec3 | undefined {
  const course = [0, 1, 2].map((axis) => points[points.length - 3 + axis] - points[axis]) as Vec3
  return course.some((x) => x !== 0) ? course : undefined
}

const RUN = 3 * 16
const runBounds = new WeakMap<number[], Bounds[]>()

/** The bounds of each run of dabs, so that a point far from a long stroke costs little. */
function runsOf(points: number[]): Bounds[] {
  let runs = runBounds.get(points)
  if (!runs) {
    runs = []
    for (let first = 0; first < points.length; first += RUN) runs.push(boundsOf(points.slice(first, first + RUN)))
    runBounds.set(points, runs)
  }
  return runs
}

/** One stroke alone: 1 near a dab's centre, fading smoothly to 0 at its radius. Strokes are never changed in place. */
export function opacity({ points, radius, falloff }: Stroke, point: Vec3): number {
  const x = point[0]
  const y = point[1]
  const z = point[2]
  const runs = runsOf(points)
  let nearest = radius * radius
  for (let run = 0; run < runs.length; run++) {
    const { low, high } = runs[run]
    if (x < low[0] - radius || y < low[1] - radius || z < low[2] - radius) continue
    if (x > high[0] + radius || y > high[1] + radius || z > high[2] + radius) continue
    for (let i = run * RUN, end = Math.min(points.length, i + RUN); i < end; i += 3) {
      const dx = points[i] - x
      const dy = points[i + 1] - y
      const dz = points[i + 2] - z
      nearest = Math.min(nearest, dx * dx + dy * dy + dz * dz)
    }
  }
  if (nearest >= radius * radius) return 0
  const depth = 1 - Math.sqrt(nearest) / radius
  if (depth >= falloff) return 1
  const t = depth / falloff
  return t * t * (3 - 2 * t)
}
