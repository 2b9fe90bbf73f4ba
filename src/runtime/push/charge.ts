import type { Body } from './body.ts'
import { Vector, type Separation } from './vector.ts'

const heading = new Vector()
const side = new Vector()

/** Turns the part of a push on `body` that runs along the charger's path to the side of that path. */
export function throwAside(body: Body, charger: Body, lockVertical: boolean, push: Separation): void {
  heading.setDifference(charger.position, charger.settled)
  if (lockVertical || !body.planar) heading.y = 0
  if (!heading.normalize()) return
  const ahead = push.x * heading.x + push.y * heading.y + push.z * heading.z
  if (ahead <= 0) return
  // In 2D under the lock there is no side to go to, so the charger passes through.
  side.clear()
  if (!body.planar) side.y = 1
  else if (!lockVertical) side.z = 1
  side.setCross(side, heading)
  const p = body.position
  const q = charger.position
  if (side.x * (p.x - q.x) + side.y * (p.y - q.y) + side.z * (p.z - q.z) < 0) side.negate()
  const thrown = ahead * charger.rules.sidewaysThrow
  const spared = Math.min(ahead, thrown)
  push.x += side.x * thrown - heading.x * spared
  push.y += side.y * thrown - heading.y * spared
  push.z += side.z * thrown - heading.z * spared
  push.depth *= Math.sqrt(push.x * push.x + push.y * push.y + push.z * push.z)
  push.normalize()
}
