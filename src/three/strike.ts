import { Vector3 } from 'three'
import { localHit, vectorOf, type Hit } from './hit.ts'
import type { PlacedProp } from './placed-prop.ts'
import type { Debris } from './rubble.ts'

/** Strength 1 kicks the debris within this share of the prop's size. */
const KICK_REACH = 0.3
/** A fragment that is faster than this, in m/s, is not lodged. */
const LODGED_SPEED = 0.5

/** Strikes the part of a prop nearest a hit, and kicks the debris around it. Returns how many islands it made. */
export function strike(prop: PlacedProp, hit: Hit): number {
  const point = vectorOf(hit.point)
  const parts = [undefined, ...prop.rubble.pieces].map((piece) => ({
    piece,
    ...prop.bodies.nearest(piece?.fragments ?? prop.fixed, point),
  }))
  const nearestOf = (some: typeof parts): (typeof parts)[number] =>
    some.reduce((best, next) => (next.gap < best.gap ? next : best))

  let { piece: struck } = nearestOf(parts)
  // One fragment can't break, so one that is lodged in its crater passes the hit on.
  if (struck?.fragments.length === 1 && struck.crushed <= 0 && struck.velocity.length() < LODGED_SPEED) {
    const { piece, gap, place } = nearestOf(parts.filter((part) => part.piece?.fragments.length !== 1))
    const isBehindHit = vectorOf(place).sub(point).dot(vectorOf(hit.direction).normalize()) < -gap / 2
    if (gap < 2 * struck.size && !isBehindHit && liesWithin(prop, struck, piece)) struck = piece
  }
  const count = damage(prop, hit, struck)
  for (const { piece, gap } of parts) if (piece && prop.rubble.pieces.has(piece)) kick(prop, piece, hit, gap)
  return count
}

/** Spends a hit on the bonds of a piece or, with none, of what is fixed. Returns how many islands it made. */
export function damage(prop: PlacedProp, hit: Hit, piece?: Debris): number {
  const motion = prop.motionOf(piece)
  const islands = prop.structure.hit(localHit(hit, prop.toWorld(motion)), piece?.fragments[0])
  prop.release(islands, motion, piece)
  return islands.length
}

/** Whether a piece lies where the prop once was, as `host` lies now, and not on the ground beside it. */
function liesWithin(prop: PlacedProp, { body, size }: Debris, host?: Debris): boolean {
  const [{ pose }, centre] = [prop.motionOf(host), body.translation()]
  return prop.preset.fragments.some((_, index) => prop.rubble.placeOf(index, pose).distanceTo(centre) < size)
}

function kick(prop: PlacedProp, piece: Debris, { point, direction, strength = 1 }: Hit, gap: number): void {
  const { impulse, explosionForce } = prop.preset
  const nearness = 1 - gap / (KICK_REACH * prop.size * Math.sqrt(strength))
  if (!(nearness > 0)) return
  const away = new Vector3().copy(piece.body.translation()).sub(vectorOf(point)).normalize()
  const push = nearness * Math.min(piece.mass * explosionForce * Math.sqrt(Math.sqrt(strength)), strength * impulse)
  away.add(vectorOf(direction).normalize()).setLength(push)
  piece.body.applyImpulseAtPoint(away, gap === 0 ? vectorOf(point) : piece.body.translation(), true)
  piece.velocity.copy(piece.body.linvel())
  piece.spin.copy(piece.body.angvel())
}
