import type Rapier from '@dimforge/rapier3d-deterministic-compat'
import { Box3, Matrix4, Quaternion, Vector3 } from 'three'
import type { TimedHit } from '../core/formats/animation.ts'
import { distance, pointAt, type Vec3 } from '../core/math/vec3.ts'
import type { Preset } from '../runtime/formats/preset.ts'
import { PropSimulation } from '../three/simulation.ts'
import { ballRadius } from './ball.ts'
import { loadsOf } from './loads.ts'
import { frameAt, FRAMES_PER_SECOND, type Frame, type FrameEvent } from './timeline.ts'

export interface Scenery {
  preset: Preset
  /** The height of the prop's lowest point, in metres. */
  floor: number
}

/** A ball is seen flying for this many seconds. */
const FLIGHT = 0.2
/** A click knocks out the fragments within this share of the prop's size. */
const KNOCK_REACH = 0.06
/** A dropped prop leans by 0.15 radians, as nothing lands quite flat. */
const DROP_LEAN = new Quaternion(0.045, 0, 0.06, 1).normalize()

/** The game's player, alone on a floor. The same hits give the same frames, so going back is playing again. */
export class Replay {
  private readonly world: Rapier.World
  private readonly prop: PropSimulation
  private readonly balls: { body: Rapier.RigidBody; radius: number }[] = []
  private readonly events: FrameEvent[] = []
  private readonly preset: Preset
  private readonly floor: number
  private readonly size: number
  private loads?: Float32Array
  /** The frame that `step` works out next. */
  next = 0

  constructor(
    private readonly rapier: typeof Rapier,
    scenery: Scenery,
  ) {
    const preset = (this.preset = scenery.preset)
    // The editor and a bake measure it on different copies of the prop, which must not set them on different courses.
    const floor = (this.floor = Number(scenery.floor.toFixed(4)) + 0)
    const size = (this.size = sizeOf(preset))
    const drop = preset.settings.animation?.drop
    const world = (this.world = new rapier.World({ x: 0, y: -preset.settings.physics.gravity, z: 0 }))
    world.timestep = 1 / FRAMES_PER_SECOND
    const [x, , z] = preset.fragments[0].centerOfMass
    const [reach, depth] = [Math.max(100, 20 * size), Math.max(1, size)]
    world.createCollider(
      rapier.ColliderDesc.cuboid(reach, depth, reach)
        .setTranslation(x, floor - depth, z)
        .setFriction(preset.friction)
        .setRestitution(preset.bounce),
    )
    const physics = { rapier, world, contactDamage: true, dynamic: drop !== undefined }
    this.prop = new PropSimulation(preset, physics, drop === undefined ? undefined : raised(preset, floor + drop))
    for (const type of ['break', 'land'] as const) this.prop.addEventListener(type, (event) => this.note(event))
  }

  /** Gives nothing if the frame is just like the one before. */
  step(hits: TimedHit[]): Frame | undefined {
    const { prop, preset, size } = this
    const due = hits.filter(({ time }) => frameAt(time) === this.next)
    for (const hit of due) this.perform(hit)
    const isBearing = due.length > 0 || !prop.settled
    this.world.step()
    const hasMoved = prop.update(1 / FRAMES_PER_SECOND) || this.balls.some(({ body }) => !body.isSleeping())
    if (this.next++ > 0 && !hasMoved && !isBearing && this.events.length === 0) return undefined

    const { matrices, broken } = prop
    if (broken && (isBearing || this.events.length > 0)) this.loads = loadsOf(preset, prop)
    const displaced = preset.fragments.filter(({ centerOfMass }, i) => {
      const isGone = matrices.subarray(16 * i, 16 * i + 3).every((value) => value === 0)
      return isGone || distance(this.placeOf(i), centerOfMass) > size / 100
    })
    return {
      matrices: matrices.slice(),
      placement: prop.placement.toArray(),
      broken: broken || preset.settings.animation?.drop !== undefined,
      displaced: broken ? displaced.length : 0,
      balls: this.balls.map(({ body, radius }) => ({
        position: new Vector3().copy(body.translation()).toArray(),
        radius,
      })),
      events: this.events.splice(0),
      loads: this.loads,
    }
  }

  dispose(): void {
    this.world.free()
  }

  private note({ type, point, material, size, mass, speed, fragments }: FrameEvent): void {
    this.events.push({ type, point, material, size, mass, speed, fragments })
  }

  private placeOf(fragment: number): Vec3 {
    return pointAt(this.prop.matrices.subarray(16 * fragment), 4)
  }

  private perform(hit: TimedHit): void {
    if (hit.kind === 'hit') this.prop.hit(hit)
    else if (hit.kind === 'ball') this.throwBall(hit)
    else {
      const [nearest, reach] = [this.prop.fragmentAt(hit.point), KNOCK_REACH * this.size]
      const isNear = (i: number): boolean => i === nearest || distance(this.placeOf(i), hit.point) < reach
      this.prop.remove([...this.preset.fragments.keys()].filter(isNear))
    }
  }

  /** It arrives at the point, at that speed and in that direction. */
  private throwBall({ point, direction = [0, 0, -1], mass, speed }: TimedHit & { kind: 'ball' }): void {
    const { rapier, world } = this
    const radius = ballRadius(mass)
    const way = new Vector3(...direction).normalize()
    const velocity = way.clone().multiplyScalar(speed).addScaledVector(world.gravity, -FLIGHT)
    const start = new Vector3(...point)
      .addScaledVector(way, -radius)
      .addScaledVector(velocity, -FLIGHT)
      .addScaledVector(world.gravity, (-FLIGHT * FLIGHT) / 2)
    start.y = Math.max(start.y, this.floor + radius)
    const body = world.createRigidBody(
      rapier.RigidBodyDesc.dynamic()
        .setTranslation(...start.toArray())
        .setLinvel(...velocity.toArray())
        .setAngularDamping(2)
        .setCcdEnabled(true),
    )
    world.createCollider(rapier.ColliderDesc.ball(radius).setMass(mass), body)
    this.balls.push({ body, radius })
  }
}

/** The box round a prop's colliders, as `placement` puts them. */
function boxOf({ fragments, statics }: Preset, placement = new Matrix4()): Box3 {
  const [box, point] = [new Box3(), new Vector3()]
  for (const [index, body] of [...fragments, ...statics].entries()) {
    const origin = new Vector3(...(fragments[index]?.centerOfMass ?? [0, 0, 0]))
    for (const { points } of body.colliders) {
      for (let i = 0; i < points.length; i += 3) {
        box.expandByPoint(point.fromArray(points, i).add(origin).applyMatrix4(placement))
      }
    }
  }
  return box
}

/** From corner to corner, in metres. */
export const sizeOf = (preset: Preset): number => boxOf(preset).getSize(new Vector3()).length()

/** Leans the prop where it stands, and lifts it until its lowest point is at `height`. */
function raised(preset: Preset, height: number): Matrix4 {
  const pivot = new Vector3(...preset.fragments[0].centerOfMass)
  const lean = new Matrix4().makeRotationFromQuaternion(DROP_LEAN)
  lean.setPosition(pivot.clone().sub(pivot.clone().applyMatrix4(lean)))
  return lean.premultiply(new Matrix4().makeTranslation(0, height - boxOf(preset, lean).min.y, 0))
}
