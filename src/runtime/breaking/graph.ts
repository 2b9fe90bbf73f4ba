import type { Preset } from '../formats/preset.ts'
import type { Vec3 } from './vector.ts'

/** Stands for the other end of a fragment's support. */
export const WORLD = -1

/** A chip flakes off for this share of what its bonds would cost. */
const FLAKING = 0.15

/** A bond or a support. */
export interface Link {
  a: number
  b: number
  area: number
  /** The impulse that a square metre of it takes, in N·s/m². */
  strength: number
  /** The impulse that it took when it was new, and can still take, in N·s. It is broken at zero. */
  full: number
  health: number
}

export const otherEnd = ({ a, b }: Link, end: number): number => (a === end ? b : a)

/** What holds a prop's fragments to each other and to the world. */
export class Graph {
  readonly preset: Preset
  /** The preset's bonds in their order, then the supports. */
  readonly links: Link[] = []
  readonly linksOf: Link[][]
  /** For each level from the coarsest, the cluster of each fragment. */
  readonly levels: number[][] = []

  constructor(preset: Preset) {
    const { fragments, bonds, clusters = [] } = preset
    this.preset = preset
    this.linksOf = fragments.map(() => [])
    const strengths = fragments.map((fragment) => fragment.bondStrength ?? preset.bondStrength)
    for (const { a, b, area, strength = 1 } of bonds) {
      this.#add(a, b, area, strength * Math.min(strengths[a], strengths[b]))
    }
    fragments.forEach(({ support }, a) => support && this.#add(a, WORLD, support, strengths[a]))
    clusters.forEach(({ level, fragments: members }, cluster) => {
      // A fragment that a level leaves out is a cluster to itself.
      while (this.levels.length < level) this.levels.push(fragments.map((_, i) => clusters.length + i))
      for (const member of members) this.levels[level - 1][member] = cluster
    })
  }

  /** Sorts `members` into the groups that unbroken bonds join, each in ascending order. `isJoined` may leave bonds out. */
  groupsOf(members: readonly number[], isJoined?: (link: Link) => boolean): number[][] {
    const unseen = new Uint8Array(this.linksOf.length)
    for (const member of members) unseen[member] = 1
    const groups: number[][] = []
    for (const first of members) {
      if (!unseen[first]) continue
      unseen[first] = 0
      const group = [first]
      for (const member of group) {
        for (const link of this.linksOf[member]) {
          const other = otherEnd(link, member)
          if (other === WORLD || !unseen[other] || link.health === 0 || (isJoined && !isJoined(link))) continue
          unseen[other] = 0
          group.push(other)
        }
      }
      groups.push(group.sort((a, b) => a - b))
    }
    return groups
  }

  /** Whether a fragment is anchored, or still rests on a static part. */
  isFixed(fragment: number): boolean {
    const last = this.linksOf[fragment].at(-1)
    return this.preset.fragments[fragment].anchored || (last?.b === WORLD && last.health > 0)
  }

  isHeld(group: readonly number[]): boolean {
    return group.some((member) => this.isFixed(member))
  }

  /** The unbroken links of some fragments: those among them, and those that lead out. */
  linksAround(members: readonly number[]): { inner: Link[]; outer: Link[] } {
    const inside = new Set(members)
    const [inner, outer]: Link[][] = [[], []]
    for (const member of members) {
      for (const link of this.linksOf[member]) {
        if (link.health === 0) continue
        if (!inside.has(otherEnd(link, member))) outer.push(link)
        else if (link.a === member) inner.push(link)
      }
    }
    return { inner, outer }
  }

  massOf(members: readonly number[]): number {
    return members.reduce((sum, member) => sum + this.preset.fragments[member].mass, 0)
  }

  /** Their centre of mass. */
  centreOf(members: readonly number[]): Vec3 {
    const whole = this.massOf(members)
    const centre: Vec3 = [0, 0, 0]
    for (const member of members) {
      const { centerOfMass, mass } = this.preset.fragments[member]
      for (let axis = 0; axis < 3; axis++) centre[axis] += (mass / whole) * centerOfMass[axis]
    }
    return centre
  }

  #add(a: number, b: number, area: number, strength: number): void {
    const { fragments } = this.preset
    const full = area * strength * (fragments[a].chip || fragments[b]?.chip ? FLAKING : 1)
    const link = { a, b, area, strength, full, health: full }
    this.links.push(link)
    this.linksOf[a].push(link)
    if (b !== WORLD) this.linksOf[b].push(link)
  }
}

export const healthOf = (links: readonly Link[]): number => links.reduce((sum, { health }) => sum + health, 0)
