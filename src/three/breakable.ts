import { Group, Matrix4, type Object3D, type Object3DEventMap } from 'three'
import { checkAmount, checkIndex } from '../runtime/breaking/checks.ts'
import type { LocalHit } from '../runtime/breaking/hit.ts'
import { nearestVariant } from '../runtime/breaking/variants.ts'
import type { PresetFragment } from '../runtime/formats/preset.ts'
import type { PropEvents } from './events.ts'
import { FragmentView } from './fragment-view.ts'
import { checkHit, checkPlacement, localHit, type Hit, type Point } from './hit.ts'
import type { LoadedPreset } from './load.ts'
import { borrowers } from './buffers.ts'
import type { Physics, RigidBody } from './rapier.ts'
import type { SavedProp } from './saved.ts'
import { PropSimulation } from './simulation.ts'

/** Views whose debris has gone, for the next prop of that preset to break. */
const spareViews = new WeakMap<LoadedPreset, FragmentView[]>()

/**
 * A prop that breaks. Place it like any other object: its body follows until it is broken, and a
 * `dynamic` one follows its body too. It sends `break` and `land` events. Its `castShadow` and
 * `receiveShadow` apply to all of its meshes.
 *
 * @example
 * const wall = new Breakable(await loadPreset('wall.fracture.json'), { rapier: RAPIER, world })
 * scene.add(wall)
 * wall.hit({ point, direction, strength: 1 })
 * wall.update(world.timestep) // after each world.step()
 */
export class Breakable extends Group<Object3DEventMap & PropEvents> {
  readonly #variants: LoadedPreset[]
  readonly #physics: Physics
  readonly #intact: Object3D
  readonly #placement = new Matrix4()
  #loaded: LoadedPreset
  #simulation?: PropSimulation
  #view?: FragmentView
  #isDisposed = false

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

  /** Of a `dynamic` prop: the Rapier body to push and throw. Moving or hitting the prop may replace it. */
  get body(): RigidBody | undefined {
    return this.#isIdle ? undefined : this.#follow(this.#loaded).body
  }

  /** Whether a Rapier collider, such as the one a ray met, is part of this prop. */
  owns(collider: { handle: number }): boolean {
    return this.#simulation?.owns(collider) ?? false
  }

  /** The index of the fragment nearest a point, standing or fallen. Nothing if all have gone. */
  fragmentAt(point: Point): number | undefined {
    return this.#isIdle ? undefined : this.#follow(this.#loaded).fragmentAt(point)
  }

  /** A hit in the model's own space: the impact to fracture it with at run time, or one `fragment` of it as that lies. */
  impactOf(hit: Hit, fragment?: number): LocalHit {
    checkHit(hit)
    this.updateWorldMatrix(true, false)
    checkPlacement(this.matrixWorld)
    const state = fragment === undefined ? undefined : this.#simulation?.stateOf(fragment)
    return localHit(hit, state?.matrix ?? this.matrixWorld)
  }

  /**
   * Strikes the part of the prop nearest the point, and returns how many islands came loose.
   * While the prop is whole, `fracture` is used in place of its variants.
   */
  hit(hit: Hit, fracture?: LoadedPreset): number {
    const presets = this.#variants.map(({ preset }) => preset)
    const nearest = this.#variants[nearestVariant(presets, this.impactOf(hit).point, Math.random())]
    if (this.#isIdle) return 0
    const simulation = this.#follow(fracture ?? nearest)
    const islands = simulation.hit(hit)
    if (islands > 0) this.#draw(simulation)
    return islands
  }

  /** Takes fragments out, by their indices, and lets what they held up fall. Returns how many islands that made. */
  removeFragments(fragments: Iterable<number>): number {
    if (this.#isIdle) return 0
    const simulation = this.#follow(this.#loaded)
    const islands = simulation.remove(fragments)
    this.#draw(simulation)
    return islands
  }

  /**
   * Swaps a fragment for a dynamic prop that is a `fracture` of it, in its place and with its motion. Returns that prop,
   * which has the same parent and needs updating like any other, or nothing if the fragment has gone.
   */
  detach(fragment: number, fracture: LoadedPreset): Breakable | undefined {
    const state = this.#isIdle ? undefined : this.#follow(this.#loaded).stateOf(fragment)
    if (!state) return undefined
    this.removeFragments([fragment])
    const piece = new Breakable(fracture, { ...this.#physics, dynamic: true })
    Object.assign(piece, { castShadow: this.castShadow, receiveShadow: this.receiveShadow })
    this.parent?.add(piece)
    piece.#moveTo(state.matrix)
    piece.body!.setLinvel(state.velocity, true)
    piece.body!.setAngvel(state.spin, true)
    return piece
  }

  /** Call after the world has stepped, with the seconds that it advanced. */
  update(seconds: number): void {
    checkAmount('The time', seconds)
    if (this.#isIdle) return
    const simulation = this.#follow(this.#loaded)
    if (simulation.update(seconds)) this.#draw(simulation)
    if (simulation.gone && simulation.preset.statics.length === 0) this.#spareView()
  }

  /** Its bonds and debris, as plain JSON. */
  save(): SavedProp {
    const variant = this.#variants.indexOf(this.#loaded)
    const simulation = this.#simulation ?? this.#follow(this.#loaded)
    return { ...simulation.save(), ...(variant >= 0 && { variant }) }
  }

  /** Goes on from a state that `save` gave. A prop that broke as a `fracture` made for its hit needs that again. */
  restore(saved: SavedProp, fracture?: LoadedPreset): void {
    const variant = saved?.variant ?? 0
    checkIndex('variant', variant, this.#variants.length)
    const loaded = fracture ?? this.#variants[variant]
    this.updateWorldMatrix(true, false)
    const simulation = new PropSimulation(loaded.preset, this.#physics, this.matrixWorld)
    try {
      simulation.restore(saved)
    } catch (error) {
      simulation.dispose()
      throw error
    }
    this.reset()
    this.#adopt(simulation, loaded)
    this.#draw(simulation)
  }

  /** Makes it whole again, wherever it is by the next update. */
  reset(): void {
    this.#spareView()
    this.#simulation?.dispose()
    this.#simulation = undefined
    this.#loaded = this.#variants[0]
    this.#isDisposed = false
    this.add(this.#intact)
  }

  /** Takes it out of the scene and the world. The preset's models stay, as other props may share them. */
  override dispose(): void {
    this.reset()
    for (const variant of this.#variants) {
      for (const view of spareViews.get(variant)?.splice(0) ?? []) view.freeBatches()
    }
    this.removeFromParent()
    this.#isDisposed = true
    // Older releases of three have none.
    super.dispose?.()
  }

  /** From when it is disposed of until it is reset, or put in a scene again. */
  get #isIdle(): boolean {
    return this.#isDisposed && !this.parent
  }

  /** While the prop is whole, builds its body anew if it has moved or is to break as another preset. */
  #follow(loaded: LoadedPreset): PropSimulation {
    if (this.#simulation?.broken) return this.#simulation
    this.updateWorldMatrix(true, false)
    if (this.#simulation && loaded === this.#loaded && this.#placement.equals(this.matrixWorld)) return this.#simulation
    const simulation = new PropSimulation(loaded.preset, this.#physics, this.matrixWorld)
    const before = this.#simulation?.body
    if (before) {
      simulation.body!.setLinvel(before.linvel(), true)
      simulation.body!.setAngvel(before.angvel(), true)
    }
    this.#simulation?.dispose()
    this.#adopt(simulation, loaded)
    return simulation
  }

  #adopt(simulation: PropSimulation, loaded: LoadedPreset): void {
    this.#simulation = simulation
    this.#loaded = loaded
    this.#placement.copy(this.matrixWorld)
    this.#shade(this.#intact)
    for (const type of ['break', 'land'] as const) {
      simulation.addEventListener(type, (event) => this.dispatchEvent({ ...event, type }))
    }
  }

  #moveTo(world: Matrix4): void {
    this.parent?.updateWorldMatrix(true, false)
    const local = this.parent?.matrixWorld.clone().invert().multiply(world) ?? world
    local.decompose(this.position, this.quaternion, this.scale)
    this.updateWorldMatrix(false, false)
    this.#placement.copy(this.matrixWorld)
  }

  #draw(simulation: PropSimulation): void {
    // A listener may have reset the prop.
    if (simulation !== this.#simulation) return
    if (simulation.body) this.#moveTo(simulation.placement)
    if (!simulation.broken) return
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
    const loaded = this.#loaded
    if (borrowers.has(loaded)) this.#view.freeBatches()
    else if (this.#variants.includes(loaded)) spareViews.set(loaded, [...(spareViews.get(loaded) ?? []), this.#view])
    // A GLB made for one hit has materials and textures of its own.
    else this.#view.freeAll()
    this.#view = undefined
  }

  #shade(model: Object3D): void {
    model.traverse((object) =>
      Object.assign(object, { castShadow: this.castShadow, receiveShadow: this.receiveShadow }),
    )
  }
}
