import type { Preset } from '../formats/preset.ts'
import { checkAmount, checkIndex, checkVector } from './checks.ts'
import { collapse } from './collapse.ts'
import { snap } from './crash.ts'
import { Graph, healthOf } from './graph.ts'
import { isBlocked, spend, throwOf, type LocalHit } from './hit.ts'
import { checkSaved, fingerprintOf, type SavedStructure } from './saved.ts'
import type { Stress } from './stress/springs.ts'
import { Weight } from './stress/weight.ts'
import { dot, minus, times, unit, type Vec3 } from './vector.ts'

/** The first name of `LocalHit`. */
export type Blow = LocalHit

/** Fragments that are still bonded to each other, and move as one. */
export interface Island {
  /** Their indices, in ascending order. */
  fragments: number[]
  /** What the break adds to their velocity, in m/s, in the preset's own space. */
  velocity: Vec3
}

/** The share of a crash that crumbles the place where it lands. The rest snaps the island. */
const CRUMBLE = 0.2
const REMOVED: number[] = []

/**
 * The bonds of one prop, as hits and its own weight break them. The same calls give the same bits on every machine.
 * A call with a number that makes no sense throws a `RangeError`, and changes nothing.
 */
export class Structure {
  readonly #graph: Graph
  /** For each fragment, the list of those that it moves or stands with. */
  readonly #groupOf: number[][]
  #standing: number[]
  #weight?: Weight

  constructor(preset: Preset) {
    this.#graph = new Graph(preset)
    this.#standing = [...preset.fragments.keys()]
    this.#groupOf = preset.fragments.map(() => this.#standing)
  }

  /** The fragments that have not come loose. */
  get standing(): readonly number[] {
    return this.#standing
  }

  /** The impulse that all of its bonds can still take, in N·s. */
  get health(): number {
    return healthOf(this.#graph.links)
  }

  /** Whether weight has done all that it will, so that `step` has no work. */
  get settled(): boolean {
    return this.#weight?.settled ?? this.#graph.preset.stress === undefined
  }

  /** By its index in the preset's `bonds`. */
  isBroken(bond: number): boolean {
    checkIndex('bond', bond, this.#graph.preset.bonds.length)
    return this.#graph.links[bond].health === 0
  }

  /** As of the last step. Only bonds that stand bear any. */
  stress(bond: number): Stress {
    return this.#bears(bond) ? this.#weight!.stressIn(bond) : { tension: 0, compression: 0, shear: 0 }
  }

  /** A bond's stress as a share of its limit: it fails above 1. */
  load(bond: number): number {
    return this.#bears(bond) ? this.#weight!.loadOn(bond) : 0
  }

  /**
   * Strikes what still stands or, given a `fragment`, whatever that is part of. Returns the islands that came loose:
   * none if it held, and all of its parts if it was loose already or nothing holds it up.
   */
  hit(hit: LocalHit, fragment?: number): Island[] {
    const { point, direction, strength, struck } = this.#aim(hit, fragment)
    if (strength === 0) return []
    const graph = this.#graph
    const forward = unit(direction)
    const freed = this.#damage(struck, () => spend(graph, struck, strength * graph.preset.impulse, point, forward))
    const groups = graph.groupsOf(struck)
    if (groups.length === 1 && (freed.size === 0 || struck !== this.#standing)) return []

    const speed = graph.preset.explosionForce * Math.sqrt(Math.sqrt(strength))
    const ahead = times(isBlocked(graph, freed, struck, forward) ? -1 : 1, forward)
    return this.#loosen(struck, groups).map((fragments) => {
      const spent = freed.get(fragments[0])
      if (spent === undefined) return unthrown(fragments)
      return { fragments, velocity: throwOf(speed, ahead, minus(graph.centreOf(fragments), point), spent) }
    })
  }

  /**
   * Like `hit`, for an island that lands: the shock runs through all of it, and snaps it into large parts. The strength
   * is the momentum that it lost. Nothing is thrown.
   */
  crash(hit: LocalHit, fragment?: number): Island[] {
    const { point, strength, struck } = this.#aim(hit, fragment)
    const graph = this.#graph
    if (strength === 0 || graph.isHeld(struck)) return []
    const impulse = strength * graph.preset.impulse
    const before = graph.groupsOf(struck).length
    snap(graph, struck, (1 - CRUMBLE) * impulse)
    spend(graph, struck, CRUMBLE * impulse, point, [0, 0, 0])
    const groups = graph.groupsOf(struck)
    return groups.length === before ? [] : this.#loosen(struck, groups).map(unthrown)
  }

  /** Takes fragments out, anchored or not. Returns the islands that came loose, and what is left of loose ones. */
  remove(fragments: Iterable<number>): Island[] {
    const list = [...fragments]
    for (const fragment of list) checkIndex('fragment', fragment, this.#groupOf.length)
    const touched = new Set(list.map((fragment) => this.#groupOf[fragment]))
    if (touched.has(this.#standing)) this.#weight?.disturb()
    for (const fragment of list) {
      for (const link of this.#graph.linksOf[fragment]) link.health = 0
      this.#groupOf[fragment] = REMOVED
    }
    return [...touched].flatMap((group) => {
      const rest = group.filter((member) => this.#groupOf[member] === group)
      return this.#loosen(group, this.#graph.groupsOf(rest)).map(unthrown)
    })
  }

  /**
   * Lets weight act, and returns the islands that came loose. Its work is bounded, so a collapse takes several steps.
   * `gravity` is in the preset's own space, and the prop is built to stand under the first that it is given.
   */
  step(seconds: number, gravity: Readonly<Vec3> = [0, -9.81, 0]): Island[] {
    checkAmount('The time', seconds)
    checkVector('Gravity', gravity)
    const graph = this.#graph
    if (graph.preset.stress === undefined || (!this.#weight && dot(gravity, gravity) === 0)) return []
    const weight = (this.#weight ??= new Weight(graph, gravity))
    const failing = weight.step(seconds, gravity)
    if (failing.length === 0) return []

    const velocities = collapse(graph, this.#standing, weight, failing, gravity)
    weight.disturb()
    return this.#loosen(this.#standing, graph.groupsOf(this.#standing)).map((fragments) => ({
      fragments,
      velocity: velocities.get(fragments[0]) ?? [0, 0, 0],
    }))
  }

  save(): SavedStructure {
    const { links } = this.#graph
    const worn = [...links.keys()].filter((i) => links[i].health !== links[i].full)
    const fallen = [...this.#groupOf.keys()].filter((i) => this.#groupOf[i] !== this.#standing)
    return {
      version: 1,
      fingerprint: fingerprintOf(this.#graph),
      worn,
      health: worn.map((i) => links[i].health),
      loose: fallen.filter((i) => this.#groupOf[i] !== REMOVED),
      removed: fallen.filter((i) => this.#groupOf[i] === REMOVED),
      ...(this.#weight?.save() ?? { gravities: [], measured: false, rounds: 0, waited: 0 }),
    }
  }

  /** Goes on from a state that `save` gave for the same preset. Returns the islands that are loose in it. */
  restore(saved: SavedStructure): Island[] {
    const graph = this.#graph
    checkSaved(saved, graph)
    for (const link of graph.links) link.health = link.full
    saved.worn.forEach((link, i) => (graph.links[link].health = saved.health[i]))
    this.#standing = [...this.#groupOf.keys()]
    this.#groupOf.fill(this.#standing)
    for (const fragment of saved.removed) this.#groupOf[fragment] = REMOVED
    const loose = graph.groupsOf(saved.loose)
    this.#separate(this.#standing, loose)
    this.#weight = saved.gravities.length > 0 ? Weight.restored(graph, saved) : undefined
    return loose.map(unthrown)
  }

  #bears(bond: number): boolean {
    return !this.isBroken(bond) && !!this.#weight && this.#groupOf[this.#graph.links[bond].a] === this.#standing
  }

  #aim(hit: LocalHit, fragment?: number): Required<LocalHit> & { struck: number[] } {
    const { point, direction = [0, 0, 0], strength = 1 } = hit
    checkVector("A hit's point", point)
    checkVector("A hit's direction", direction)
    checkAmount("A hit's strength", strength)
    if (fragment !== undefined) checkIndex('fragment', fragment, this.#groupOf.length)
    return { point, direction, strength, struck: fragment === undefined ? this.#standing : this.#groupOf[fragment] }
  }

  /** Has the weight solved again if `harm` breaks a link that stands. */
  #damage<Result>(struck: number[], harm: () => Result): Result {
    if (!this.#weight || struck !== this.#standing) return harm()
    const countBroken = (): number => this.#graph.links.reduce((sum, { health }) => (health > 0 ? sum : sum + 1), 0)
    const before = countBroken()
    const result = harm()
    if (countBroken() > before) this.#weight.disturb()
    return result
  }

  /** Of the groups that `struck` has fallen into, lets go of those that nothing holds up, and returns them. */
  #loosen(struck: number[], groups: number[][]): number[][] {
    const loose = groups.filter((group) => !this.#graph.isHeld(group))
    this.#separate(struck, loose)
    return loose
  }

  #separate(struck: number[], loose: number[][]): void {
    for (const group of loose) for (const member of group) this.#groupOf[member] = group
    if (struck !== this.#standing) return
    this.#standing = struck.filter((member) => this.#groupOf[member] === struck)
    for (const member of this.#standing) this.#groupOf[member] = this.#standing
  }
}

const unthrown = (fragments: number[]): Island => ({ fragments, velocity: [0, 0, 0] })
