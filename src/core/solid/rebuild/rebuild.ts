import { boundsOf } from '../../geometry/mesh.ts'
import { RayCaster } from '../../geometry/rays.ts'
import { seededRandom } from '../../math/random.ts'
import { add, normalize, scale, type Vec3 } from '../../math/vec3.ts'
import { PATCH } from '../solid.ts'
import { enclosureOf } from '../surface/enclosure.ts'
import { separate } from '../surface/separate.ts'
import type { Surface } from '../surface/surface.ts'
import { windingField, type WindingField } from '../surface/winding-field.ts'
import { Grid, traceFaces, type Traces } from './grid.ts'

const SAMPLES = 1500
/** A point that is enclosed in this share of all directions is inside, however the holes are closed. */
const SURELY_INSIDE = 0.8
/** Of the space that is surely inside. */
const MOST_MISSING = 0.04

/**
 * The space that loose panels surround, ending `inset` behind them so that they stay on the outside. Undefined if the
 * solid leaves little of it empty.
 */
export function missingCore(solid: Surface, faces: Surface, inset: number): Surface | undefined {
  const field = windingField(faces)
  const isEnclosed = enclosureOf(faces)
  if (!lacksMuch(solid, (point) => field(point) > SURELY_INSIDE && isEnclosed(point, SURELY_INSIDE))) return undefined
  const grid = new Grid(faces)
  const traces = traceFaces(faces, grid)
  const inside = grid.mark((point) => field(point) > 0.5 && isEnclosed(point, 0.5), traces)
  return wrap(grid, inside, traces, inset)
}

function lacksMuch(solid: Surface, isInside: (point: Vec3) => boolean): boolean {
  const { low, high } = boundsOf(solid.positions)
  const caster = new RayCaster(solid)
  const random = seededRandom(0)
  const draw = (k: number): number => low[k] + random() * (high[k] - low[k])
  const inside = Array.from({ length: SAMPLES }, (): Vec3 => [draw(0), draw(1), draw(2)]).filter(isInside)
  return inside.filter((point) => caster.windingAt(point) <= 0).length > 2 + MOST_MISSING * inside.length
}

/** The last resort: the space that the faces surround and, where they surround none, a cell's thickness about them. */
export function rebuild(faces: Surface, field: WindingField): Surface {
  const grid = new Grid(faces)
  const traces = traceFaces(faces, grid)
  const inside = grid.mark((point) => Math.abs(field(point)) > 0.5, traces)
  const loose = [...traces.keys()].filter((cell) => !grid.cube(cell).some((node) => inside[node]))
  for (const cell of loose) for (const node of grid.cube(cell)) inside[node] = 1
  return wrap(grid, inside, traces, 0)
}

/** Surface nets: a vertex in each cell that is partly inside, and a quad across each edge that leads outside. */
function wrap(grid: Grid, inside: Uint8Array, traces: Traces, inset: number): Surface {
  const vertices = new Map<number, number>()
  const positions: number[] = []
  const triangles: number[] = []
  const sources: number[] = []
  const vertexIn = (cell: number): number => {
    if (!vertices.has(cell)) {
      const trace = traces.get(cell)
      const onFaces = trace && add(scale(trace.point, 1 / trace.count), scale(normalize(trace.normal), -inset))
      vertices.set(cell, positions.push(...(onFaces ?? meanCrossing(grid, inside, cell))) / 3 - 1)
    }
    return vertices.get(cell)!
  }
  const sourceNear = (cells: number[]): number =>
    traces.get(cells.find((cell) => traces.has(cell)) ?? -1)?.source ?? PATCH

  for (let axis = 0; axis < 3; axis++) {
    const [step, u, v] = [0, 1, 2].map((k) => grid.strides[(axis + k) % 3])
    for (let node = 0; node + step < grid.length; node++) {
      if (inside[node] === inside[node + step]) continue
      const cells = [node, node - u, node - u - v, node - v]
      const [a, b, c, d] = (inside[node] ? cells : cells.toReversed()).map(vertexIn)
      const source = sourceNear([...cells, ...cells.map((cell) => (inside[node] ? cell - step : cell + step))])
      triangles.push(a, b, c, a, c, d)
      sources.push(source, source)
    }
  }
  return separate({
    positions: Float64Array.from(positions),
    triangles: Uint32Array.from(triangles),
    sources: Int32Array.from(sources),
  })
}

/** The mean of the middles of the cell's edges that lead outside. */
function meanCrossing(grid: Grid, inside: Uint8Array, cell: number): Vec3 {
  const nodes = grid.cube(cell)
  const ends = nodes.flatMap((node, corner) =>
    [1, 2, 4].filter((bit) => inside[node] !== inside[nodes[corner ^ bit]]).map(() => grid.pointAt(node)),
  )
  return scale(ends.reduce(add), 1 / ends.length)
}
