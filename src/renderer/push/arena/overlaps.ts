import { Box3, Vector3 } from 'three'
import type { Simulation } from '../../../core/push/simulation.ts'
import type { MassClass } from '../../../runtime/formats/masses.ts'
import type { PushBody } from '../../../runtime/push/api.ts'
import type { Body } from '../../../runtime/push/body.ts'
import { separate } from '../../../runtime/push/separate.ts'
import { Separation } from '../../../runtime/push/vector.ts'
import { shareOf } from './classes.ts'

/** Easing never quite ends. Less than this many metres is not shown. */
const FAINTEST = 0.002
/** Arrows for more than this many could not be told apart. */
export const MOST_ARROWS = 2000

export interface Overlap {
  point: Vector3
  /** The way that the second body is pushed, which is horizontal under the lock. */
  direction: Vector3
  depth: number
  /** The parts of the depth that the first and the second take. */
  shares: [number, number]
}

export function boxOf(body: PushBody): Box3 {
  const { position, middle, half, radius } = body as Body
  const size = new Vector3().copy(half).addScalar(radius).multiplyScalar(2)
  return new Box3().setFromCenterAndSize(new Vector3().copy(position).add(middle), size)
}

export interface Survey {
  count: number
  /** In metres. */
  deepest: number
  /** For each actor: its deepest overlap, as a part of the depth that walking may give it. */
  pressures: Float32Array
  /** Empty if there are too many to draw. */
  drawn: Overlap[]
}

/** The overlaps that the next step will work on. */
export function surveyOf({ world, actors, scenario: { table, topDown } }: Simulation): Survey {
  const survey: Survey = { count: 0, deepest: 0, pressures: new Float32Array(actors.length), drawn: [] }
  const { pressures, drawn } = survey
  const classOf = (body: Body): MassClass => {
    const entry = table.classes[body.rules.index]
    return { ...entry, mass: (body.charging && entry.chargingMass) || body.mass }
  }
  const yields = (own: Body, other: Body): boolean => !own.rules.immovable && !own.rules.ignores(other.rules)
  const push = new Separation()
  world.forEachPair((a, b) => {
    if (!yields(a, b) && !yields(b, a)) return
    separate(a, b, push, table.lockVertical && !topDown && !a.rules.immovable && !b.rules.immovable)
    const { depth } = push
    if (depth < FAINTEST) return
    survey.deepest = Math.max(survey.deepest, depth)
    const pressure = depth / Math.min(a.maxDepth, b.maxDepth)
    if (yields(a, b)) pressures[a.serial - 1] = Math.max(pressures[a.serial - 1], pressure)
    if (yields(b, a)) pressures[b.serial - 1] = Math.max(pressures[b.serial - 1], pressure)
    if (++survey.count > MOST_ARROWS) return
    const shared = boxOf(a).intersect(boxOf(b))
    const point = shared.getCenter(new Vector3())
    // From above, a crowd shows only its heads.
    if (!a.planar) point.y = shared.max.y
    const shares: Overlap['shares'] = [shareOf(table, classOf(a), classOf(b)), shareOf(table, classOf(b), classOf(a))]
    drawn.push({ point, direction: new Vector3().copy(push), depth, shares })
  })
  if (survey.count > MOST_ARROWS) drawn.length = 0
  return survey
}
