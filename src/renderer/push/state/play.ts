import { batch, signal } from '@preact/signals-core'
import { normalize, scale, type Vec3 } from '../../../core/math/vec3.ts'
import { gravityOf, type Actor } from '../../../core/push/actor.ts'
import type { Simulation } from '../../../core/push/simulation.ts'
import { stepAndMeasureShove } from '../arena/shove.ts'
import type { Arena } from './arena.ts'

/** In metres: enough to clear a small enemy. */
const JUMP_HEIGHT = 1.6
/** A jump asked for this many seconds before landing still happens. */
const JUMP_GRACE = 0.15
/** Past this many milliseconds of steps in a frame, the arena runs slow and the window stays responsive. */
const FRAME_BUDGET = 40

/** `shoved` is how far others have pushed the player, in metres. */
const UNPLAYED = { steps: 0, seconds: 0, shoved: 0 }

/** Steps the arena's simulation, as the keys and the pointer ask. */
export class Play {
  readonly isPlaying = signal(false)
  readonly clock = signal(UNPLAYED)
  /** Rises whenever bodies have moved. */
  readonly frame = signal(0)
  /** Right, and forward or up, each from -1 to 1. */
  steering: [right: number, forward: number] = [0, 0]
  /** The camera's angle about y, which turns the steering. */
  azimuth = 0
  /** The body that is being dragged. */
  held?: { id: string; position: Vec3 }
  private wasSteered = false
  private jumpWindow = 0
  private unspent = 0

  constructor(private readonly arena: Arena) {}

  resetClock(): void {
    this.clock.value = UNPLAYED
  }

  /** Steering a scene that has not begun begins it. */
  wake(): void {
    if (this.clock.value.steps === 0) this.isPlaying.value = true
  }

  jump(): void {
    this.jumpWindow = JUMP_GRACE
    this.wake()
  }

  toggle(): void {
    this.isPlaying.value = !this.isPlaying.value
  }

  stepOnce(): void {
    this.isPlaying.value = false
    this.runSteps(1)
  }

  playFor(seconds: number): void {
    const { dt } = this.arena.scenario.value
    this.unspent += seconds
    const count = Math.floor(this.unspent / dt)
    this.unspent -= count * dt
    if (count > 0) this.runSteps(count)
  }

  /** Keeps a body at a place until `release`. */
  hold(id: string, position: Vec3): void {
    this.held = { id, position }
    this.applyHold(this.arena.simulation.value)
    this.frame.value++
  }

  release(): void {
    const { held } = this
    this.held = undefined
    if (held) this.arena.editBody('Move body', held.id, { position: held.position })
  }

  private runSteps(count: number): void {
    let { steps, seconds, shoved } = this.clock.value
    const simulation = this.arena.simulation.value
    const deadline = performance.now() + FRAME_BUDGET
    do {
      shoved += this.step(simulation)
      seconds += simulation.scenario.dt
      steps++
    } while (--count > 0 && performance.now() < deadline)
    batch(() => {
      this.clock.value = { steps, seconds, shoved }
      this.frame.value++
    })
  }

  private applyHold({ actors }: Simulation): void {
    const { held } = this
    const actor = held && actors.find(({ start }) => start.id === held.id)
    actor?.body.teleport(...held!.position)
    actor?.velocity.fill(0)
  }

  /** Returns how far the player was shoved. */
  private step(simulation: Simulation): number {
    const { player, scenario } = simulation
    if (player) this.steer(player, scenario.dt, gravityOf(scenario))
    let shoved = 0
    if (player) shoved = stepAndMeasureShove(simulation, player)
    else simulation.step()
    this.applyHold(simulation)
    return shoved
  }

  private steer(player: Actor, dt: number, gravity: number): void {
    const [right, forward] = this.steering
    const steered = right !== 0 || forward !== 0
    // Left alone, the player keeps the velocity that its scenario gave it.
    if (steered || this.wasSteered) {
      const [sin, cos] = [Math.sin(this.azimuth), Math.cos(this.azimuth)]
      const way: Vec3 = player.planar
        ? [right, player.walksVertically ? forward : 0, 0]
        : [right * cos - forward * sin, 0, -right * sin - forward * cos]
      player.walk(scale(normalize(way), player.speed))
    }
    this.wasSteered = steered
    if (this.jumpWindow > 0 && player.body.grounded && gravity > 0) {
      player.velocity[1] = Math.sqrt(2 * gravity * JUMP_HEIGHT)
      this.jumpWindow = 0
    }
    this.jumpWindow -= dt
  }
}
