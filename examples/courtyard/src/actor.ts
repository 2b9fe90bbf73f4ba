import RAPIER from '@dimforge/rapier3d-compat'
import type { PushBody } from 'shardwright/runtime'
import { Vector3, type Group } from 'three'
import { figureOf } from './figures.ts'
import { crowd, stage, table, world } from './worlds.ts'

/** The fixed time step, in seconds. */
export const STEP = 1 / 60

/** A character. Its size, colour and mass come from its class in the mass table. */
export abstract class Actor {
  readonly body: PushBody
  readonly figure: Group
  readonly radius: number
  readonly facing = new Vector3(0, 0, 1)
  /** Seconds left in whatever it is doing. */
  protected timer = 0
  readonly #mass: number
  readonly #start: Vector3
  /** In m/s. It dies away. */
  readonly #knock = new Vector3()
  /** Follows the push body in Rapier's world, to plough through rubble. */
  readonly #plough: RAPIER.RigidBody
  #stride = 0

  constructor(kind: string, x: number, z: number) {
    const { shape, mass, color = 'white' } = table.classes.find(({ name }) => name === kind)!
    const { radius, height } = shape as { radius: number; height: number }
    this.radius = radius
    this.#mass = mass
    this.#start = new Vector3(x, height / 2, z)
    this.body = crowd.add({ class: kind, position: this.#start.toArray() })
    this.figure = figureOf(kind, radius, height, color)
    stage.scene.add(this.figure)
    this.#plough = world.createRigidBody(RAPIER.RigidBodyDesc.kinematicPositionBased())
    world.createCollider(RAPIER.ColliderDesc.cylinder(height / 2, 0.8 * radius), this.#plough)
  }

  get position(): Vector3 {
    return new Vector3().copy(this.body.position)
  }

  /** Decides what to do, and moves, for one step. */
  abstract act(): void

  reset(): void {
    this.body.teleport(...this.#start.toArray())
    this.body.charging = false
    this.#plough.setTranslation(this.#start, true)
    this.#knock.setScalar(0)
    this.facing.copy(this.#start).setY(0).negate().normalize()
    this.timer = 0
  }

  /** `impulse` is in N·s, so the heavy hardly notice. */
  knockFrom(point: Vector3, impulse: number): void {
    this.#knock.copy(
      this.position
        .sub(point)
        .setY(0)
        .setLength(impulse / this.#mass),
    )
  }

  /** Call after the crowd has been pushed apart. */
  follow(): void {
    const { position, rotation } = this.figure
    this.#plough.setNextKinematicTranslation(this.body.position)
    position.copy(this.body.position)
    position.y += 0.1 * Math.abs(Math.sin(this.#stride)) + 0.04 * this.#knock.length()
    const lean = this.body.charging ? 0.45 : -0.08 * this.#knock.length()
    rotation.set(lean, Math.atan2(this.facing.x, this.facing.z), 0.08 * Math.sin(this.#stride), 'YXZ')
  }

  /** Turns by `rate` of the way a second. */
  protected turnTo(way: Vector3, rate: number): void {
    const angle = Math.atan2(this.facing.z * way.x - this.facing.x * way.z, this.facing.dot(way))
    this.facing.applyAxisAngle(this.figure.up, angle * Math.min(1, rate * STEP))
  }

  protected walk(speed: number, way = this.facing): void {
    const move = way.clone().multiplyScalar(speed).add(this.#knock).multiplyScalar(STEP)
    this.body.moveBy(move.x, 0, move.z)
    this.#knock.multiplyScalar(1 - 4 * STEP)
    this.#stride += (speed * STEP) / this.radius
    this.timer -= STEP
  }

  /** A point in front of it, at the height of a hit. */
  protected ahead(metres: number): Vector3 {
    return this.position.addScaledVector(this.facing, metres).setY(0.85)
  }
}
