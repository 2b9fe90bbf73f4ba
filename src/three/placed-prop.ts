import { Box3, Matrix4, Sphere, Vector3 } from 'three'
import type { Island, Structure } from '../runtime/breaking/structure.ts'
import type { Preset } from '../runtime/formats/preset.ts'
import { atRest, Bodies, motionOf, velocityAt, type Motion } from './bodies.ts'
import type { PieceEvent, PropEvents } from './events.ts'
import { vectorOf } from './hit.ts'
import type { Physics } from './rapier.ts'
import { CRUSHED_SECONDS, FADE_SECONDS, Rubble, sizeAt, type Debris } from './rubble.ts'
import { motionIn, type SavedProp } from './saved.ts'

/** Where a fragment is and how it moves, in world space. */
export interface FragmentState {
  /** Its index in the preset. */
  index: number
  /** From the model's own space to the world, as this fragment lies. */
  matrix: Matrix4
  /** Of its centre of mass, in m/s. */
  velocity: Vector3
  /** In radians a second. */
  spin: Vector3
}

interface Parting {
  /** Adds to the velocity of an island, by its centre of mass. */
  nudge?: (centre: Vector3) => Vector3
  /** The chunks of a collapse are tipped, not thrown: they rest on each other, and need their whole hulls. */
  isCollapse?: boolean
}

/** An island with more than this share of the prop's mass is what remains of the prop, and never fades. */
const REMAINS = 0.25
/** Radians a second of tumbling, for each m/s of a throw. */
const TUMBLE = 2.5
/** A whole prop keeps its spin better than rubble does. */
const WHOLE_DAMPING = 0.1

/** Keeps a structure and its bodies in step: each island that comes loose becomes a piece of rubble. */
export class PlacedProp {
  readonly preset: Preset
  readonly physics: Physics
  readonly structure: Structure
  readonly bodies: Bodies
  readonly rubble: Rubble
  /** How many times the placement multiplies volumes. */
  readonly growth: number
  /** From the first centre of mass to the last, in metres. */
  readonly size: number
  /** Around the prop as it was placed. */
  readonly bounds: Sphere
  /** Those that listeners have not yet had. */
  readonly events: (PieceEvent & { type: keyof PropEvents })[] = []
  readonly #placement: Matrix4
  readonly #mass: number
  #main?: Debris

  constructor(preset: Preset, physics: Physics, placement: Matrix4, structure: Structure, matrices: Float32Array) {
    this.preset = preset
    this.physics = physics
    this.structure = structure
    this.#placement = placement
    this.growth = Math.abs(placement.determinant())
    this.#mass = this.#massOf([...preset.fragments.keys()])
    this.bodies = new Bodies(preset, physics, placement)
    this.rubble = new Rubble(preset, physics, this.bodies, placement, matrices)
    const centres = preset.fragments.map((_, index) => this.rubble.placeOf(index, new Matrix4()))
    const box = new Box3().setFromPoints(centres)
    this.size = box.getSize(new Vector3()).length()
    this.bounds = box.expandByScalar(reachOf(preset) * placement.getMaxScaleOnAxis()).getBoundingSphere(new Sphere())
    if (physics.dynamic) this.#add([...preset.fragments.keys()], atRest(), Infinity, 0, true)
  }

  /** Of a dynamic prop: the whole of it, and then the heaviest piece of that. It carries the static parts. */
  get main(): Debris | undefined {
    return this.#main && this.rubble.pieces.has(this.#main) ? this.#main : undefined
  }

  /** The fragments that are held in place. */
  get fixed(): readonly number[] {
    return this.physics.dynamic ? [] : this.structure.standing
  }

  /** Of a piece or, with none, of what is fixed. */
  motionOf(piece?: Debris): Motion {
    return piece ? motionOf(piece) : atRest()
  }

  toWorld({ pose }: Motion): Matrix4 {
    return pose.clone().multiply(this.#placement)
  }

  stateOf(index: number): FragmentState | undefined {
    const piece = this.rubble.pieceOf(index)
    if (!piece && !this.fixed.includes(index)) return undefined
    const motion = this.motionOf(piece)
    const velocity = velocityAt(motion, this.rubble.placeOf(index, motion.pose))
    return { index, matrix: this.toWorld(motion), velocity, spin: motion.spin }
  }

  /** A whole prop always stands, so it is not solved until it has been harmed. */
  get bearsWeight(): boolean {
    const { fixed, preset } = this
    return preset.stress !== undefined && fixed.length > 0 && fixed.length < preset.fragments.length
  }

  bearWeight(seconds: number): void {
    if (!this.bearsWeight) return
    const pull = new Vector3().copy(this.physics.world.gravity)
    const gravity = pull.clone().transformDirection(this.#placement.clone().invert()).multiplyScalar(pull.length())
    this.release(this.structure.step(seconds, gravity.toArray()), atRest(), undefined, { isCollapse: true })
  }

  remove(fragments: number[]): number {
    const parents = new Set(fragments.map((index) => this.rubble.pieceOf(index)))
    const fixed = new Set(this.fixed)
    // An island whose piece has faded stays gone.
    const islands = this.structure
      .remove(fragments)
      .map((island) => ({ island, parent: this.rubble.pieceOf(island.fragments[0]) }))
      .filter(({ island, parent }) => parent || fixed.has(island.fragments[0]))
    if (fragments.length > 0) this.bodies.openCracks()
    for (const index of fragments) this.bodies.clear(index)
    for (const parent of parents) {
      const own = islands.filter((each) => each.parent === parent).map(({ island }) => island)
      if (parent && own.length === 0) this.rubble.remove(parent)
      else this.release(own, this.motionOf(parent), parent)
    }
    this.rubble.show(fragments, new Matrix4(), 0)
    this.rubble.wake()
    return islands.length
  }

  /** Makes a piece of each island, in place of their `parent`. */
  release(islands: Island[], from: Motion, parent?: Debris, { nudge, isCollapse }: Parting = {}): void {
    if (islands.length === 0) return
    this.bodies.openCracks()
    const heir = parent && parent === this.main ? this.#heaviestOf(islands) : undefined
    if (parent) this.rubble.remove(parent)
    const { debrisLifetime, statics } = this.preset
    const toWorld = this.toWorld(from)
    const cracks = this.#cracksOf(islands)
    for (const { fragments, velocity } of islands) {
      const speed = vectorOf(velocity).length()
      const thrown = vectorOf(velocity).transformDirection(toWorld).multiplyScalar(speed)
      const isThrown = speed > 0 && !(isCollapse && fragments.length > 1)
      // A chunk is too heavy to tumble like one fragment.
      const tumble = new Vector3(...[0, 1, 2].map((axis) => scatter(3 * fragments[0] + axis)))
      const pivot = this.#centreOf(fragments, from.pose, speed > 0 || !!nudge)
      const motion: Motion = {
        pose: from.pose,
        pivot,
        velocity: velocityAt(from, pivot).add(thrown),
        spin: tumble.multiplyScalar((TUMBLE * speed) / Math.sqrt(fragments.length)).add(from.spin),
      }
      if (nudge) motion.velocity.add(nudge(pivot))
      const isRemains = fragments.length > 1 && this.#massOf(fragments) > REMAINS * this.#mass
      const stays = debrisLifetime === 0 || isRemains || (fragments === heir && statics.length > 0)
      // Staggered, so that a heap does not vanish in one blink.
      const life = stays ? Infinity : debrisLifetime + FADE_SECONDS * (2 + scatter(fragments[0]))
      const inherited = Math.min(life, parent?.life ?? Infinity)
      const piece = this.#add(fragments, motion, inherited, isThrown ? CRUSHED_SECONDS : 0, fragments === heir)
      this.tell('break', piece, cracks.get(fragments)?.applyMatrix4(toWorld) ?? pivot, piece.velocity.length())
    }
    this.rubble.wake()
  }

  tell(type: keyof PropEvents, { fragments, size, mass }: Debris, point: Vector3, speed: number): void {
    const { material = this.preset.material } = this.preset.fragments[fragments[0]]
    this.events.push({ type, point: point.toArray(), material, size, mass, speed, fragments: [...fragments] })
  }

  /** Puts the saved pieces into a prop that was just made around a restored structure. */
  restore(loose: Island[], { pieces }: SavedProp): void {
    const { standing } = this.structure
    const groups = [...loose.map(({ fragments }) => fragments), ...(this.physics.dynamic ? [[...standing]] : [])]
    const byFirst = new Map(groups.map((fragments) => [fragments[0], fragments]))
    const fixed = new Set(this.fixed)
    const fallen = [...this.preset.fragments.keys()].filter((index) => !fixed.has(index))
    this.rubble.clear()
    if (fallen.length > 0) this.bodies.openCracks()
    for (const index of fallen) this.bodies.clear(index)
    this.rubble.show(fallen, new Matrix4(), 0)
    const present = pieces.flatMap((saved) => {
      const fragments = byFirst.get(saved.fragment)
      return fragments && byFirst.delete(saved.fragment) ? [{ saved, fragments }] : []
    })
    const heir = this.physics.dynamic && present.length > 0 && this.#heaviestOf(present)
    for (const { saved, fragments } of present) {
      const motion = motionIn(saved, this.#placement)
      const { life } = this.#add(fragments, motion, saved.life ?? Infinity, saved.crushed, fragments === heir)
      this.rubble.show(fragments, motion.pose, sizeAt(life))
    }
  }

  dispose(): void {
    this.rubble.clear()
    this.bodies.removeFixed()
  }

  #add(fragments: number[], motion: Motion, life: number, crushed: number, isMain: boolean): Debris {
    const isWhole = isMain && this.structure.standing.length > 0
    const piece = this.rubble.add(
      fragments,
      motion,
      life,
      crushed,
      isWhole || (isMain && this.preset.statics.length > 0),
    )
    if (isWhole) piece.body.setAngularDamping(WHOLE_DAMPING)
    if (isMain) this.bodies.carryStatics((this.#main = piece))
    return piece
  }

  /** For each island of several fragments, the middle of its broken faces, in the model's own space. */
  #cracksOf(islands: Island[]): Map<number[], Vector3> {
    const islandOf = new Map<number, number[]>()
    for (const { fragments } of islands) if (fragments.length > 1) for (const i of fragments) islandOf.set(i, fragments)
    const [cracks, areas] = [new Map<number[], Vector3>(), new Map<number[], number>()]
    for (const { a, b, area, center } of islandOf.size > 0 ? this.preset.bonds : []) {
      if (!center || islandOf.get(a) === islandOf.get(b)) continue
      for (const island of [islandOf.get(a), islandOf.get(b)].filter((each) => each !== undefined)) {
        areas.set(island, (areas.get(island) ?? 0) + area)
        cracks.set(island, (cracks.get(island) ?? new Vector3()).lerp(vectorOf(center), area / areas.get(island)!))
      }
    }
    return cracks
  }

  /** Any point of an island serves as its pivot, unless it is given a motion of its own there. */
  #centreOf(fragments: number[], pose: Matrix4, isExact: boolean): Vector3 {
    const centre = this.rubble.placeOf(fragments[0], pose)
    let mass = this.preset.fragments[fragments[0]].mass
    for (const index of isExact ? fragments.slice(1) : []) {
      const own = this.preset.fragments[index].mass
      centre.lerp(this.rubble.placeOf(index, pose), own / (mass += own))
    }
    return centre
  }

  #heaviestOf(islands: { fragments: number[] }[]): number[] {
    const masses = islands.map(({ fragments }) => this.#massOf(fragments))
    return islands[masses.indexOf(Math.max(...masses))].fragments
  }

  #massOf(fragments: number[]): number {
    return fragments.reduce((sum, index) => sum + this.preset.fragments[index].mass, 0)
  }
}

/** The most that any hull reaches from its fragment's centre of mass, along an axis. */
function reachOf({ fragments }: Preset): number {
  let reach = 0
  for (const { colliders } of fragments) {
    for (const { points } of colliders) for (const value of points) reach = Math.max(reach, Math.abs(value))
  }
  return reach
}

/** From -1 to 1, evenly spread over successive indices, so that a replay tumbles alike. */
const scatter = (index: number): number => 2 * ((index * index * 0.618033988749895 + 0.3) % 1) - 1
