import type { PushBody } from '../../runtime/push/api.ts'
import type { Scenario, ScenarioBody } from '../formats/scenario.ts'
import { length, normalize, scale, type Vec3 } from '../math/vec3.ts'

export const DEFAULT_SPEED = 3
/** Seconds that a charger stands between charges. */
const WIND_UP = 1.2
/** Metres that a charge carries on past where the player stood. */
const OVERRUN = 3
/** A chaser slows down over the last so many metres, so that it leans on the player and does not overrun them. */
const BRAKING = 3.5

export const gravityOf = ({ gravity, topDown }: Scenario): number => (topDown ? 0 : gravity)

/** A scenario's body in motion: its velocity, and the behaviour that sets it. */
export class Actor {
  readonly velocity: Vec3
  readonly speed: number
  private timer: number

  constructor(
    readonly start: ScenarioBody,
    readonly body: PushBody,
    readonly immovable: boolean,
    private readonly scenario: Scenario,
  ) {
    this.velocity = start.velocity ? [...start.velocity] : [0, 0, 0]
    this.speed = start.speed ?? DEFAULT_SPEED
    this.timer = start.timer ?? WIND_UP
    body.charging = start.charging ?? false
  }

  get position(): Vec3 {
    const { x, y, z } = this.body.position
    return [x, y, z]
  }

  get planar(): boolean {
    return this.scenario.dimensions === 2
  }

  /** In 2D, where nothing falls, bodies walk along y too. */
  get walksVertically(): boolean {
    return this.planar && gravityOf(this.scenario) === 0
  }

  walk([x, y, z]: Vec3): void {
    this.velocity[0] = x
    if (this.walksVertically) this.velocity[1] = y
    this.velocity[2] = z
  }

  pursue(player: Actor): void {
    const { behavior } = this.start
    if (behavior !== 'chase' && behavior !== 'charge') return
    const [from, to] = [this.body.position, player.body.position]
    const way: Vec3 = [to.x - from.x, this.walksVertically ? to.y - from.y : 0, to.z - from.z]
    if (behavior === 'chase') {
      this.walk(scale(way, this.speed / Math.max(length(way), BRAKING)))
      return
    }
    this.timer -= this.scenario.dt
    if (this.timer > 0) return
    const charging = !this.body.charging && this.speed > 0
    this.body.charging = charging
    this.timer = charging ? (length(way) + OVERRUN) / this.speed : WIND_UP
    this.walk(scale(normalize(way), charging ? this.speed : 0))
  }

  /** As a scenario would start it from here. */
  snapshot(): ScenarioBody {
    const { velocity: _velocity, charging: _charging, ...rest } = this.start
    return {
      ...rest,
      position: this.position,
      ...(this.velocity.some((part) => part !== 0) && { velocity: [...this.velocity] }),
      ...(this.body.charging && { charging: true }),
      ...(rest.behavior === 'charge' && { timer: this.timer }),
    }
  }
}
