// Where a crowd stands that nobody has placed: in a ring round the origin or, from the side, in a row.
import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import type { MassClass, MassTable } from '../../../runtime/formats/masses.ts'
import { halfSizeOf, PLAIN_SHAPE } from './classes.ts'
import { GOLDEN_ANGLE } from './rubble.ts'

const CLEARING = 2.3
/** In a row, each place is this many widths farther out than the last, which is on the other side. */
const STRIDE = 0.65

export function widthOf({ shape = PLAIN_SHAPE }: MassClass): number {
  const [x, , z] = halfSizeOf(shape)
  return 2 * Math.max(x, z)
}

/** Place number `index` of a crowd of one class, as x and z. */
export function around(index: number, entry: MassClass, planar: boolean): [x: number, z: number] {
  const width = widthOf(entry)
  if (planar) return [(index % 2 === 0 ? 1 : -1) * (CLEARING + width + STRIDE * width * index), 0]
  const distance = Math.hypot(CLEARING + width, width * Math.sqrt(index))
  return [distance * Math.cos(index * GOLDEN_ANGLE), distance * Math.sin(index * GOLDEN_ANGLE)]
}

/** Takes a body from its place in the ring to the same in the row, or back. One that a designer has placed stays. */
export function regrouped(body: ScenarioBody, { classes }: MassTable, toRow: boolean): ScenarioBody {
  const entry = classes.find(({ name }) => name === body.class)
  if (!entry || !body.behavior) return body
  const [x, y, z] = body.position
  const [width, distance] = [widthOf(entry), Math.hypot(x, z)]
  const first = CLEARING + width
  const index = Math.round(toRow ? (distance ** 2 - first ** 2) / width ** 2 : (distance - first) / (STRIDE * width))
  const [from, to] = [around(index, entry, !toRow), around(index, entry, toRow)]
  return index >= 0 && Math.hypot(x - from[0], z - from[1]) < 1e-3 ? { ...body, position: [to[0], y, to[1]] } : body
}
