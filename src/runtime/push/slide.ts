import type { Body } from './body.ts'
import { Bounds } from './bounds.ts'
import type { BodyList } from './broad-phase.ts'
import { separate } from './separate.ts'
import { GROUND, Separation, TOUCH, Vector } from './vector.ts'

/** The part of its thickness that a body may sink into an obstacle, and still be sure to come out where it went in. */
const SINK = 0.25
/** What is left of a move after so many stretches is dropped. */
const MAX_STRETCHES = 16
const MAX_ESCAPES = 12

const contact = new Separation()
const deepest = new Separation()
/** The normal of the last surface that the body was put out of. */
const surface = new Vector()
const remaining = new Vector()
const start = new Vector()
const end = new Vector()
const path = new Bounds()

/** A box that holds every place that `slide` can take the body through. It is reused by the next call. */
export function pathOf(body: Body): Bounds {
  const { position, settled } = body
  remaining.setDifference(position, settled)
  const length = Math.sqrt(remaining.x * remaining.x + remaining.y * remaining.y + remaining.z * remaining.z)
  // Sliding keeps it within the ball that has the move as its diameter. An escape can take it further.
  const margin = length / 2 + body.thickness / 2
  path.setAround(body)
  path.middle.x -= remaining.x / 2
  path.middle.y -= remaining.y / 2
  path.middle.z -= remaining.z / 2
  path.radius += margin
  return path
}

/** Takes a body from where it settled to its position, sliding along the obstacles in its way, and out of them all. */
export function slide(body: Body, obstacles: BodyList): void {
  const { position } = body
  if (obstacles.count === 0) return
  remaining.setDifference(position, body.settled)
  start.copy(body.settled)
  for (let stretch = 0; stretch < MAX_STRETCHES; stretch++) {
    end.copy(position)
    position.copy(start)
    const arrived = advance(body, obstacles)
    // A move that meets nothing ends exactly where it was sent.
    if (arrived && stretch === 0) position.copy(end)
    if (!escape(body, obstacles)) {
      // The gap ahead is too narrow. A body that came from open space goes back there.
      end.copy(position)
      position.copy(start)
      findDeepest(body, obstacles)
      if (deepest.depth <= TOUCH) return
      position.copy(end)
    }
    if (arrived) return
    start.copy(position)
  }
}

/** Moves as far as is sure to cross no obstacle. Returns whether that was all the way. */
function advance(body: Body, obstacles: BodyList): boolean {
  let share = 1
  for (let i = 0; i < obstacles.count; i++) {
    const obstacle = obstacles.items[i]
    if (obstacle === body || body.rules.ignores(obstacle.rules)) continue
    separate(obstacle, body, contact)
    const approach = -(contact.x * remaining.x + contact.y * remaining.y + contact.z * remaining.z)
    const room = Math.max(SINK * body.thickness - contact.depth, 0)
    if (approach > room + TOUCH) share = Math.min(share, room / approach)
  }
  body.position.x += share * remaining.x
  body.position.y += share * remaining.y
  body.position.z += share * remaining.z
  remaining.x *= 1 - share
  remaining.y *= 1 - share
  remaining.z *= 1 - share
  return share === 1
}

/** Puts the body out of every obstacle, the deepest first. Returns false if there is no room for it. */
function escape(body: Body, obstacles: BodyList): boolean {
  const { position } = body
  surface.clear()
  for (let attempt = 0; attempt < MAX_ESCAPES; attempt++) {
    findDeepest(body, obstacles)
    if (deepest.depth <= TOUCH) return true
    if (deepest.y >= GROUND) body.grounded = true
    // In a wedge, leaving one face straight would enter the other again: go along that other face instead.
    const facing = Math.min(deepest.x * surface.x + deepest.y * surface.y + deepest.z * surface.z, 0)
    contact.x = deepest.x - facing * surface.x
    contact.y = deepest.y - facing * surface.y
    contact.z = deepest.z - facing * surface.z
    const opening = 1 - facing * facing
    const pinched = facing < 0 && deepest.depth >= Math.sqrt(Math.max(opening, 0)) * body.thickness
    if (pinched) contact.copy(deepest)
    // Between two faces that it can't leave, it rests midway.
    const distance = deepest.depth / (pinched ? 2 : opening)
    position.x += distance * contact.x
    position.y += distance * contact.y
    position.z += distance * contact.z
    if (pinched) return false
    const into = Math.min(deepest.x * remaining.x + deepest.y * remaining.y + deepest.z * remaining.z, 0) / opening
    remaining.x -= into * contact.x
    remaining.y -= into * contact.y
    remaining.z -= into * contact.z
    surface.copy(deepest)
  }
  return false
}

function findDeepest(body: Body, obstacles: BodyList): void {
  deepest.depth = 0
  let serial = 0
  for (let i = 0; i < obstacles.count; i++) {
    const obstacle = obstacles.items[i]
    if (obstacle === body || body.rules.ignores(obstacle.rules)) continue
    separate(obstacle, body, contact)
    if (contact.depth < deepest.depth || (contact.depth === deepest.depth && obstacle.serial > serial)) continue
    serial = obstacle.serial
    deepest.copy(contact)
    deepest.depth = contact.depth
  }
}
