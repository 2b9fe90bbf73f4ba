import { InputError } from '../errors.ts'
import type { Scenario } from '../formats/scenario.ts'
import { MAX_OVERLAPS } from '../limits.ts'
import type { Vec3 } from '../math/vec3.ts'
import { Actor, gravityOf } from './actor.ts'
import { OpenWorld } from './open-world.ts'
import { SolidWorld } from './solid-world.ts'

/** Plays a scenario, for the arena and for `shardwright push` alike. */
export class Simulation {
  readonly world: OpenWorld
  readonly actors: Actor[]
  readonly player: Actor | undefined
  /** How high each actor was sent in the current step. */
  private readonly heights: Float64Array

  constructor(readonly scenario: Scenario) {
    const { table, dimensions, topDown, collision, bodies } = scenario
    const immovable = new Set(table.classes.filter((entry) => entry.immovable).map((entry) => entry.name))
    this.world = new (collision === 'solid' ? SolidWorld : OpenWorld)(table, { dimensions, topDown })
    this.actors = bodies.map((body) => new Actor(body, this.world.add(body), immovable.has(body.class), scenario))
    this.player = this.actors.find(({ start }) => start.behavior === 'player')
    this.heights = new Float64Array(bodies.length)
  }

  step(): void {
    const { actors, player, heights } = this
    const { dt } = this.scenario
    const gravity = gravityOf(this.scenario)
    if (player) for (const actor of actors) actor.pursue(player)
    actors.forEach(({ body, velocity, immovable }, index) => {
      const fall = immovable ? 0 : gravity * dt
      body.moveBy(velocity[0] * dt, (velocity[1] - fall / 2) * dt, velocity[2] * dt)
      velocity[1] -= fall
      heights[index] = body.position.y
    })
    this.world.step(dt)
    if (gravity === 0) return
    actors.forEach(({ body, velocity }, index) => {
      const metCeiling = body.position.y < heights[index] + body.push.y - 1e-6
      if (velocity[1] > 0 ? metCeiling : body.grounded) velocity[1] = 0
    })
  }

  /** A scenario that goes on from here exactly as this one would. */
  snapshot(): Scenario {
    return { ...this.scenario, bodies: this.actors.map((actor) => actor.snapshot()) }
  }
}

export interface ScenarioResult {
  /** The overlaps before the first step. */
  contacts: { a: string; b: string; direction: Vec3; distance: number }[]
  /** The positions after the last. */
  bodies: { id: string; position: Vec3 }[]
}

/** `name` is what messages call the scenario. */
export function runScenario(name: string, scenario: Scenario): ScenarioResult {
  const simulation = new Simulation(scenario)
  const contacts = overlapsOf(name, simulation)
  for (let step = 0; step < scenario.steps; step++) simulation.step()
  return { contacts, bodies: simulation.actors.map(({ start, position }) => ({ id: start.id, position })) }
}

function overlapsOf(name: string, { world, actors }: Simulation): ScenarioResult['contacts'] {
  const ids = new Map(actors.map(({ body, start }) => [body, start.id]))
  try {
    // Named in place, as a second list of two million would not fit a small heap.
    return world
      .contacts(MAX_OVERLAPS)
      .map((contact) => Object.assign(contact, { a: ids.get(contact.a)!, b: ids.get(contact.b)! }))
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    const limit = MAX_OVERLAPS.toLocaleString('en')
    throw new InputError(
      `${name}: bodies: more than the limit of ${limit} pairs overlap at the start. Spread them out.`,
    )
  }
}
