import { EventDispatcher, Matrix4 } from 'three'
import { checkAmount, checkIndex } from '../runtime/breaking/checks.ts'
import { Structure } from '../runtime/breaking/structure.ts'
import type { Preset, PresetFragment } from '../runtime/formats/preset.ts'
import { enforce } from './budget.ts'
import { Collisions } from './collisions.ts'
import type { PropEvents } from './events.ts'
import { checkHit, checkPlacement, checkPoint, vectorOf, type Hit, type Point } from './hit.ts'
import { PlacedProp, type FragmentState } from './placed-prop.ts'
import type { Physics, RigidBody } from './rapier.ts'
import { checkPieces, savePiece, type SavedProp } from './saved.ts'
import { strike } from './strike.ts'

/**
 * One prop in a Rapier world: what breaks, and where each fragment is. It draws nothing.
 * A call with a number that makes no sense throws a `RangeError`, and changes nothing.
 */
export class PropSimulation extends EventDispatcher<PropEvents> {
  readonly preset: Preset
  /** Sixteen for each fragment: from about its centre of mass to the world. It shrinks to nothing as it fades. */
  readonly matrices: Float32Array
  readonly #physics: Physics
  readonly #placement: Matrix4
  #prop!: PlacedProp
  #collisions!: Collisions
  #isDisposed = true

  /** `placement` may move, turn, stretch and mirror the prop. */
  constructor(preset: Preset, physics: Physics, placement: Matrix4 = new Matrix4()) {
    super()
    checkPlacement(placement)
    this.preset = preset
    this.matrices = new Float32Array(16 * preset.fragments.length)
    this.#physics = physics
    this.#placement = placement.clone()
    this.reset()
  }

  /** Whether anything has come loose. Until then a game shows the intact model. */
  get broken(): boolean {
    return this.#prop.structure.standing.length < this.preset.fragments.length
  }

  /** The fragments that have not come loose. */
  get standing(): PresetFragment[] {
    return this.#prop.structure.standing.map((index) => this.preset.fragments[index])
  }

  /** Whether every fragment has come loose and faded. */
  get gone(): boolean {
    return this.#prop.structure.standing.length === 0 && this.#prop.rubble.isEmpty
  }

  /** Whether weight has done all that it will. */
  get settled(): boolean {
    return !this.#prop.bearsWeight || this.#prop.structure.settled
  }

  /** Of a `dynamic` prop: the Rapier body to push and throw. Once it has broken, that of its heaviest piece. */
  get body(): RigidBody | undefined {
    return this.#prop.main?.body
  }

  /** From the model's own space to the world. It follows the `body` of a dynamic prop. */
  get placement(): Matrix4 {
    return this.#prop.toWorld(this.#prop.motionOf(this.#prop.main))
  }

  /** Whether a Rapier collider, such as the one a ray met, is part of this prop. */
  owns(collider: { handle: number }): boolean {
    return !this.#isDisposed && this.#prop.bodies.ownerOf(collider) !== undefined
  }

  /** The index of the fragment nearest a point, standing or fallen. Nothing if all have gone. */
  fragmentAt(point: Point): number | undefined {
    checkPoint('The point', point)
    if (this.#isDisposed) return undefined
    const { gap, fragment } = this.#prop.bodies.nearest([...this.preset.fragments.keys()], vectorOf(point))
    return gap < Infinity ? fragment : undefined
  }

  /** Nothing if the fragment has gone. */
  stateOf(index: number): FragmentState | undefined {
    checkIndex('fragment', index, this.preset.fragments.length)
    return this.#isDisposed ? undefined : this.#prop.stateOf(index)
  }

  /** A bond's stress as a share of its limit: it fails above 1. */
  load(bond: number): number {
    return this.#prop.structure.load(bond)
  }

  /** Strikes the part of the prop nearest the point, and kicks the debris around it. Returns how many islands it made. */
  hit(hit: Hit): number {
    checkHit(hit)
    return this.#isDisposed ? 0 : this.#finish(strike(this.#prop, hit))
  }

  /** Takes fragments out, by their indices, and lets what they held up fall. Returns how many islands that made. */
  remove(fragments: Iterable<number>): number {
    return this.#isDisposed ? 0 : this.#finish(this.#prop.remove([...fragments]))
  }

  /** Call after the world has stepped, with the seconds that it advanced. Returns whether any matrix changed. */
  update(seconds: number): boolean {
    checkAmount('The time', seconds)
    if (this.#isDisposed) return false
    const [prop, collisions] = [this.#prop, this.#collisions]
    if (this.#physics.contactDamage) collisions.meetBodies(seconds)
    prop.bearWeight(seconds)
    return this.#finish(prop.rubble.update(seconds, (piece, motion) => collisions.land(piece, motion, seconds)))
  }

  save(): SavedProp {
    const { structure, rubble } = this.#prop
    return { structure: structure.save(), pieces: [...rubble.pieces].map((piece) => savePiece(piece, this.#placement)) }
  }

  /** Goes on from a state that `save` gave for the same preset and scale. It sends no events. */
  restore(saved: SavedProp): void {
    checkPieces(saved, this.preset.fragments.length)
    const structure = this.#newStructure()
    const loose = structure.restore(saved.structure)
    this.#start(structure)
    this.#finish(this.#prop.restore(loose, saved))
  }

  /** Makes the prop whole again. */
  reset(): void {
    this.#start(this.#newStructure())
  }

  /** Takes all of its bodies out of the world. It does nothing more until it is reset or restored. */
  dispose(): void {
    if (!this.#isDisposed) this.#prop.dispose()
    this.#isDisposed = true
  }

  #newStructure(): Structure {
    if (!this.#physics.dynamic) return new Structure(this.preset)
    const fragments = this.preset.fragments.map((fragment) => ({ ...fragment, anchored: false, support: undefined }))
    return new Structure({ ...this.preset, fragments })
  }

  #start(structure: Structure): void {
    this.dispose()
    this.#prop = new PlacedProp(this.preset, this.#physics, this.#placement, structure, this.matrices)
    this.#collisions = new Collisions(this.#prop)
    this.#isDisposed = false
  }

  /** Listeners are told last, so that they may do anything with the prop. */
  #finish<Result>(result: Result): Result {
    if (this.#physics.budget) enforce(this.#physics.budget)
    for (const event of this.#prop.events.splice(0)) this.dispatchEvent(event)
    return result
  }
}
