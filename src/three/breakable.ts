import { Group, Matrix4, type Object3D } from 'three'
import type { Blow } from '../runtime/breaking/structure.ts'
import { nearestVariant } from '../runtime/breaking/variants.ts'
import type { PresetFragment } from '../runtime/formats/preset.ts'
import { FragmentView } from './fragment-view.ts'
import { blowOf, type Hit } from './hit.ts'
import type { LoadedPreset } from './load.ts'
import type { Physics } from './rapier.ts'
import { PropSimulation } from './simulation.ts'

/** Views whose debris has gone, for the next prop of that preset to break. */
const spareViews = new WeakMap<LoadedPreset, FragmentView[]>()

/**
 * A prop that breaks. Place it like any other object: its body follows until it is broken. Its `castShadow` and
 * `receiveShadow` apply to all of its meshes.
 *
 * @example
 * const wall = new Breakable(await loadPreset('wall.fracture.json'), { rapier: RAPIER, world })
 * scene.add(wall)
 * wall.hit({ point, direction, strength: 1 })
 * wall.update(world.timestep) // after each world.step()
 */
export class Breakable extends Group {
  readonly #variants: LoadedPreset[]
  readonly #physics: Physics
  readonly #intact: Object3D
  readonly #placement = new Matrix4()
  #loaded: LoadedPreset
  #simulation?: PropSimulation
  #view?: FragmentView

  /** Given several variants of one prop, it breaks as the one that was baked nearest the hit. */
  constructor(preset: LoadedPreset | LoadedPreset[], physics: Physics) {
    super()
    this.#variants = [preset].flat()
    if (this.#variants.length === 0) throw new RangeError('A prop needs at least one preset.')
    this.#physics = physics
    this.#loaded = this.#variants[0]
    this.#intact = this.#loaded.intact.clone()
    this.add(this.#intact)
  }

  /** Whether anything has come loose. */
  get broken(): boolean {
    return this.#simulation?.broken ?? false
  }

  /** The fragments that have not come loose, in the model's own space: what still blocks the way. */
  get standing(): PresetFragment[] {
    return this.#simulation?.standing ?? this.#loaded.preset.fragments
  }

  /** Whether every fragment has come loose and faded. */
  get gone(): boolean {
    return this.#simulation?.gone ?? false
  }

  /** Whether a Rapier collider, such as the one a ray met, is part of this prop. */
  owns(collider: { handle: number }): boolean {
    return this.#simulation?.owns(collider) ?? false
  }

  /** A hit in the model's own space: the impact to fracture it with at run time. */
  impactOf(hit: Hit): Blow {
    this.updateWorldMatrix(true, false)
    return blowOf(hit, this.matrixWorld)
  }

  /**
   * Strikes the part of the prop nearest the point, and returns how many islands came loose.
   * While the prop is whole, `fracture` is used in place of its variants.
   */
  hit(hit: Hit, fracture?: LoadedPreset): number {
    const presets = this.#variants.map(({ preset }) => preset)
    const nearest = this.#variants[nearestVariant(presets, this.impactOf(hit).point, Math.random())]
    const simulation = this.#follow(fracture ?? nearest)
    const islands = simulation.hit(hit)
    if (islands > 0) this.#draw(simulation)
    return islands
  }

  /** Call after the world has stepped, with the seconds that it advanced. */
  update(seconds: number): void {
    const simulation = this.#follow(this.#loaded)
    if (simulation.update(seconds)) this.#draw(simulation)
    if (simulation.gone && simulation.preset.statics.length === 0) this.#spareView()
  }

  /** Makes it whole again, wherever it is by the next update. */
  reset(): void {
    this.#spareView()
    this.#simulation?.dispose()
    this.#simulation = undefined
    this.#loaded = this.#variants[0]
    this.add(this.#intact)
  }

  /** Takes it out of the scene and the world. The preset's models stay, as other props may share them. */
  override dispose(): void {
    this.reset()
    for (const variant of this.#variants) {
      for (const view of spareViews.get(variant)?.splice(0) ?? []) view.freeBatches()
    }
    this.removeFromParent()
    // Older releases of three have none.
    super.dispose?.()
  }

  /** While the prop is whole, builds its body anew if it has moved or is to break as another preset. */
  #follow(loaded: LoadedPreset): PropSimulation {
    if (this.#simulation?.broken) return this.#simulation
    this.updateWorldMatrix(true, false)
    if (this.#simulation && loaded === this.#loaded && this.#placement.equals(this.matrixWorld)) return this.#simulation
    const simulation = new PropSimulation(loaded.preset, this.#physics, this.#placement.copy(this.matrixWorld))
    this.#simulation?.dispose()
    this.#loaded = loaded
    this.#shade(this.#intact)
    return (this.#simulation = simulation)
  }

  #draw(simulation: PropSimulation): void {
    if (!this.#view) {
      this.#view = spareViews.get(this.#loaded)?.pop() ?? new FragmentView(this.#loaded)
      this.#shade(this.#view)
      this.remove(this.#intact).add(this.#view)
    }
    this.#view.show(simulation.matrices, this.#placement.determinant() < 0)
  }

  #spareView(): void {
    if (!this.#view) return
    this.remove(this.#view)
    // A fracture made for one hit has materials and textures of its own.
    if (!this.#variants.includes(this.#loaded)) this.#view.freeAll()
    else spareViews.set(this.#loaded, [...(spareViews.get(this.#loaded) ?? []), this.#view])
    this.#view = undefined
  }

  #shade(model: Object3D): void {
    model.traverse((object) =>
      Object.assign(object, { castShadow: this.castShadow, receiveShadow: this.receiveShadow }),
    )
  }
}
