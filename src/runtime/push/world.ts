import type { MassTable } from '../formats/masses.ts'
import type { Contact, Penetration, PushBody, PushBodyOptions } from './api.ts'
import { Body } from './body.ts'
import { Bounds } from './bounds.ts'
import { BodyList, BroadPhase } from './broad-phase.ts'
import { checkTable } from './check.ts'
import { Crowd } from './crowd.ts'
import { overlaps } from './overlaps.ts'
import { Roster } from './roster.ts'
import { Rules } from './rules.ts'
import { separate } from './separate.ts'
import { topDownTable } from './top-down.ts'
import { Separation, TOUCH } from './vector.ts'
import { Walls } from './walls.ts'

/** Bodies this near, against their size, may come to overlap once a step has changed their moves. */
const NEARNESS = 1.125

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
  protected readonly movers = new BroadPhase(NEARNESS)
  protected readonly walls = new Walls()
  private readonly crowd: Crowd
  private added = 0
  private dt = NaN

  /**
   * With `dimensions: 2`, z is ignored, and y is up. With `topDown` too, y is north: the vertical lock is ignored, and
   * each class has the shape that it shows from above.
   */
  constructor(table: MassTable, options: { dimensions?: 2 | 3; topDown?: boolean } = {}) {
    checkTable(table)
    const planar = options.dimensions === 2
    if (options.topDown && !planar) throw new RangeError('A top-down world needs `dimensions: 2`.')
    const played = options.topDown ? topDownTable(table) : table
    this.rules = new Rules(played)
    this.planar = planar
    this.crowd = new Crowd(new Roster(this.movers, this.walls, this.rules.classes, played.lockVertical ?? true, planar))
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

  /** Limits the bodies' moves, and pushes apart for `dt` seconds. Call it once a frame, after moving the bodies. */
  step(dt: number): void {
    if (dt !== this.dt) this.setTimeStep(dt)
    this.crowd.step()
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
    if (limit < Infinity) {
      let count = 0
      this.forEachPair((a, b) => {
        if (overlaps(a, b) && ++count > limit) throw new RangeError(`More than ${limit} overlaps.`)
      })
    }
    const contacts: (Penetration & { a: Body; b: Body })[] = []
    this.forEachPair((a, b) => {
      const found = this.penetration(a, b)
      if (found) contacts.push({ a, b, direction: found.direction, distance: found.distance })
    })
    return contacts.sort((p, q) => p.a.serial - q.a.serial || p.b.serial - q.b.serial)
  }

  /** Visits each pair of bodies that may overlap, the earlier one first. */
  protected forEachPair(visit: (a: Body, b: Body) => void): void {
    const { movers, walls } = this
    for (const group of [movers, walls]) {
      group.build()
      group.forEachPair((a, b) => visit(group.bodyAt(a), group.bodyAt(b)))
    }
    const bounds = new Bounds()
    const nearby = new BodyList()
    for (const body of movers.bodies) {
      bounds.setAround(body)
      nearby.count = 0
      walls.collect(bounds, nearby)
      for (let i = 0; i < nearby.count; i++) {
        const wall = nearby.items[i]
        if (body.serial < wall.serial) visit(body, wall)
        else visit(wall, body)
      }
    }
  }

  private setTimeStep(dt: number): void {
    if (!(dt >= 0 && dt < Infinity)) throw new RangeError('A time step must be finite, and 0 or more.')
    this.dt = dt
    for (let i = 0; i < this.rules.classes.length; i++) this.rules.classes[i].setTimeStep(dt)
  }
}
