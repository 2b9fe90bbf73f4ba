import { Brakes } from './brakes.ts'
import { Demands } from './demands.ts'
import { Easing } from './easing.ts'
import { Neighbours } from './neighbours.ts'
import type { Roster } from './roster.ts'
import { Shoves } from './shoves.ts'
import { Vector } from './vector.ts'

const change = new Vector()

/** The stages of a step. It keeps nothing from one step to the next but where the bodies are. */
export class Crowd {
  private readonly roster: Roster
  private readonly neighbours: Neighbours
  private readonly demands = new Demands()
  private readonly brakes: Brakes
  private readonly shoves: Shoves
  private readonly easing: Easing
  private capacity = 0

  constructor(roster: Roster) {
    this.roster = roster
    this.neighbours = new Neighbours(roster)
    this.brakes = new Brakes(roster, this.neighbours, this.demands)
    this.shoves = new Shoves(roster, this.neighbours, this.demands)
    this.easing = new Easing(roster, this.neighbours)
  }

  /** Makes room for the bodies that have been added. */
  reserve(): void {
    const { roster, demands, brakes, shoves, easing } = this
    const count = roster.movers.bodies.length + roster.walls.bodies.length
    if (count <= this.capacity) return
    this.capacity = 2 * count
    for (const stage of [roster, this.neighbours, demands, brakes, shoves, easing]) stage.reserve(this.capacity)
  }

  step(): void {
    const { roster, shoves, easing } = this
    const { movers, walls } = roster
    walls.beginStep()
    roster.fill()
    this.neighbours.find()
    this.brakes.apply()
    shoves.apply()
    easing.findPushes()
    for (let i = 0; i < walls.sweepers.count; i++) {
      roster.readChange(roster.placeOf(walls.sweepers.items[i]), change)
      walls.sweepers.items[i].position.add(change)
    }
    for (let slot = 0; slot < movers.bodies.length; slot++) {
      const body = movers.bodies[slot]
      const place = movers.places[slot]
      const shoved = shoves.reached(place)
      if (shoved) {
        // What it walked into a wall would otherwise swallow the shove.
        body.position.copy(body.settled)
        roster.readMove(place, change)
      } else {
        roster.readChange(place, change)
      }
      body.position.add(change)
      easing.readPush(place, body.push)
      walls.settle(body)
      if (shoved) shoves.addTo(place, body.push)
    }
    walls.endStep()
  }
}
