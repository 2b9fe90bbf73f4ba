import type { Actor } from '../../../core/push/actor.ts'
import type { Simulation } from '../../../core/push/simulation.ts'
import type { Body } from '../../../runtime/push/body.ts'
import { separate } from '../../../runtime/push/separate.ts'
import { Separation, Vector } from '../../../runtime/push/vector.ts'

/** Nearer than this many metres, a body rests against a wall. */
const RESTING = 1e-6

/** Steps a simulation, and returns how far others moved one actor, whatever it walked meanwhile. */
export function stepAndMeasureShove(simulation: Simulation, actor: Actor): number {
  const body = actor.body as Body
  const walls = simulation.actors
    .filter(({ immovable }) => immovable && !actor.immovable)
    .map((wall) => wall.body as Body)
    .filter((wall) => !body.rules.ignores(wall.rules))
  const contact = new Separation()
  // A wall that was dragged into it puts it out, which is no part of its push.
  let ejected = 0
  for (const wall of walls) {
    separate(wall, body, contact)
    if (contact.depth > RESTING) ejected = Math.max(ejected, contact.depth)
  }
  simulation.step()
  const shove = new Vector()
  shove.copy(body.push)
  for (const wall of walls) {
    separate(wall, body, contact)
    if (contact.depth > RESTING) ejected = 0
    // A push that a wall took up is no shove.
    const into = contact.x * shove.x + contact.y * shove.y + contact.z * shove.z
    if (contact.depth < -RESTING || into >= 0) continue
    shove.set(shove.x - into * contact.x, shove.y - into * contact.y, shove.z - into * contact.z)
  }
  return Math.max(ejected, Math.hypot(shove.x, shove.y, shove.z))
}
