import { add, dot, length, normalize, scale, subtract, type Vec3 } from '../../../core/math/vec3.ts'
import type { Actor } from '../../../core/push/actor.ts'
import type { Simulation } from '../../../core/push/simulation.ts'
import { useArena } from './store.ts'

/** In metres: enough to clear a small enemy. */
const JUMP_HEIGHT = 1.6
/** A jump asked for this many seconds before landing still happens. */
const JUMP_GRACE = 0.15
/** Past this many milliseconds of steps in a frame, the arena runs slow and the window stays responsive. */
const FRAME_BUDGET = 40

/** What the keys and the pointer ask of the next step. */
export const input: {
  /** Right, and forward or up, each from -1 to 1. */
  steering: [right: number, forward: number]
  /** The camera's angle about y, which turns the steering. */
  azimuth: number
  /** The body that is being dragged. */
  held?: { id: string; position: Vec3 }
} = { steering: [0, 0], azimuth: 0 }

let wasSteered = false
let jumpWindow = 0
let unspent = 0

/** Steering a scene that has not begun begins it. */
export function wake(): void {
  if (useArena.getState().steps === 0) useArena.setState({ playing: true })
}

export function jump(): void {
  jumpWindow = JUMP_GRACE
  wake()
}

export function togglePlay(): void {
  useArena.setState(({ playing }) => ({ playing: !playing }))
}

export function stepOnce(): void {
  useArena.setState({ playing: false })
  runSteps(1)
}

export function playFor(seconds: number): void {
  const { dt } = useArena.getState().start
  unspent += seconds
  const count = Math.floor(unspent / dt)
  unspent -= count * dt
  if (count > 0) runSteps(count)
}

function runSteps(count: number): void {
  let { steps, seconds, shoved } = useArena.getState()
  const { simulation, frame } = useArena.getState()
  const deadline = performance.now() + FRAME_BUDGET
  do {
    shoved += step(simulation)
    seconds += simulation.scenario.dt
    steps++
  } while (--count > 0 && performance.now() < deadline)
  useArena.setState({ steps, seconds, shoved, frame: frame + 1 })
}

export function applyHold({ actors }: Simulation): void {
  const { held } = input
  const actor = held && actors.find(({ start }) => start.id === held.id)
  actor?.body.teleport(...held!.position)
  actor?.velocity.fill(0)
}

/** Returns how far the player was shoved. */
function step(simulation: Simulation): number {
  const { player, scenario } = simulation
  if (player) steer(player, scenario.dt, scenario.gravity)
  const unpushed = player && add(player.position, scale(player.velocity, scenario.dt))
  simulation.step()
  // A push that a wall took up is no shove.
  const { x, y, z } = player?.body.push ?? { x: 0, y: 0, z: 0 }
  const along = unpushed ? dot(subtract(player.position, unpushed), normalize([x, y, z])) : 0
  applyHold(simulation)
  return Math.max(0, Math.min(along, length([x, y, z])))
}

function steer(player: Actor, dt: number, gravity: number): void {
  const [right, forward] = input.steering
  const steered = right !== 0 || forward !== 0
  // Left alone, the player keeps the velocity that its scenario gave it.
  if (steered || wasSteered) {
    const [sin, cos] = [Math.sin(input.azimuth), Math.cos(input.azimuth)]
    const way: Vec3 = player.planar
      ? [right, player.walksVertically ? forward : 0, 0]
      : [right * cos - forward * sin, 0, -right * sin - forward * cos]
    player.walk(scale(normalize(way), player.speed))
  }
  wasSteered = steered
  if (jumpWindow > 0 && player.body.grounded) {
    player.velocity[1] = Math.sqrt(2 * gravity * JUMP_HEIGHT)
    jumpWindow = 0
  }
  jumpWindow -= dt
}
