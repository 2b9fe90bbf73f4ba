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
/** More would take a frame's time to find, and could not be told apart. */
export const MOST_OVERLAPS = 20_000

export interface Overlap {
  a: PushBody
  b: PushBody
  point: Vector3
  /** The way that `b` is pushed, which is horizontal under the lock. */
  direction: Vector3
  depth: number
  /** The parts of the depth that `a` and `b` take. */
  shares: [number, number]
}

export function boxOf(body: PushBody): Box3 {
  const { position, middle, half, radius } = body as Body
  const size = new Vector3().copy(half).addScalar(radius).multiplyScalar(2)
  return new Box3().setFromCenterAndSize(new Vector3().copy(position).add(middle), size)
}

/** The overlaps that the next step will work on, or `undefined` if there are too many to show. */
export function overlapsOf({ world, scenario: { table } }: Simulation): Overlap[] | undefined {
  const classOf = (body: Body): MassClass => {
    const entry = table.classes[body.rules.index]
    return { ...entry, mass: (body.charging && entry.chargingMass) || body.mass }
  }
  const push = new Separation()
  try {
    return world.contacts(MOST_OVERLAPS).flatMap((contact): Overlap[] => {
      const [a, b] = [contact.a as Body, contact.b as Body]
      const shares: Overlap['shares'] = [shareOf(table, classOf(a), classOf(b)), shareOf(table, classOf(b), classOf(a))]
      if (contact.distance < FAINTEST || shares[0] + shares[1] === 0) return []
      separate(a, b, push, table.lockVertical && !a.rules.immovable && !b.rules.immovable)
      const shared = boxOf(a).intersect(boxOf(b))
      const point = shared.getCenter(new Vector3())
      // From above, a crowd shows only its heads.
      if (!a.planar) point.y = shared.max.y
      return [{ a, b, point, direction: new Vector3().copy(push), depth: push.depth, shares }]
    })
  } catch (error) {
    if (error instanceof RangeError) return undefined
    throw error
  }
}
