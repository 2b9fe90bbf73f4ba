import type { Body } from './body.ts'
import { BodyList, BroadPhase } from './broad-phase.ts'
import { pathOf, slide } from './slide.ts'
import { Vector } from './vector.ts'

const clear = new Vector()

/** The immovable bodies. Those that stand still have the last word, so a sweeper presses nobody through them. */
export class Walls extends BroadPhase {
  readonly sweepers = new BodyList()
  /** Those near the last path that was looked at, and those of them that stand still. */
  readonly near = new BodyList()
  private readonly fixed = new BodyList()

  beginStep(): void {
    const { bodies, sweepers } = this
    sweepers.count = 0
    for (let slot = 0; slot < bodies.length; slot++) {
      const wall = bodies[slot]
      clear.setDifference(wall.position, wall.settled)
      wall.sweeping = wall.rules.crushes || !clear.isZero()
      if (wall.sweeping) sweepers.items[sweepers.count++] = wall
    }
    this.build()
  }

  endStep(): void {
    const { sweepers } = this
    for (let i = 0; i < sweepers.count; i++) {
      sweepers.items[i].settled.copy(sweepers.items[i].position)
      sweepers.items[i].sweeping = false
    }
  }

  /** Finds those near the way from where a body settled to its position. */
  findNear(body: Body): void {
    const { near, fixed } = this
    near.count = fixed.count = 0
    if (this.bodies.length > 0) this.collect(pathOf(body), near)
    for (let i = 0; i < near.count; i++) if (!near.items[i].sweeping) fixed.items[fixed.count++] = near.items[i]
  }

  /** Slides a body from where it settled to its position, along those that stand still. */
  stop(body: Body): void {
    this.findNear(body)
    slide(body, this.fixed)
  }

  /** Ends a body's step: it takes its push, and is put out of them all. */
  settle(body: Body): void {
    const { position, settled, push } = body
    clear.copy(position)
    position.add(push)
    this.findNear(body)
    if (this.near.count === this.fixed.count) {
      slide(body, this.fixed)
    } else {
      // Its move is clear of the sweepers where they end, though its start may not be. Its push is not.
      position.copy(clear)
      this.stop(body)
      settled.copy(position)
      position.add(push)
      this.findNear(body)
      slide(body, this.near)
      this.stop(body)
    }
    settled.copy(position)
  }
}
