import type Rapier from '@dimforge/rapier3d-deterministic-compat'
import { distance, pointAt, type Vec3 } from '../../../core/math/vec3.ts'
import type { Preset } from '../../../runtime/formats/preset.ts'
import { PropSimulation } from '../../../three/simulation.ts'
import { FRAMES_PER_SECOND, type Frame, type TimedHit } from './timeline.ts'

export interface Scenery {
  preset: Preset
  /** The height of the floor and the size of the prop, in metres. */
  floor: number
  size: number
}

/** The game's player, alone on a floor. The same hits give the same frames, so going back is playing again. */
export class Replay {
  private readonly world: Rapier.World
  private readonly prop: PropSimulation
  private readonly homes: Vec3[]
  /** How far a fragment may shift, in metres, and still count as in its place. */
  private readonly slack: number
  /** The frame that `step` works out next. */
  next = 0

  constructor(rapier: typeof Rapier, { preset, floor, size }: Scenery) {
    this.world = new rapier.World({ x: 0, y: -preset.settings.physics.gravity, z: 0 })
    this.world.timestep = 1 / FRAMES_PER_SECOND
    const [x, , z] = preset.fragments[0].centerOfMass
    const [reach, depth] = [Math.max(100, 20 * size), Math.max(1, size)]
    this.world.createCollider(
      rapier.ColliderDesc.cuboid(reach, depth, reach)
        .setTranslation(x, floor - depth, z)
        .setFriction(preset.friction)
        .setRestitution(preset.bounce),
    )
    this.homes = preset.fragments.map(({ centerOfMass }) => centerOfMass)
    this.slack = size / 100
    this.prop = new PropSimulation(preset, { rapier, world: this.world })
  }

  /** Gives nothing if the frame is just like the one before. */
  step(hits: TimedHit[]): Frame | undefined {
    const landing = hits.filter(({ frame }) => frame === this.next)
    for (const hit of landing) this.prop.hit(hit)
    this.world.step()
    const hasMoved = this.prop.update(1 / FRAMES_PER_SECOND)
    const isNew = this.next++ === 0 || hasMoved || landing.length > 0
    if (!isNew) return undefined
    const { matrices, broken } = this.prop
    const isDisplaced = (i: number): boolean =>
      distance(pointAt(matrices.subarray(16 * i), 4), this.homes[i]) > this.slack
    return { matrices: matrices.slice(), broken, displaced: this.homes.filter((_, i) => isDisplaced(i)).length }
  }

  dispose(): void {
    this.world.free()
  }
}
