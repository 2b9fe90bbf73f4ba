import type Rapier from '@dimforge/rapier3d-deterministic-compat'
import { Matrix4, Vector3 } from 'three'
import { distance, pointAt, type Vec3 } from '../../../core/math/vec3.ts'
import type { Preset } from '../../../runtime/formats/preset.ts'
import type { PieceEvent } from '../../../three/events.ts'
import { PropSimulation } from '../../../three/simulation.ts'
import { loadsOf } from './loads.ts'
import { FRAMES_PER_SECOND, type Aim, type Frame, type TimedDeed } from './timeline.ts'

export interface Scenery {
  preset: Preset
  /** The height of the floor and the size of the prop, in metres. */
  floor: number
  size: number
  /** In a drop test, the height that the whole prop falls from, in metres. */
  drop?: number
}

/** A ball is of stone, in kg/m³. */
const BALL_DENSITY = 2700
/** It is seen flying for this many seconds. */
const FLIGHT = 0.2
/** A click knocks out the fragments within this share of the prop's size. */
const KNOCK_REACH = 0.06
/** A dropped prop leans by this many radians, as nothing lands quite flat. */
const DROP_LEAN = 0.15

/** The game's player, alone on a floor. The same deeds give the same frames, so going back is playing again. */
export class Replay {
  private readonly world: Rapier.World
  private readonly prop: PropSimulation
  private readonly balls: { body: Rapier.RigidBody; radius: number }[] = []
  private readonly events: PieceEvent[] = []
  private loads?: Float32Array
  /** The frame that `step` works out next. */
  next = 0

  constructor(
    private readonly rapier: typeof Rapier,
    private readonly scenery: Scenery,
  ) {
    const { preset, floor, size, drop } = scenery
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
    this.prop = new PropSimulation(preset, physics, drop === undefined ? undefined : raised(scenery, drop))
    for (const type of ['break', 'land'] as const) this.prop.addEventListener(type, (event) => this.note(event))
  }

  /** Gives nothing if the frame is just like the one before. */
  step(deeds: TimedDeed[]): Frame | undefined {
    const { prop, scenery } = this
    const due = deeds.filter(({ frame }) => frame === this.next)
    for (const deed of due) this.perform(deed)
    const isBearing = due.length > 0 || !prop.settled
    this.world.step()
    const hasMoved = prop.update(1 / FRAMES_PER_SECOND) || this.balls.some(({ body }) => !body.isSleeping())
    if (this.next++ > 0 && !hasMoved && !isBearing && this.events.length === 0) return undefined

    const { matrices, broken } = prop
    if (broken && (isBearing || this.events.length > 0)) this.loads = loadsOf(scenery.preset, prop)
    const displaced = scenery.preset.fragments.filter(({ centerOfMass }, i) => {
      const isGone = matrices.subarray(16 * i, 16 * i + 3).every((value) => value === 0)
      return isGone || distance(this.placeOf(i), centerOfMass) > scenery.size / 100
    })
    return {
      matrices: matrices.slice(),
      broken: broken || scenery.drop !== undefined,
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

  private note({ point, material, size, mass, speed, fragments }: PieceEvent): void {
    this.events.push({ point, material, size, mass, speed, fragments })
  }

  private placeOf(fragment: number): Vec3 {
    return pointAt(this.prop.matrices.subarray(16 * fragment), 4)
  }

  private perform(deed: TimedDeed): void {
    if (deed.kind === 'hit') this.prop.hit(deed)
    else if (deed.kind === 'ball') this.throwBall(deed, deed.mass, deed.speed)
    else {
      const { preset, size } = this.scenery
      const nearest = this.prop.fragmentAt(deed.point)
      const isNear = (i: number): boolean => i === nearest || distance(this.placeOf(i), deed.point) < KNOCK_REACH * size
      this.prop.remove([...preset.fragments.keys()].filter(isNear))
    }
  }

  /** It arrives at the point, at that speed and in that direction. */
  private throwBall({ point, direction = [0, 0, -1] }: Aim, mass: number, speed: number): void {
    const { rapier, world } = this
    const radius = Math.cbrt((3 * mass) / (4 * Math.PI * BALL_DENSITY))
    const way = new Vector3(...direction).normalize()
    const velocity = way.clone().multiplyScalar(speed).addScaledVector(world.gravity, -FLIGHT)
    const start = new Vector3(...point)
      .addScaledVector(way, -radius)
      .addScaledVector(velocity, -FLIGHT)
      .addScaledVector(world.gravity, (-FLIGHT * FLIGHT) / 2)
    start.y = Math.max(start.y, this.scenery.floor + radius)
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

/** Leans the prop where it stands, and lifts it until its lowest point is `height` above the floor. */
function raised({ preset, floor }: Scenery, height: number): Matrix4 {
  const pivot = new Vector3(...preset.fragments[0].centerOfMass)
  const lean = new Matrix4().makeRotationAxis(new Vector3(0.6, 0, 0.8), DROP_LEAN)
  lean.setPosition(pivot.clone().sub(pivot.clone().applyMatrix4(lean)))
  const point = new Vector3()
  let lowest = Infinity
  for (const { colliders, centerOfMass } of [...preset.fragments, ...preset.statics.map(atOrigin)]) {
    for (const { points } of colliders) {
      for (let i = 0; i < points.length; i += 3) {
        lowest = Math.min(
          lowest,
          point
            .fromArray(points, i)
            .add(new Vector3(...centerOfMass))
            .applyMatrix4(lean).y,
        )
      }
    }
  }
  return lean.premultiply(new Matrix4().makeTranslation(0, floor + height - lowest, 0))
}

const atOrigin = <Part>(part: Part): Part & { centerOfMass: Vec3 } => ({ ...part, centerOfMass: [0, 0, 0] })
