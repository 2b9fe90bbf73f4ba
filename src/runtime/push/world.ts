import type { MassTable } from '../formats/masses.ts'
import type { Contact, Penetration, PushBody, PushBodyOptions } from './api.ts'
import { Body } from './body.ts'
import { Bounds } from './bounds.ts'
import { BodyList, BroadPhase } from './broad-phase.ts'
import { Crowd } from './crowd.ts'
import { Rules } from './rules.ts'
import { separate } from './separate.ts'
import { pathOf, slide } from './slide.ts'
import { Separation, TOUCH } from './vector.ts'

const separation = new Separation()

/**
 * Eases overlapping bodies apart by the rules of a mass table.
 *
 * ```ts
 * const world = new PushWorld(table)
 * const hero = world.add({ class: 'player', position: [0, 0.9, 0] })
 * // Each frame:
 * hero.moveBy(speed * dt, 0, 0)
 * world.step(dt)
 * mesh.position.copy(hero.position)
 * ```
 */
export class PushWorld {
  private readonly rules: Rules
  private readonly planar: boolean
  protected readonly movers = new BroadPhase()
  protected readonly walls = new BroadPhase()
  private readonly crowd: Crowd
  protected readonly nearby = new BodyList()
  private added = 0
  private dt = NaN

  /** With `dimensions: 2`, z is ignored. Y is up in both. */
  constructor(table: MassTable, options: { dimensions?: 2 | 3 } = {}) {
    this.rules = new Rules(table)
    this.planar = options.dimensions === 2
    this.crowd = new Crowd(this.movers, this.rules.classes, table.lockVertical ?? true, this.planar)
  }

  add(options: PushBodyOptions): PushBody {
    const body = new Body(options, this.rules.named(options.class), ++this.added, this.planar)
    const group = body.rules.immovable ? this.walls : this.movers
    group.add(body)
    this.crowd.reserve()
    return body
  }

  remove(body: PushBody): void {
    this.movers.remove(body as Body)
    this.walls.remove(body as Body)
  }

  /** Pushes apart for `dt` seconds. Call it once a frame, after moving the bodies. */
  step(dt: number): void {
    if (dt !== this.dt) this.setTimeStep(dt)
    this.walls.build()
    this.crowd.findPushes()
    const { bodies } = this.movers
    for (let slot = 0; slot < bodies.length; slot++) this.settle(bodies[slot])
  }

  /** How to take `b` out of `a`, whatever the table says, or `undefined` if they do not overlap. */
  penetration(a: PushBody, b: PushBody): Penetration | undefined {
    separate(a as Body, b as Body, separation)
    const { x, y, z, depth } = separation
    // Adding 0 turns -0 into 0.
    return depth > TOUCH ? { direction: [x + 0, y + 0, z + 0], distance: depth } : undefined
  }

  /** Every overlap, in the order in which the bodies were added. Finding more than `limit` is a `RangeError`. */
  contacts(limit = Infinity): Contact[] {
    const contacts: (Penetration & { a: Body; b: Body })[] = []
    const visit = (a: Body, b: Body): void => {
      const found = this.penetration(a, b)
      if (found && contacts.push({ a, b, ...found }) > limit) throw new RangeError(`More than ${limit} overlaps.`)
    }
    const { movers, walls, nearby } = this
    for (const group of [movers, walls]) {
      group.build()
      group.forEachPair((a, b) => visit(group.bodyAt(a), group.bodyAt(b)))
    }
    const bounds = new Bounds()
    for (const body of movers.bodies) {
      bounds.setAround(body)
      nearby.count = 0
      walls.collect(bounds, nearby)
      for (const wall of nearby.items.slice(0, nearby.count)) {
        if (body.serial < wall.serial) visit(body, wall)
        else visit(wall, body)
      }
    }
    return contacts.sort((p, q) => p.a.serial - q.a.serial || p.b.serial - q.b.serial)
  }

  private setTimeStep(dt: number): void {
    if (!(dt >= 0 && dt < Infinity)) throw new RangeError('A time step must be finite, and 0 or more.')
    this.dt = dt
    for (let i = 0; i < this.rules.classes.length; i++) this.rules.classes[i].setTimeStep(dt)
  }

  private settle(body: Body): void {
    const { position, push } = body
    this.crowd.takePush(body)
    position.x += push.x
    position.y += push.y
    position.z += push.z
    this.nearby.count = 0
    if (this.walls.bodies.length > 0) this.walls.collect(pathOf(body), this.nearby)
    slide(body, this.nearby)
    body.settled.copy(position)
  }
}
